from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_remove_summaries"),
        ("players", "0006_pupils"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="storedgame",
            name="one_open_game_per_mode",
        ),
        migrations.AddField(
            model_name="storedgame",
            name="given",
            field=models.SmallIntegerField(default=0),
        ),
        migrations.AddConstraint(
            model_name="storedgame",
            constraint=models.UniqueConstraint(
                condition=models.Q(
                    ("finished_at", None),
                    models.Q(("mode", "duel-online"), _negated=True),
                    models.Q(("mode", "room"), _negated=True),
                    models.Q(("mode", "cup"), _negated=True),
                    models.Q(("mode", "homework"), _negated=True),
                ),
                fields=("player", "mode"),
                name="one_open_game_per_mode",
            ),
        ),
    ]
