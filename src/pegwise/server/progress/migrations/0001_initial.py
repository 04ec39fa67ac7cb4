from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True
    dependencies = [("games", "0010_last_move"), ("players", "0004_unicode_keys")]

    operations = [
        migrations.CreateModel(
            "Summary",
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
                    "player",
                    models.ForeignKey("players.player", models.CASCADE, related_name="+", db_index=False),
                ),
                ("finished_at", models.DateTimeField()),
                ("skill", models.FloatField()),
                ("luck", models.FloatField()),
                ("opening_loss", models.FloatField()),
                ("contradiction_loss", models.FloatField()),
                ("missed_loss", models.FloatField()),
                ("missed_row", models.SmallIntegerField(null=True)),
                ("missed_solved", models.BooleanField(default=False)),
            ],
            options={
                "indexes": [
                    models.Index(fields=["player", "finished_at"], name="summaries_of_player"),
                    models.Index(
                        fields=["player", "finished_at"],
                        condition=models.Q(missed_row__isnull=False, missed_solved=False),
                        name="unsolved_misses",
                    ),
                ]
            },
        ),
    ]
