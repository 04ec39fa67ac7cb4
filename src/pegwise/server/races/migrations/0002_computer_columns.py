from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("races", "0001_initial"), ("rooms", "0006_copy_to_rounds")]

    operations = [
        migrations.AddField("racer", "computer_level", models.CharField(default="", max_length=7)),
        migrations.AddField("racer", "computer_rows", models.JSONField(default=list)),
    ]
