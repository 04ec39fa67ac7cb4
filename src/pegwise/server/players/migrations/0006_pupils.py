from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0005_zones_and_links"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="pupil_name",
            field=models.CharField(default="", editable=False, max_length=20),
        ),
        migrations.AddField(
            model_name="token",
            name="idle_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="token",
            name="lesson",
            field=models.CharField(default="", max_length=6),
        ),
        migrations.AddField(
            model_name="token",
            name="seat_only",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="token",
            index=models.Index(
                condition=models.Q(("idle_at__isnull", False)), fields=["idle_at"], name="idle_tokens"
            ),
        ),
    ]
