from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0002_departures")]

    operations = [
        migrations.AddField(
            "player",
            "look_key",
            models.CharField(blank=True, editable=False, max_length=200, null=True, unique=True),
        ),
        migrations.AlterField(
            "player", "nickname", models.CharField(blank=True, db_index=True, default="", max_length=20)
        ),
    ]
