from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("groups", "0002_removed_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="group",
            name="time_zone",
            field=models.CharField(default="", editable=False, max_length=64),
        ),
    ]
