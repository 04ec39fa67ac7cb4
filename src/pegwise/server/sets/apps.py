from importlib import import_module

from django.apps import AppConfig


class SetsConfig(AppConfig):
    name = "pegwise.server.sets"

    def ready(self) -> None:
        # It listens to signals.
        import_module(f"{self.name}.services")
