import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0005_zones_and_links"),
        ("races", "0004_racers_in_rounds"),
    ]

    operations = [
        migrations.CreateModel(
            name="Invite",
            fields=[
                ("code", models.CharField(max_length=6, primary_key=True, serialize=False)),
                ("expires_at", models.DateTimeField()),
                (
                    "sender",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="players.player"
                    ),
                ),
                (
                    "taker",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="players.player",
                    ),
                ),
            ],
        ),
    ]
