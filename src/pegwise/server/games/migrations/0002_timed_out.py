from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [migrations.AddField("storedgame", "timed_out", models.BooleanField(default=False))]
