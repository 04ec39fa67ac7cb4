"""Names in any script pass, and only those that are spelt or look alike count as one."""

import pytest

from benchmarks.names import as_nicknames, world_names
from pegwise.server.names.keys import resembles_removed
from pegwise.server.names.models import Word
from tests.support.moderator import board, report
from tests.support.player import body_of, problem_of

REAL = ("Семён", "黄诗婷", "طلعت", "Salopek", "Nazlı", "علی\u200cرضا", "ジョン・スミス", "李娜", "คำพอง")


@pytest.mark.parametrize("name", [*REAL, "Léa & Tom", "CM1/CM2", "5°B", "5ºB", "A+, B", "Marcel·la"])
def test_a_name_is_kept_as_it_is_spelt(guest, name):
    assert body_of(guest.patch("/me", nickname=name))["nickname"] == name
    assert body_of(guest.post("/groups", name=name))["name"] == name


@pytest.mark.slow
@pytest.mark.any_database
def test_first_names_of_the_world_pass():
    found = as_nicknames(set().union(*world_names().values()))
    assert len(found["accepted"]) > 18_000
    assert {len(name) for name in found["too_short"]} == {1}
    assert all(";" in name for name in found["character"])
    assert set(found["offensive"]) <= {"Kike", "Nazi"}
    assert set(found) <= {"accepted", "queued", "too_short", "character", "offensive"}


@pytest.mark.parametrize(
    "pasted", ["Al\u200bice", "\ufeffAlice\u200e", "Al\u00adice", "Al\u200dice", "Alice\ufe0f"]
)
def test_invisible_characters_are_dropped(guest, pasted):
    assert body_of(guest.patch("/me", nickname=pasted))["nickname"] == "Alice"


@pytest.mark.parametrize(
    "names", [("Ella", "Elia"), ("王小明", "汪晓明"), ("Ian", "Lan"), ("Вера", "Vera"), ("कमल", "कोमल")]
)
def test_names_that_only_sound_alike_have_two_owners(named, guest, moderator, names):
    _, second = map(named, names)
    report(guest, "nickname", names[1].upper())
    moderator.decide(moderator.queue()[0], "rename_player", new_name="Renamed")
    assert second.read("/me")["nickname"] == "Renamed"


@pytest.mark.parametrize(
    "names", [("Ella", "ElIa"), ("Tom", "ТОМ"), ("Sam", "Sarn"), ("Bjørn", "B.jorn"), ("مهدی", "مهدي")]
)
def test_names_that_look_alike_have_one(named, guest, names):
    named(names[0])
    assert problem_of(guest.patch("/me", nickname=names[1])) == (409, "nickname_taken")


def test_a_match_by_sound_is_only_queued_unless_the_host_listed_it(named, guest, moderator):
    named("Семён")
    assert len(moderator.queue()) == 1
    Word.objects.create(text="Дурак")
    for name in ("ты дурак", "merde王", "рutе"):
        assert guest.patch("/me", nickname=name).json()["rule"] == "offensive"


@pytest.mark.parametrize(
    "name", ["Jews must die", "Arabs are rats", "Kill jews", "Sales arabes", "Les juifs dehors", "muslimscum"]
)
def test_a_people_beside_violence_or_contempt_is_refused(guest, name):
    assert guest.patch("/me", nickname=name).json()["rule"] == "offensive"


def test_the_games_owner_is_staff_and_any_other_is_not(guest):
    for name in ("Pegwise Owner", "Fondateur Pegwise", "PegwiseDev"):
        assert guest.patch("/me", nickname=name).json()["rule"] == "staff"
    guest.named("Dog Owner")


@pytest.mark.parametrize("name", ["Grumpyx", "xGrumpy", "Grummpy 2", "The Grumpys"])
def test_a_letter_more_brings_a_hidden_or_changed_nickname_back(named, moderator, name):
    player = named("Grumpy", tries=1)
    moderator.act(player, "hide_nickname")
    assert board(player.named(name)) == []
    moderator.act(player.named("Grumpy"), "rename_player", new_name="Happy")
    assert player.patch("/me", nickname=name).json()["rule"] == "removed"
    assert not resembles_removed("Grumpiest", "Grumpy")
