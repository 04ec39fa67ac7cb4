from collections import Counter
from functools import partial
from itertools import pairwise
from random import Random

import pytest

from pegwise.server.accounts import merge_or_delete
from pegwise.server.players.handles import handle_of
from pegwise.server.players.models import Player
from pegwise.server.rankings.ratings import personal_data, rebuilding
from pegwise.server.rankings.ratings.formula import Strength, after_race
from pegwise.server.rankings.ratings.listing import retire_rating
from pegwise.server.rankings.ratings.models import RatedRace, Rating, Side
from tests.support.in_process import at_once
from tests.support.moderator import notices, page_of, report
from tests.support.player import body_of, problem_of
from tests.support.ratings import assert_ratings_equal_a_replay, id_of, raced, record
from tests.support.sweeping import sweep

OUTCOMES = ["won", "lost", "draw"]


def rating(player):
    own = player.read("/me/rating")
    return own["rating"], own["races"]


def stored(player):
    return Player.objects.get(pk=id_of(player))


def stranger(clock):
    return Player.objects.create(created_at=clock.now()).pk


def settle(player, clock, outcome, races=10):
    """Each race is against a newcomer, so equal outcomes give equal ratings."""
    return [record(id_of(player), stranger(clock), outcome) for _ in range(races)]


def board(viewer, **query):
    table = viewer.read("/leaderboards/rating", **query)
    assert table["players"] == len(table["items"])
    own = table["me"]["rank"] if table["me"] else table["unranked"]
    return [(row["rank"], row["nickname"]) for row in table["items"]], own


def test_the_formula_rewards_an_upset_moves_a_newcomer_more_and_pulls_a_draw_together():
    new, settled, strong = Strength(), Strength(1500, 4000, 50), Strength(1800, 4000, 50)
    winner, loser = after_race(new, settled, "won")
    assert winner.rating - 1500 > 3 * (1500 - loser.rating) > 0
    assert winner.doubt < new.doubt
    assert after_race(settled, new, "lost") == (loser, winner)
    upset, usual = after_race(settled, strong, "won")[0], after_race(settled, settled, "won")[0]
    assert upset.rating > usual.rating
    weaker, stronger = after_race(settled, strong, "draw")
    assert weaker.rating - 1500 == 1800 - stronger.rating > 0


def outcomes_between(player, rival):
    return Counter(
        Side.objects.filter(player=player, rival=rival, race__removed=False).values_list("outcome", flat=True)
    )


def test_three_races_a_day_count_and_ten_end_the_provisional_rating(new_guest, clock):
    ann, bob = new_guest(), new_guest()
    start = {"races": 0, "rating": 1500, "at": None}
    assert ann.read("/me/rating") == {
        **{"rating": 1500, "provisional": True, "races": 0, "provisional_for": 10},
        "history": [start],
    }
    clock.set("2027-03-22T22:59:00Z")
    sides = [raced(ann, bob), raced(ann, bob, unrated="outage"), raced(bob, ann), raced(ann, bob, "draw")]
    sides.append(raced(ann, bob))
    assert [side.race.unrated for side in sides] == ["", "outage", "", "", "daily_limit"]
    assert sides[-1].change == sides[1].change == 0
    assert outcomes_between(stored(ann), stored(bob)) == {"won": 3, "lost": 1, "draw": 1}
    # Midnight in Paris.
    clock.advance(minutes=1)
    assert raced(ann, bob).race.counts

    settle(ann, clock, "won", 5)
    assert ann.read("/me/rating")["provisional"]
    (last,) = settle(ann, clock, "won", 1)
    own = ann.read("/me/rating")
    assert (own["provisional"], own["races"], own["rating"]) == (False, 10, last.rating_after)
    assert [point["races"] for point in own["history"]] == list(range(11))
    assert own["history"][1]["rating"] == sides[0].rating_after > sides[0].rating_before == 1500


def test_the_graph_of_a_long_history_is_spread_over_all_of_it(guest, clock, monkeypatch):
    monkeypatch.setattr("pegwise.server.rankings.ratings.api._MOST_POINTS", 4)
    sides = settle(guest, clock, "lost", 14)
    history = [(point["races"], point["rating"]) for point in guest.read("/me/rating")["history"]]
    assert history == [(0, 1500), *((races, sides[races - 1].rating_after) for races in (4, 7, 11, 14))]


def test_who_is_on_the_leaderboard_and_why_the_viewer_is_not(new_guest, moderator, clock):
    ann, bob, cyd = (
        new_guest().named(name, region=at) for name, at in (("Ann", "FR"), ("Bob", "BE"), ("Cyd", "FR"))
    )
    nameless = new_guest()
    for player, outcome in ((ann, "won"), (bob, "won"), (nameless, "draw")):
        settle(player, clock, outcome)
    settle(cyd, clock, "lost", 9)
    assert board(cyd) == ([(1, "Ann"), (1, "Bob")], "provisional")
    assert cyd.read("/leaderboards/rating")["provisional_for"] == 1
    clock.advance(days=1)
    settle(cyd, clock, "lost", 1)
    assert board(nameless) == ([(1, "Ann"), (1, "Bob"), (3, "Cyd")], 3)
    assert board(cyd, scope="region") == ([(1, "Ann"), (2, "Cyd")], 2)
    group = body_of(bob.post("/groups", name="Ours"))["code"]
    cyd.post(f"/groups/{group}/members")
    assert board(cyd, scope="group", group=group) == ([(1, "Bob"), (2, "Cyd")], 2)
    top = cyd.read("/leaderboards/rating", limit=1)
    assert (top["items"][0]["rating"], top["me"]["rank"]) == (rating(ann)[0], 3)

    # Rebuilding a player's points leaves their rating's place alone.
    game = ann.win()
    moderator.act(ann, "delete_score", game=game["id"])
    moderator.act(bob, "hide_nickname")
    assert board(bob) == ([(1, "Ann"), (2, "Cyd")], "off_boards")
    moderator.act(nameless, "restrict_leaderboards")
    assert problem_of(nameless.get("/leaderboards/rating")) == (403, "restricted")

    clock.advance(days=29, seconds=-1)
    assert board(ann)[1] == 1
    clock.advance(seconds=1)
    assert board(ann) == ([(1, "Cyd")], "inactive")
    settle(ann, clock, "lost", 1)
    assert board(ann) == ([(1, "Ann"), (2, "Cyd")], 1)
    assert_ratings_equal_a_replay()


def test_a_moderator_removes_a_race_both_are_told_and_an_appeal_brings_it_back(named, moderator):
    cheat, victim, third = named("Cheat"), named("Victim"), named("Third")
    game = raced(cheat, victim).game_id
    raced(victim, third)
    before = [rating(player) for player in (cheat, victim, third)]
    assert f'value="{game}"' in moderator.page(page_of(cheat))
    assert moderator.refusal(page_of(cheat), "remove_race") == "Pick the race to remove in the list of races."
    assert moderator.refusal(page_of(third), "remove_race", game=game) == "There is no such race to remove."

    moderator.act(cheat, "remove_race", game=game, message="You knew the code.")
    winner, loser = after_race(Strength(), Strength(), "won")
    assert [rating(player) for player in (cheat, victim, third)] == [
        (1500, 0),
        (winner.rating, 1),
        (loser.rating, 1),
    ]
    assert not outcomes_between(stored(victim), stored(cheat))
    (notice,), (told,) = notices(cheat), notices(victim)
    assert (notice["kind"], notice["before"], notice["can_appeal"]) == ("remove_race", "2027-03-22", True)
    assert (told["kind"], told["ground"], told["message"], told["can_appeal"]) == (
        "tell_rival",
        None,
        "",
        False,
    )

    body_of(cheat.post(f"/me/notices/{notice['id']}/appeal", text="It was luck."))
    moderator.decide(*moderator.queue(), "undo", message="So it was.")
    assert [rating(player) for player in (cheat, victim, third)] == before
    assert [(each["kind"], each["undone"]) for each in notices(victim)] == [
        ("undo", False),
        ("tell_rival", True),
    ]
    assert notices(cheat)[0]["upheld"]

    moderator.act(cheat, "reset_scores")
    assert [rating(player) for player in (cheat, victim, third)] == [(1500, 0), *before[1:]]


def test_a_rival_is_reported_by_handle(named, guest, moderator):
    reporter, handle = named("Ann"), handle_of(id_of(guest))
    assert problem_of(report(reporter, "nickname", handle=handle)) == (404, "unknown_player")
    for wrong in ("nonsense", "é", handle_of(id_of(guest), 7)):
        assert problem_of(report(reporter, "cheating", handle=wrong)) == (404, "unknown_player")
    body_of(report(reporter, "cheating", handle=handle))
    assert page_of(guest) in moderator.page()


def test_a_deleted_player_leaves_nothing_of_theirs_and_takes_nothing_of_a_rivals(new_guest, monkeypatch):
    monkeypatch.setattr("pegwise.server.infra.database.batches.SIZE", 2)
    gone, rival = new_guest(), new_guest()
    first, *_ = (raced(gone, rival, outcome) for outcome in OUTCOMES)
    kept = rival.read("/me/export")
    assert [race["outcome"] for race in kept["races"]] == ["lost", "won", "draw"]
    assert kept["races"][-1]["rating_after"] == kept["rating"]["rating"] == rating(rival)[0]
    assert gone.delete("/me").status_code == 204
    assert rival.read("/me/export")["races"] == kept["races"]
    assert set(Side.objects.filter(player=None).values_list("game_id", "rival")) == {(None, id_of(rival))}
    assert not Side.objects.filter(rival=id_of(gone)).exists()

    rebuilding.set_removed(first.race_id, True)
    sweep()
    _, expected = after_race(*after_race(Strength(), Strength(), "lost"), "draw")
    assert rating(rival) == (expected.rating, 2)


@pytest.mark.parametrize("account_has_one", [True, False])
def test_a_merge_keeps_the_accounts_rating_and_voids_races_between_the_two(new_guest, clock, account_has_one):
    account, guest, other = new_guest(), new_guest(), new_guest()
    account.sign_up("Lucie")
    guest.win()
    raced(guest, account)
    settle(guest, clock, "won", 9)
    raced(guest, other)
    if account_has_one:
        raced(account, other, "lost")
    verdict = personal_data.plan_merge(stored(guest), stored(account))
    assert verdict == (rating(guest)[0], not account_has_one, 1)

    guest.sign_in("Lucie", merge=True)
    sweep()
    assert_ratings_equal_a_replay()
    assert rating(account)[1] == (1 if account_has_one else 10)
    assert board(account)[1] == ("provisional" if account_has_one else 1)
    assert len(account.read("/me/export")["races"]) == 10 + account_has_one
    assert outcomes_between(stored(other), stored(account)) == {"lost": 1} | (
        {"won": 1} if account_has_one else {}
    )


@pytest.mark.parametrize("seed", range(3))
def test_whatever_happens_during_a_rebuild_it_ends_as_a_replay_from_scratch(db, clock, monkeypatch, seed):
    monkeypatch.setattr("pegwise.server.rankings.ratings.formula.PROVISIONAL_RACES", 3)
    monkeypatch.setattr(rebuilding, "RACES_AT_ONCE", 2)
    draw, races = Random(seed), []
    players = [Player.objects.create(nickname=f"P{n}", created_at=clock.now()) for n in range(9)]
    for _ in range(150):
        one, other = draw.sample(players, 2)
        action = draw.choices(["race", "toggle", "batch", "wait", "leave", "reset"], [30, 8, 8, 3, 2, 1])[0]
        if action == "race" or not races:
            races.append(
                record(one.pk, other.pk, draw.choice(OUTCOMES), draw.choice([None] * 5 + ["outage"]))
            )
        elif action == "toggle":
            rebuilding.set_removed(draw.choice(races).race_id, draw.random() < 0.7)
        elif action == "batch":
            rebuilding.rebuild()
        elif action == "wait":
            clock.advance(days=draw.choice([1, 20]))
        elif action == "reset":
            retire_rating(one)
        elif len(players) > 4:
            Player.objects.filter(pk=one.pk).update(left_at=clock.now(), heir=draw.choice([other, None]))
            merge_or_delete.finish(one)
            players.remove(one)
    list(rebuilding.steps(1000))
    sweep()
    assert_ratings_equal_a_replay()

    # The numbers are not needed to rebuild them.
    for model in (Side, Rating):
        model.objects.update(mean=1, doubt=1, races=1)
    RatedRace.objects.update(stale=True)
    list(rebuilding.steps(1000))
    assert_ratings_equal_a_replay()


def test_races_go_on_while_two_servers_rebuild(transactional_db, clock, monkeypatch):
    monkeypatch.setattr(rebuilding, "RACES_AT_ONCE", 3)
    ids = [stranger(clock) for _ in range(8)]

    def play(seed):
        order = Random(seed).choices(ids, k=25)
        return [record(one, other).race_id for one, other in pairwise(order) if one != other]

    def moderate(races):
        for race in races:
            rebuilding.set_removed(race, True)
            list(rebuilding.steps(100))

    races = play(0)
    at_once(partial(play, 1), partial(play, 2), partial(moderate, races[:3]), partial(moderate, races[3:6]))
    sweep()
    assert_ratings_equal_a_replay()
