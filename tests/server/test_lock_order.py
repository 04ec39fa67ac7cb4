"""Races on PostgreSQL. Its own log counts the deadlocks, so that a restart hides none."""

import threading
from functools import partial
from itertools import pairwise
from uuid import uuid4

import pytest
from django.db import connection

from pegwise.server.dailies.models import Tally
from pegwise.server.games import ownership
from pegwise.server.infra import clock as server_clock
from pegwise.server.infra.database.transactions import count_at_commit, transactional
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_players
from tests.support.consistency import assert_derived_from_games
from tests.support.duels import meet
from tests.support.in_process import LocalPlayer, at_once
from tests.support.moderator import report
from tests.support.player import body_of
from tests.support.rooms import SECRET, open_room
from tests.support.sweeping import sweep

REGIONS = ("FR", "BE", "CH")

pytestmark = [
    pytest.mark.skipif("config.getoption('database') != 'postgres'", reason="SQLite has one lock"),
    pytest.mark.django_db(transaction=True),
]


@pytest.fixture
def deadlocks(cluster):
    log = cluster.folder / "log"
    before = log.stat().st_size
    return lambda: log.read_bytes()[before:].count(b"deadlock detected")


@pytest.fixture
def crowd(new_guest):
    def member(number):
        return new_guest().named(
            f"Player {'abcdef'[number // 6]}{'kmprtx'[number % 6]}", region=REGIONS[number % 3]
        )

    return lambda size: [member(number) for number in range(size)]


def crossing(first, second, one, other):
    """Two transactions that each do `first` to their own thing, and only then `second` to the other's."""
    arrived = {one: threading.Event(), other: threading.Event()}

    @transactional
    def work(own, theirs):
        first(own)
        arrived[own].set()
        assert arrived[theirs].wait(30)
        second(theirs)

    at_once(partial(work, one, other), partial(work, other, one))


def two_players():
    return [Player.objects.create(created_at=server_clock.now()).pk for _ in range(2)]


def add_to_tally(tries):
    count_at_commit(Tally, ("mode", "day", "tries"), {("daily-code", "2027-03-22", tries): 1})


def test_the_count_sees_a_deadlock_that_a_restart_hides(deadlocks):
    def lock_by_hand(player_id):
        Player.objects.select_for_update().get(pk=player_id)

    crossing(lock_by_hand, lock_by_hand, *two_players())
    assert deadlocks() >= 1


def test_players_asked_for_in_opposite_orders(deadlocks):
    crossing(lock_players, lock_players, *two_players())
    assert deadlocks() == 0


def test_counts_added_in_opposite_orders(deadlocks):
    crossing(add_to_tally, add_to_tally, 1, 2)
    assert (deadlocks(), list(Tally.objects.values_list("count", flat=True))) == (0, [2, 2])


def test_the_counts_of_a_part_that_failed_are_not_added():
    @transactional
    def fail():
        add_to_tally(1)
        raise KeyError

    @transactional
    def go_on():
        with pytest.raises(KeyError):
            fail()
        add_to_tally(2)

    go_on()
    assert list(Tally.objects.values_list("tries", "count")) == [(2, 1)]


def test_17_duels_end_in_a_draw_at_once(crowd, deadlocks):
    players = crowd(34)
    duels = [meet(*players[first : first + 2]) for first in range(0, 34, 2)]
    for number, sides in enumerate(duels):
        # Half the duels then meet two scores of the histogram in one order, and half in the other.
        for side in (*sides, sides[number % 2]):
            side.player.win()
        sides[0].crack()
    at_once(*(joiner.crack for _, joiner in duels))
    assert (deadlocks(), {joiner.game["outcome"] for _, joiner in duels}) == (0, {"draw"})
    assert_derived_from_games()


def test_deletions_race_the_last_guess_of_opponents_with_lower_ids(crowd, deadlocks):
    players = crowd(16)
    duels = [meet(stayer, leaver) for stayer, leaver in zip(players[:8], players[8:], strict=True)]
    answers = at_once(
        *(partial(leaver.player.delete, "/me") for _, leaver in duels), *(stayer.crack for stayer, _ in duels)
    )
    assert (deadlocks(), {answer.status_code for answer in answers[:8]}) == (0, {204})
    assert {stayer.duel["outcome"] for stayer, _ in duels} == {"won"}
    assert_derived_from_games()


def test_players_who_share_duels_groups_blocks_and_reports_all_leave_at_once(crowd, deadlocks):
    players = crowd(6)
    for one, other in pairwise([*players, players[0]]):
        for side, target in zip(meet(one, other), (other, one), strict=True):
            body_of(side.player.post(f"{side.path}/block"))
            body_of(report(side.player, "cheating", target.read("/me")["nickname"]))
        body_of(other.post(f"/groups/{body_of(one.post('/groups', name='Club'))['code']}/members"))
        one.win("daily-challenge")
    at_once(*(partial(player.delete, "/me") for player in players), sweep)
    assert (deadlocks(), Player.objects.count()) == (0, 0)
    assert_derived_from_games()


def test_merges_race_moves_a_moderator_and_two_sweeps(crowd, moderator, clock, deadlocks):
    account, rival, *guests = crowd(6)
    account.sign_up("Lucie")
    rival.win()
    for guest in guests:
        meet(guest, rival)[0].miss()
    clock.advance(days=6)
    duels = [meet(guest, rival) for guest in guests]
    for first, _ in duels:
        first.crack()
    clock.advance(days=2)
    at_once(
        *(partial(guest.sign_in, "Lucie") for guest in guests),
        *(second.crack for _, second in duels),
        partial(moderator.act, rival, "restrict_leaderboards"),
        sweep,
        sweep,
    )
    assert (deadlocks(), account.stats("played"), rival.stats("played")) == (0, (8,), (9,))
    assert_derived_from_games()


def test_merges_deletions_and_reports_race_the_guesses_and_ends_of_two_rooms(
    crowd, moderator, clock, deadlocks
):
    account, guest, leaver, rude, stayer, *hosts = crowd(7)
    account.sign_up("Lucie")
    rooms, moves = [open_room(host) for host in hosts], []
    for room in rooms:
        seats = [
            room.admit(each, name)
            for each, name in zip((account, guest, leaver, rude, stayer), "ABCDE", strict=True)
        ]
        room.start()
        moves += [partial(seat.send, SECRET, seat.game) for seat in (seats[0], *seats[3:])]
        moves.append(partial(report, stayer, "room_name", room.code, player_id=seats[3].id))
    clock.advance(seconds=3)
    *answers, _, _, _, _ = at_once(
        *moves,
        *(partial(each.delete, "/me") for each in (leaver, hosts[0])),
        partial(guest.sign_in, "Lucie"),
        partial(moderator.decide, f"/admin/rooms/seat/{seats[3].id}/change/", "remove_seat"),
        rooms[1].end,
        sweep,
    )
    assert (deadlocks(), Player.objects.count()) == (0, 4)
    assert all(answer.status_code < 500 for answer in answers)
    seen = [account.read(room.path) for room in rooms]
    assert [(room["status"], room["player_count"]) for room in seen] == [("finished", 3), ("between", 2)]
    assert [game["status"] == "playing" for game in account.read("/me/export")["games"]] == [False] * 2


def test_requests_with_a_key_settle_each_others_overdue_duels(crowd, clock, deadlocks):
    """Each meets its opponents one duel at a time, before the transaction of its receipt."""
    players = crowd(5)
    for position, one in enumerate(players):
        for other in players[:position]:
            meet(one, other)
    clock.advance(days=8)
    change = "PATCH", "/me", {"region": "FR"}, {"Idempotency-Key": str(uuid4())}
    answers = at_once(*(partial(player.request, *change) for player in players))
    assert (deadlocks(), {answer.status_code for answer in answers}) == (0, {200})
    assert {player.stats("played") for player in players} == {(4,)}
    assert_derived_from_games()


def test_a_merge_never_drops_a_row_that_the_account_was_told_is_saved(new_guest, monkeypatch):
    account, guest = new_guest(), new_guest()
    account.sign_up("Lucie")
    opened, judge, answers = account.start(), ownership.plan_merge, []
    guest.miss(guest.start())

    def guess():
        answers.append(
            LocalPlayer(account.token).post(f"/games/{opened['id']}/guesses", number=1, code="1122")
        )
        connection.close()

    def is_waiting():
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
            return cursor.fetchone()

    def judge_then_guess(*arguments):
        verdict = judge(*arguments)
        guessing.start()
        while guessing.is_alive() and not is_waiting():
            guessing.join(0.01)
        return verdict

    guessing = threading.Thread(target=guess)
    monkeypatch.setattr(ownership, "plan_merge", judge_then_guess)
    guest.sign_in("Lucie")
    guessing.join()
    assert answers[0].status_code == 404
