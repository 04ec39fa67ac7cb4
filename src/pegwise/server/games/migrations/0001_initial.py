import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="StoredGame",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("mode", models.CharField(max_length=20)),
                ("pegs", models.SmallIntegerField()),
                ("colours", models.SmallIntegerField()),
                ("attempts", models.SmallIntegerField()),
                ("repeats", models.BooleanField()),
                ("secret", models.CharField(max_length=5)),
                ("guesses", models.TextField(default="")),
                ("resigned", models.BooleanField(default=False)),
                ("status", models.CharField(default="playing", max_length=7)),
                ("points", models.IntegerField(null=True)),
                ("duel", models.UUIDField(null=True)),
                ("outcome", models.CharField(default="", max_length=4)),
                ("day", models.DateField(null=True)),
                ("offline", models.BooleanField(default=False)),
                ("started_at", models.DateTimeField()),
                ("first_guess_at", models.DateTimeField(null=True)),
                ("finished_at", models.DateTimeField(null=True)),
                ("deadline", models.DateTimeField(null=True)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, to="players.player"
                    ),
                ),
            ],
            options={
                "verbose_name": "game",
                "db_table": "games_game",
                "indexes": [
                    models.Index(fields=["player", "finished_at"], name="games_of_player"),
                    models.Index(
                        condition=models.Q(("deadline__isnull", False)),
                        fields=["deadline"],
                        name="games_by_deadline",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(
                            ("finished_at", None), models.Q(("mode", "duel-online"), _negated=True)
                        ),
                        fields=("player", "mode"),
                        name="one_open_game_per_mode",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("day__isnull", False)),
                        fields=("player", "day", "mode"),
                        name="one_daily_per_day",
                    ),
                ],
            },
        ),
    ]
