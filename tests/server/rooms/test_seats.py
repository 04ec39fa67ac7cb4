"""Hosting a room, and getting into one."""

import pytest

from pegwise.server.rate_limits import ROOMS
from tests.support.in_process import LocalPlayer
from tests.support.player import body_of, problem_of
from tests.support.rooms import MISS, SECRET, Host, fill, knock, open_room

STANDARD = {"pegs": 4, "colours": 6, "attempts": 10, "repeats": True}


def test_a_room_needs_no_setting_and_its_settings_change_in_the_lobby(gather, configure):
    configure(local_url="http://192.168.1.20:8000")
    host, ada = gather("Ada")
    settings = ("rules", "rounds", "seconds", "host_plays", "shows_ranking", "locked")
    assert ada.sees(*settings) == (STANDARD, 3, 240, False, True, False)
    assert host.sees("status", "round", "join_url") == (
        "lobby",
        0,
        f"http://192.168.1.20:8000/room/{host.code}",
    )
    host.change(rounds=10, seconds=None, rules=STANDARD | {"pegs": 5})
    host.change(shows_ranking=False)
    assert ada.sees(*settings) == (STANDARD | {"pegs": 5}, 10, None, False, False, False)
    host.start(secret=None)
    assert problem_of(host.change(rounds=2)) == (409, "room_started")
    assert body_of(host.change(rounds=10, locked=True))["locked"]


def test_a_bad_setting_is_refused_by_name(gather):
    [host] = gather()
    for field, value in [("rounds", 0), ("rounds", 11), ("seconds", 29), ("seconds", 601), ("host_plays", 1)]:
        for refusal in (host.player.post("/rooms", **{field: value}), host.change(**{field: value})):
            assert (*problem_of(refusal), refusal.json()["field"]) == (422, "invalid_input", field)
    impossible = STANDARD | {"pegs": 5, "colours": 4, "repeats": False}
    for refusal in (host.player.post("/rooms", rules=impossible), host.change(rules=impossible)):
        assert problem_of(refusal) == (422, "invalid_rules")
    assert problem_of(host.player.post("/rooms", host_plays=True, name="")) == (422, "invalid_name")
    assert [room["rules"] for room in host.player.read("/rooms")["items"]] == [STANDARD]


def test_a_name_needs_only_to_differ_from_the_others_in_its_room(gather, new_guest):
    host, emma, *_ = gather("Emma", "Zoé", "Lia", "Ila", "Q", "李", "Marie-Charlotte Anne")
    new_guest().named("Emma")
    gather("Emma")
    second = new_guest()
    suggestions = {" EMMA ": "EMMA 2", "z oé": "z oé 2", "marie-charlotte anne": "marie-charlotte an 2"}
    for typed, suggestion in suggestions.items():
        refusal = knock(second, host.code, typed)
        assert (*problem_of(refusal), refusal.json()["suggestion"]) == (409, "name_taken", suggestion)
    for typed, rule in {
        " ": "too_short",
        "x" * 21: "too_long",
        "=1+1": "character",
        "Fuck": "offensive",
    }.items():
        refusal = knock(second, host.code, typed)
        assert (*problem_of(refusal), refusal.json()["rule"]) == (422, "invalid_name", rule)
    second = host.admit(second, "Emma 2")
    assert knock(new_guest(), host.code, "Emma").json()["suggestion"] == "Emma 3"
    assert problem_of(host.rename(second, "emma")) == (409, "name_taken")
    body_of(host.rename(second, "Emma B"))
    body_of(host.rename(emma, "EMMA"))
    names = emma.lists("name")
    assert (names[0], names[-1]) == (("EMMA",), ("Emma B",))


def test_scanning_the_code_again_gives_the_same_seat_however_it_is_typed(under_way):
    host, ada, _ = under_way("Ada", "Bo")
    game = ada.play(MISS)
    host.change(locked=True)
    for typed in (
        host.code.lower(),
        f"{host.code[:3]}-{host.code[3:]}",
        f"%20{host.code[:3]}%20{host.code[3:]}",
    ):
        room = body_of(knock(ada.player, typed, "Bo"), 200)
        assert (room["me"], room["game"], room["players"][0]["name"]) == (ada.id, game, "Ada")
    assert host.sees("player_count") == (2,)


def test_a_removed_player_can_come_back_unless_barred_or_locked_out(gather, new_guest):
    host, ada, bo = gather("Silly", "Bo")
    assert problem_of(bo.player.delete(f"{host.path}/players/{ada.id}")) == (404, "not_the_host")
    assert problem_of(gather()[0].remove(ada)) == (404, "unknown_player")
    host.remove(ada)
    assert problem_of(ada.player.get(host.path)) == (404, "removed_from_room")
    assert ada.player.read("/rooms")["items"] == []
    host.admit(new_guest(), "Silly")
    host.change(locked=True)
    for player in (ada.player, new_guest()):
        assert problem_of(knock(player, host.code, "Ada")) == (409, "room_locked")
    host.change(locked=False)
    assert host.admit(ada.player, "Ada").id == ada.id
    host.remove(ada, bar=True)
    host.remove(ada)
    ada.leave()
    assert ada.player.get(host.path).json()["rule"] == "barred"
    assert problem_of(knock(ada.player, host.code, "Ada")) == (409, "barred")


def test_a_room_holds_200(gather, new_guest):
    host, ada = gather("Ada")
    fill(host, 198)
    host.admit(new_guest(), "Bo")
    door, late = LocalPlayer().read(f"{host.path}/door"), new_guest()
    assert (door["full"], door["player_count"], door["inside"]) == (True, 200, False)
    assert problem_of(knock(late, host.code, "Cy")) == (409, "room_full")
    ada.leave()
    host.admit(late, "Cy")


def test_a_host_either_plays_or_may_set_the_secret(named, new_guest, clock):
    host = open_room(named("Teacher"), host_plays=True)
    assert host.lists("id", "name") == [(host.id, "Teacher")]
    assert problem_of(host.leave()) == (409, "host_stays")
    assert problem_of(host.player.post(f"{host.path}/rounds", number=1, secret=SECRET)) == (
        422,
        "secret_not_allowed",
    )
    assert body_of(host.change(host_plays=False))["players"] == []
    host.admit(new_guest(), "Ada")
    assert host.start()["game"] is None
    assert problem_of(knock(host.player, host.code, "Sly")) == (409, "host_not_playing")
    assert problem_of(host.change(host_plays=True)) == (409, "room_started")

    for player, name in [(new_guest(), None), (host.player, "Miss")]:
        host = open_room(player)
        assert body_of(host.change(host_plays=True, name=name))["players"][0]["name"] == (name or "Host")
        assert host.start(secret=None)["game"]["status"] == "playing"


def test_a_host_who_signs_in_elsewhere_is_still_the_host(gather):
    host, _ = gather("Ada")
    host.player.sign_up("Teacher")
    assert Host(LocalPlayer().sign_in("Teacher"), host.room).start()["hosting"]


def test_playing_again_moves_everyone_once_and_keeps_the_old_room(gather, new_guest, clock):
    host, ada, bo, cy = gather("Ada", "Bo", "Cy", seconds=60)

    def again():
        return host.player.post(f"{host.path}/successor")

    assert problem_of(again()) == (409, "room_not_started")
    host.start()
    assert (
        problem_of(again()) == problem_of(host.player.post(f"{host.path}/finish")) == (409, "round_under_way")
    )
    host.remove(bo, bar=True)
    cy.leave()
    clock.advance(seconds=3)
    ada.crack()
    code = body_of(again(), 201)["code"]
    assert body_of(again(), 200)["code"] == code
    assert (ada.sees("status", "next"), ada.lists("points")) == (("finished", code), [(190,)])
    moved = ada.player.read(f"/rooms/{code}")
    assert (moved["status"], moved["seconds"], moved["game"]) == ("lobby", 60, None)
    assert [(each["name"], each["points"], each["rank"]) for each in moved["players"]] == [("Ada", 0, None)]
    assert [room["code"] for room in ada.player.read("/rooms")["items"]] == [code, host.code]
    assert problem_of(knock(bo.player, code, "Bo")) == (409, "barred")
    assert problem_of(knock(new_guest(), host.code, "Di")) == (409, "room_finished")

    clock.advance(days=1)
    assert problem_of(ada.player.get(f"/rooms/{code}")) == (404, "unknown_room")
    assert ada.sees("next") == (None,)
    assert body_of(again(), 201)["code"] != code


def test_the_host_can_finish_before_the_last_round(under_way):
    host, ada = under_way("Ada")
    ada.crack()
    body_of(host.player.post(f"{host.path}/finish"))
    assert ada.sees("status", "round", "rounds", "next", "closed") == ("finished", 1, 3, None, False)
    host.player.delete("/me")
    assert ada.sees("closed") == (True,)


def test_playing_needs_no_pass(gather, new_guest, configure, clock):
    [host] = gather()
    configure(pass_required=True)
    ada = host.admit(new_guest(), "Ada")
    host.start()
    clock.advance(seconds=3)
    assert ada.crack()["points"] == 190


@pytest.fixture
def limits(configure):
    configure(rate_limits=True)


def test_new_rooms_are_limited(guest, limits):
    answers = [guest.post("/rooms", rounds=1).status_code for _ in range(ROOMS.amount + 1)]
    assert answers == [201] * ROOMS.amount + [429]


def test_guessing_codes_is_limited_but_not_for_ones_own_room(gather, limits):
    host, ada = gather("Ada")
    [other] = gather()
    wrong = [ada.player.get("/rooms/AAAAAA"), knock(ada.player, "AAAAAA", "Ada")]
    wrong += [ada.player.get("/rooms/AAAAAA/door") for _ in range(18)]
    assert set(map(problem_of, wrong)) == {(404, "unknown_room")}
    for refusal in (
        ada.player.get(other.path),
        ada.player.get(f"{other.path}/door"),
        knock(ada.player, other.code, "A"),
    ):
        assert problem_of(refusal) == (429, "rate_limited")
    assert ada.sees("me") == (ada.id,)
    ada.leave()
    host.admit(ada.player, "Ada")


def test_a_school_behind_one_address_can_each_mistype_the_code(gather, nobody, new_guest, limits):
    [host] = gather()
    assert {nobody.get("/rooms/AAAAAA/door").status_code for _ in range(300)} == {404}
    assert nobody.read(f"{host.path}/door")["status"] == "lobby"
    host.admit(new_guest(), "Ada")


def test_names_that_differ_by_more_than_case_and_spaces_share_a_room(gather):
    names = ["Hùng", "Hưng", "Ella", "Elia", "王小明", "汪晓明", "Zoé", "Zoe", "Léa & Tom", "5°B"]
    assert gather(*names)[0].lists("name") == [(name,) for name in names]


def test_the_host_can_lift_a_bar_but_not_a_moderators(gather, moderator):
    host, ada, bo = gather("Ada", "Bo")
    host.remove(ada, bar=True)
    moderator.decide(f"/admin/rooms/seat/{bo.id}/change/", "remove_seat")
    assert host.sees("barred") == ([{"id": ada.id, "name": "Ada"}],)
    assert problem_of(ada.player.delete(f"{host.path}/players/{ada.id}/bar")) == (404, "not_the_host")
    assert problem_of(host.player.delete(f"{host.path}/players/{bo.id}/bar")) == (409, "barred_by_moderator")
    assert host.player.delete(f"{host.path}/players/{ada.id}/bar").status_code == 204
    assert (host.admit(ada.player, "Ada").id, ada.sees("barred")) == (ada.id, ([],))


def test_a_room_that_a_thousand_have_passed_through_says_so_at_its_door(gather, new_guest, monkeypatch):
    monkeypatch.setattr("pegwise.server.rooms.seats.MAX_SEATS", 2)
    host, ada, _ = gather("Ada", "Bo")
    ada.leave()
    late = new_guest()
    assert [player.read(f"{host.path}/door")["full"] for player in (late, ada.player)] == [True, False]
    assert knock(late, host.code, "Cy").json()["rule"] == "passed_through"
    host.admit(ada.player, "Ada")


def test_a_title_is_checked_shown_and_kept_by_playing_again(under_way, moderator):
    host, ada = under_way("Ada", title="  CM1/CM2  5°B ")
    assert ada.sees("title") == ("CM1/CM2 5°B",)
    assert host.change(title="merde").json()["rule"] == "offensive"
    body_of(host.change(title="Blue Tits"))
    assert "Blue Tits" in moderator.page()
    ada.crack()
    assert body_of(host.player.post(f"{host.path}/successor"))["title"] == "Blue Tits"
    assert body_of(host.change(title=None))["title"] is None


def test_a_host_deletes_a_room_and_its_players_keep_their_games(under_way):
    host, ada = under_way("Ada")
    game = ada.play(MISS)
    assert problem_of(ada.player.delete(host.path)) == (404, "not_the_host")
    assert host.player.delete(host.path).status_code == 204
    assert problem_of(ada.player.get(host.path)) == (404, "unknown_room")
    kept = ada.player.read(f"/games/{game['id']}")
    assert (kept["rows"], kept["end_reason"], kept["secret"]) == (game["rows"], "ended_by_host", SECRET)
