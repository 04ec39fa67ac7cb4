"""Six pegs, ten colours and guesses without repeats, in every kind of game that takes Custom rules."""

import pytest

from tests.support.duels import accept, invite
from tests.support.player import body_of, problem_of

BULLS = {"pegs": 4, "colours": 10, "attempts": 12, "repeats": False, "guesses": "distinct"}
GIANT = {"pegs": 6, "colours": 10, "attempts": 15, "repeats": True}


def test_rules_name_their_guesses_only_where_they_are_distinct(new_guest):
    assert new_guest().start("custom", rules=BULLS)["rules"] == BULLS
    assert new_guest().start("custom", rules=GIANT | {"guesses": "any"})["rules"] == GIANT


def test_a_repeated_digit_is_refused_with_its_cause_and_costs_no_try(new_guest):
    player = new_guest()
    game = player.start("custom", rules=BULLS)
    refused = player.post(f"/games/{game['id']}/guesses", number=1, code="0120")
    assert (refused.status_code, "0120 repeats" in refused.json()["detail"]) == (422, True)
    assert player.guess(game, "0 1 2 3")["rows"][0]["code"] == "0123"


def test_an_open_game_with_a_row_differs_from_rules_that_differ_only_in_their_guesses(new_guest):
    player = new_guest()
    player.guess(player.start("custom", rules=GIANT | {"repeats": False}), "111111")
    refused = player.post("/games", mode="custom", rules=GIANT | {"repeats": False, "guesses": "distinct"})
    assert refused.status_code == 409


@pytest.mark.parametrize("rules", [BULLS | {"repeats": True}, GIANT | {"pegs": 7}, GIANT | {"colours": 11}])
def test_rules_beyond_the_boards_are_refused(new_guest, rules):
    assert problem_of(new_guest().post("/games", mode="custom", rules=rules)) == (422, "invalid_rules")


@pytest.mark.parametrize(("rules", "secret", "miss"), [(BULLS, "0123", "0987"), (GIANT, "000123", "009999")])
def test_a_leading_zero_keeps_its_peg_through_a_duel_its_summary_and_the_export(
    new_guest, rules, secret, miss
):
    ada, bea = new_guest(), new_guest()
    code = invite(ada, secret, rules=rules)["invite"]
    assert bea.read(f"/invites/{code}")["rules"] == rules
    game = bea.guess(bea.guess(body_of(accept(bea, code, miss))["game"], miss), secret)
    assert (game["status"], game["secret"], game["rules"]) == ("won", secret, rules)
    assert 0 < bea.read(f"/games/{game['id']}/summary")["skill"] <= 100
    [exported] = bea.read("/me/export")["games"]
    assert (exported["secret"], [row["code"] for row in exported["rows"]]) == (secret, [miss, secret])


def test_the_solver_says_when_it_compared_a_shortlist(new_guest):
    player, rows = new_guest(), [{"code": "112345", "exact": 1, "misplaced": 1}]
    assert body_of(player.post("/solver/advice", rules=GIANT, rows=rows))["shortlisted"] is True
    assert body_of(player.post("/solver/advice", rules=BULLS, rows=[])) == {"remaining": 5040, "next": "1234"}
    reviewed = body_of(
        player.post("/solver/reviews", rules=GIANT, secret="090817", guesses=["112345", "090817"])
    )
    assert [row.get("shortlisted") for row in reviewed["rows"]] == [None, True]
