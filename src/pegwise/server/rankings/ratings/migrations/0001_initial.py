import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("players", "0002_departures"),
    ]

    operations = [
        migrations.CreateModel(
            name="RatedRace",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("finished_at", models.DateTimeField()),
                ("unrated", models.CharField(default="", max_length=12)),
                ("removed", models.BooleanField(default=False)),
                ("stale", models.BooleanField(default=False)),
            ],
            options={
                "indexes": [
                    models.Index(condition=models.Q(("stale", True)), fields=["id"], name="stale_races")
                ],
            },
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("mean", models.IntegerField()),
                ("doubt", models.IntegerField()),
                ("races", models.IntegerField()),
                ("ranked_until", models.DateTimeField(null=True)),
                (
                    "player",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Side",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("mean", models.IntegerField()),
                ("doubt", models.IntegerField()),
                ("races", models.IntegerField()),
                ("game_id", models.UUIDField(null=True, unique=True)),
                ("outcome", models.CharField(max_length=4)),
                ("rating_before", models.IntegerField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="players.player",
                    ),
                ),
                (
                    "race",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sides",
                        to="ratings.ratedrace",
                    ),
                ),
                (
                    "rating",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sides",
                        to="ratings.rating",
                    ),
                ),
                (
                    "rival",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="rating",
            index=models.Index(
                condition=models.Q(("ranked_until__isnull", False)), fields=["ranked_until"], name="ranked"
            ),
        ),
        migrations.AddIndex(
            model_name="side",
            index=models.Index(fields=["rating", "race"], name="races_of_a_rating"),
        ),
        migrations.AddIndex(
            model_name="side",
            index=models.Index(fields=["rating", "races"], name="rating_graph"),
        ),
        migrations.AddIndex(
            model_name="side",
            index=models.Index(fields=["player", "rival", "race"], name="races_between_two"),
        ),
    ]
