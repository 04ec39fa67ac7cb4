"""Everything held about a player. An app that stores something lists its `personal_data` module here."""

from typing import Any, Protocol

from pegwise.server.alerts import personal_data as alerts
from pegwise.server.duels import personal_data as duels
from pegwise.server.games import personal_data as games
from pegwise.server.groups import personal_data as groups
from pegwise.server.moderation import personal_data as moderation
from pegwise.server.passes import personal_data as passes
from pegwise.server.players import personal_data as players
from pegwise.server.players.models import Player
from pegwise.server.push import personal_data as push
from pegwise.server.races import personal_data as races
from pegwise.server.ratings import personal_data as ratings
from pegwise.server.receipts import personal_data as receipts
from pegwise.server.results import personal_data as results
from pegwise.server.rooms import personal_data as rooms


class PersonalData(Protocol):
    """`merge` and `forget` are called with their players locked, in each step of a departure.

    So a second call must do no harm. One whose work grows with a history does a batch of it, and gives True
    if more may be left: the step then ends there.
    """

    def export(self, player: Player) -> dict[str, Any]:
        """This app's keys of the export. A list that grows with a history is an iterator."""

    def merge(self, guest: Player, account: Player) -> bool | None:
        """Give the account what it keeps of the guest's. The guest is then forgotten, with what is left."""

    def forget(self, player: Player) -> bool | None:
        """Undo whatever the deletion of the player's row would leave wrong."""


# From the top layer down, so that each app still finds what it built on.
PERSONAL_DATA: tuple[PersonalData, ...] = (
    moderation,
    races,
    rooms,
    duels,
    alerts,
    push,
    ratings,
    games,
    results,
    groups,
    passes,
    receipts,
    players,
)
