import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Statistics",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="players.player",
                    ),
                ),
                ("played", models.IntegerField(default=0)),
                ("points", models.BigIntegerField(default=0)),
                ("best_score", models.IntegerField(default=0)),
                ("wins_by_tries", models.JSONField(default=list)),
                ("duel_wins", models.IntegerField(default=0)),
                ("hard_computer_wins", models.IntegerField(default=0)),
                ("streak", models.IntegerField(default=0)),
                ("best_streak", models.IntegerField(default=0)),
                ("streak_at", models.DateTimeField(null=True)),
                ("daily_streak", models.IntegerField(default=0)),
                ("best_daily_streak", models.IntegerField(default=0)),
                ("last_daily", models.DateField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Bucket",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("board", models.CharField(max_length=20)),
                ("region", models.CharField(max_length=2)),
                ("node", models.BigIntegerField()),
                ("count", models.IntegerField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("board", "region", "node"), name="one_bucket")
                ],
            },
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game_id", models.UUIDField(unique=True)),
                ("mode", models.CharField(max_length=20)),
                ("outcome", models.CharField(max_length=4)),
                ("points", models.IntegerField()),
                ("tries", models.SmallIntegerField()),
                ("day", models.DateField(null=True)),
                ("seconds", models.IntegerField(null=True)),
                ("hard_computer", models.BooleanField(default=False)),
                ("for_streaks", models.BooleanField(default=True)),
                ("for_boards", models.BooleanField(default=True)),
                ("finished_at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="players.player"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("board", models.CharField(max_length=20)),
                ("score", models.BigIntegerField()),
                ("points", models.BigIntegerField()),
                ("region", models.CharField(max_length=2)),
                ("listed", models.BooleanField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, to="players.player"
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("listed", True)),
                        fields=["board", "-score", "player"],
                        name="world_order",
                    ),
                    models.Index(
                        condition=models.Q(("listed", True)),
                        fields=["board", "region", "-score", "player"],
                        name="region_order",
                    ),
                ],
                "constraints": [models.UniqueConstraint(fields=("player", "board"), name="one_standing")],
            },
        ),
    ]
