import re
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from pegwise.rules import Board
from pegwise.server.games.models import StoredGame
from pegwise.server.infra.limits.services import spend
from pegwise.server.rate_limits import GAMES
from tests.support.in_process import at_once, secret_of
from tests.support.player import body_of, problem_of

CUSTOM = {"pegs": 5, "colours": 8, "attempts": 3, "repeats": True}


def send(player, game, number, code):
    return player.post(f"/games/{game['id']}/guesses", number=number, code=code)


def test_a_player_comes_back_to_the_open_game(guest):
    game = body_of(guest.post("/games", mode="solo"), 201)
    assert game["rules"] == {"pegs": 4, "colours": 6, "attempts": 12, "repeats": False}
    assert (game["status"], game["rows"], game["points"], game["day"]) == ("playing", [], None, None)
    game = guest.guess(game, "1122")
    assert body_of(guest.post("/games", mode="solo"), 200) == game == guest.read(f"/games/{game['id']}")


def test_a_game_is_won_from_its_clues(guest):
    game = guest.solve(guest.start())
    assert game["status"] == "won"
    assert game["rows"][-1] == {"code": game["secret"], "exact": 4, "misplaced": 0}


@pytest.mark.parametrize(("tries", "points"), [(1, 210), (6, 160), (12, 100)])
def test_solo_points(guest, tries, points):
    game = guest.win(tries=tries)
    assert (game["status"], game["points"]) == ("won", points)
    assert guest.read(f"/games/{game['id']}") == game


def test_running_out_of_attempts_loses(guest):
    game = guest.miss(guest.start("custom", rules=CUSTOM), 3)
    assert (game["status"], game["points"], game["secret"]) == ("lost", 0, secret_of(game))
    assert problem_of(send(guest, game, 4, "11111")) == (409, "game_over")


def test_giving_up_loses_once(guest):
    game = guest.lose()
    assert (game["status"], game["points"], game["secret"]) == ("lost", 0, secret_of(game))
    assert guest.resign(game) == game
    won = guest.win()
    assert problem_of(guest.post(f"/games/{won['id']}/resignation")) == (409, "game_over")


def test_nothing_sent_before_the_end_holds_the_secret(guest, monkeypatch):
    monkeypatch.setattr(Board, "random_secret", lambda board: "87654")
    started = guest.post("/games", mode="custom", rules=CUSTOM)
    game = started.json()
    answers = [
        started,
        send(guest, game, 1, "11111"),
        send(guest, game, 9, "11111"),
        send(guest, game, 2, ""),
    ]
    answers += [guest.get(f"/games/{game['id']}"), guest.get("/games", status="playing")]
    answers += [guest.post("/games", mode="custom", rules=CUSTOM | {"attempts": 4}), guest.get("/me/export")]
    for answer in answers:
        assert not re.search(rb"\b87654\b", answer.serialize())
    assert guest.resign(game)["secret"] == "87654"


def test_the_same_guess_twice_makes_one_row_even_after_the_end(guest):
    game = guest.guess(guest.start(), "1122")
    assert body_of(send(guest, game, 1, "1 1-2,2")) == game
    game = guest.guess(game, secret_of(game))
    assert body_of(send(guest, game, 2, game["secret"])) == body_of(send(guest, game, 1, "1122")) == game


@pytest.mark.parametrize("number", [-1, 0, 1, 3, 10**30])
def test_any_other_number_but_the_next_is_a_conflict(guest, number):
    game = guest.guess(guest.start(), "1122")
    refusal = send(guest, game, number, "3344")
    assert (problem_of(refusal), refusal.json()["expected"]) == ((409, "wrong_number"), 2)
    assert guest.start() == game


@pytest.mark.parametrize("code", ["", "112", "11223", "1127", "1102", "abcd", "１１２２", "1" * 500])
def test_a_bad_code_changes_nothing(guest, code):
    game = guest.start()
    assert problem_of(send(guest, game, 1, code)) == (422, "invalid_code")
    assert guest.start() == game


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"pegs": 2}, "pegs"),
        ({"colours": 11}, "colours"),
        ({"attempts": 31}, "attempts"),
        ({"colours": 4, "repeats": False}, "more pegs than colours"),
    ],
)
def test_bad_rules_are_refused_with_their_cause(guest, change, cause):
    refusal = guest.post("/games", mode="custom", rules=CUSTOM | change)
    assert problem_of(refusal) == (422, "invalid_rules")
    assert cause in refusal.json()["detail"]
    assert not StoredGame.objects.exists()


def test_only_custom_takes_rules_and_it_needs_them(guest):
    assert problem_of(guest.post("/games", mode="custom")) == (422, "invalid_rules")
    assert problem_of(guest.post("/games", mode="solo", rules=CUSTOM)) == (422, "invalid_rules")


def test_a_custom_game_with_no_row_gives_way_to_other_rules_at_no_cost(guest):
    unplayed = guest.start("custom", rules=CUSTOM)
    game = body_of(guest.post("/games", mode="custom", rules=CUSTOM | {"pegs": 4}), 201)
    assert problem_of(guest.get(f"/games/{unplayed['id']}")) == (404, "not_found")
    assert (guest.read("/games", status="playing")["items"], guest.stats("played")) == ([game], (0,))


def test_an_open_custom_game_with_other_rules_and_a_row_is_a_conflict(guest):
    game = guest.miss(guest.start("custom", rules=CUSTOM))
    refusal = guest.post("/games", mode="custom", rules=CUSTOM | {"pegs": 4})
    assert (problem_of(refusal), refusal.json()["game"]) == ((409, "other_game_open"), game["id"])
    assert guest.start("custom", rules=CUSTOM) == game


def test_a_game_says_how_it_ended(guest, clock):
    duel = body_of(guest.post("/duels", opponent="easy", secret="1234"))["game"]
    games = [
        guest.win(),
        guest.miss(guest.start("custom", rules=CUSTOM), 3),
        guest.lose(),
        guest.start(),
        duel,
    ]
    clock.advance(days=7)
    endings = [guest.read(f"/games/{game['id']}")["ending"] for game in games]
    assert endings == ["cracked", "out_of_attempts", "given_up", None, "out_of_time"]


def test_a_second_device_finds_a_custom_game_whose_pass_ran_out(guest, nobody, configure):
    guest.sign_up("Lucie")
    game = guest.miss(guest.start("custom", rules=CUSTOM))
    configure(pass_required=True)
    assert nobody.sign_in("Lucie").read("/games", status="playing")["items"] == [game]
    assert nobody.guess(nobody.start("custom", rules=CUSTOM), secret_of(game))["status"] == "won"


def test_a_suspended_player_reads_their_statistics_history_and_calendar(guest, moderator):
    game = guest.win("daily-challenge")
    moderator.act(guest, "suspend")
    assert guest.stats("played") == (1,)
    assert guest.read("/games")["items"] == [guest.read(f"/games/{game['id']}")] == [game]
    assert [entry["game"] for entry in guest.read("/me/calendar")["items"]] == [game["id"]]


def test_the_daily_plays_after_600_offline_games(guest):
    game = {"secret": "1234", "guesses": ["1234"], "finished_at": "2027-03-21T08:00:00Z"}
    for _ in range(6):
        body_of(guest.post("/me/offline-games", games=[game | {"id": str(uuid4())} for _ in range(100)]))
    assert guest.win("daily-challenge")["status"] == "won"
    assert guest.stats("played") == (601,)


def test_the_limit_on_new_games_refuses_none_that_is_already_the_players(guest):
    own = [guest.start(), guest.win("daily-code"), guest.start("custom", rules=CUSTOM)]
    spend(GAMES, guest.read("/me")["id"], GAMES.amount)
    assert [guest.start(game["mode"], rules=game["rules"]) for game in own] == own
    assert problem_of(guest.post("/games", mode="custom", rules=CUSTOM | {"pegs": 4})) == (
        429,
        "rate_limited",
    )


def test_another_players_game_is_not_found(guest, new_guest):
    game, stranger = guest.start(), new_guest()
    path = f"/games/{game['id']}"
    answers = [stranger.get(path), send(stranger, game, 1, "1122"), stranger.post(f"{path}/resignation")]
    assert {problem_of(answer) for answer in [*answers, guest.get("/games/12")]} == {(404, "not_found")}
    assert guest.start() == game


def test_open_games_and_history_in_pages(guest, clock):
    finished = []
    for seconds in (0, 0, 0, 1, 1):
        clock.advance(seconds=seconds)
        finished.append(guest.lose())
    playing = guest.start()
    assert guest.read("/games", status="playing") == {"items": [playing], "next": None}
    assert guest.read("/games", status="playing", mode="custom")["items"] == []
    seen, page = [], {"next": ""}
    while page["next"] is not None:
        page = guest.read("/games", limit=2, cursor=page["next"])
        seen += page["items"]
    assert seen == sorted(finished, key=lambda game: (game["finished_at"], game["id"]), reverse=True)


@pytest.mark.parametrize("query", [{"cursor": "x"}, {"cursor": "1_x"}, {"cursor": "9" * 40}, {"limit": 0}])
def test_a_bad_page_is_refused(guest, query):
    assert problem_of(guest.get("/games", **query)) == (422, "invalid_input")


def test_a_guess_is_one_read_and_one_write(guest):
    game = guest.start()
    with CaptureQueriesContext(connection) as queries:
        guest.guess(game, "1122")
    assert [query["sql"].split()[0] for query in queries] == ["SELECT", "UPDATE"]


@pytest.mark.usefixtures("transactional_db")
class TestTwoTabs:
    def test_the_same_guess_makes_one_row(self, guest):
        game = guest.start()
        answers = at_once(*[lambda: send(guest, game, 1, "1122")] * 6)
        assert [len(body_of(answer)["rows"]) for answer in answers] == [1] * 6

    def test_different_guesses_make_one_row(self, guest):
        game = guest.start()
        codes = ["1111", "2222", "3333", secret_of(game)]
        answers = at_once(*[lambda code=code: send(guest, game, 1, code) for code in codes])
        assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
        assert guest.read(f"/games/{game['id']}") in [answer.json() for answer in answers]

    def test_two_starts_make_one_game(self, guest):
        answers = at_once(*[lambda: guest.post("/games", mode="solo")] * 6)
        assert sorted(answer.status_code for answer in answers) == [200] * 5 + [201]
        assert len({answer.json()["id"] for answer in answers}) == 1

    def test_a_win_and_a_resignation_make_one_ending(self, guest):
        game = guest.start()
        secret, path = secret_of(game), f"/games/{game['id']}"
        answers = at_once(lambda: send(guest, game, 1, secret), lambda: guest.post(f"{path}/resignation"))
        assert sorted(answer.status_code for answer in answers) == [200, 409]
