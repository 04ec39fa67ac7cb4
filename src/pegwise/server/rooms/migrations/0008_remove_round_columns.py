from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("rooms", "0007_delete_race_rooms")]

    operations = [
        migrations.RemoveIndex("room", "rounds_under_way"),
        *(migrations.RemoveField("room", name) for name in ("mode", "secret", "starts_at", "deadline")),
    ]
