import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("nickname", models.CharField(blank=True, default="", max_length=20)),
                (
                    "name_key",
                    models.CharField(blank=True, editable=False, max_length=200, null=True, unique=True),
                ),
                ("avatar", models.CharField(blank=True, default="", max_length=20)),
                ("region", models.CharField(blank=True, default="", max_length=2)),
                ("password_hash", models.CharField(default="", editable=False, max_length=200)),
                ("recovery_digest", models.CharField(default="", editable=False, max_length=64)),
                ("sanctions", models.CharField(default="", editable=False, max_length=200)),
                ("off_boards", models.BooleanField(default=False)),
                ("notices", models.CharField(default="", editable=False, max_length=6)),
                ("created_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="RetiredNickname",
            fields=[
                ("key", models.CharField(max_length=200, primary_key=True, serialize=False)),
                (
                    "player",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="players.player"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="players.player"),
                ),
            ],
        ),
    ]
