import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("groups", "0003_time_zone"),
        ("players", "0006_pupils"),
    ]

    operations = [
        migrations.CreateModel(
            name="Set",
            fields=[
                ("pegs", models.SmallIntegerField()),
                ("colours", models.SmallIntegerField()),
                ("attempts", models.SmallIntegerField()),
                ("repeats", models.BooleanField()),
                ("distinct_guesses", models.BooleanField(default=False)),
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("mode", models.CharField(max_length=20)),
                ("code", models.CharField(max_length=6, unique=True)),
                ("codes", models.SmallIntegerField()),
                ("puzzles", models.JSONField(default=list)),
                ("created_at", models.DateTimeField()),
                ("due", models.DateTimeField()),
                ("awaits_result", models.BooleanField(default=False)),
                (
                    "group",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="groups.group",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Placing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rank", models.SmallIntegerField()),
                ("tries", models.SmallIntegerField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="players.player"
                    ),
                ),
                (
                    "set",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="placings",
                        to="sets.set",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Assignee",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="players.player"
                    ),
                ),
                (
                    "set",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="assignees",
                        to="sets.set",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="set",
            index=models.Index(
                condition=models.Q(("awaits_result", True)), fields=["due"], name="cups_to_close"
            ),
        ),
        migrations.AddConstraint(
            model_name="placing",
            constraint=models.UniqueConstraint(fields=("set", "player"), name="one_placing"),
        ),
        migrations.AddConstraint(
            model_name="assignee",
            constraint=models.UniqueConstraint(fields=("set", "player"), name="one_assignee"),
        ),
    ]
