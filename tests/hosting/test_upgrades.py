"""What an upgrade does. Each backup of `fixtures/upgrades/` was made by playing on that release."""

import json
from pathlib import Path

from pegwise.server.infra.backups.restoring import check
from tests.hosting.test_backups import LATER_RELEASE, tables_of
from tests.hosting.test_releases import RELEASES, put_database
from tests.support.commands import refusal_of, succeed
from tests.support.database import sql_of
from tests.support.live_server import PEGWISE
from tests.support.player import body_of, problem_of
from tests.support.rooms import SECRET, Host, Member

FIXTURES = Path(__file__).parents[1] / "fixtures/upgrades"


def restored(server, release):
    """Gives the tokens and ids that go with that backup."""
    succeed(server, "restore", FIXTURES / f"{release}.gz")
    known = json.loads((FIXTURES / f"{release}.json").read_bytes())
    server.set_clock(known["clock"])
    return known


def history(player, *names, **query):
    return [tuple(game[name] for name in names) for game in reversed(player.read("/games", **query)["items"])]


def test_games_and_duels_of_the_first_release_say_truly_how_they_stand(host):
    known = restored(host, "1.0.0")
    with host, sql_of(host) as sql:
        idle, bob = host.player(known["idle"]), host.player(known["bob"])
        reasons = [idle.read(f"/games/{game}")["end_reason"] for game in known["idle_games"]]
        assert reasons == ["out_of_time", "out_of_time", "given_up", "given_up"]
        ended, paused, running = (bob.read(known[f"{name}_duel"]) for name in ("ended", "paused", "running"))
        assert (ended["ended_at"][:16], running["ended_at"]) == ("2027-03-22T11:00", None)
        assert (paused["paused"], paused["deadline"], running["deadline"][:13]) == (
            True,
            None,
            "2027-03-29T11",
        )
        # The suspension came two days into the duel's seven.
        left = sql("SELECT seconds_left FROM duels_seat WHERE seconds_left IS NOT NULL")
        assert [round(row["seconds_left"] / 3600) for row in left] == [5 * 24] * 2


def test_rooms_and_races_of_1_1_0_gain_their_reasons_and_play_on(host):
    known = restored(host, "1.1.0")
    with host:
        teacher, zoe, bo = (host.player(known[name]) for name in ("host", "zoe", "bo"))
        path = f"/rooms/{known['room']}"
        teacher, zoe, bo = (
            Host(teacher, teacher.read(path)),
            *(Member(each, each.read(path)) for each in (zoe, bo)),
        )
        assert history(bo.player, "end_reason") == [("ended_by_host",), ("out_of_time",)]
        assert len(bo.play(SECRET)["rows"]) == 2
        zoe.crack()
        assert teacher.lists("name", "points") == [("Zoé", 560), ("Bo", 180)]
        # It was opened under the promise of 30 days.
        assert teacher.room["expires_at"][:10] == "2027-04-21"
        lifting = teacher.player.delete(f"{path}/players/{known['barred_seat']}/bar")
        assert problem_of(lifting) == (409, "barred_by_moderator")

        winner, loser = host.player(known["race_winner"]), host.player(known["race_loser"])
        assert history(winner, "end_reason", "race_outcome") == [
            ("called_off", "called_off"),
            ("cracked", "won"),
        ]
        assert history(loser, "end_reason", "race_outcome") == [
            ("called_off", "called_off"),
            ("decided", "lost"),
        ]
        first, second = map(host.player, known["racers"])
        first.solve(first.read(f"/rooms/{known['race']}")["game"])
        second.request("POST", f"/games/{second.read('/rooms/' + known['race'])['game']['id']}/resignation")
        assert first.read(f"/rooms/{known['race']}")["race"]["outcome"] == "won"


def test_names_scores_and_logins_of_1_1_0_follow_todays_rules(host):
    known = restored(host, "1.1.0")
    with host, sql_of(host) as sql:
        # These two look alike to Unicode, and did not to that release.
        assert [host.player().sign_in(name).read("/me")["nickname"] for name in known["twins"]] == known[
            "twins"
        ]
        assert host.player().sign_in("ELLA").read("/me")["nickname"] == "Player Nine"
        assert problem_of(host.guest().patch("/me", nickname="Ella")) == (409, "nickname_taken")
        body_of(host.guest().patch("/me", nickname="Elia"))

        def score(player):
            handle = player.read(known["duel"])["opponent_player"]["handle"]
            return tuple(player.read("/players", handles=handle)["items"][0]["score"].values())

        assert [score(host.player(known[name])) for name in ("quitter", "stayer")] == [(0, 1, 0), (0, 0, 1)]

        honest, daily = host.player(known["honest"]), "/dailies/daily-challenge/2027-03-22"
        assert honest.read(daily)["summary"]["players"] == 1
        host.player(known["cheat"]).delete("/me")
        assert honest.read(daily)["summary"]["players"] == 1

        assert tables_of(FIXTURES / "1.1.0.gz")["django_session"][1]
        assert sql("SELECT * FROM django_session") == []
        assert sql("SELECT username FROM auth_user WHERE is_staff AND NOT is_superuser") == [
            {"username": "morgan"}
        ]
        assert len(sql("SELECT id FROM push_subscription WHERE dormant")) == 1


def test_no_command_migrates_under_a_running_server(host):
    with host:
        player, host.program = host.guest(), LATER_RELEASE
        for command in (
            ["voucher"],
            ["moderator", "ada"],
            ["reset-password", "Ada"],
            ["serve", "--port", "0"],
        ):
            assert "a server is running on it: stop it first" in refusal_of(host, *command)
        assert player.solve(player.start())["status"] == "won"
    assert "Upgrading the data" in host.run("voucher").stderr


def test_an_upgrade_starts_with_a_backup_that_replaces_the_last(host_on):
    server = host_on("sqlite")
    put_database(server, RELEASES[0])
    backup = server.data / "before-upgrade.gz"
    assert f"kept for 30 days in {backup}\n" in server.run("voucher").stderr
    assert check(backup).header.migrations == check(RELEASES[0] / "backup.gz").header.migrations
    assert succeed(server, "voucher")
    server.program = LATER_RELEASE
    server.run("voucher")
    assert len(check(backup).header.migrations) > len(check(RELEASES[0] / "backup.gz").header.migrations)
    server.program = PEGWISE
    succeed(server, "restore", "--replace", backup)
