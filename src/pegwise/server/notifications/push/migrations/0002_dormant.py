from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("push", "0001_initial")]

    operations = [migrations.AddField("subscription", "dormant", models.BooleanField(default=False))]
