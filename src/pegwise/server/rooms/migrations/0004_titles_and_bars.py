from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rooms", "0003_any_board")]

    operations = [
        migrations.AddField("room", "title", models.CharField(default="", max_length=40)),
        migrations.AddField("room", "podium_at", models.DateTimeField(null=True)),
        # The rooms that exist were opened under the promise of 30 days.
        migrations.AddField("room", "kept_briefly", models.BooleanField(default=True)),
        migrations.AlterField("room", "kept_briefly", models.BooleanField(default=False)),
        migrations.AddField("seat", "barred_by_moderator", models.BooleanField(default=False)),
    ]
