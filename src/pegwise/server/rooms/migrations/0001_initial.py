import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0005_rooms_open_at_once"),
        ("players", "0002_departures"),
    ]

    operations = [
        migrations.CreateModel(
            name="Room",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=6, unique=True)),
                ("pegs", models.SmallIntegerField()),
                ("colours", models.SmallIntegerField()),
                ("attempts", models.SmallIntegerField()),
                ("repeats", models.BooleanField()),
                ("rounds", models.SmallIntegerField()),
                ("seconds", models.SmallIntegerField(null=True)),
                ("host_plays", models.BooleanField()),
                ("shows_ranking", models.BooleanField()),
                ("locked", models.BooleanField(default=False)),
                ("closed", models.BooleanField(default=False)),
                ("status", models.CharField(default="lobby", max_length=8)),
                ("round", models.SmallIntegerField(default=0)),
                ("secret", models.CharField(default="", max_length=5)),
                ("starts_at", models.DateTimeField(null=True)),
                ("deadline", models.DateTimeField(null=True)),
                ("successor", models.CharField(default="", max_length=6)),
                ("created_at", models.DateTimeField()),
                ("expires_at", models.DateTimeField(db_index=True, null=True)),
                (
                    "host",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="players.player",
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
                ("name", models.CharField(max_length=20)),
                ("name_key", models.CharField(max_length=200)),
                ("presence", models.CharField(default="in", max_length=7)),
                ("points", models.IntegerField(default=0)),
                ("rank", models.SmallIntegerField(null=True)),
                ("removed_names", models.JSONField(default=list, editable=False)),
                ("joined_at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="players.player"
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="rooms.room",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.storedgame",
                    ),
                ),
                ("round", models.SmallIntegerField()),
                ("points", models.IntegerField(default=0)),
                ("milliseconds", models.BigIntegerField(null=True)),
                (
                    "seat",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="rooms.seat",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
            },
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                condition=models.Q(("deadline__isnull", False)), fields=["deadline"], name="rounds_under_way"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("room", "player"), name="one_seat_in_a_room"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                condition=models.Q(("presence", "in")), fields=("room", "name_key"), name="one_name_in_a_room"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("seat", "round"), name="one_game_in_a_round"),
        ),
    ]
