from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_deadlines_by_mode"),
        ("players", "0002_departures"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="storedgame",
            name="one_open_game_per_mode",
        ),
        migrations.AddConstraint(
            model_name="storedgame",
            constraint=models.UniqueConstraint(
                condition=models.Q(
                    ("finished_at", None),
                    models.Q(("mode", "duel-online"), _negated=True),
                    models.Q(("mode", "room"), _negated=True),
                ),
                fields=("player", "mode"),
                name="one_open_game_per_mode",
            ),
        ),
    ]
