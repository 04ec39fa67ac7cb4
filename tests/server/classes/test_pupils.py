import pytest
from django.apps import apps

from pegwise.server.players.models import Player
from pegwise.server.players.receipts.models import Receipt
from tests.support.classes import Classroom, begin
from tests.support.player import PASSWORD, body_of, problem_of
from tests.support.sweeping import sweep


def all_that_is_stored():
    return str([list(model.objects.values()) for model in apps.get_models()])


def test_two_of_a_name_are_told_apart_and_no_word_list_applies(teacher):
    assert list(Classroom(teacher, "Léa", " léa ", "Le\u0301a", "Kike", "明").pupils) == [
        "Léa",
        "léa 2",
        "Léa 3",
        "Kike",
        "明",
    ]


@pytest.mark.parametrize(
    ("pupils", "refusal"),
    [(["Emma", " "], "invalid_name"), (["M" * 21], "invalid_name"), (["Emma"] * 101, "invalid_input")],
)
def test_a_bad_list_saves_nothing(teacher, pupils, refusal):
    assert problem_of(teacher.post("/classes", name="6B", pupils=pupils)) == (422, refusal)
    assert (teacher.read("/classes")["items"], Player.objects.count()) == ([], 1)


def test_limits_and_who_can_teach(teacher, new_guest, configure):
    assert problem_of(new_guest().post("/classes", name="6B", pupils=[])) == (409, "not_an_account")
    full = Classroom(teacher, *["Emma"] * 100)
    assert problem_of(teacher.post(f"{full.path}/pupils", pupils=["Hugo"])) == (409, "class_full")
    for _ in range(29):
        Classroom(teacher)
    assert problem_of(teacher.post("/classes", name="6B", pupils=[])) == (409, "too_many_classes")
    configure(pass_required=True)
    assert problem_of(teacher.post(f"{full.path}/lessons")) == (403, "pass_required")
    assert full.sign_in("Emma").start("daily-challenge")


def test_a_lost_answer_makes_one_class_and_no_receipt_holds_a_card(teacher):
    first, again = (
        body_of(
            teacher.request("POST", "/classes", {"name": "6B", "pupils": ["Emma"]}, {"Idempotency-Key": "k"})
        )
        for _ in range(2)
    )
    assert first == again
    assert first["pupils"][0]["card"] not in str(list(Receipt.objects.values()))


def test_a_card_is_read_however_it_is_typed_and_merges_nobody(classroom, new_guest):
    card, guest = classroom.pupils["Emma"]["card"], new_guest()
    guest.win()
    pupil = classroom.device()
    pupil.token = body_of(guest.post("/pupil-sessions", card=f" {card[:4].lower()}-{card[4:8]} {card[8:]}"))[
        "token"
    ]
    assert pupil.read("/me")["pupil"] == {
        "name": "Emma",
        "own_device": False,
        "lesson": None,
        "seat_only": False,
    }
    assert (pupil.stats("played"), guest.stats("played")) == ((0,), (1,))
    pupil.win()
    assert body_of(pupil.post("/sessions", nickname="Teacher", password=PASSWORD))["merged"] is False
    assert classroom.teacher.read("/leaderboards/points")["items"] == []
    assert problem_of(guest.post("/pupil-sessions", card="A" * 12)) == (404, "unknown_card")


def test_a_shared_device_is_signed_out_after_thirty_idle_minutes(classroom, clock):
    own, active, reading = (classroom.sign_in("Emma", own_device) for own_device in (True, False, False))
    clock.advance(minutes=29)
    active.start()
    reading.read("/me")
    clock.advance(minutes=2)
    assert [each.get("/me").status_code for each in (own, active, reading)] == [200, 200, 401]
    assert active.patch("/pupil-sessions/current", own_device=True).status_code == 204
    clock.advance(days=100)
    sweep()
    assert [each.get("/me").status_code for each in (own, active)] == [200, 200]


def test_a_new_card_kills_the_old_and_a_move_keeps_the_work(classroom, teacher):
    emma, card, homework = classroom.sign_in("Emma"), classroom.pupils["Emma"]["card"], classroom.homework()
    game = emma.solve(begin(emma, homework))
    assert teacher.post(f"{classroom.path_of('Emma')}/card").status_code == 204
    assert problem_of(emma.get("/me")) == (401, "not_signed_in")
    assert problem_of(classroom.device().post("/pupil-sessions", card=card)) == (404, "unknown_card")

    other = Classroom(teacher, "Emma", name="6e C")
    theirs = other.homework()
    assert teacher.patch(classroom.path_of("Emma"), class_id=other.id).status_code == 204
    moved = other.sign_in("Emma 2")
    assert list(classroom.pupils) == ["Hugo", "Léa"]
    assert [each["id"] for each in moved.read("/me/sets")["items"]] == [theirs["id"]]
    for reader, path in [(moved, "/games"), (teacher, f"{other.path_of('Emma 2')}/games")]:
        assert [each["id"] for each in reader.read(path)["items"]] == [game["id"]]


@pytest.mark.parametrize("how", ["pupil", "class", "teacher", "time"])
def test_nothing_of_a_deleted_pupil_stays(classroom, teacher, clock, how):
    emma, lesson = classroom.sign_in("Emma"), classroom.lesson()
    card, game = classroom.pupils["Emma"]["card"], emma.miss(begin(emma, classroom.homework()))
    lesson.admit(emma, "")
    lesson.start()
    if how == "time":
        clock.advance(days=390)
        assert teacher.read(classroom.path)["expires_at"].startswith("2029-05-15")
        clock.advance(days=390)
        sweep()
        assert emma.read("/me")
        clock.advance(days=6)
    else:
        path = {"pupil": classroom.path_of("Emma"), "class": classroom.path, "teacher": "/me"}[how]
        assert teacher.delete(path, password=PASSWORD).status_code == 204
        assert "Emma" not in all_that_is_stored()
    sweep()
    sweep()
    stored = all_that_is_stored()
    assert [each for each in ("Emma", "emma", card, game["id"]) if each in stored] == []
    assert Player.objects.count() == {"pupil": 3, "teacher": 0}.get(how, 1)
    assert emma.get("/me").status_code == 401


def test_exports_tell_of_the_class_and_hold_no_card(classroom, teacher):
    own = classroom.sign_in("Emma").read("/me/export")
    assert (own["player"]["pupil_name"], own["pupil_of"]) == ("Emma", "6e B")
    [exported] = teacher.read("/me/export")["classes"]
    assert [pupil["name"] for pupil in exported["pupils"]] == ["Emma", "Hugo", "Léa"]
    assert classroom.pupils["Emma"]["card"] not in f"{own} {exported}"
