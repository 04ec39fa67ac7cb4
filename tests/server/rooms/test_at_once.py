"""Requests that reach one room together. On PostgreSQL, its log shows that none of them deadlocks."""

from functools import partial

import pytest

from pegwise.server.games.deadlines import settle_games
from pegwise.server.rounds.services import settle_rounds
from tests.support.in_process import at_once
from tests.support.player import body_of, problem_of
from tests.support.rooms import MISS, SECRET, fill, knock

pytestmark = pytest.mark.django_db(transaction=True)

ROUNDS = 4


@pytest.fixture(autouse=True)
def no_deadlock(request):
    if request.config.getoption("database") != "postgres":
        yield
        return
    log = request.getfixturevalue("cluster").folder / "log"
    before = log.stat().st_size
    yield
    logged = log.read_bytes()[before:].decode()
    assert "deadlock detected" not in logged, logged


def test_a_guess_sent_as_the_host_ends_the_round_is_counted_or_refused(gather, clock):
    host, *players = gather("Ada", "Bo", "Cy", "Di", rounds=ROUNDS)
    codes, totals = (SECRET, MISS, SECRET, MISS), [0] * 4
    for number in range(1, ROUNDS + 1):
        host.start(number)
        clock.advance(seconds=3)
        guesses = [partial(each.send, code, each.game) for each, code in zip(players, codes, strict=True)]
        *answers, _ = at_once(*guesses, partial(host.end, number))
        for place, (player, answer) in enumerate(zip(players, answers, strict=True)):
            if answer.status_code == 200:
                assert player.game["rows"] == answer.json()["rows"] != []
                totals[place] += 190 * (codes[place] == SECRET)
            else:
                assert (problem_of(answer), player.game["rows"]) == ((409, "game_over"), [])
            assert player.game["status"] != "playing"
        assert host.lists("points") == [(total,) for total in totals]


def test_the_last_moves_made_together_end_the_round(gather, clock):
    host, ada, bo, cy = gather("Ada", "Bo", "Cy", rounds=ROUNDS)
    for number in range(1, ROUNDS + 1):
        knock(cy.player, host.code, "Cy")
        host.start(number)
        clock.advance(seconds=3)
        at_once(partial(ada.send, SECRET, ada.game), partial(bo.send, SECRET, bo.game), cy.leave)
        assert (host.room["secret"], host.lists("points")) == (SECRET, [(190 * number,)] * 2)


def test_everyone_can_find_the_clock_run_out_together(under_way, clock):
    host, ada, bo, cy = under_way("Ada", "Bo", "Cy")
    ada.crack()
    late = partial(bo.send, SECRET, bo.game)
    clock.advance(minutes=4)
    refusal, *rooms, _, _ = at_once(
        late, *(partial(each.sees, "status") for each in (host, ada, cy)), settle_games, settle_rounds
    )
    assert (problem_of(refusal), set(rooms)) == ((409, "game_over"), {("between",)})
    assert host.lists("points") == [(190,), (0,), (0,)]


def test_those_who_come_and_go_as_a_round_starts_leave_it_whole(gather, new_guest, clock):
    host, ada, bo = gather("Ada", "Bo")
    start = partial(host.player.post, f"{host.path}/rounds", number=1, secret=SECRET)
    emmas, twice = [new_guest(), new_guest()], new_guest()
    arrivals = [partial(knock, each, host.code, "Emma") for each in emmas]
    answers = at_once(start, start, *arrivals, *[partial(knock, twice, host.code, "Cy")] * 2, bo.leave)
    statuses = [sorted(answer.status_code for answer in answers[at : at + 2]) for at in (0, 2, 4, 6)]
    assert statuses == [[200, 201], [201, 409], [200, 201], [204]]
    clock.advance(seconds=3)
    for player in (ada.player, twice, emmas[answers[3].status_code == 201]):
        player.guess(player.read(host.path)["game"], SECRET)
    assert host.sees("status", "cracked") == ("between", 3)

    again = partial(host.player.post, f"{host.path}/successor")
    assert len({body_of(answer)["code"] for answer in at_once(again, again, again)}) == 1


def test_the_last_seat_goes_to_one(gather, new_guest):
    [host] = gather()
    fill(host, 199)
    answers = at_once(*(partial(knock, new_guest(), host.code, name) for name in ("Ada", "Bo", "Cy")))
    assert sorted(answer.status_code for answer in answers) == [201, 409, 409]
