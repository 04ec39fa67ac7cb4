from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("words", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Doubt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=10)),
                ("bearer", models.BigIntegerField()),
            ],
        ),
        migrations.AlterField(
            model_name="word",
            name="text",
            field=models.CharField(
                help_text="Case, accents and spaces are ignored. Allow a whole name to pass it "
                "whatever it holds. Names already in use stay.",
                max_length=40,
                verbose_name="word or phrase",
            ),
        ),
    ]
