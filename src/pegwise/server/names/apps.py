from django.apps import AppConfig


class NamesConfig(AppConfig):
    name = "pegwise.server.names"
    verbose_name = "Words"
    # Databases, backups and the admin's addresses know its tables by this.
    label = "words"
