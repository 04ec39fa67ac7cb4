from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dailies", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="daily",
            name="secret",
            field=models.CharField(max_length=6),
        ),
    ]
