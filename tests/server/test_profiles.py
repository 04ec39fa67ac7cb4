from uuid import uuid4

import pytest

from tests.support.in_process import at_once
from tests.support.player import body_of, problem_of


def offline(**changes):
    game = {"id": str(uuid4()), "secret": "1234", "guesses": ["1122", "1234"]}
    return game | {"finished_at": "2027-03-21T10:00:00.000Z"} | changes


def test_a_profile_is_tidied_kept_and_cleared(guest):
    guest.named("  Zoe\u0301   d’Arc ", avatar="cat", region=" fr ")
    me = body_of(guest.patch("/me", avatar=None))
    assert (me["nickname"], me["avatar"], me["region"], me["account"]) == ("Zoé d'Arc", None, "FR", False)
    assert problem_of(guest.patch("/me", nickname="Other", region="XX")) == (422, "unknown_region")
    assert problem_of(guest.patch("/me", avatar="<img>")) == (422, "invalid_input")
    assert guest.read("/me") == me
    assert "FR" in guest.read("/profile-choices")["regions"]


@pytest.mark.parametrize(
    ("nickname", "rule"),
    [
        (" a ", "too_short"),
        ("a" * 21, "too_long"),
        ("<b>Al", "character"),
        ("\u3164\u3164\u3164", "too_short"),
        ("-_-", "no_letter"),
    ],
)
def test_a_refused_nickname_names_its_rule(guest, nickname, rule):
    refusal = guest.patch("/me", nickname=nickname)
    assert (problem_of(refusal), refusal.json()["rule"]) == ((422, "invalid_name"), rule)


@pytest.mark.parametrize(
    ("typed", "rule"),
    [(" LUCIE ", "taken"), ("Iucie", "too_alike"), ("Lu-cié", "too_alike"), ("luсie", "too_alike")],
)
def test_a_taken_nickname_comes_with_a_free_one(guest, new_guest, typed, rule):
    new_guest().named("lucie")
    new_guest().named("lucie2")
    refusal = guest.patch("/me", nickname=typed)
    assert (problem_of(refusal), refusal.json()["rule"]) == ((409, "nickname_taken"), rule)
    assert guest.named(refusal.json()["suggestion"]).read("/me")["nickname"] == f"{typed.strip()}3"


def test_two_claims_on_a_nickname_give_one_owner(transactional_db, new_guest):
    players = [new_guest() for _ in range(6)]
    answers = at_once(*[lambda player=player: player.patch("/me", nickname="Lucie") for player in players])
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5


def test_statistics_ignore_the_days_not_played(guest, clock):
    assert guest.stats("played", "win_rate", "average_tries", "level") == (0, 0, None, 1)
    for tries in (1, 3, 3):
        guest.win(tries=tries)
    guest.lose()
    guest.win(tries=5)
    clock.advance(days=30)
    assert guest.stats("played", "wins", "win_rate", "best_score", "average_tries") == (5, 4, 0.8, 210, 3)
    assert guest.stats("streak", "best_streak", "wins_by_tries") == (1, 3, [1, 0, 2, 0, 1])
    assert guest.stats("points", "level", "level_start", "next_level_start") == (760, 2, 500, 1500)


def test_offline_games_count_once_and_never_for_streaks_or_boards(guest):
    guest.named("Lucie").win()
    playing = guest.start()
    games = [offline(), offline(guesses=["1111"], finished_at="2099-01-01T00:00:00+02:00")]
    assert body_of(guest.post("/me/offline-games", games=games * 2))["added"] == [
        game["id"] for game in games
    ]
    assert body_of(guest.post("/me/offline-games", games=games))["added"] == []
    assert guest.stats("played", "wins", "points", "streak") == (3, 2, 410, 1)
    assert guest.read("/leaderboards/points")["me"]["points"] == 210
    assert guest.read(f"/games/{games[0]['id']}")["offline"]
    assert guest.start() == playing


@pytest.mark.parametrize(
    "change",
    [
        {"secret": "1123"},
        {"guesses": ["1234", "1122"]},
        {"guesses": ["1111"] * 13},
        {"id": 7},
        {"finished_at": "2027-03-21"},
    ],
)
def test_one_bad_offline_game_is_named_and_none_is_stored(guest, change):
    refusal = guest.post("/me/offline-games", games=[offline(), offline(**change)])
    assert (refusal.status_code, refusal.json()["field"][:7]) == (422, "games.1")
    assert guest.stats("played") == (0,)
