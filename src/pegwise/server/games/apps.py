from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "pegwise.server.games"

    def ready(self) -> None:
        from pegwise.server.games.deadlines import settled_sender
        from pegwise.server.players.auth import find_senders_with

        find_senders_with(settled_sender)
