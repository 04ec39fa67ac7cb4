"""Whatever a player can ask during a duel, the answers hold neither the secret nor a row too many."""

import re
from functools import partial

import pytest

from pegwise.server.api import api
from pegwise.server.duels.models import Seat
from tests.support.duels import CREATORS_SECRET, JOINERS_SECRET, Duellist, accept, invite
from tests.support.in_process import secret_of
from tests.support.player import body_of

ROWS = (["1112", "1113", "1114", "1115"], ["2221", "2223", "2224", "2225"])
# A code that stands alone, and is no part of an id, a tag or an instant.
CODE = re.compile(r"(?<![\w.:-])[1-6]{4}(?![\w-])")


def everything(player, duel, code):
    """Every GET route, with each id that the player knows or might learn, and every refusal."""
    games = [str(game) for game in Seat.objects.exclude(game=None).values_list("game", flat=True)]
    values = {"id": [duel["id"], *games], "code": [code]}
    answers = []
    for path, operations in api.get_openapi_schema(path_prefix="")["paths"].items():
        if "get" in operations:
            name = (re.findall(r"\{(\w+)\}", path) or [""])[0]
            for value in values.get(name, ["points"]):
                answers.append(player.get(re.sub(r"\{\w+\}", value, "/" + path.lstrip("/"))))
    answers.append(player.get("/games", status="playing"))
    answers += [player.post(f"/games/{game}/guesses", number=9, code="6666") for game in games]
    answers += [player.post(f"/games/{game}/guesses", number=1, code="9") for game in games]
    answers += [accept(player, code, "9"), player.post(f"/duels/{duel['id']}/rematch", secret="9")]
    assert {"api/v1/me/export", "api/v1/duels"} <= {
        one.resolver_match.route for one in answers if one.status_code == 200
    }
    return [
        f"{dict(answer.headers)} {answer.content.decode()}"
        for answer in answers
        if b"<svg" not in answer.content
    ]


def codes_in(answers):
    return set(CODE.findall(" ".join(answers)))


@pytest.fixture(autouse=True)
def one_schema(monkeypatch):
    schema = api.get_openapi_schema(path_prefix="")
    monkeypatch.setattr(api, "get_openapi_schema", lambda **_: schema)


@pytest.mark.parametrize("ahead", [0, 1])
def test_online(ada, bob, ahead, configure):
    # The invite's code is a wrong one for each route of a group or a room.
    configure(rate_limits=False)
    waiting = invite(ada)
    ask = partial(everything, duel=waiting, code=waiting["invite"])
    assert codes_in(ask(bob)) == set()
    joined = body_of(accept(bob, waiting["invite"]))
    sides = Duellist(ada, waiting, JOINERS_SECRET), Duellist(bob, joined, CREATORS_SECRET)
    fast, slow = sides[ahead], sides[1 - ahead]
    fast_rows, slow_rows = ROWS[ahead], ROWS[1 - ahead]
    own_secret = {fast.to_crack}

    # Not even a tag or a deadline tells that the other has played.
    before = ask(slow.player)
    fast.play(*fast_rows[:3])
    assert codes_in(ask(fast.player)) == {*fast_rows[:3], slow.to_crack}
    fast.crack()
    assert ask(slow.player) == before
    assert codes_in(before) == own_secret

    for tries in (1, 2, 3):
        slow.play(slow_rows[tries - 1])
        assert codes_in(ask(slow.player)) == {*slow_rows[:tries], *fast_rows[:tries], *own_secret}
        assert slow.sees("opponent_state", "outcome") == ("playing", None)
    assert len(fast.duel["opponent_rows"]) == 3
    slow.give_up()
    assert slow.to_crack in codes_in(ask(slow.player))
    assert len(slow.duel["opponent_rows"]) == 4


def test_an_opponent_who_quits_or_leaves_gives_no_row_away(ada, bob):
    waiting = invite(ada)
    joiner = Duellist(bob, body_of(accept(bob, waiting["invite"])), CREATORS_SECRET).play(ROWS[1][0])
    Duellist(ada, waiting, JOINERS_SECRET).play(*ROWS[0]).give_up()
    for _ in ("quit", "deleted"):
        assert codes_in(everything(bob, waiting, waiting["invite"])) == {
            ROWS[0][0],
            ROWS[1][0],
            JOINERS_SECRET,
        }
        assert joiner.duel["opponent_state"] == "gave_up"
        ada.delete("/me")


def test_against_the_computer(guest):
    duel = body_of(guest.post("/duels", opponent="easy", secret="3456"))
    theirs = Seat.objects.get(player=None).guesses.split()
    mine = next(code for code in ROWS[0] if code != secret_of(duel["game"]))
    assert codes_in(everything(guest, duel, "AAAAAA")) == {"3456"}
    guest.guess(duel["game"], mine)
    assert codes_in(everything(guest, duel, "AAAAAA")) == {"3456", mine, theirs[0]}


def test_the_etag_changes_with_what_the_player_may_see(ada, bob):
    waiting = invite(ada)
    path = f"/duels/{waiting['id']}"

    def changed_by(action):
        tag = ada.get(path).headers["ETag"]
        action()
        return {200: True, 304: False}[ada.request("GET", path, headers={"If-None-Match": tag}).status_code]

    assert not changed_by(lambda: bob.read(f"/invites/{waiting['invite']}"))
    assert changed_by(lambda: accept(bob, waiting["invite"]))
    assert changed_by(Duellist(ada, waiting, JOINERS_SECRET).miss)
    joiner = Duellist(bob, waiting, CREATORS_SECRET)
    assert [changed_by(move) for move in (joiner.miss, joiner.miss, joiner.give_up)] == [True, False, True]
