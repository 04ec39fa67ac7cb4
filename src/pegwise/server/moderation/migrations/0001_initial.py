import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("groups", "0001_initial"),
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Luck",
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
                ("games", models.IntegerField()),
                ("odds", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="LuckCursor",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("result_id", models.BigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Action",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("rename_player", "Change the nickname"),
                            ("hide_nickname", "Hide the nickname"),
                            ("rename_group", "Rename the group"),
                            ("hide_group", "Hide the group"),
                            ("delete_score", "Delete one score"),
                            ("reset_scores", "Reset all scores"),
                            ("restrict_duels", "Restrict online duels"),
                            ("restrict_groups", "Restrict groups"),
                            ("restrict_leaderboards", "Restrict leaderboards"),
                            ("suspend", "Suspend"),
                            ("undo", "Undo"),
                            ("answer", "Answer an appeal"),
                            ("close", "Close a report"),
                        ],
                        max_length=30,
                        verbose_name="action",
                    ),
                ),
                ("moderator", models.CharField(max_length=150)),
                (
                    "ground",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("offensive", "Offensive or illegal name"),
                            ("impersonation", "Misleading name, or posing as someone"),
                            ("personal_details", "Personal details or a link in a name"),
                            ("cheating", "Cheating or rigging a board"),
                            ("automation", "Automated play, or overloading the server"),
                            ("harassment", "Bothering other players"),
                            ("other", "Another reason (say which)"),
                        ],
                        max_length=20,
                        verbose_name="reason",
                    ),
                ),
                ("message", models.TextField(blank=True)),
                ("before", models.CharField(blank=True, max_length=40)),
                ("after", models.CharField(blank=True, max_length=40)),
                ("created_at", models.DateTimeField(verbose_name="when")),
                ("undone_at", models.DateTimeField(null=True)),
                ("read_at", models.DateTimeField(null=True)),
                (
                    "group",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="actions",
                        to="groups.group",
                    ),
                ),
                (
                    "original",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sequels",
                        to="moderation.action",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="actions",
                        to="players.player",
                    ),
                ),
            ],
            options={
                "verbose_name": "logged action",
                "ordering": ("-id",),
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("nickname", "Nickname"),
                            ("group", "Group"),
                            ("cheating", "Suspicious play"),
                            ("problem", "Problem"),
                            ("luck", "Luck flag"),
                            ("appeal", "Appeal"),
                        ],
                        max_length=10,
                    ),
                ),
                ("target", models.CharField(blank=True, max_length=200)),
                ("text", models.TextField(blank=True)),
                ("game", models.JSONField(null=True)),
                ("created_at", models.DateTimeField()),
                (
                    "appealed",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="appeal",
                        to="moderation.action",
                    ),
                ),
                (
                    "closed_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="closed",
                        to="moderation.action",
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="groups.group",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports_about",
                        to="players.player",
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports_sent",
                        to="players.player",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(condition=models.Q(("closed_by", None)), fields=["id"], name="open_reports")
                ],
            },
        ),
    ]
