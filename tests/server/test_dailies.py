import pytest

from pegwise.server.games.models import StoredGame
from pegwise.server.rankings.models import Result
from tests.support.in_process import at_once, secret_of
from tests.support.player import body_of, problem_of
from tests.support.sweeping import sweep

CHALLENGE = "daily-challenge"


def challenge_of(player):
    return next(daily for daily in player.read("/dailies")["items"] if daily["mode"] == CHALLENGE)


@pytest.mark.parametrize(
    ("instant", "day", "deadline"),
    [
        ("2027-03-27T22:59:59Z", "2027-03-27", "2027-03-28T00:00:00Z"),
        ("2027-03-28T21:59:59Z", "2027-03-28", "2027-03-28T23:00:00Z"),
        ("2027-03-28T22:00:00Z", "2027-03-29", "2027-03-29T23:00:00Z"),
        ("2027-10-30T21:59:59Z", "2027-10-30", "2027-10-30T23:00:00Z"),
        ("2027-10-31T22:59:59Z", "2027-10-31", "2027-11-01T00:00:00Z"),
        ("2027-10-31T23:00:00Z", "2027-11-01", "2027-11-02T00:00:00Z"),
    ],
)
def test_with_no_zone_the_day_is_that_of_paris_whatever_the_device_says(guest, clock, instant, day, deadline):
    clock.set(instant)
    game = guest.request(
        "POST", "/games", {"mode": CHALLENGE}, {"Date": "Fri, 31 Dec 2027 12:00:00 GMT"}
    ).json()
    assert (game["day"], game["deadline"]) == (day, deadline)


def test_the_home_screen_starts_no_game_and_follows_the_day(guest, clock):
    assert (challenge_of(guest)["status"], StoredGame.objects.count()) == ("new", 0)
    game = guest.win(CHALLENGE, 3)
    assert (challenge_of(guest)["game"], game["points"]) == (game, 150)
    assert body_of(guest.post("/games", mode=CHALLENGE), 200) == game
    clock.set("2027-03-23T07:00:00Z")
    assert (challenge_of(guest)["status"], guest.read("/dailies")["next_day_at"]) == (
        "new",
        "2027-03-23T23:00:00Z",
    )


def test_a_daily_won_after_midnight_counts_for_its_own_day(guest, clock):
    clock.set("2027-03-27T12:00:00+01:00")
    guest.named("Lucie").win(CHALLENGE)
    clock.set("2027-03-28T23:58:00+02:00")
    game = guest.miss(guest.start(CHALLENGE))
    clock.advance(minutes=5)
    assert guest.start(CHALLENGE) == challenge_of(guest)["game"] == game
    assert guest.stats("daily_streak") == (1,)
    assert guest.guess(game, secret_of(game))["seconds"] == 300
    assert guest.stats("daily_streak") == (2,)
    assert guest.read("/leaderboards/daily", day="2027-03-28")["me"]["seconds"] == 300
    assert guest.read("/leaderboards/points", period="week")["items"] == []
    assert body_of(guest.post("/games", mode=CHALLENGE), 201)["day"] == "2027-03-29"


def test_at_one_in_the_morning_it_is_lost_or_forgotten(guest, clock):
    begun, untouched = guest.miss(guest.start(CHALLENGE)), guest.start("daily-code")
    clock.set("2027-03-23T00:59:59+01:00")
    begun = guest.miss(begun)
    clock.advance(seconds=1)
    late = guest.post(f"/games/{begun['id']}/guesses", number=3, code=secret_of(begun))
    assert (problem_of(late), late.json()["rule"]) == ((409, "game_over"), "out_of_time")
    assert guest.resign(begun)["ending"] == "out_of_time"
    assert guest.stats("played", "wins") == (1, 0)
    assert problem_of(guest.get(f"/games/{untouched['id']}")) == (404, "not_found")


@pytest.mark.parametrize("swept", [False, True], ids=["read first", "swept first"])
def test_a_forgotten_daily_tells_its_player_alone_that_time_ran_out(guest, new_guest, clock, swept):
    path = f"/games/{guest.start(CHALLENGE)['id']}"
    clock.advance(days=3)
    if swept:
        sweep()
    assert "rule" not in new_guest().get(path).json()
    answers = (
        guest.post(f"{path}/guesses", number=1, code="1122"),
        guest.post(f"{path}/resignation"),
        guest.get(path),
    )
    assert {(*problem_of(answer), answer.json()["rule"]) for answer in answers} == {
        (404, "not_found", "out_of_time")
    }
    assert (guest.stats("played"), StoredGame.objects.count()) == ((0,), 0)


def test_the_sweep_settles_what_nobody_reads_in_its_own_place(guest, clock):
    guest.miss(guest.start(CHALLENGE))
    clock.advance(days=2)
    guest.win()
    sweep()
    assert Result.objects.filter(outcome="lost").count() == 1
    assert guest.stats("played", "streak") == (2, 1)


def test_a_missed_day_ends_the_daily_streak_and_not_the_win_streak(guest, clock):
    for wait in (0, 1, 2):
        clock.advance(days=wait)
        guest.win(CHALLENGE)
    assert guest.stats("daily_streak", "best_daily_streak", "streak") == (1, 2, 3)
    assert [entry["day"][-2:] for entry in guest.read("/me/calendar")["items"]] == ["22", "23", "25"]
    assert guest.read("/me/calendar", month="2027-04")["items"] == []
    clock.set("2027-03-26T23:59:59+01:00")
    assert guest.read("/dailies")["streak"] == 1
    clock.advance(seconds=1)
    assert guest.read("/dailies")["streak"] == 0


def test_a_lost_challenge_ends_the_streak_and_the_code_of_the_day_counts_for_nothing(guest, clock):
    guest.win(CHALLENGE, 8)
    assert guest.win("daily-code")["points"] == 0
    clock.advance(days=1)
    assert guest.miss(guest.start(CHALLENGE), 8)["status"] == "lost"
    assert guest.stats("played", "points", "daily_streak") == (2, 100, 0)


def test_how_everyone_did(new_guest):
    players = [new_guest() for _ in range(4)]
    games = [players[0].win(CHALLENGE, 2), players[1].win(CHALLENGE, 5), players[2].lose(CHALLENGE)]
    assert len({game["secret"] for game in games}) == 1
    summary = {"players": 3, "wins": 2, "average_tries": 3.5, "wins_by_tries": [0, 1, 0, 0, 1, 0, 0, 0]}
    assert [challenge_of(player)["summary"] for player in players] == [summary] * 3 + [None]


@pytest.mark.parametrize(("mode", "offset"), [("daily-code", "+01:00"), (CHALLENGE, "-12:00")])
def test_the_archive_gives_a_secret_only_once_its_day_has_closed(guest, new_guest, clock, mode, offset):
    secret, path = new_guest().win(mode)["secret"], f"/dailies/{mode}"
    clock.set(f"2027-03-23T00:59:59{offset}")
    assert guest.read(path, cursor="2027-03-22") == {"items": [], "next": None}
    assert guest.read(f"{path}/2027-03-22")["secret"] is None
    clock.advance(seconds=1)
    assert guest.read(f"{path}/2027-03-22")["secret"] == secret
    assert problem_of(guest.get(f"{path}/2027-03-24")) == (404, "unknown_day")
    clock.advance(days=2)
    first = guest.read(path, limit=2)
    assert [(daily["day"], len(daily["secret"])) for daily in first["items"]] == [
        ("2027-03-24", 4),
        ("2027-03-23", 4),
    ]
    assert guest.read(path, limit=2) == first
    last = guest.read(path, cursor=first["next"])
    assert ([daily["secret"] for daily in last["items"]], last["next"]) == ([secret], None)


def test_first_players_get_one_secret_and_two_starts_one_daily(transactional_db, new_guest):
    players = [new_guest() for _ in range(4)]
    games = at_once(*[lambda player=player: player.start(CHALLENGE) for player in players * 2])
    assert games[:4] == games[4:]
    assert len(set(map(secret_of, games))) == 1
