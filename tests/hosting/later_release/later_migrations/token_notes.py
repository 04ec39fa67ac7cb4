"""Alters a table whose rows the migration before has just changed, as two releases skipped at once would."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("players", "mottoes"),)
    operations = (migrations.AddField("token", "note", models.TextField(default="")),)
