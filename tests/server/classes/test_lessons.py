from tests.support.classes import Classroom, begin
from tests.support.player import body_of, problem_of
from tests.support.rooms import knock, open_room
from tests.support.sweeping import sweep


def free_names(classroom, lesson):
    return [each["name"] for each in classroom.device().read(f"{lesson.path}/names")["items"]]


def test_a_lesson_is_for_its_class_and_shows_who_is_missing(classroom, teacher, new_guest, moderator, clock):
    lesson = classroom.lesson()
    assert classroom.lesson().code == lesson.code
    emma = classroom.sign_in("Emma")
    assert emma.read("/me/today")["lesson"] == lesson.code
    seated = lesson.admit(emma, "Another name")
    classroom.tap(lesson, "Hugo")
    assert lesson.lists("name", "handle") == [("Emma", None), ("Hugo", None)]
    assert [each["name"] for each in lesson.room["missing"]] == free_names(classroom, lesson) == ["Léa"]
    for outsider in (new_guest(), Classroom(teacher, "Zoé").sign_in("Zoé")):
        assert problem_of(knock(outsider, lesson.code, "Zoé")) == (404, "not_in_class")
    assert problem_of(knock(emma, open_room(new_guest()).code, "Emma")) == (403, "restricted")
    assert "Léa" not in classroom.device().get(f"{lesson.path}/door").content.decode()
    assert "Emma" not in moderator.page("/admin/rooms/seat/")

    lesson.start()
    clock.advance(seconds=3)
    seated.crack()
    assert teacher.read(f"{classroom.path_of('Emma')}/games")["items"] == classroom.table()["Emma"] == []
    lesson.end()
    clock.advance(days=380)
    sweep()
    assert classroom.table() == {"Emma": [1], "Hugo": [None], "Léa": [None]}


def test_names_are_listed_only_while_the_lesson_is_open_unlocked_and_takes_taps(classroom, teacher, clock):
    lesson = classroom.lesson()
    seat = lesson.room["missing"][0]["id"]

    def refusal():
        assert free_names(classroom, lesson) == []
        return problem_of(classroom.device().post(f"{lesson.path}/names/{seat}/sessions"))[1]

    body_of(lesson.change(locked=True))
    assert refusal() == "room_locked"
    body_of(lesson.change(locked=False))
    assert teacher.patch(classroom.path, cards_only=True).status_code == 204
    assert refusal() == "card_required"
    assert teacher.patch(classroom.path, cards_only=False).status_code == 204
    clock.advance(hours=12)
    assert refusal() == "room_finished"


def test_a_wrong_tap_opens_nothing_else_and_is_freed(classroom, clock):
    emma = classroom.sign_in("Emma")
    earlier = [emma.win(), begin(emma, classroom.homework())]
    emma.read(f"/games/{earlier[0]['id']}/summary")
    lesson = classroom.lesson()
    impostor = classroom.tap(lesson, "Emma")
    assert problem_of(classroom.device().post(f"{lesson.path}/names/{impostor.id}/sessions")) == (
        409,
        "name_taken",
    )
    for path in ("/me/sets", "/games", "/me/export", *(f"/games/{game['id']}" for game in earlier)):
        assert problem_of(impostor.player.get(path)) == (403, "restricted")
    assert impostor.player.patch("/pupil-sessions/current", own_device=True).status_code == 204
    assert (impostor.player.read("/me")["points"], impostor.player.read("/me/alerts")["sets"]) == (0, [])
    assert not impostor.player.read("/me")["pupil"]["own_device"]
    lesson.start()
    clock.advance(seconds=3)
    assert len(impostor.player.read(f"/games/{impostor.crack()['id']}/summary")["recent"]) == 1

    assert lesson.remove(impostor).status_code == 204
    assert classroom.tap(lesson, "Emma").id == impostor.id
    assert problem_of(impostor.player.get(lesson.path)) == (401, "not_signed_in")


def test_a_tap_whose_answer_was_lost_gets_its_seat(classroom):
    lesson = classroom.lesson()
    path, device = f"{lesson.path}/names/{lesson.room['missing'][0]['id']}/sessions", classroom.device()
    for _ in range(2):
        token = body_of(device.request("POST", path, headers={"Idempotency-Key": "tap"}), 201)["token"]
    device.token = token
    assert device.read(lesson.path)["me"]


def test_leaving_a_lesson_that_has_ended_signs_a_shared_device_out(classroom, teacher):
    lesson = classroom.lesson()
    own, shared = (classroom.sign_in(*each) for each in [("Emma", True), ("Hugo", False)])
    for pupil in (own, shared):
        lesson.admit(pupil, "")
    tapped = classroom.tap(lesson, "Léa").player
    lesson.start()
    lesson.end()
    following = f"/rooms/{body_of(teacher.post(f'{lesson.path}/successor'))['code']}"
    assert [each.get(following).status_code for each in (own, shared, tapped)] == [200] * 3
    assert shared.read("/me/today")
    again = classroom.lesson()
    again.start()
    again.end()
    body_of(teacher.post(f"{following}/finish"))
    assert [each.get(following).status_code for each in (own, shared, tapped)] == [200] * 3
    another = Classroom(teacher, "Zoé").lesson().path
    assert [own.get("/me/today").status_code, shared.get(another).status_code] == [200, 401]
    assert tapped.get("/me/today").status_code == 401
    assert [each.get(following).status_code for each in (own, shared, tapped)] == [200, 401, 401]
