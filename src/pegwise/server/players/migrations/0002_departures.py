from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0001_initial")]

    operations = [
        migrations.AddField("player", "left_at", models.DateTimeField(editable=False, null=True)),
        migrations.AddField(
            "player",
            "heir",
            models.ForeignKey("players.player", models.SET_NULL, editable=False, null=True, related_name="+"),
        ),
        migrations.AddIndex(
            "player", models.Index(condition=models.Q(left_at__isnull=False), fields=["id"], name="leaving")
        ),
    ]
