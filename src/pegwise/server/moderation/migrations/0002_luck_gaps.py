from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="luckcursor",
            name="gaps",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="luckcursor",
            name="moves",
            field=models.BigIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="action",
            name="kind",
            field=models.CharField(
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
                    ("answer", "Answer"),
                    ("close", "Close a report"),
                ],
                max_length=30,
                verbose_name="action",
            ),
        ),
    ]
