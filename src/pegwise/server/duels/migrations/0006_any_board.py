from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("duels", "0005_count_earlier_meetings"),
    ]

    operations = [
        migrations.AddField(
            model_name="duel",
            name="distinct_guesses",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="seat",
            name="secret",
            field=models.CharField(default="", max_length=6),
        ),
    ]
