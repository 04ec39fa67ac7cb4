"""What a racer is sent of their rival, a person or the computer."""

import json

import pytest

from pegwise.rules import score
from pegwise.server.moderation.models import Report
from pegwise.server.races import computer, models
from pegwise.server.rankings.ratings.models import RatedRace
from pegwise.server.rounds.models import Round
from tests.support.events import announced
from tests.support.in_process import secret_of
from tests.support.player import body_of
from tests.support.races import Racer, ask
from tests.support.sweeping import sweep

SECRET = "6543"


@pytest.fixture
def known_secret(monkeypatch):
    monkeypatch.setattr("pegwise.rules.Board.random_secret", lambda board: SECRET)


@pytest.fixture
def alone(guest, clock, known_secret):
    """Against a computer that cracks the code with its third row, after 30 seconds."""
    racer = Racer(guest, body_of(guest.post("/races/computer"))["room"])
    models.Racer.objects.update(computer_rows=[["2222", 5000], ["3344", 20_000], [SECRET, 30_000]])
    clock.advance(seconds=3)
    return racer


def test_clues_show_after_ones_own_row_and_colours_only_at_the_end(race, known_secret):
    with announced() as events:
        ada, bo = race()
        bo.play("2233", "2244", SECRET)
    assert (ada.race["rival"]["status"], ada.race["rival"]["clues"]) == (None, [])
    assert ada.lists("clues") == [([],), ([],)]
    ada.play("1111")
    assert [clue["exact"] for clue in ada.race["rival"]["clues"]] == [1, 1, 4]
    sent = json.dumps([ada.room, ada.player.read("/me/export"), [fields for _, fields, _ in events]])
    assert [code for code in ("2233", "2244", SECRET) if f'"{code}"' in sent] == []
    assert bo.sees("secret") == (None,)
    ada.play("1111")
    assert [row["code"] for row in ada.race["rival"]["rows"]] == ["2233", "2244", SECRET]
    assert ada.room["secret"] == SECRET


def test_a_rival_goes_by_their_nickname_until_a_moderator_hides_it(race, named, guest, moderator):
    ada, bo = race(guest, named("Bobby"))
    assert (ada.race["rival"]["name"], bo.race["rival"]["name"]) == ("Bobby", None)
    moderator.act(bo.player, "hide_nickname")
    assert "Bobby" not in json.dumps(ada.room)


def test_first_try_wins_in_races_raise_a_luck_flag(race, guest, new_guest, monkeypatch):
    monkeypatch.setattr("pegwise.server.races.services.reach", lambda seconds: 1000)
    for _ in range(5):
        lucky, rival = race(guest, new_guest())
        rival.miss()
        lucky.crack()
    sweep()
    assert list(Report.objects.values_list("kind", "player")) == [("luck", guest.read("/me")["id"])]


def test_the_computer_is_named_unrated_and_shows_each_clue_at_its_time(alone, clock, new_guest):
    assert alone.race["rival"]["computer"] == "medium"
    assert ask(new_guest()) is None
    alone.miss()
    for seconds, clues, next_row in [(4, 0, "08"), (1, 1, "23"), (15, 2, "33")]:
        clock.advance(seconds=seconds)
        assert (len(alone.race["rival"]["clues"]), alone.race["read_at"][-3:-1]) == (clues, next_row)
    assert "3344" not in json.dumps(alone.room["race"]["rival"])
    alone.miss()
    clock.advance(seconds=10)
    assert alone.gets("outcome", "unrated") == ("lost", "computer")
    assert not RatedRace.objects.exists()


@pytest.mark.parametrize(("misses", "seconds", "outcome"), [(2, 29, "won"), (1, 40, "won"), (3, 1, "lost")])
def test_nobody_waits_for_the_computer_to_finish(alone, clock, misses, seconds, outcome):
    alone.miss(misses)
    clock.advance(seconds=seconds)
    alone.crack()
    assert alone.race["outcome"] == outcome
    assert Racer(alone.player, alone.again()["room"]).race["rival"]["computer"]


@pytest.mark.parametrize(
    ("rating", "level"), [(1100, "easy"), (1500, "medium"), (1600, "hard"), (1900, "perfect")]
)
def test_the_computer_plays_near_the_rating_at_a_human_pace(rating, level):
    played = computer.play(rating, SECRET)
    codes, times = zip(*played.rows, strict=True)
    assert played.level == level
    assert score(SECRET, codes[-1]) == (4, 0) or len(codes) == 10
    assert 4000 * len(times) <= times[-1] < 240_000


def test_a_deleted_player_gives_up(race):
    ada, bo = race()
    ada.miss()
    bo.crack(misses=4)
    assert ada.player.delete("/me").status_code == 204
    assert (*bo.gets("outcome", "rated"), bo.race["rival"]["handle"]) == ("won", True, None)


def test_a_race_that_a_deletion_leaves_undecided_is_called_off(race):
    ada, bo = race()
    ada.miss()
    bo.miss()
    ada.player.delete("/me")
    assert bo.gets("called_off", "wait_until") == ("rival_left", None)


def test_a_guests_race_goes_on_as_the_accounts(race, new_guest):
    new_guest().sign_up("Ada")
    ada, bo = race()
    game = ada.miss()
    bo.miss(2)
    ada.player.sign_in("Ada").guess(game, secret_of(game))
    assert ada.gets("outcome", "rated") == ("won", True)
    export = ada.player.read("/me/export")
    assert (export["player"]["nickname"], export["race_rooms"][0]["outcome"]) == ("Ada", "won")


def test_a_race_between_a_guest_and_the_account_that_it_joins_is_called_off(race):
    ada, account = race()
    account.player.sign_up("Ada")
    ada.miss()
    account.miss()
    ada.player.sign_in("Ada")
    assert (Round.objects.get().deadline, account.race["unrated"]) == (None, "called_off")
    assert ask(account.player) is None
