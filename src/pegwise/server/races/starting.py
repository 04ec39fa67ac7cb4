"""Opening a race's room. The caller holds its players."""

from pegwise.rules import MODES
from pegwise.server.games.rule_columns import columns_of
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.live.events import announce
from pegwise.server.players.models import Player
from pegwise.server.races.models import FIRST_ROW_WITHIN, MODE, SECONDS, Racer, Waiter
from pegwise.server.ratings.services import rating_of
from pegwise.server.rooms import rounds
from pegwise.server.rooms.models import COUNTDOWN, Room, Seat
from pegwise.server.rooms.services import free_code


def start(players: list[Player], secret: str) -> Room:
    now = clock.now()
    room = Room.objects.create(
        code=free_code(),
        mode=MODE,
        **columns_of(MODES[MODE].rules),
        rounds=1,
        seconds=SECONDS,
        host_plays=False,
        shows_ranking=False,
        locked=True,
        kept_briefly=True,
        status="playing",
        round=1,
        secret=secret,
        created_at=now,
        starts_at=now + COUNTDOWN,
        deadline=now + COUNTDOWN + FIRST_ROW_WITHIN,
    )
    # A nickname is read when it is shown, so that a seat keeps none that a moderator has since hidden.
    seats = [
        Seat.objects.create(room=room, player=player, name=f"Racer {number}", name_key=number, joined_at=now)
        for number, player in zip("12", players, strict=False)
    ]
    racers = []
    for entry, player in zip(rounds.deal(room, seats), players, strict=True):
        strength = rating_of(player)
        racers.append(Racer(entry_id=entry.pk, rating=strength.rating, provisional=strength.provisional))
    statements.insert(*racers)
    ids = [player.pk for player in players]
    Waiter.objects.filter(pk__in=ids).delete()
    announce("race", ids, room=room.code)
    return room
