from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0002_races"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="distinct_guesses",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="room",
            name="secret",
            field=models.CharField(default="", max_length=6),
        ),
    ]
