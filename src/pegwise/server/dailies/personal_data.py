from pegwise.server.dailies.travel import catch_up
from pegwise.server.players.models import Player


def merge(guest: Player, account: Player) -> None:
    catch_up(account, guest)
    catch_up(guest, account)
