"""What each release stored must open in every later one. `python -m tests.fixtures.make` adds a release."""

import gzip
import json
import time
from pathlib import Path

import pytest

from tests.support.admin_pages import admin_pages
from tests.support.player import body_of

RELEASES = sorted(path.parent for path in (Path(__file__).parents[1] / "fixtures").glob("*/backup.gz"))
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def as_known_to(old, new):
    """`new`, without the fields that were added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: as_known_to(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_known_to, old, new))
    return new


def assert_opens_whole(server, release):
    expected = json.loads((release / "expected.json").read_bytes())
    export = json.loads((release / "export.json").read_bytes())
    del export["exported_at"]
    server.set_clock(expected["clock"])
    with server:
        for token, answers in expected["answers"].items():
            # These are worked out at each read, and leave out the games cut short that 1.1.0 counted.
            for figure in ("skill", "earlier_skill", "graph", "insights") if release.name < "1.2" else ():
                answers.get("/me/progress", {}).pop(figure, None)
            assert (
                as_known_to(answers, {path: server.player(token).read(path) for path in answers}) == answers
            )
        player = server.player(next(iter(expected["answers"])))
        # A race was exported as a room too, and is now only under `race_rooms`.
        races = [
            room for room in export.get("rooms", []) if room["seat"] and room["seat"]["name"] == "Racer 1"
        ]
        for room, race in zip(races, export["race_rooms"] if races else [], strict=True):
            export["rooms"].remove(room)
            race |= {"code": room["code"], "milliseconds": room["seat"]["rounds"][0]["milliseconds"]}
        assert as_known_to(export, player.read("/me/export")) == export

        player = server.player().sign_in(expected["nickname"], expected["password"])
        (played,) = player.stats("played")
        assert player.solve(player.start())["rows"][0]["code"] == "1122"
        assert player.stats("played") == (played + 1,)
        assert server.guest().read("/me")["id"] > expected["last_player"]
        recovery = {name: expected[name] for name in ("nickname", "recovery_code")}
        body_of(server.player().post("/recoveries", **recovery, new_password="eight blue kettles"), 201)
        with admin_pages(server, "morgan", expected["moderator"]) as submit:
            submit("words/word/add/", text="Sapristi", allowed="False")


def put_database(server, release):
    server.data.mkdir()
    (server.data / "pegwise.sqlite3").write_bytes(
        gzip.decompress((release / "pegwise.sqlite3.gz").read_bytes())
    )


def test_the_first_release_is_among_them():
    assert RELEASES[0].name == "1.0.0"


@every_release
def test_its_database_opens(release, host_on):
    server = host_on("sqlite")
    put_database(server, release)
    assert_opens_whole(server, release)


def test_the_first_releases_games_get_their_skill_with_nobody_asking(host_on):
    server, expected = host_on("sqlite"), json.loads((RELEASES[0] / "expected.json").read_bytes())
    put_database(server, RELEASES[0])
    server.set_clock(expected["clock"])
    with server:
        player, patience = server.player(next(iter(expected["answers"]))), time.monotonic() + 120
        games = player.read("/me/export")["games"]
        played = {game["id"] for game in games if game["rows"] and game["status"] != "playing"}
        assert any(game["offline"] for game in games)
        while {game["id"] for game in player.read("/me/progress")["games"]} != played:
            assert time.monotonic() < patience
            time.sleep(0.5)


@every_release
def test_its_backup_from_sqlite_restores_into_postgresql(release, host_on):
    server = host_on("postgres")
    assert server.run("restore", release / "backup.gz").stderr == ""
    assert_opens_whole(server, release)
