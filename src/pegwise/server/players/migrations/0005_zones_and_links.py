import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0004_unicode_keys"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="earliest_date",
            field=models.DateField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="time_zone",
            field=models.CharField(default="", editable=False, max_length=64),
        ),
        migrations.CreateModel(
            name="DeviceLink",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("storage", models.JSONField()),
                ("expires_at", models.DateTimeField()),
                (
                    "token",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="players.token"
                    ),
                ),
            ],
        ),
    ]
