"""The one place where a race becomes an answer, and so the one that holds back the rival's rows."""

from collections import defaultdict
from datetime import datetime
from itertools import starmap
from typing import Any, cast
from uuid import UUID

from pegwise.rules import Status
from pegwise.server.games.schemas import present_rows
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import optional_write
from pegwise.server.players.handles import handle_of
from pegwise.server.players.models import Player
from pegwise.server.players.profiles import public_profile_of
from pegwise.server.races import queries, uptime
from pegwise.server.races.computer import Computer, run_at
from pegwise.server.races.models import Racer
from pegwise.server.races.schemas import PastRace, Race
from pegwise.server.races.state import RaceState
from pegwise.server.rankings.ratings.models import COUNTED, Side
from pegwise.server.rankings.ratings.services import at_daily_limit, side_of
from pegwise.server.rounds.models import Entry
from pegwise.server.rounds.schemas import PlayerLine

_NAMELESS, _COMPUTER = "Guest", "Computer"


def present(race: RaceState, me: Racer) -> tuple[list[PlayerLine], Race]:
    """Both players' lines, and the rest of the race. Reading it notes that the player has arrived."""
    now, rival, ended = clock.now(), race.rival_of(me), race.has_ended
    if not (me.arrived or ended):
        with optional_write():
            Racer.objects.filter(pk=me.pk).update(arrived=True)
    mine = _line(race, me)
    theirs = _line(race, rival) if rival else None
    if race.computer:
        theirs = _computer_line(race, race.computer, now)
    hidden = not ended and not me.game.guesses
    if theirs and hidden:
        theirs = PlayerLine(theirs.id, theirs.player_id, theirs.name)
    asking = queries.allowed_waiter(me.player.pk, rival.player.pk, now) if ended and rival else None
    details = {
        "rival": _identity(race, rival) | _play(race, None if hidden else theirs),
        "first_row_by": race.first_row_by,
        "read_at": None if ended else _next_change(race, now, hidden=hidden),
        "outcome": me.outcome or None,
        "called_off": me.called_off or None,
        "wait_until": me.wait_until,
        "seconds": mine.seconds_to_win,
        "rival_asks_again": asking is not None and asking.after == race.round.code,
        **_rating(race, me, rival, now),
    }
    return sorted(filter(None, (mine, theirs))), Race.model_validate(details)


def past_races(player: Player, game_ids: list[UUID]) -> list[PastRace]:
    own = Entry.objects.filter(game__in=game_ids, player=player, round__ended_at__isnull=False)
    racers = Racer.objects.filter(entry__round__in=own.values("round")).select_related(
        "entry__player", "entry__round"
    )
    by_round = defaultdict(list)
    for racer in racers:
        by_round[racer.entry.round].append(racer)
    changes = {side.game_id: side.change for side in Side.objects.filter(COUNTED, game_id__in=game_ids)}
    found = []
    for race in starmap(RaceState, by_round.items()):
        me = race.racer_of(player.pk)
        rival = _identity(race, race.rival_of(me))
        found.append(
            {"game": me.pk, "code": race.round.code, "rival": rival, "rating_change": changes.get(me.pk)}
        )
    return list(map(PastRace.model_validate, found))


def _line(race: RaceState, racer: Racer) -> PlayerLine:
    game, name = racer.game, public_profile_of(racer.player)["nickname"] or _NAMELESS
    elapsed = race.round.elapsed(game.last_move_at) if game.last_move_at else None
    played = game.guesses, game.game.status, game.end_reason, 0, elapsed
    return PlayerLine(race.racers.index(racer) + 1, racer.player.pk, name, 0, None, *played)


def _computer_line(race: RaceState, computer: Computer, now: datetime) -> PlayerLine:
    run = run_at(computer, race.round.secret, race.round.elapsed(race.ends_at if race.has_ended else now))
    guesses = " ".join(code for code, _ in computer.rows[: run.tries])
    status, reason = ("lost", "decided") if race.has_ended and run.status == "playing" else (run.status, "")
    return PlayerLine(0, None, _COMPUTER, 0, None, guesses, cast(Status, status), reason, 0, run.milliseconds)


def _identity(race: RaceState, rival: Racer | None) -> dict[str, Any]:
    face = public_profile_of(rival.player) if rival else {}
    return {
        "name": face.get("nickname"),
        "avatar": face.get("avatar"),
        "handle": handle_of(rival.player.pk) if rival else None,
        "computer": race.computer and race.computer.level,
        "rating": rival and rival.rating,
        "provisional": rival is not None and rival.provisional,
    }


def _play(race: RaceState, line: PlayerLine | None) -> dict[str, Any]:
    guesses = line.guesses or "" if line else ""
    return {
        "status": line and line.progress,
        "clues": line.clues(race.round.secret) if line else [],
        "rows": present_rows(race.round.secret, guesses) if race.has_ended else None,
        "seconds": line and line.seconds_to_win,
    }


def _next_change(race: RaceState, now: datetime, *, hidden: bool) -> datetime:
    """Of the computer's future, it tells only when the next row comes."""
    rows = race.computer.rows if race.computer and not hidden else ()
    coming = (race.first_row_by, *(race.instant(at) for _, at in rows))
    return min((at for at in coming if at > now), default=race.ends_at)


def _rating(race: RaceState, me: Racer, rival: Racer | None, now: datetime) -> dict[str, Any]:
    before, after, provisional, unrated = me.rating, None, me.provisional, None
    if race.computer:
        unrated = "computer"
    elif me.called_off:
        unrated = "called_off"
    elif me.outcome:
        side = side_of(me.pk)
        unrated = "removed" if side is None or side.race.removed else side.race.unrated or None
        if side and not unrated:
            before, after, provisional = side.rating_before, side.rating_after, side.strength.provisional
    elif rival and at_daily_limit(me.player, rival.player, now):
        unrated = "daily_limit"
    elif uptime.downtime(race.round.starts_at, now) >= uptime.OUTAGE:
        unrated = "outage"
    return {
        "rated": unrated is None,
        "unrated": unrated,
        "rating_before": before,
        "rating_after": after,
        "provisional": provisional,
    }
