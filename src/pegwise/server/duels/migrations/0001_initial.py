import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0001_initial"),
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Duel",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("opponent", models.CharField(max_length=10)),
                ("pegs", models.SmallIntegerField()),
                ("colours", models.SmallIntegerField()),
                ("attempts", models.SmallIntegerField()),
                ("repeats", models.BooleanField()),
                ("invite", models.CharField(blank=True, max_length=6, null=True, unique=True)),
                ("expires_at", models.DateTimeField(null=True)),
                ("started_at", models.DateTimeField(null=True)),
                ("cancelled", models.BooleanField(default=False)),
                (
                    "rematch_of",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="duels.duel",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_creator", models.BooleanField()),
                ("secret", models.CharField(default="", max_length=5)),
                ("guesses", models.TextField(default="")),
                ("quit_at", models.DateTimeField(null=True)),
                ("timed_out", models.BooleanField(default=False)),
                ("ranked", models.BooleanField(default=True)),
                ("finished", models.BooleanField(default=False)),
                ("dated_at", models.DateTimeField()),
                (
                    "duel",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="duels.duel",
                    ),
                ),
                (
                    "game",
                    models.OneToOneField(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, to="games.storedgame"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField()),
                (
                    "blocked",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="players.player"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="players.player",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("player", "blocked"), name="one_block")],
            },
        ),
        migrations.AddIndex(
            model_name="duel",
            index=models.Index(
                condition=models.Q(("expires_at__isnull", False)),
                fields=["expires_at"],
                name="invites_by_expiry",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["player", "finished", "dated_at"], name="seats_of_player"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("duel", "is_creator"), name="two_seats"),
        ),
    ]
