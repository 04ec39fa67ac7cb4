import pytest

from pegwise.server.notifications.push import wording
from pegwise.server.players.models import Player
from pegwise.server.sets.models import Set
from tests.support.classes import begin
from tests.support.in_process import secret_of
from tests.support.player import PASSWORD, body_of, problem_of
from tests.support.sweeping import sweep


@pytest.fixture
def family(named):
    """A group's path, and its members."""
    ada, bo = named("Ada"), named("Bo")
    path = f"/groups/{body_of(ada.post('/groups', name='Family'))['code']}"
    body_of(bo.post(f"{path}/members"))
    return path, ada, bo


def crack(player, cup, number, tries):
    game = player.miss(begin(player, cup, number), tries - 1)
    return player.guess(game, secret_of(game))


def standings(player, cup):
    return [
        (line["name"], line["rank"], line["tries"]) for line in player.read(f"/sets/{cup['id']}")["standings"]
    ]


def test_a_cup_is_stored_only_once_it_is_played(family, named):
    path, ada, bo = family
    cup = ada.read(f"{path}/cup")
    assert (cup["codes"], cup["games"], cup["due"]) == (5, [None] * 5, "2027-03-28T22:00:00Z")
    assert [each["id"] for each in bo.read("/me/sets")["items"]] == [cup["id"]]
    assert bo.read("/me/today")["sets"][0]["id"] == bo.read(f"/sets/{cup['id']}")["id"] == cup["id"]
    sweep()
    assert not Set.objects.exists()
    assert secret_of(begin(ada, cup)) == secret_of(begin(bo, cup))
    assert ada.read(f"{path}/cup")["id"] == cup["id"]
    assert problem_of(named("Eve").get(f"/sets/{cup['id']}")) == (404, "not_found")


def test_a_group_of_one_has_no_cup_and_the_week_is_that_of_its_zone(named):
    ada = named("Ada").named("Ada", time_zone="America/Los_Angeles")
    path = f"/groups/{body_of(ada.post('/groups', name='West'))['code']}"
    assert problem_of(ada.get(f"{path}/cup")) == (404, "no_cup")
    body_of(named("Bo").post(f"{path}/members"))
    assert ada.read(f"{path}/cup")["due"] == "2027-03-29T07:00:00Z"


def test_the_whole_cup_beats_one_easy_code_and_earns_only_skill(family):
    path, ada, bo = family
    cup = ada.read(f"{path}/cup")
    assert problem_of(ada.post(f"/sets/{cup['id']}/games", number=2)) == (409, "wrong_number")
    assert problem_of(ada.post(f"/sets/{cup['id']}/games", number=6)) == (422, "wrong_number")
    games = [crack(ada, cup, number, 8) for number in range(1, 6)]
    crack(bo, cup, 1, 1)
    assert standings(bo, cup) == [("Ada", 1, 40), ("Bo", 2, 45)]
    assert all(game["secret"] and ada.read(f"/games/{game['id']}/summary") for game in games)
    assert ada.read("/me/skill")["skill"] is not None
    assert ada.stats("played", "points", "streak") == (0, 0, 0)


def test_members_come_and_go_in_mid_week(family, named, clock):
    path, ada, bo = family
    cup = ada.read(f"{path}/cup")
    crack(ada, cup, 1, 3)
    crack(bo, cup, 1, 2)
    clock.advance(days=5)
    cy = named("Cy")
    body_of(cy.post(f"{path}/members"))
    crack(cy, cup, 1, 3)
    assert bo.delete(f"{path}/members/me").status_code == 204
    assert standings(ada, cup) == [("Ada", 1, 47), ("Cy", 1, 47)]
    assert problem_of(bo.post(f"/sets/{cup['id']}/games", number=2)) == (404, "not_found")
    body_of(bo.post(f"{path}/members"))
    assert standings(bo, cup) == [("Bo", 1, 46), ("Ada", 2, 47), ("Cy", 2, 47)]


def test_colours_wait_for_the_viewers_own_game_or_the_deadline(family, clock):
    path, ada, bo = family
    cup = ada.read(f"{path}/cup")
    secrets = [crack(ada, cup, number, 1)["secret"] for number in (1, 2)]
    [handle] = [line["handle"] for line in cup["standings"] if line["name"] == "Ada"]

    def colours():
        return [
            each and each["guesses"] for each in bo.read(f"/sets/{cup['id']}/players/{handle}")["items"][:3]
        ]

    game = bo.miss(begin(bo, cup), 2)
    assert colours() == [None, None, None]
    assert problem_of(bo.post("/solver/advice", rules=game["rules"], rows=game["rows"])) == (
        409,
        "game_in_progress",
    )
    bo.resign(game)
    assert colours() == [secrets[:1], None, None]
    clock.advance(days=7)
    assert colours() == [secrets[:1], secrets[1:], None]


def test_its_result_is_an_alert_for_those_who_played_and_its_winner_is_listed(family, named, clock):
    path, ada, bo = family
    idle = named("Idle")
    body_of(idle.post(f"{path}/members"))
    cup = ada.read(f"{path}/cup")
    crack(ada, cup, 1, 4)
    unfinished = bo.miss(begin(bo, cup))
    begin(idle, cup)
    clock.advance(days=7)
    assert (
        bo.post(f"/games/{unfinished['id']}/guesses", number=2, code="1234").json()["end_reason"]
        == "out_of_time"
    )
    assert problem_of(ada.post(f"/sets/{cup['id']}/games", number=2)) == (409, "set_closed")
    sweep()
    sweep()
    alerts = [
        [(each["group"], each["rank"]) for each in player.read("/me/alerts")["sets"]]
        for player in (ada, bo, idle)
    ]
    assert alerts == [[("Family", 1)], [("Family", 2)], []]
    alert = bo.read("/me/alerts")["sets"][0]["id"]
    pushed = wording._alert(Player.objects.get(nickname="Bo"), alert)
    assert (pushed.title, pushed.path) == ("This week’s cup in Family is over", f"/sets/{cup['id']}")
    following = bo.read(f"{path}/cup")
    assert following["id"] != cup["id"]
    assert [(each["winners"], each["tries"]) for each in following["past"]] == [(["Ada"], 48)]
    assert ada.read("/me/export")["cups"][0]["rank"] == 1
    assert ada.delete("/me").status_code == 204
    assert bo.read(f"/sets/{cup['id']}")["past"] == []


def test_in_a_merge_the_accounts_game_stays_if_it_was_played(family):
    path, ada, bo = family
    ada.sign_up("Ada")
    cup = ada.read(f"{path}/cup")
    kept = crack(ada, cup, 1, 5)
    begin(ada, cup, 2)
    crack(bo, cup, 1, 1)
    coming = [crack(bo, cup, 2, 2), bo.miss(begin(bo, cup, 3))]
    bo.sign_in("Ada", PASSWORD)
    games = bo.read(f"/sets/{cup['id']}")["games"]
    assert [game and game["id"] for game in games] == [
        kept["id"],
        *(game["id"] for game in coming),
        None,
        None,
    ]


def test_a_cup_goes_with_its_group_and_its_games_stay(family):
    path, ada, bo = family
    game = ada.miss(begin(ada, ada.read(f"{path}/cup")))
    for member in (ada, bo):
        assert member.delete(f"{path}/members/me").status_code == 204
    assert not Set.objects.exists()
    assert ada.read(f"/games/{game['id']}")["end_reason"] == "called_off"
