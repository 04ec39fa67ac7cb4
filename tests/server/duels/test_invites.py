from functools import partial
from io import BytesIO
from urllib.parse import quote

import pytest
import segno

from pegwise.server.duels.models import Duel, Seat
from pegwise.server.games.models import StoredGame
from pegwise.server.passes.models import Pass
from tests.support.duels import accept, beat, invite, listed, meet
from tests.support.in_process import at_once
from tests.support.player import body_of, problem_of
from tests.support.sweeping import sweep

NO_REPEATS = {"pegs": 5, "colours": 8, "attempts": 3, "repeats": False}


def test_an_invite_waits_until_a_secret_takes_its_seat(ada, bob, nobody, clock):
    waiting = invite(ada, "12345", rules=NO_REPEATS)
    assert (waiting["status"], waiting["game"], waiting["opponent_rows"]) == ("waiting", None, [])
    assert len(waiting["invite"]) == 6
    assert not set(waiting["invite"]) & set("O0I1")
    for viewer, own in ((ada, waiting["id"]), (bob, None), (nobody, None)):
        seen = viewer.read(f"/invites/{waiting['invite']}")
        assert (seen["rules"], seen["duel"]) == (NO_REPEATS, own)
    assert problem_of(accept(ada, waiting["invite"], "12345")) == (409, "own_invite")
    clock.advance(days=6)
    joined = body_of(accept(bob, waiting["invite"], "8 7 6 5 4"), 201)
    assert (joined["id"], joined["status"], joined["invite"]) == (waiting["id"], "playing", None)
    assert listed(ada, "status", "deadline") == [("playing", "2027-04-04T11:00:00Z")]


@pytest.mark.parametrize("typed", [" k7m-4qx ", "K7M 4QX", "k7m.4qx", "Ｋ７Ｍ４ＱＸ"])
def test_an_invite_can_be_typed_any_way(ada, bob, typed):
    waiting = invite(ada)
    Duel.objects.update(invite="K7M4QX")
    assert bob.read(f"/invites/{quote(typed)}")["code"] == "K7M4QX"
    assert body_of(accept(bob, quote(typed)))["id"] == waiting["id"]


def test_each_invite_that_cannot_be_taken_says_why(ada, bob, guest, clock):
    expired = invite(ada)
    clock.advance(days=7)
    taken, cancelled = invite(ada), invite(ada)
    body_of(accept(guest, taken["invite"]))
    assert ada.delete(f"/duels/{cancelled['id']}").status_code == 204
    for code, problem in {
        "AAAAAAA": (404, "unknown_invite"),
        "-": (404, "unknown_invite"),
        expired["invite"]: (409, "invite_expired"),
        taken["invite"]: (409, "invite_taken"),
        cancelled["invite"]: (409, "invite_cancelled"),
    }.items():
        assert problem_of(bob.get(f"/invites/{code}")) == problem_of(accept(bob, code)) == problem
        assert "duel" not in bob.get(f"/invites/{code}").json()
    assert accept(guest, taken["invite"]).json()["duel"] == taken["id"]
    for player, own in ((guest, taken), (ada, taken), (ada, expired), (ada, cancelled)):
        assert player.get(f"/invites/{own['invite']}").json()["duel"] == own["id"]
    assert problem_of(ada.delete(f"/duels/{taken['id']}")) == (409, "duel_started")
    assert listed(ada, "id", "status") == [(taken["id"], "playing"), (expired["id"], "expired")]
    clock.advance(days=31)
    sweep()
    assert listed(ada, "id") == [(taken["id"],)]


@pytest.mark.parametrize(("secret", "code"), [("11234", "invalid_secret"), ("1234", "invalid_code")])
def test_a_secret_that_breaks_the_rules_takes_no_seat(ada, bob, secret, code):
    assert problem_of(ada.post("/duels", opponent="online", secret=secret, rules=NO_REPEATS)) == (422, code)
    waiting = invite(ada, "12345", rules=NO_REPEATS)
    assert problem_of(accept(bob, waiting["invite"], secret)) == (422, code)
    assert (listed(ada, "status"), listed(bob)) == ([("waiting",)], [])


def test_a_duel_is_its_players_alone(ada, bob, guest):
    path = beat(ada, bob)[0].path
    answers = [guest.get(path), guest.get(f"{path}/qr.svg"), guest.delete(path), guest.post(f"{path}/block")]
    for answer in [*answers, guest.post(f"{path}/rematch", secret="1234")]:
        assert problem_of(answer) == (404, "not_found")


def test_the_qr_code_holds_the_link(ada, configure):
    configure(local_url="http://home.test:8000")
    waiting, expected = invite(ada), BytesIO()
    link = f"http://home.test:8000/join/{waiting['invite']}"
    segno.make_qr(link, error="m").save(expected, "svg", scale=8, light="#fff")
    assert ada.get(f"/duels/{waiting['id']}/qr.svg").content == expected.getvalue()


@pytest.mark.parametrize("limit", [1, 2, 3, 20])
def test_the_list_puts_those_that_wait_for_the_player_first(ada, bob, clock, limit):
    made = []
    for make in (meet, meet, lambda *_: invite(ada), lambda *pair: [meet(*pair)[0].crack(2)], beat, beat):
        duel = make(ada, bob)
        made.append(duel["id"] if "id" in duel else duel[0].duel["id"])
        clock.advance(hours=1)
    seen, cursor = [], ""
    while cursor is not None:
        page = ada.read("/duels", limit=limit, cursor=cursor)
        assert 0 < len(page["items"]) <= limit
        seen, cursor = seen + [duel["id"] for duel in page["items"]], page["next"]
    assert seen == [made[index] for index in (1, 0, 3, 2, 5, 4)]
    assert listed(ada, "waits_for_me", status="open") == [(True,), (True,), (False,), (False,)]
    assert listed(ada, "status", status="finished") == [("finished",)] * 2
    assert problem_of(ada.get("/duels", cursor="nonsense")) == (422, "invalid_input")


@pytest.mark.parametrize("limit", [1, 20])
def test_finished_duels_are_ordered_and_dated_by_their_end_for_both_players(ada, bob, clock, limit):
    slow, quit_early, played_on = (meet(ada, bob) for _ in range(3))
    slow[0].crack()
    quit_early[0].give_up()
    played_on[0].crack()
    played_on[1].miss()
    for last_move in (quit_early[1].crack, slow[1].crack, played_on[1].crack):
        clock.advance(days=1)
        last_move()
    expected = [
        (slow[0].duel["id"], "2027-03-24T11:00:00Z"),
        (quit_early[0].duel["id"], "2027-03-23T11:00:00Z"),
        (played_on[0].duel["id"], "2027-03-22T11:00:00Z"),
    ]
    for player in (ada, bob):
        seen, cursor = [], ""
        while cursor is not None:
            page = player.read("/duels", status="finished", limit=limit, cursor=cursor)
            seen, cursor = seen + [(duel["id"], duel["ended_at"]) for duel in page["items"]], page["next"]
        assert seen == expected


def test_the_pass_is_needed_to_start_and_not_to_finish(ada, bob, configure):
    first, second = meet(ada, bob)
    waiting = invite(ada)
    configure(pass_required=True)
    first.crack()
    assert second.crack().duel["outcome"] == "draw"
    refused = [ada.post("/duels", opponent=opponent, secret="1234") for opponent in ("easy", "online")]
    for answer in [*refused, accept(bob, waiting["invite"]), first.rematch()]:
        assert problem_of(answer) == (403, "pass_required")
    Pass.objects.create(player_id=Seat.objects.get(game=second.game["id"]).player_id)
    body_of(accept(bob, waiting["invite"]))


@pytest.mark.usefixtures("transactional_db")
def test_eight_players_accepting_at_once_get_one_seat(ada, new_guest):
    code = invite(ada)["invite"]
    answers = at_once(*[partial(accept, new_guest(), code) for _ in range(8)])
    assert [problem_of(one) for one in answers if one.status_code != 201] == [(409, "invite_taken")] * 7
    assert Seat.objects.count() == StoredGame.objects.count() == 2


@pytest.mark.usefixtures("transactional_db")
def test_an_invite_is_either_cancelled_or_taken(ada, bob):
    for _ in range(4):
        waiting = invite(ada)
        answers = at_once(
            partial(ada.delete, f"/duels/{waiting['id']}"), partial(accept, bob, waiting["invite"])
        )
        assert [answer.status_code for answer in answers] in ([204, 409], [409, 201])
