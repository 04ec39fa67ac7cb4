from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Daily",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("mode", models.CharField(max_length=20)),
                ("day", models.DateField()),
                ("secret", models.CharField(max_length=5)),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("mode", "day"), name="one_secret_per_day")],
            },
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("mode", models.CharField(max_length=20)),
                ("day", models.DateField()),
                ("tries", models.SmallIntegerField()),
                ("count", models.IntegerField()),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("mode", "day", "tries"), name="one_tally")],
            },
        ),
    ]
