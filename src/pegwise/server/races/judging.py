"""When a race ends, and with what result. The caller holds its room."""

from datetime import datetime, timedelta

from pegwise.rules import Outcome
from pegwise.rules.race import Run, race_outcome
from pegwise.server.players.services import lock_players
from pegwise.server.races import uptime
from pegwise.server.races.computer import run_at
from pegwise.server.races.models import WAIT_AFTER_NO_ROW, Computer
from pegwise.server.races.track import Track, run_of
from pegwise.server.ratings.services import record_race

# A gap that the heartbeat can be sure of. It may have cost someone their first row.
_EXCUSE = timedelta(seconds=2 * uptime.BEAT_SECONDS)


def deadline(track: Track, now: datetime) -> datetime:
    """When it ends unless someone moves: `now`, if it is over."""
    if idle := track.without_a_row:
        return now if any(run_of(racer).status == "lost" for racer in idle) else track.first_row_by
    runs = [run_of(racer) for racer in track.racers]
    if track.computer is None:
        return now if len(runs) < 2 or race_outcome(*runs) else track.ends_at
    # Nobody is kept waiting for the computer: it plays the rest of its rows at once.
    if runs[0].status != "playing":
        return now
    decisive = _decisive_row(track, track.computer, runs[0])
    return track.ends_at if decisive is None else max(now, track.instant(decisive))


def conclude(track: Track, at: datetime) -> None:
    if not any(racer.called_off for racer in track.racers):
        if track.without_a_row:
            _call_off_for_no_row(track, at)
        elif track.computer:
            _judge_against(track, track.computer, at)
        else:
            _judge_people(track, at)
    if track.computer:
        _stop(track, track.computer, at)
    for racer in track.racers:
        racer.save(update_fields=["outcome", "called_off", "wait_until"])


def _call_off_for_no_row(track: Track, at: datetime) -> None:
    """Either the time for a first row has passed, or someone gave up before sending one."""
    late = at >= track.first_row_by
    excused = late and uptime.downtime(track.starts_at, at) >= _EXCUSE
    for racer in track.racers:
        if excused:
            racer.called_off = "outage"
        elif not racer.game.guesses and run_of(racer, time_is_up=late).status == "lost":
            racer.called_off, racer.wait_until = (
                "you_sent_no_row" if late else "you_left",
                at + WAIT_AFTER_NO_ROW,
            )
        else:
            racer.called_off = "rival_sent_no_row" if late else "rival_left"


def _judge_people(track: Track, at: datetime) -> None:
    runs = [run_of(racer, time_is_up=at >= track.ends_at) for racer in track.racers]
    if len(runs) < 2 or (outcome := race_outcome(*runs)) is None:
        for racer in track.racers:
            racer.called_off = "rival_left"
        return
    first, second = track.racers
    players = lock_players(first.player.pk, second.player.pk)
    sides = record_race(
        players[first.player.pk],
        players[second.player.pk],
        outcome,
        (first.pk, second.pk),
        at,
        "outage" if uptime.downtime(track.starts_at, at) >= uptime.OUTAGE else None,
    )
    first.outcome, second.outcome = (side.outcome for side in sides)


def _judge_against(track: Track, computer: Computer, at: datetime) -> None:
    [racer] = track.racers
    mine = run_of(racer, time_is_up=True)
    racer.outcome = _outcome_at(track, computer, mine, track.elapsed(track.ends_at)) or ""


def _stop(track: Track, computer: Computer, at: datetime) -> None:
    """Keep the rows that it had played, and those that the outcome needed."""
    until = track.elapsed(at)
    for racer in filter(lambda racer: racer.outcome, track.racers):
        until = max(until, _decisive_row(track, computer, run_of(racer, time_is_up=True), after=until) or 0)
    computer.rows = [row for row in computer.rows if row[1] <= until]
    computer.save()


def _decisive_row(track: Track, computer: Computer, mine: Run, after: int = 0) -> int | None:
    """The first time from `after` on at which there is an outcome, if the person sends nothing more."""
    times = [after, *(at for _, at in computer.rows if at > after)]
    return next((at for at in times if _outcome_at(track, computer, mine, at)), None)


def _outcome_at(track: Track, computer: Computer, mine: Run, milliseconds: int) -> Outcome | None:
    return race_outcome(mine, run_at(computer, track.room.secret, milliseconds))
