"""Racing a friend by a link, the sign that someone waits, and races in a history."""

from importlib import import_module

import pytest
from django.apps import apps

from pegwise.server.races.models import Invite
from pegwise.server.rounds.models import Round
from tests.support.in_process import at_once
from tests.support.player import body_of, problem_of
from tests.support.races import Racer, ask, pair
from tests.support.sweeping import sweep

NOBODY = {"someone_waits": False, "friend_waits": None}


def invite(player):
    return body_of(player.post("/races/invites"), 201)["code"]


def wait(player, code):
    return body_of(player.post(f"/races/invites/{code}/queue"))["room"]


def test_the_race_starts_once_both_have_the_page_in_view(named, nobody, clock):
    ada, bo, stranger = named("Ada"), named("Bo"), named("Cy")
    code = invite(ada)
    assert (invite(ada), wait(ada, code), ask(stranger)) == (code, None, None)
    assert nobody.read(f"/races/invites/{code.lower()}")["friend"]["nickname"] == "Ada"
    ada.delete("/races/queue")
    clock.advance(minutes=14)
    assert wait(bo, code) is None
    assert ada.read("/races/queue") == ada.read("/me/today")["races"] == NOBODY | {"friend_waits": code}
    assert problem_of(stranger.post(f"/races/invites/{code}/queue")) == (409, "invite_taken")
    race = wait(ada, code)
    assert race == wait(bo, code) is not None
    clock.advance(seconds=3)
    Racer(ada, race).crack()
    Racer(bo, race).miss()
    assert Racer(ada, race).gets("outcome", "rated") == ("won", True)
    assert problem_of(bo.post(f"/races/invites/{code}/queue")) == (404, "unknown_invite")


def test_a_link_lasts_fifteen_minutes_and_its_maker_never_goes_to_a_stranger(
    transactional_db, new_guest, clock
):
    ada, bo = new_guest(), new_guest()
    code = invite(ada)
    clock.advance(minutes=15, seconds=-1)
    wait(ada, code)
    clock.advance(seconds=2)
    assert problem_of(bo.post(f"/races/invites/{code}/queue")) == (404, "unknown_invite")
    assert (bo.read("/races/queue"), ask(bo)) == (NOBODY, None)
    sweep()
    assert not Invite.objects.exists()


def test_of_those_who_tap_together_one_takes_it(transactional_db, new_guest):
    code, others = invite(new_guest()), [new_guest() for _ in range(4)]
    answers = at_once(*[lambda each=each: each.post(f"/races/invites/{code}/queue") for each in others])
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]


def test_only_its_players_can_cancel_a_link(new_guest):
    ada, bo = new_guest(), new_guest()
    code = invite(ada)
    bo.delete(f"/races/invites/{code}")
    assert wait(bo, code) is None
    bo.delete(f"/races/invites/{code}")
    assert problem_of(ada.get(f"/races/invites/{code}")) == (404, "unknown_invite")


def test_a_blocked_player_neither_takes_a_link_nor_shows_as_waiting(new_guest, clock):
    ada, bo = pair(new_guest(), new_guest())
    ada.player.post(f"/players/{ada.race['rival']['handle']}/block")
    clock.advance(minutes=5)
    assert ada.race["called_off"]
    ask(bo.player)
    assert (ada.player.read("/races/queue"), new_guest().read("/races/queue")["someone_waits"]) == (
        NOBODY,
        True,
    )
    assert bo.player.read("/races/queue") == NOBODY
    assert problem_of(bo.player.post(f"/races/invites/{invite(ada.player)}/queue")) == (404, "unknown_invite")


def test_a_link_follows_a_merge(new_guest):
    guest, friend = new_guest(), new_guest()
    new_guest().sign_up("Lucie")
    guest.win()
    code = invite(guest)
    guest.sign_in("Lucie")
    assert [each["code"] for each in guest.read("/me/export")["race_invites"]] == [code]
    assert wait(friend, code) is None is not wait(guest, code)


@pytest.mark.parametrize("deleted_by_an_earlier_release", [False, True])
def test_a_race_stays_whole_in_the_history(named, clock, deleted_by_an_earlier_release):
    ada, bo = pair(named("Ada"), named("Bo"))
    clock.advance(seconds=3)
    bo.miss(2)
    game, race = ada.crack(misses=1), ada.race
    clock.advance(days=400)
    sweep()
    if deleted_by_an_earlier_release:
        Round.objects.all().delete()
        import_module("pegwise.server.races.migrations.0006_rounds_of_old_races").rebuild(apps, None)
    [listed] = ada.player.read("/me/races", games=game["id"])["items"]
    assert (listed["rival"]["name"], listed["rating_change"]) == ("Bo", race["rating_after"] - 1500)
    assert Racer(ada.player, listed["code"]).race | {"first_row_by": race["first_row_by"]} == race
    assert bo.player.read("/me/races", games=game["id"])["items"] == []
    bo.player.delete("/me")
    assert ada.player.read("/me/races", games=game["id"])["items"][0]["rival"]["handle"] is None
    ada.player.delete("/me")
    assert not Round.objects.exists()
