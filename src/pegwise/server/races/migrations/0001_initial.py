import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("players", "0002_departures"),
        ("rooms", "0002_races"),
    ]

    operations = [
        migrations.CreateModel(
            name="Computer",
            fields=[
                (
                    "room",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="rooms.room",
                    ),
                ),
                ("level", models.CharField(max_length=7)),
                ("rows", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="Uptime",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField(unique=True)),
                ("until", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Waiter",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="players.player",
                    ),
                ),
                ("rating", models.IntegerField()),
                ("since", models.DateTimeField()),
                ("asked_at", models.DateTimeField()),
                ("after", models.CharField(default="", max_length=6)),
                ("rival_id", models.BigIntegerField(null=True)),
                ("rival_until", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Racer",
            fields=[
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="rooms.entry",
                    ),
                ),
                ("rating", models.IntegerField()),
                ("provisional", models.BooleanField()),
                ("arrived", models.BooleanField(default=False)),
                ("outcome", models.CharField(default="", max_length=4)),
                ("called_off", models.CharField(default="", max_length=20)),
                ("wait_until", models.DateTimeField(null=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("wait_until__isnull", False)),
                        fields=["wait_until"],
                        name="racers_kept_out",
                    )
                ],
            },
        ),
    ]
