from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0008_end_reason")]

    operations = [
        migrations.RemoveField("storedgame", "resigned"),
        migrations.RemoveField("storedgame", "timed_out"),
    ]
