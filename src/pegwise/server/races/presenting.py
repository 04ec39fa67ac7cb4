"""The one place where a race becomes an answer, and so the one that holds back the rival's rows."""

from datetime import datetime
from typing import Any, cast

from pegwise.rules import Status
from pegwise.server.games.schemas import present_rows
from pegwise.server.infra import clock
from pegwise.server.players.handles import handle_of
from pegwise.server.players.schemas import face_of
from pegwise.server.races import queries, uptime
from pegwise.server.races.computer import run_at
from pegwise.server.races.models import Computer, Racer
from pegwise.server.races.track import Track
from pegwise.server.ratings.services import at_daily_limit, side_of
from pegwise.server.rooms.formats import View
from pegwise.server.rooms.queries import Line
from pegwise.server.rooms.race_schemas import Race

_NAMELESS, _COMPUTER = "Guest", "Computer"


def view(track: Track, me: Racer) -> View:
    now, rival, ended = clock.now(), track.rival_of(me), track.room.status != "playing"
    mine = _line(me)
    theirs = _line(rival) if rival else None
    if track.computer:
        theirs = _computer_line(track, track.computer, now)
    hidden = not ended and not me.game.guesses
    if theirs and hidden:
        theirs = theirs._replace(guesses=None, status=None, end_reason=None, milliseconds=None)
    asking = queries.allowed_waiter(me.player.pk, rival.player.pk, now) if ended and rival else None
    race = {
        "rival": _identity(track, rival) | _play(track, None if hidden else theirs, ended=ended),
        "first_row_by": track.first_row_by,
        "read_at": None if ended else _next_change(track, now, hidden=hidden),
        "outcome": me.outcome or None,
        "called_off": me.called_off or None,
        "wait_until": me.wait_until,
        "seconds": _seconds(mine),
        "rival_asks_again": asking is not None and asking.after == track.room.code,
        **_rating(track, me, rival, now),
    }
    return View(sorted(filter(None, (mine, theirs))), Race.model_validate(race))


def _line(racer: Racer) -> Line:
    game, name = racer.game, face_of(racer.player)["nickname"] or _NAMELESS
    played = game.guesses, game.game.status, game.end_reason
    return Line(racer.entry.seat_id, racer.player.pk, name, 0, None, *played, 0, racer.entry.milliseconds)


def _computer_line(track: Track, computer: Computer, now: datetime) -> Line:
    ended = track.room.status != "playing"
    run = run_at(computer, track.room.secret, track.elapsed(track.ends_at if ended else now))
    guesses = " ".join(code for code, _ in computer.rows[: run.tries])
    status, reason = ("lost", "decided") if ended and run.status == "playing" else (run.status, "")
    return Line(0, None, _COMPUTER, 0, None, guesses, cast(Status, status), reason, 0, run.milliseconds)


def _identity(track: Track, rival: Racer | None) -> dict[str, Any]:
    face = face_of(rival.player) if rival else {}
    return {
        "name": face.get("nickname"),
        "avatar": face.get("avatar"),
        "handle": handle_of(rival.player.pk) if rival else None,
        "computer": track.computer and track.computer.level,
        "rating": rival and rival.rating,
        "provisional": rival is not None and rival.provisional,
    }


def _play(track: Track, line: Line | None, *, ended: bool) -> dict[str, Any]:
    rows = present_rows(track.room.secret, line.guesses or "") if line else []
    return {
        "status": line and line.progress,
        "clues": [{"exact": row["exact"], "misplaced": row["misplaced"]} for row in rows],
        "rows": rows if ended else None,
        "seconds": line and _seconds(line),
    }


def _seconds(line: Line) -> float | None:
    return (line.milliseconds or 0) / 1000 if line.status == "won" else None


def _next_change(track: Track, now: datetime, *, hidden: bool) -> datetime:
    """Of the computer's future, it tells only when the next row comes."""
    rows = track.computer.rows if track.computer and not hidden else ()
    coming = (track.first_row_by, *(track.instant(at) for _, at in rows))
    return min((at for at in coming if at > now), default=track.ends_at)


def _rating(track: Track, me: Racer, rival: Racer | None, now: datetime) -> dict[str, Any]:
    before, after, provisional, unrated = me.rating, None, me.provisional, None
    if track.computer:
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
    elif uptime.downtime(track.starts_at, now) >= uptime.OUTAGE:
        unrated = "outage"
    return {
        "rated": unrated is None,
        "unrated": unrated,
        "rating_before": before,
        "rating_after": after,
        "provisional": provisional,
    }
