from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Word",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "text",
                    models.CharField(
                        help_text="Case, accents and spaces are ignored. Names already in use stay.",
                        max_length=40,
                        verbose_name="word or phrase",
                    ),
                ),
                (
                    "allowed",
                    models.BooleanField(
                        choices=[(False, "Refused"), (True, "Allowed")],
                        default=False,
                        verbose_name="in names",
                    ),
                ),
            ],
            options={
                "ordering": ("text",),
            },
        ),
    ]
