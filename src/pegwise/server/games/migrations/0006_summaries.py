from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_rooms_open_at_once"),
        ("players", "0002_departures"),
    ]

    operations = [
        migrations.AddField(
            model_name="storedgame",
            name="contradiction_loss",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="storedgame",
            name="luck",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="storedgame",
            name="missed_loss",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="storedgame",
            name="missed_row",
            field=models.SmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="storedgame",
            name="missed_solved",
            field=models.BooleanField(null=True),
        ),
        migrations.AddField(
            model_name="storedgame",
            name="opening_loss",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="storedgame",
            name="skill",
            field=models.FloatField(null=True),
        ),
        migrations.AddIndex(
            model_name="storedgame",
            index=models.Index(
                condition=models.Q(
                    ("finished_at__isnull", False), ("first_guess_at__isnull", False), ("skill", None)
                ),
                fields=["finished_at"],
                name="games_to_summarise",
            ),
        ),
        migrations.AddIndex(
            model_name="storedgame",
            index=models.Index(
                condition=models.Q(("missed_row__isnull", False), ("missed_solved", None)),
                fields=["player", "finished_at"],
                name="missed_wins",
            ),
        ),
    ]
