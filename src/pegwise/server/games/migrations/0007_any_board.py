from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_summaries"),
    ]

    operations = [
        migrations.AddField(
            model_name="storedgame",
            name="distinct_guesses",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="storedgame",
            name="secret",
            field=models.CharField(max_length=6),
        ),
    ]
