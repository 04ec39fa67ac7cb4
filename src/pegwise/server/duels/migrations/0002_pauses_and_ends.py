from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("duels", "0001_initial")]

    operations = [
        migrations.AddField("duel", "declined", models.BooleanField(default=False)),
        migrations.AddField("duel", "ended_at", models.DateTimeField(null=True)),
        migrations.AddField("seat", "seconds_left", models.IntegerField(null=True)),
    ]
