from django.apps import AppConfig


class DailiesConfig(AppConfig):
    name = "pegwise.server.dailies"

    def ready(self) -> None:
        from pegwise.server.dailies.days import MODES
        from pegwise.server.dailies.umpire import DailyUmpire
        from pegwise.server.games.umpires import UMPIRES

        UMPIRES.update(dict.fromkeys(MODES, DailyUmpire()))
