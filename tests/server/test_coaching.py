import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pegwise import solver
from pegwise.rules import Board, score
from pegwise.server.games.models import StoredGame
from pegwise.server.infra.limits.cpu_slots import SLOTS
from pegwise.server.progress import solver_schemas, solver_services
from tests.support.duels import meet
from tests.support.in_process import secret_of
from tests.support.live_server import clean_environment
from tests.support.player import body_of, problem_of

STANDARD = {"pegs": 4, "colours": 6, "attempts": 10, "repeats": True}


def rows(*given_rows):
    return [dict(zip(("code", "exact", "misplaced"), row, strict=True)) for row in given_rows]


def advice(player, given_rows, **rules):
    return player.post("/solver/advice", rules=STANDARD | rules, rows=given_rows)


def review(player, secret, guesses, **rules):
    return player.post("/solver/reviews", rules=STANDARD | rules, secret=secret, guesses=guesses)


def reviewed(player, secret, guesses, **rules):
    return body_of(review(player, secret, guesses, **rules))["rows"]


def test_advice_is_the_solvers_own(guest):
    assert body_of(advice(guest, rows(("1 1-2,2", 1, 0)))) == {
        "remaining": 256,
        "next": solver.advise(Board(), [("1122", 1, 0)]).next,
    }


def test_correcting_a_clue_keeps_the_next_row(guest):
    assert body_of(advice(guest, rows(("1122", 0, 0), ("1344", 0, 1))))["remaining"] == 54
    assert body_of(advice(guest, rows(("1122", 1, 0), ("1344", 0, 1))))["remaining"] == 44


def test_a_conflict_names_the_fewest_rows(guest):
    answer = advice(guest, rows(("1111", 0, 0), ("3456", 0, 1), ("1122", 3, 0)))
    assert body_of(answer) == {"remaining": 0, "conflict": [1, 3]}


def test_attempts_may_be_left_out_and_small_boards_work(guest):
    answer = guest.post("/solver/advice", rules={"pegs": 2, "colours": 3, "repeats": False}, rows=[])
    assert body_of(answer)["remaining"] == 6


@pytest.mark.parametrize(
    ("given_rows", "rules", "code", "cause"),
    [
        ([("1122", 1, 0), ("1234", 3, 1)], {}, "invalid_clue", "row 2: 3 exact and 1 misplaced"),
        ([("1122", 3, 2)], {}, "invalid_clue", "only 4 pegs"),
        ([("1172", 1, 0)], {}, "invalid_code", "row 1: colour 7"),
        ([("1122", 1, 0)] * 31, {}, "invalid_input", "at most 30"),
        ([], {"pegs": 7}, "invalid_rules", "pegs must be a whole number from 2 to 6"),
        ([], {"colours": 11}, "invalid_rules", "colours must be a whole number from 2 to 10"),
        ([], {"pegs": 5, "colours": 4, "repeats": False}, "invalid_rules", "more pegs than colours"),
    ],
)
def test_bad_rows_and_boards_are_refused_with_their_cause(guest, given_rows, rules, code, cause):
    answer = advice(guest, rows(*given_rows), **rules)
    assert problem_of(answer) == (422, code)
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize(
    ("secret", "guesses", "rules", "problem"),
    [
        ("1123", ["1234"], {"repeats": False}, (422, "invalid_secret")),
        ("1234", ["123"], {}, (422, "invalid_code")),
        ("1234", ["1111"] * 31, {}, (422, "invalid_input")),
        ("1234", ["1234", "1111"], {}, (409, "game_over")),
    ],
)
def test_a_game_that_could_not_be_played_has_no_review(guest, secret, guesses, rules, problem):
    assert problem_of(review(guest, secret, guesses, **rules)) == problem


def test_the_limit_on_rows_is_the_solvers():
    assert solver_schemas.MAX_ROWS == solver.MAX_ROWS


def test_the_rows_of_ones_own_open_game_are_declined(guest, new_guest):
    game = guest.miss(guest.start("solo"))
    assert advice(guest, game["rows"]).status_code == 200
    game = guest.guess(game, "2233")
    assert problem_of(advice(guest, game["rows"])) == (409, "game_in_progress")
    assert problem_of(advice(guest, game["rows"][::-1])) == (409, "game_in_progress")
    assert advice(new_guest(), game["rows"]).status_code == 200
    other_clue = game["rows"][1] | {"exact": 4, "misplaced": 0}
    assert advice(guest, [game["rows"][0], other_clue]).status_code == 200
    guest.guess(game, secret_of(game))
    assert advice(guest, game["rows"]).status_code == 200


def test_any_sheet_with_two_rows_of_an_open_game_is_declined(guest):
    game = guest.start("solo")
    for code in ("1122", "3344", "5566"):
        game = guest.guess(game, code)
    first, second, third = game["rows"]
    [stray] = rows(("1111", 0, 0))
    for sheet in ([first, second, third, third], [first, third], [third, stray, second]):
        assert problem_of(advice(guest, sheet)) == (409, "game_in_progress")
        assert problem_of(advice(guest, sheet, colours=8)) == (409, "game_in_progress")
    for sheet in ([first, first], [second, stray]):
        assert advice(guest, sheet).status_code == 200


def test_an_open_game_is_declined_whatever_its_colours_are_called(guest):
    game = guest.guess(guest.guess(guest.start("solo"), "1123"), "4415")
    renamed = [row | {"code": row["code"].translate(str.maketrans("12345", "76521"))} for row in game["rows"]]
    assert problem_of(advice(guest, renamed, colours=8)) == (409, "game_in_progress")
    assert advice(guest, [renamed[0], renamed[1] | {"code": "2261"}], colours=8).status_code == 200


def test_an_open_game_is_declined_before_any_limit_is_looked_at(guest, monkeypatch):
    monkeypatch.setattr(
        solver_services, "SOLVER_MILLISECONDS", replace(solver_services.SOLVER_MILLISECONDS, amount=1)
    )
    game = guest.miss(guest.start("solo"), 2)
    advice(guest, [])
    assert problem_of(advice(guest, [])) == (429, "rate_limited")
    assert problem_of(advice(guest, game["rows"])) == (409, "game_in_progress")


def test_a_finished_game_is_reviewed_even_if_an_open_one_began_the_same_way(guest):
    game = guest.guess(guest.guess(guest.start("solo"), "1122"), "3344")
    assert len(reviewed(guest, secret_of(game), ["1122", "3344", secret_of(game)])) == 3


def test_the_rows_of_ones_own_duel_are_declined_until_its_game_ends(guest, new_guest):
    mine, theirs = meet(guest, new_guest())
    played = mine.play("1122", "3344").game["rows"]
    assert problem_of(advice(guest, played)) == (409, "game_in_progress")
    assert advice(theirs.player, played).status_code == 200
    mine.give_up()
    assert advice(guest, played).status_code == 200


def test_a_game_past_its_deadline_is_no_longer_open(guest, clock):
    game = guest.miss(guest.start("solo"), 2)
    StoredGame.objects.filter(pk=game["id"]).update(deadline=clock.now())
    assert advice(guest, game["rows"]).status_code == 200


def test_a_repeated_guess_scores_low_on_skill(guest):
    _, again = reviewed(guest, "3456", ["1122", "1122"])
    assert again["before"] == again["after"] == 256
    assert again["skill"] < 20
    assert again["best"] not in (None, "1122")


def test_the_assistants_own_guesses_score_100(guest):
    secret, played = "3632", []
    while not played or played[-1][0] != secret:
        guess = body_of(advice(guest, rows(*played)))["next"]
        played.append((guess, *score(secret, guess)))
    answer = reviewed(guest, secret, [row[0] for row in played])
    assert [(row["skill"], row["best"]) for row in answer] == [(100, None)] * len(played)
    assert answer[-1]["after"] == 1


def test_a_review_counts_each_hint_from_its_row(guest):
    def with_hints(*hints):
        listed = [{"row": row, "place": place} for row, place in hints]
        return guest.post(
            "/solver/reviews", rules=STANDARD, secret="3625", guesses=["3111", "3625"], hints=listed
        )

    assert [row["before"] for row in body_of(with_hints((1, 1), (2, 2), (2, 3)))["rows"]] == [216, 5]
    assert problem_of(with_hints((0, 1))) == (422, "invalid_input")
    assert problem_of(with_hints((1, 5))) == (422, "invalid_request")


def test_a_win_on_the_first_try_is_luck(guest):
    [row] = reviewed(guest, "1111", ["1111"])
    assert row["luck"] > 99.9
    assert row["skill"] < 50


def holds(fact, code):
    colour = str(fact["colour"])
    if fact["place"]:
        return (code[fact["place"] - 1] == colour) == (fact["kind"] == "at")
    count, pegs = code.count(colour), fact["pegs"] or 0
    return {"at_least": count >= pegs, "at_most": count <= pegs}.get(fact["kind"], count == pegs)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.booleans(), st.data())
def test_every_count_and_deduction_is_true(guest, configure, repeats, data):
    configure(rate_limits=False)
    board = Board(4, 6, repeats)
    fitting = list(board.secrets())
    secret = data.draw(st.sampled_from(fitting))
    wrong = st.sampled_from([code for code in board.codes() if code != secret])
    guesses = data.draw(st.lists(wrong, min_size=1, max_size=5))
    for guess, row in zip(guesses, reviewed(guest, secret, guesses, repeats=repeats), strict=True):
        before, fitting = fitting, [code for code in fitting if score(code, guess) == score(secret, guess)]
        assert (row["before"], row["after"]) == (len(before), len(fitting))
        for fact in row["deductions"]:
            assert all(holds(fact, code) for code in fitting)
            assert not all(holds(fact, code) for code in before)


def test_work_waits_for_a_seat_that_other_processes_share(guest, settings, monkeypatch):
    monkeypatch.setattr(solver_services, "PATIENCE_SECONDS", 0.03)
    with ExitStack() as others:
        for number in range(SLOTS):
            others.enter_context(FileLock(settings.CONFIG.data / f"solver-{number}.lock"))
        for answer in (advice(guest, []), review(guest, "1234", ["1122"])):
            assert problem_of(answer) == (429, "solver_busy")
            assert answer.headers["Retry-After"] == "1"
        assert guest.miss(guest.start("solo"))["rows"]
    assert advice(guest, []).status_code == 200


def test_both_routes_draw_on_one_rate_limit(guest, clock, monkeypatch):
    allowance = replace(solver_services.SOLVER_MILLISECONDS, amount=1)
    monkeypatch.setattr(solver_services, "SOLVER_MILLISECONDS", allowance)
    for first in (lambda: advice(guest, []), lambda: review(guest, "1234", [])):
        assert first().status_code == 200
        for answer in (advice(guest, []), review(guest, "1234", ["1122"])):
            assert problem_of(answer) == (429, "rate_limited")
            assert answer.headers["Retry-After"] == str(allowance.seconds)
        clock.advance(seconds=allowance.seconds)


IMPORTS = """
import sys
from pegwise.server.startup import load_django
load_django()
from django.test import Client
from pegwise.rules import Board
from pegwise.server.progress import solver_services as services
assert {Client().get(path).status_code for path in ("/api/v1/openapi.json", "/strategy")} == {200}
assert "numpy" not in sys.modules
services.advise(Board(5, 8), ())
services.review(Board(5, 8), "12345", ["11223", "45678"])
assert "numpy" in sys.modules and "numba" not in sys.modules
"""


def test_numpy_waits_for_the_first_use_and_numba_never_comes(tmp_path):
    environment = clean_environment(PEGWISE_DATA=str(tmp_path))
    subprocess.run([sys.executable, "-c", IMPORTS], env=environment, check=True)


def test_a_large_board_is_solved_in_a_helper_that_is_charged_for_and_replaced_if_it_dies(guest):
    def ask():
        rules = {"pegs": 6, "colours": 7, "attempts": 12, "repeats": True}
        return guest.post(
            "/solver/advice", rules=rules, rows=[{"code": "112233", "exact": 5, "misplaced": 0}]
        )

    before = solver_services._helper_seconds
    assert body_of(ask())["remaining"] == 36
    assert solver_services._helper_seconds > before
    os.kill(solver_services._helper().submit(os.getpid).result(), signal.SIGKILL)
    assert problem_of(ask()) == (429, "solver_busy")
    assert body_of(ask())["remaining"] == 36
