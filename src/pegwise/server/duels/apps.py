from django.apps import AppConfig


class DuelsConfig(AppConfig):
    name = "pegwise.server.duels"

    def ready(self) -> None:
        from pegwise.server.duels.umpire import DuelUmpire, OnlineDuelUmpire
        from pegwise.server.games.umpires import UMPIRES

        UMPIRES.update({"duel-computer": DuelUmpire(), "duel-online": OnlineDuelUmpire()})
