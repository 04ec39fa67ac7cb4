from django.apps import AppConfig


class ResultsConfig(AppConfig):
    name = "pegwise.server.results"
    # Databases and backups know its tables and its migrations by this.
    label = "standings"
