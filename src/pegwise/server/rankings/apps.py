from django.apps import AppConfig


class RankingsConfig(AppConfig):
    name = "pegwise.server.rankings"
    # Databases and backups know its tables and its migrations by this.
    label = "standings"
