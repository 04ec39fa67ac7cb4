"""Each game's stored skill, and what a player's games say of them."""

from concurrent.futures import wait
from itertools import pairwise, product
from random import Random
from statistics import fmean

import pytest

from pegwise.rules import Board, Game, Rules
from pegwise.server.games.models import StoredGame
from pegwise.server.players.models import Player
from pegwise.server.progress import summarising
from pegwise.server.progress.models import Summary
from pegwise.solver import review
from tests.support.in_process import secret_of
from tests.support.player import body_of, problem_of
from tests.support.progress import play_carelessly
from tests.support.rooms import open_room


@pytest.fixture(scope="module")
def summariser():
    """One for all the tests, since its process is slow to start."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(summarising, "LOOK_SECONDS", 0)
        working = summarising.Summariser()
        yield working
        working.rest()


@pytest.fixture
def catch_up(summariser):
    def catch_up():
        summariser.step()
        while summariser.under_way:
            wait([summariser.under_way])
            summariser.step()

    return catch_up


@pytest.fixture
def finish(clock):
    """Plays and summarises a game, a minute after the last."""

    def finish(player, tries=2, careless=False):
        clock.advance(minutes=1)
        game = play_carelessly(player) if careless else player.win(tries=tries)
        return game | player.read(f"/games/{game['id']}/summary")

    return finish


@pytest.mark.slow
def test_a_stored_skill_equals_its_reviews_on_every_board(guest, clock, catch_up):
    random, expected, player = Random(1), {}, Player.objects.get()
    for pegs, colours, repeats in product(range(2, 6), range(2, 9), [True, False]):
        if repeats or colours >= pegs:
            board = Board(pegs, colours, repeats)
            secret = random.choice(list(board.secrets()))
            misses = random.sample([code for code in board.codes() if code != secret], 3)
            game = Game(
                Rules(pegs, colours, 4, repeats), secret, (*misses, random.choice([secret, misses[0]]))
            )
            stored = StoredGame.new(player, "custom", game, clock.now())
            stored.advance(game, clock.now())
            stored.save()
            rows = review(board, secret, game.guesses)
            expected[str(stored.pk)] = fmean(row.skill for row in rows), fmean(row.luck for row in rows)
    assert guest.read("/me/progress")["games"] == []
    catch_up()
    assert {
        each["id"]: (each["skill"], each["luck"]) for each in guest.read("/me/progress")["games"]
    } == expected


def test_the_end_screen_the_background_and_the_review_agree(guest, nobody, catch_up):
    asked, left = play_carelessly(guest), play_carelessly(guest)
    guest.read(f"/games/{asked['id']}/summary")
    catch_up()
    stored = {each["id"]: each for each in guest.read("/me/export")["games"]}
    for game in (asked, left):
        body = {
            "rules": game["rules"],
            "secret": game["secret"],
            "guesses": [row["code"] for row in game["rows"]],
        }
        rows = body_of(guest.post("/solver/reviews", **body))["rows"]
        skill, missed = fmean(row["skill"] for row in rows), len(rows) - 1
        unstored = nobody.post("/solver/summaries", **body)
        assert (unstored.json()["skill"], unstored.json()["missed_row"], unstored.cookies) == (
            skill,
            missed,
            {},
        )
        assert (stored[game["id"]]["skill"], stored[game["id"]]["missed_win"]["row"]) == (skill, missed)


def test_a_skill_shows_from_the_fifth_game_and_is_the_mean_of_the_last_twenty(guest, finish):
    guest.lose()
    games = []
    for number in range(1, 27):
        games.insert(0, finish(guest, tries=1 + number % 5))
        if number in (4, 5, 26):
            progress, skills = guest.read("/me/progress"), [game["skill"] for game in games]
            assert progress["skill"] == (None if number == 4 else fmean(skills[:20]))
            assert [game["id"] for game in progress["games"]] == [game["id"] for game in games]
    assert progress["earlier_skill"] == fmean(skills[5:25])
    assert [(point["back"], point["skill"]) for point in progress["graph"]] == [
        (back, fmean(skills[back : back + 20])) for back in range(21, -1, -1)
    ]
    assert games[0]["recent"] == skills[11::-1]


def test_insights_come_with_the_games_that_show_them(guest, finish):
    games = [finish(guest, careless=True) for _ in range(4)]
    assert guest.read("/me/progress")["insights"] == []
    games.append(finish(guest, careless=True))
    insights = guest.read("/me/progress")["insights"]
    assert {"weak_openings", "missed_wins"} <= {insight["habit"] for insight in insights}
    assert [insight["cost"] for insight in insights] == sorted(
        (each["cost"] for each in insights), reverse=True
    )
    assert (insights[0]["games"], insights[0]["out_of"]) == (5, 5)
    assert len({game["id"] for game in games} & {each["id"] for each in insights[0]["examples"]}) == 3


def test_a_missed_win_is_listed_until_it_is_solved_and_follows_a_merge(guest, new_guest, finish):
    older, game = finish(guest, careless=True), finish(guest, careless=True)
    new_guest().sign_up("Ada")
    listed = guest.sign_in("Ada").read("/me/missed-wins", limit=1)
    assert (listed["count"], listed["items"][0]["game"]["id"]) == (2, game["id"])
    path = f"/me/missed-wins/{game['id']}/answer"
    assert problem_of(guest.post(path, code="2222")) == (422, "wrong_answer")
    assert guest.post(path, code=" ".join(game["secret"])).status_code == 204
    assert [each["game"]["id"] for each in guest.read("/me/missed-wins")["items"]] == [older["id"]]
    progress = guest.read("/me/progress")
    assert (progress["missed_wins"], progress["games"][0]["skill"]) == (1, game["skill"])


def test_a_new_level_a_streak_and_a_best_game_are_told_of_that_game_alone(guest, finish):
    games = [finish(guest, tries=tries) for tries in (5, 5, 5, 5, 1)]
    milestones = [game["milestones"] for game in games]
    assert [each["streak"] for each in milestones] == [1, 2, 3, 4, 5]
    levels = [1, *(each["level"] for each in milestones)]
    assert [each["new_level"] for each in milestones] == [b > a for a, b in pairwise(levels)]
    assert levels[-1] == 2
    assert [game["best_of_week"] for game in games] == [False] * 4 + [True]
    assert guest.read(f"/games/{games[-2]['id']}/summary")["milestones"] is None


def test_an_open_game_and_one_with_no_row_have_no_summary(guest, nobody, catch_up):
    empty, playing = guest.lose(), guest.miss(guest.start())
    assert problem_of(guest.get(f"/games/{empty['id']}/summary")) == (409, "no_rows")
    assert problem_of(guest.get(f"/games/{playing['id']}/summary")) == (409, "game_in_progress")
    assert guest.post(f"/me/missed-wins/{playing['id']}/answer", code=secret_of(playing)).status_code == 409
    refusal = nobody.post("/solver/summaries", rules=empty["rules"], secret="1234", guesses=[])
    assert problem_of(refusal) == (422, "no_rows")
    catch_up()
    assert guest.read("/me/progress")["games"] == []


def test_a_rooms_game_shows_its_skill_only_once_the_round_has_ended(new_guest, clock, catch_up):
    host = open_room(new_guest())
    early, _ = (host.admit(new_guest(), name) for name in ("Early", "Slow"))
    host.start()
    clock.advance(seconds=3)
    early.play("3344", "5566", "3546", "3465", "1111")
    game = early.give_up()
    catch_up()
    assert Summary.objects.get(pk=game["id"]).missed_row is not None
    assert problem_of(early.player.get(f"/games/{game['id']}/summary")) == (409, "game_in_progress")
    assert early.player.read("/me/missed-wins") == {"items": [], "count": 0}
    assert early.player.read("/me/progress")["games"] == []
    host.end()
    [shown] = early.player.read("/me/progress")["games"]
    assert early.player.read("/me/skill")["missed_wins"] == 1
    heading, line, _ = host.player.get(f"{host.path}/results.csv", lang="en").content.decode().splitlines()
    assert line.split(",")[heading.split(",").index("Skill")] == str(int(shown["skill"]))


def test_a_damaged_game_or_a_dead_helper_stops_no_other(guest, summariser, catch_up, caplog):
    damaged, sound = guest.win(tries=2), guest.win(tries=2)
    StoredGame.objects.filter(pk=damaged["id"]).update(secret="99")
    summariser.step()
    for helper in list(summariser._helper._processes.values()):
        helper.kill()
    catch_up()
    catch_up()
    assert list(Summary.objects.values_list("pk", flat=True)) == [StoredGame.objects.get(pk=sound["id"]).pk]
    assert f"Game {damaged['id']} breaks the rules" in caplog.text


def test_a_daily_is_compared_in_each_group_once_it_is_finished(new_guest, moderator):
    ada, *others = (new_guest() for _ in range(7))
    code = body_of(ada.post("/groups", name="Cousins"))["code"]
    for player, tries in zip(others, (2, 3, 4, 4, None, 5), strict=True):
        player.post(f"/groups/{code}/members")
        player.win("daily-code", tries) if tries else player.lose("daily-code")
    moderator.act(others[-1], "restrict_leaderboards")
    new_guest().win("daily-code", 6)
    path = "/dailies/daily-code/2027-03-22/groups"
    assert ada.read(path) == others[-1].read(path) == {"items": []}
    ada.win("daily-code", 3)
    assert ada.read(path)["items"] == [
        {"code": code, "name": "Cousins", "others": 5, "beaten": 3, "level": 1}
    ]


def test_a_game_that_was_cut_short_counts_in_no_skill_and_gets_no_praise(guest):
    def summary(game):
        return guest.read(f"/games/{game['id']}/summary")

    def give_up():
        game = guest.start("custom", rules={"pegs": 5, "colours": 8, "attempts": 10, "repeats": True})
        StoredGame.objects.filter(pk=game["id"]).update(secret="88888")
        advice = body_of(guest.post("/solver/advice", rules=game["rules"], rows=[]))["next"]
        return summary(guest.resign(guest.guess(game, advice)))

    for _ in range(5):
        give_up()
    progress = guest.read("/me/progress")
    assert (progress["skill"], progress["graph"], len(progress["games"])) == (None, [], 5)
    assert progress["games_to_skill"] == 5
    skills = [summary(guest.win(tries=3))["skill"] for _ in range(5)]
    last = give_up()
    assert (last["skill"], last["best_of_week"], last["recent"]) == (100, False, [])
    assert guest.read("/me/skill")["skill"] == pytest.approx(sum(skills) / 5)
