from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dailies", "0003_uncount_deleted_scores"),
    ]

    operations = [
        migrations.CreateModel(
            name="EarlyClosing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
            ],
        ),
    ]
