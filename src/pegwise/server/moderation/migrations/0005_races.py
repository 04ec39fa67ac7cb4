import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0004_rooms"),
        ("ratings", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="action",
            name="race",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="actions",
                to="ratings.ratedrace",
            ),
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
                    ("rename_seat", "Change the name in the room"),
                    ("remove_seat", "Remove from the room"),
                    ("close_room", "Close the room"),
                    ("delete_score", "Delete one score"),
                    ("remove_race", "Remove one race"),
                    ("tell_rival", "Tell the rival of a removed race"),
                    ("reset_scores", "Reset all scores"),
                    ("restrict_duels", "Restrict online duels"),
                    ("restrict_groups", "Restrict groups and hosting"),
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
