import pytest
from django.db import transaction

from pegwise.server.players.models import Player
from pegwise.server.rankings.services import update_listing
from tests.support.in_process import at_once, secret_of
from tests.support.player import body_of, problem_of


def table(viewer, board="points", **query):
    answer = viewer.read(f"/leaderboards/{board}", **query)
    return [(entry["rank"], entry["nickname"]) for entry in answer["items"]], answer["me"] and answer["me"][
        "rank"
    ]


@pytest.fixture
def players(new_guest):
    players = {}
    for nickname, region, tries in [("Ada", "FR", 1), ("Bob", "BE", 2), ("Cyd", "FR", 2), ("Dan", "BE", 3)]:
        players[nickname] = new_guest().named(nickname, region=region)
        players[nickname].win(tries=tries)
    return players


def test_equal_results_share_a_rank_and_the_viewer_is_always_ranked(players, guest):
    assert table(players["Cyd"]) == ([(1, "Ada"), (2, "Bob"), (2, "Cyd"), (4, "Dan")], 2)
    assert table(players["Dan"], limit=1) == ([(1, "Ada")], 4)
    assert table(guest, limit=1) == ([(1, "Ada")], 5)
    guest.win(tries=2)
    assert (table(guest)[1], table(players["Dan"])[1]) == (2, 4)
    guest.named("Eve")
    assert table(players["Dan"])[1] == 5


def test_an_empty_board_counts_no_player_and_still_gives_its_viewer_a_rank(guest):
    board = guest.named("Lucie").read("/leaderboards/points")
    assert (board["players"], board["me"]["rank"], board["me"]["points"]) == (0, 1, 0)
    guest.named(None).win()
    assert table(guest) == ([], 1)


def test_a_region_follows_the_profile(players, guest):
    assert table(players["Dan"], scope="region") == ([(1, "Bob"), (2, "Dan")], 2)
    body_of(players["Dan"].patch("/me", region="FR"))
    assert table(players["Dan"], scope="region") == ([(1, "Ada"), (2, "Cyd"), (3, "Dan")], 3)
    assert problem_of(guest.get("/leaderboards/points", scope="region")) == (422, "no_region")


def test_a_group_is_seen_by_its_members(players):
    code = body_of(players["Dan"].post("/groups", name="Family"))["code"]
    refusal = players["Bob"].get("/leaderboards/points", scope="group", group=code)
    assert problem_of(refusal) == (404, "not_a_member")
    body_of(players["Bob"].post(f"/groups/{code}/members"))
    assert table(players["Dan"], scope="group", group=code.lower()) == ([(1, "Bob"), (2, "Dan")], 2)


def test_the_week_starts_on_monday_in_paris(players, clock):
    clock.set("2027-03-28T21:59:59Z")
    assert len(table(players["Dan"], period="week")[0]) == 4
    clock.advance(seconds=1)
    players["Dan"].win(tries=9)
    assert table(players["Ada"], period="week") == ([(1, "Dan")], 2)


def test_the_daily_board_goes_by_tries_then_seconds(players, clock):
    for nickname, misses, seconds in [("Ada", 2, 1), ("Bob", 1, 4000), ("Cyd", 1, 30)]:
        game = players[nickname].miss(players[nickname].start("daily-challenge"), misses)
        clock.advance(seconds=seconds)
        players[nickname].guess(game, secret_of(game))
    players["Dan"].lose("daily-challenge")
    assert table(players["Dan"], "daily") == ([(1, "Cyd"), (2, "Bob"), (3, "Ada")], None)
    me = players["Bob"].read("/leaderboards/daily")["me"]
    assert (me["rank"], me["tries"], me["seconds"], me["points"]) == (2, 2, 4000, 160)


def test_a_player_kept_off_the_boards_leaves_no_gap(players):
    with transaction.atomic():
        Player.objects.filter(nickname="Ada").update(off_boards=True)
        update_listing(Player.objects.get(nickname="Ada"))
    players["Ada"].win()
    assert table(players["Dan"]) == ([(1, "Bob"), (1, "Cyd"), (3, "Dan")], 3)


def test_wins_at_once_are_each_paid_once(transactional_db, players):
    games = [(player, player.start()) for player in players.values()]
    wins = [(player, game, secret_of(game)) for player, game in games] * 2
    at_once(*[lambda win=win: win[0].guess(*win[1:]) for win in wins])
    own = [player.read("/leaderboards/points")["me"] for player in players.values()]
    assert [(me["rank"], me["points"]) for me in own] == [(1, 420), (2, 410), (2, 410), (4, 400)]
