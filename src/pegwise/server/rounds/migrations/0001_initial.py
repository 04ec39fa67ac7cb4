from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True
    dependencies = [("games", "0010_last_move"), ("players", "0004_unicode_keys")]

    operations = [
        migrations.CreateModel(
            "Round",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("pegs", models.SmallIntegerField()),
                ("colours", models.SmallIntegerField()),
                ("attempts", models.SmallIntegerField()),
                ("repeats", models.BooleanField()),
                ("distinct_guesses", models.BooleanField(default=False)),
                ("mode", models.CharField(max_length=20)),
                ("code", models.CharField(max_length=6)),
                ("number", models.SmallIntegerField()),
                ("secret", models.CharField(max_length=6)),
                ("starts_at", models.DateTimeField()),
                ("ends_at", models.DateTimeField(null=True)),
                ("deadline", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                ("watchers", models.JSONField(default=list)),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=["code", "mode", "number"], name="one_round")],
                "indexes": [
                    models.Index(
                        fields=["deadline"],
                        condition=models.Q(deadline__isnull=False),
                        name="round_deadlines",
                    ),
                    models.Index(fields=["mode", "ended_at"], name="rounds_by_end"),
                ],
            },
        ),
        migrations.CreateModel(
            "Entry",
            [
                (
                    "game",
                    models.OneToOneField(
                        "games.storedgame",
                        models.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                    ),
                ),
                (
                    "round",
                    models.ForeignKey("rounds.round", models.CASCADE, related_name="entries", db_index=False),
                ),
                ("player", models.ForeignKey("players.player", models.CASCADE, related_name="+")),
                ("present", models.BooleanField(default=True)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=["round", "player"], name="one_entry_in_a_round")
                ]
            },
        ),
    ]
