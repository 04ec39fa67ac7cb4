from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("duels", "0003_date_and_pause_earlier_duels"), ("players", "0002_departures")]

    operations = [
        migrations.AddField("duel", "is_challenge", models.BooleanField(default=False)),
        migrations.AddField("duel", "room", models.BigIntegerField(default=0)),
        migrations.AddField("block", "room", models.BigIntegerField(default=0)),
        migrations.RemoveConstraint("block", "one_block"),
        migrations.AddConstraint(
            "block", models.UniqueConstraint(fields=("player", "blocked", "room"), name="one_block")
        ),
        migrations.CreateModel(
            "ChallengeRefusal",
            [
                (
                    "player",
                    models.OneToOneField(
                        "players.player", models.CASCADE, primary_key=True, serialize=False, related_name="+"
                    ),
                )
            ],
        ),
        migrations.CreateModel(
            "Meeting",
            [
                (
                    "duel",
                    models.OneToOneField(
                        "duels.duel", models.CASCADE, primary_key=True, serialize=False, related_name="+"
                    ),
                ),
                (
                    "creator",
                    models.ForeignKey("players.player", models.CASCADE, related_name="+", db_index=False),
                ),
                (
                    "taker",
                    models.ForeignKey("players.player", models.CASCADE, related_name="+", db_index=False),
                ),
                ("room", models.BigIntegerField()),
                ("outcome", models.CharField(max_length=4)),
            ],
            options={
                "indexes": [
                    models.Index(fields=["creator", "taker", "room", "outcome"], name="meetings_created"),
                    models.Index(fields=["taker", "creator", "room", "outcome"], name="meetings_taken"),
                ]
            },
        ),
    ]
