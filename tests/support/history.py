"""A long history for one player, written in bulk since playing it would take hours."""

from datetime import timedelta
from random import Random

from pegwise.rules import MODES, Game, points
from pegwise.server.dailies.services import count
from pegwise.server.duels.models import ONLINE, Duel, Seat
from pegwise.server.games.hooks import Award
from pegwise.server.games.models import StoredGame
from pegwise.server.games.moves import result_of
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.players.models import Player
from pegwise.server.rankings.services import rebuild

SECRET, MISS = "1234", "5612"
# One day's games, which make 20,000 in 1,000 days.
A_DAY = ("daily-challenge", "daily-code", *["duel-online"] * 3, *["duel-computer"] * 3, *["solo"] * 12)


@transactional
def store_history(player_id, days, modes=A_DAY):
    """These modes on each of the days before today. Online duels are against one new guest, who gave up."""
    player, rival = Player.objects.get(pk=player_id), Player.objects.create(created_at=clock.now())
    draw, games, duels, seats = Random(player_id), [], [], []
    for back in range(days, 0, -1):
        day = clock.today() - timedelta(days=back)
        for minutes, mode in enumerate(modes):
            at = clock.start_of(day) + timedelta(hours=9, minutes=minutes)
            games.append(own := _won(player, mode, draw.randint(1, 8), at))
            own.day = day if MODES[mode].kind == "daily" else None
            if MODES[mode].kind == "duel":
                theirs = _given_up(rival, mode, at) if mode == "duel-online" else None
                duels.append(duel := _duel(own, theirs))
                seats += [_seat(duel, own, is_creator=True), _seat(duel, theirs, is_creator=False)]
                games += filter(None, [theirs])
    results = [
        result_of(stored, Award.usual(stored))
        for stored in games
        if MODES[stored.mode].counts_for == "points"
    ]
    for rows in (games, duels, seats, results):
        statements.insert(*rows)
    count([stored for stored in games if stored.day], +1)
    rebuild(player)
    rebuild(rival)


def _won(player, mode, tries, at):
    return _ended(player, mode, Game(MODES[mode].rules, SECRET, (*[MISS] * (tries - 1), SECRET)), at)


def _given_up(player, mode, at):
    return _ended(player, mode, Game(MODES[mode].rules, SECRET, resigned=True), at)


def _ended(player, mode, game, at):
    stored = StoredGame.new(player, mode, game, at)
    stored.advance(game, at)
    stored.points = points(game) if MODES[mode].counts_for == "points" else 0
    return stored


def _duel(own, theirs):
    rules = {name: getattr(own, name) for name in ("pegs", "colours", "attempts", "repeats")}
    at = own.started_at
    duel = Duel(opponent=ONLINE if theirs else "easy", started_at=at, ended_at=at, **rules)
    for stored in filter(None, (own, theirs)):
        stored.duel, stored.outcome = duel.pk, stored.status
    return duel


def _seat(duel, stored, is_creator):
    seat = Seat(duel=duel, is_creator=is_creator, secret=SECRET, dated_at=duel.started_at)
    if stored:
        seat.player, seat.game, seat.finished = stored.player, stored, True
    else:
        seat.guesses = " ".join([MISS] * duel.attempts)
    return seat
