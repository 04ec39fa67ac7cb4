"""A racer goes before the end. The caller holds the player, and then the room."""

from pegwise.server.games import services as games
from pegwise.server.infra import clock
from pegwise.server.races.models import WAIT_AFTER_NO_ROW, Racer
from pegwise.server.races.track import Track
from pegwise.server.rooms import rounds
from pegwise.server.rooms.models import Room


def give_up(room: Room, player_id: int) -> None:
    """Unlike the game's own resignation, this also works during the count of three."""
    racer = Track.of(room).racer_of(player_id)
    if racer.game.status != "playing":
        return
    if racer.game.guesses:
        games.resign(racer.player, racer.pk)
        room.refresh_from_db()
    else:
        Racer.objects.filter(pk=racer.pk).update(wait_until=clock.now() + WAIT_AFTER_NO_ROW)
        call_off(room, player_id)


def call_off(room: Room, leaver_id: int) -> None:
    if room.status != "playing":
        return
    for racer in Track.of(room).racers:
        racer.called_off = "you_left" if racer.player.pk == leaver_id else "rival_left"
        racer.save(update_fields=["called_off"])
    rounds.end(room, clock.now())
