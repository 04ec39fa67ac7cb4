from django.apps import AppConfig


class SigningConfig(AppConfig):
    name = "pegwise.server.infra.signing"
    # Databases and backups know its table and its migrations by this.
    label = "site"
