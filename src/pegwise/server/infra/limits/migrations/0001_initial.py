from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Counter",
            fields=[
                ("key", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("used", models.BigIntegerField()),
                ("resets_at", models.BigIntegerField(db_index=True)),
            ],
        ),
    ]
