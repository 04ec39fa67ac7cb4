"""How a player's daily compares in each of their groups. It gives counts, and names nobody."""

from pydantic import Field

from pegwise.server.dailies.services import counted
from pegwise.server.games.models import StoredGame
from pegwise.server.groups.models import Membership
from pegwise.server.infra.http.bodies import Output
from pegwise.server.players.models import Player

MOST_GROUPS = 3


class AmongGroup(Output):
    code: str
    name: str
    others: int = Field(description="The other members who have finished it.")
    beaten: int = Field(description="Those of them who took more tries, or didn't crack what the player did.")
    level: int = Field(description="Those who did the same.")


class AmongGroups(Output):
    items: list[AmongGroup] = Field(description=f"The {MOST_GROUPS} in which most have finished it.")


def among_groups(player: Player, own: StoredGame) -> AmongGroups:
    items = []
    for membership in Membership.objects.filter(player=player, group__hidden=False).select_related("group"):
        group = membership.group
        members = Membership.objects.filter(group=group, player__off_boards=False).exclude(player=player)
        games = StoredGame.objects.filter(player__in=members.values("player"), day=own.day, mode=own.mode)
        results = [_result(*each) for each in counted(games).values_list("status", "guesses")]
        mine = _result(own.status, own.guesses)
        beaten, level = sum(each > mine for each in results), results.count(mine)
        items.append(
            AmongGroup(code=group.code, name=group.name, others=len(results), beaten=beaten, level=level)
        )
    return AmongGroups(items=sorted(items, key=lambda item: (-item.others, item.name))[:MOST_GROUPS])


def _result(status: str, guesses: str) -> float:
    return len(guesses.split()) if status == "won" else float("inf")
