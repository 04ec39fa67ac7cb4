from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("races", "0003_copy_computers")]

    operations = [
        migrations.DeleteModel("Computer"),
        # Its game holds the same.
        migrations.RemoveField("racer", "outcome"),
        # Both kinds of entry have their game's id for a key.
        migrations.AlterField(
            "racer",
            "entry",
            models.OneToOneField(
                "rounds.entry", models.CASCADE, primary_key=True, related_name="+", serialize=False
            ),
        ),
    ]
