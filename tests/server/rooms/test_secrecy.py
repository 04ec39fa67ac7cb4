"""During a round, nobody is sent the secret or another's colours; nor a ranking that is hidden."""

import json
import re
from io import BytesIO
from itertools import product
from zipfile import ZipFile

from pegwise.server.api import api
from tests.server.test_access import ROUTES, undone
from tests.support.duels import handle
from tests.support.events import announced
from tests.support.player import body_of, problem_of
from tests.support.rooms import MISS, fill

RULES = {"pegs": 5, "colours": 8, "attempts": 2, "repeats": True}
SECRET = "87654"
ROWS = {"playing": ["11223"], "quitter": ["22334"], "loser": ["33445", "44556"], "winner": ["55667", SECRET]}
ENDS_THE_ROUND = "/rooms/{code}/rounds/{number}/end"


def every_request(code, games, seats, handles):
    """Each route of the API's description, for all that its path can name here, with its usual bodies."""
    values = {
        "code": [code],
        "number": [1],
        "mode": ["daily-code"],
        "day": ["2027-03-21"],
        "board": ["points"],
        "handle": handles,
        "pupil": seats,
        "set": games[:1],
    }
    for full_path, methods in api.get_openapi_schema()["paths"].items():
        path = full_path.removeprefix("/api/v1")
        values["id"] = (
            games if path.startswith("/games") else seats if path.startswith("/rooms") else games[:1]
        )
        names = re.findall(r"{(\w+)}", path)
        for method in map(str.upper, methods if path != ENDS_THE_ROUND else ()):
            pattern = re.sub(r"{\w+}", "[^/]+", f"{method} {path}")
            bodies = [body for route, body, _ in ROUTES if re.fullmatch(pattern, route.partition("?")[0])]
            for chosen in product(*(values[name] for name in names)):
                yield method, path.format(**dict(zip(names, chosen, strict=True))), bodies[0]
    yield "GET", "/games?status=playing", None


def text_of(content):
    """A workbook is a zip of XML files."""
    if not content.startswith(b"PK"):
        return content.decode()
    with ZipFile(BytesIO(content)) as workbook:
        return " ".join(workbook.read(name).decode() for name in workbook.namelist())


def codes_in(text):
    """A winning row is its player's own: elsewhere, that code is the secret."""
    text = re.sub(f'{{"code": ?"{SECRET}", ?"exact": ?5', "99999", text)
    known = {"99999", *(code for codes in ROWS.values() for code in codes)}
    return {
        "winning row" if code == "99999" else code
        for code in re.findall(r"(?<![\w-])\d{5}(?![\w-])", text)
        if code in known
    }


def test_no_route_and_no_event_shows_the_secret_or_another_players_colours(gather, clock):
    with announced() as events:
        host, *players = gather(*ROWS, "removed", rules=RULES)
        members = dict(zip((*ROWS, "removed"), players, strict=True))
        host.start(secret=SECRET)
        clock.advance(seconds=3)
        games = [members[who].play(*codes)["id"] for who, codes in ROWS.items()]
        members["quitter"].give_up()
        members["removed"].give_up()
        host.remove(members["removed"])
    requests = list(
        every_request(host.code, games, [members["winner"].id], [handle(members["winner"].player)])
    )

    def shown_to(member, requests):
        return {
            request[:2]: codes_in(text_of(undone(member.player.request, *request).content))
            for request in requests
        }

    for who, member in (members | {"host": host}).items():
        own = {"winning row" if code == SECRET else code for code in ROWS.get(who, [])}
        # Without its last player the round ends, and shows its secret.
        asked = [
            request for request in requests if not (who == "playing" and request[1].endswith("/resignation"))
        ]
        with announced() as more:
            shown = shown_to(member, asked)
        events += more
        assert {request: codes for request, codes in shown.items() if codes - own} == {}, who
        assert set().union(*shown.values()) == own, who
    assert len(events) > 10
    assert codes_in(json.dumps([fields for _, fields, _ in events])) == set()
    assert host.lists("clues")[0] == ([{"exact": 0, "misplaced": 0}],)

    clock.advance(minutes=4)
    reads = [request for request in requests if request[0] == "GET"]
    revealing = {path for (_, path), codes in shown_to(members["quitter"], reads).items() if SECRET in codes}
    assert revealing == {host.path, f"/games/{games[1]}", "/games", "/me/export"}


def test_the_assistant_declines_a_game_that_ended_early_until_its_round_has(under_way, clock):
    _, ada, _ = under_way("Ada", "Bo")
    game = ada.play("1122", "3344")
    question = {"rules": game["rules"], "rows": game["rows"]}
    assert problem_of(ada.player.post("/solver/advice", **question)) == (409, "game_in_progress")
    ada.give_up()
    assert problem_of(ada.player.post("/solver/advice", **question)) == (409, "game_in_progress")
    clock.advance(minutes=4)
    body_of(ada.player.post("/solver/advice", **question))


def test_where_the_ranking_is_hidden_a_player_gets_their_own_points_alone(under_way):
    host, ada, bo = under_way("Ada", "Bo", shows_ranking=False)
    ada.crack()
    bo.play(MISS)
    assert (ada.lists("last_row_at"), host.lists("last_row_at")[1]) == ([(None,)] * 2, host.sees("now"))
    bo.crack()
    figures = ("points", "round_points", "seconds", "rank")
    assert bo.lists(*figures) == [(None, None, None, None), (180, 180, 0, None)]
    assert host.lists(*figures) == [(190, 190, 0, 1), (180, 180, 0, 2)]
    assert (bo.room["best"]["name"], host.room["best"]["name"]) == (None, "Ada")
    fill(host, 10)
    assert bo.lists("name") == [("Bo",)]
