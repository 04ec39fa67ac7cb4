"""Renames two fields. Their columns and indexes stay as they are."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("standings", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RemoveConstraint("bucket", "one_bucket"),
                migrations.RemoveConstraint("standing", "one_standing"),
                migrations.RemoveIndex("standing", "world_order"),
                migrations.RemoveIndex("standing", "region_order"),
                migrations.RenameField("bucket", "board", "leaderboard"),
                migrations.RenameField("standing", "board", "leaderboard"),
                migrations.AlterField(
                    "bucket", "leaderboard", models.CharField(db_column="board", max_length=20)
                ),
                migrations.AlterField(
                    "standing", "leaderboard", models.CharField(db_column="board", max_length=20)
                ),
                migrations.AddConstraint(
                    "bucket",
                    models.UniqueConstraint(fields=["leaderboard", "region", "node"], name="one_bucket"),
                ),
                migrations.AddConstraint(
                    "standing", models.UniqueConstraint(fields=["player", "leaderboard"], name="one_standing")
                ),
                migrations.AddIndex(
                    "standing",
                    models.Index(
                        fields=["leaderboard", "-score", "player"],
                        condition=models.Q(listed=True),
                        name="world_order",
                    ),
                ),
                migrations.AddIndex(
                    "standing",
                    models.Index(
                        fields=["leaderboard", "region", "-score", "player"],
                        condition=models.Q(listed=True),
                        name="region_order",
                    ),
                ),
            ]
        )
    ]
