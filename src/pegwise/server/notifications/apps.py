from importlib import import_module

from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "pegwise.server.notifications"
    # Databases and backups know its table and its migrations by this.
    label = "alerts"

    def ready(self) -> None:
        # It listens to signals.
        import_module(f"{self.name}.services")
