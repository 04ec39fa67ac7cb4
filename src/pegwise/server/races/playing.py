"""Starting a race, finding it, and leaving it before its end. A change locks its players, then its round."""

from pegwise.rules import MODES
from pegwise.server.games import services as games
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.live.events import announce
from pegwise.server.players.codes import free_code, read_code
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player
from pegwise.server.races.computer import Computer
from pegwise.server.races.models import CLOCK, FIRST_ROW_WITHIN, MODE, WAIT_AFTER_NO_ROW, Racer, Waiter
from pegwise.server.races.state import RaceState
from pegwise.server.rankings.ratings.services import rating_of
from pegwise.server.rounds import services as rounds
from pegwise.server.rounds.models import Round


def start(players: list[Player], secret: str, computer: Computer | None = None) -> Round:
    round = rounds.new_round(MODE, free_code(Round.objects.all(), 6), 1, MODES[MODE].rules, secret, CLOCK)
    round.deadline = round.starts_at + FIRST_ROW_WITHIN
    round.save()
    for entry in rounds.deal(round, players):
        strength = rating_of(entry.player)
        racer = Racer(entry=entry, rating=strength.rating, provisional=strength.provisional)
        racer.computer_level, racer.computer_rows = computer or ("", [])
        statements.insert(racer)
    ids = [player.pk for player in players]
    Waiter.objects.filter(pk__in=ids).delete()
    announce("race", ids, room=round.code)
    return round


def find(player: Player, code: str) -> Round | None:
    """A race of this player's. To anyone else, it does not exist."""
    clause = (
        "WHERE code = %s AND mode = %s "
        "AND EXISTS (SELECT 1 FROM rounds_entry WHERE round_id = rounds_round.id AND player_id = %s)"
    )
    round = statements.select_one(Round, clause, read_code(code), MODE, player.pk)
    return round and rounds.settled(round)


@transactional
def leave(player: Player, seen: Round) -> None:
    """They give up, and can still read the result."""
    lock_player(player)
    if round := rounds.lock(seen.pk):
        give_up(round, player.pk)


def give_up(round: Round, player_id: int) -> None:
    """Unlike the game's own resignation, this also works during the count of three."""
    racer = RaceState.of(round).racer_of(player_id)
    if racer.game.status != "playing":
        return
    if racer.game.guesses:
        games.resign(racer.player, racer.pk)
        round.refresh_from_db()
    else:
        Racer.objects.filter(pk=racer.pk).update(wait_until=clock.now() + WAIT_AFTER_NO_ROW)
        call_off(round, player_id)


def call_off(round: Round, leaver_id: int) -> None:
    if round.ended_at is None:
        racers = Racer.objects.filter(entry__round=round)
        racers.update(called_off="rival_left")
        racers.filter(entry__player=leaver_id).update(called_off="you_left")
        rounds.end(round)
