"""A group's results, and the one answer that the page's tabs read."""

import json

import pytest

from tests.support.player import body_of

CHALLENGE = "daily-challenge"


@pytest.fixture
def friends(named):
    players = [named(name) for name in ("Priya", "Sam", "Leah")]
    code = body_of(players[0].post("/groups", name="Family"))["code"]
    for player in players[1:]:
        player.post(f"/groups/{code}/members")
    return code, *players


def results(viewer, code, back=0):
    day = viewer.read(f"/groups/{code}/days")["days"][back]
    return [(each["nickname"], each["tries"], len(each["clues"]), each["guesses"]) for each in day["results"]]


def codes(game):
    return [row["code"] for row in game["rows"]]


def test_clues_show_at_once_and_colours_once_the_viewer_has_finished(friends):
    code, priya, sam, leah = friends
    lost, won = sam.resign(sam.miss(sam.start(CHALLENGE))), priya.win(CHALLENGE, 3)
    game = leah.miss(leah.start(CHALLENGE))
    assert results(leah, code) == [("Priya", 3, 3, None), ("Sam", None, 1, None)]
    assert results(sam, code) == [("Priya", 3, 3, codes(won)), ("Sam", None, 1, codes(lost))]
    today, *earlier = leah.read(f"/groups/{code}/days")["days"]
    assert [day["day"][-2:] for day in (today, *earlier)] == ["22", "21", "20", "19", "18", "17", "16"]
    assert [(each["nickname"], each["is_me"]) for each in today["to_play"]] == [("Leah", True)]
    assert today["results"][0]["clues"] == [
        {key: row[key] for key in ("exact", "misplaced")} for row in won["rows"]
    ]
    leah.resign(game)
    assert results(leah, code)[0][3] == codes(won)


def test_honolulu_gets_nothing_of_a_date_that_auckland_has_finished(friends, clock):
    code, auckland, honolulu, _ = friends
    auckland.patch("/me", time_zone="Pacific/Auckland")
    honolulu.patch("/me", time_zone="Pacific/Honolulu")
    clock.set("2027-03-23T08:00+13:00")
    honolulu.lose(CHALLENGE)
    game = auckland.win(CHALLENGE, 2)

    def gets_colours():
        paths = [
            f"/groups/{code}/days",
            "/me/today",
            "/dailies",
            f"/dailies/{CHALLENGE}",
            "/leaderboards/daily",
        ]
        paths += [
            f"/dailies/{CHALLENGE}/2027-03-23",
            "/leaderboards/daily?day=2027-03-23",
            f"/games/{game['id']}",
        ]
        answers = [honolulu.get(path).json() for path in paths]
        return json.dumps(codes(game)) in json.dumps(answers), any(answer.get("secret") for answer in answers)

    assert honolulu.get(f"/dailies/{CHALLENGE}/2027-03-23").status_code == 404
    assert gets_colours() == (False, False)
    clock.set("2027-03-23T12:00-10:00")
    assert (results(honolulu, code), gets_colours()) == ([("Priya", 2, 2, None)], (False, False))
    clock.set("2027-03-24T00:59:59-12:00")
    assert (results(honolulu, code, 1), gets_colours()) == ([("Priya", 2, 2, None)], (False, False))
    clock.advance(seconds=1)
    assert gets_colours() == (True, True)


def test_whoever_is_kept_off_the_leaderboards_is_not_shown_and_sees_nobody(friends, moderator):
    code, priya, sam, _ = friends
    priya.win(CHALLENGE)
    sam.win(CHALLENGE, 2)
    moderator.act(priya, "restrict_leaderboards")
    assert [name for name, *_ in results(sam, code)] == ["Sam"]
    assert (sam.read(f"/groups/{code}/days")["members"], results(priya, code)) == (2, [])


def test_today_shows_the_group_asked_for_or_else_the_one_last_joined(friends, named):
    code, priya, sam, _ = friends
    strangers = body_of(named("Stranger").post("/groups", name="Others"))["code"]
    sam.post("/groups", name="Club")
    shown = [sam.read("/me/today", group=asked)["group"]["name"] for asked in ("", code.lower(), strangers)]
    assert (shown, named("Alone").read("/me/today")["group"]) == (["Club", "Family", "Club"], None)
    for number in range(5):
        member = named(f"Cousin {'abcde'[number]}")
        member.post(f"/groups/{code}/members")
        member.win(CHALLENGE)
    priya.win(CHALLENGE, 2)
    [day] = priya.read("/me/today")["group"]["days"]
    assert (day["played"], [each["is_me"] for each in day["results"]]) == (6, [False] * 4 + [True])


def test_today_has_the_week_the_open_games_and_the_duels_that_wait(guest, new_guest, clock):
    for wait in (0, 6, 1):
        clock.advance(days=wait)
        guest.win(CHALLENGE)
    solo = guest.miss(guest.start())
    guest.post("/duels", opponent="online", secret="1234")
    invite = body_of(new_guest().post("/duels", opponent="online", secret="1234"))["invite"]
    duel = body_of(guest.post(f"/invites/{invite}/acceptance", secret="1234"))
    today = guest.read("/me/today")
    assert [entry["day"] for entry in today["week"]] == ["2027-03-28", "2027-03-29"]
    assert (today["open_games"], today["duels"], today["me"]) == ([solo], [duel], guest.read("/me"))
    assert today.items() >= guest.read("/dailies").items()
