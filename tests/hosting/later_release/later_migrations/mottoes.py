from pathlib import Path

from django.db import migrations, models

from pegwise.server import players

LATEST = max(path.stem for path in Path(players.__file__).parent.glob("migrations/0*.py"))


def write_mottoes(apps, schema_editor):
    apps.get_model("players.Player").objects.update(motto=models.F("nickname"))
    apps.get_model("players.Token").objects.update(player=models.F("player"))


class Migration(migrations.Migration):
    dependencies = (("players", LATEST),)
    operations = (
        migrations.AddField("player", "motto", models.TextField(default="")),
        migrations.RunPython(write_mottoes),
    )
