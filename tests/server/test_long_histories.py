"""Merges, deletions and exports go in batches, and one that is cut short loses nothing."""

import json
from itertools import count

import pytest
from django.db import OperationalError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from pegwise.server.accounts import merge_or_delete
from pegwise.server.games import personal_data as games
from pegwise.server.games.models import StoredGame
from pegwise.server.passes.models import Voucher
from pegwise.server.passes.services import issue_voucher
from pegwise.server.players.models import Player
from tests.support.consistency import assert_derived_from_games
from tests.support.duels import accept, invite, meet
from tests.support.history import store_history
from tests.support.in_process import LocalPlayer
from tests.support.player import PASSWORD, body_of, problem_of
from tests.support.sweeping import sweep

BATCH = 15


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr("pegwise.server.infra.database.batches.SIZE", BATCH)
    monkeypatch.setattr("pegwise.server.infra.database.batches.READ_SIZE", BATCH)


@pytest.fixture
def veteran(new_guest):
    """Makes a player with 60 games, 57 of them scored, of which 3 are challenges."""

    def make(nickname):
        player = new_guest().named(nickname)
        player.id = player.read("/me")["id"]
        store_history(player.id, days=3)
        return player

    return make


@pytest.fixture
def account(veteran):
    player = veteran("Lucie")
    player.sign_up("Lucie")
    return player


@pytest.fixture
def cut(monkeypatch):
    """`cut("merge", 2)` loses the database once, when that step has done its batch but not yet committed."""

    def arm(name, step):
        work, calls = getattr(games, name), count(1)

        def failing(*players):
            more = work(*players)
            if next(calls) == step:
                raise OperationalError("the connection was lost")
            return more

        monkeypatch.setattr(games, name, failing)

    return arm


def games_held(player):
    return StoredGame.objects.filter(player=player.id).count()


@pytest.mark.parametrize("step", [1, 3, 5])
def test_the_sweep_finishes_a_merge_that_was_cut_short(account, veteran, cut, step):
    guest = veteran("Phone")
    body_of(guest.post("/me/vouchers", code=issue_voucher(Voucher(days=2)).code))
    stale = LocalPlayer(guest.token)
    cut("merge", step)
    guest.sign_in("Lucie")
    assert games_held(guest) == 60 - (step - 1) * BATCH
    assert problem_of(stale.get("/me")) == (401, "not_signed_in")
    account.win()
    sweep()
    assert account.stats("played", "streak") == (57 + 54 + 1,) * 2
    assert account.read("/me")["pass_until"] == "2027-03-24T11:00:00Z"
    assert not Player.objects.filter(pk=guest.id).exists()
    assert_derived_from_games()


def test_the_sweep_finishes_a_deletion_and_nobody_gets_in_meanwhile(account, nobody, cut):
    code = body_of(account.post("/me/recovery-code", password=PASSWORD))["recovery_code"]
    cut("forget", 3)
    assert account.delete("/me", password=PASSWORD).status_code == 204
    assert games_held(account) == 60 - 2 * BATCH
    attempts = [
        account.get("/me"),
        nobody.post("/sessions", nickname="Lucie", password=PASSWORD),
        nobody.post("/recoveries", nickname="Lucie", recovery_code=code, new_password=PASSWORD),
    ]
    assert [answer.status_code for answer in attempts] == [401] * 3
    sweep()
    assert not Player.objects.filter(pk=account.id).exists()
    assert_derived_from_games()


def test_deleting_the_account_in_mid_merge_deletes_the_rest_of_the_guest(account, veteran, cut):
    guest = veteran("Phone")
    cut("merge", 2)
    assert guest.sign_in("Lucie").delete("/me", password=PASSWORD).status_code == 204
    sweep()
    assert not Player.objects.filter(pk__in=[guest.id, account.id]).exists()
    assert_derived_from_games()


def test_a_deletion_quits_more_duels_than_one_step_takes(guest, new_guest):
    rival = new_guest()
    duels = [meet(guest, rival)[1] for _ in range(7)]
    for _ in range(BATCH + 1):
        invite(guest)
    assert guest.delete("/me").status_code == 204
    assert {side.sees("opponent_state") for side in duels} == {("gave_up",)}
    assert_derived_from_games()


def test_dailies_that_both_played_cost_no_statement_each(new_guest, monkeypatch):
    monkeypatch.setattr("pegwise.server.infra.database.batches.SIZE", 200)

    def statements(nickname, days):
        account, guest = new_guest(), new_guest()
        account.sign_up(nickname)
        ids = [player.read("/me")["id"] for player in (guest, account)]
        for player_id in ids:
            store_history(player_id, days, ["daily-challenge"])
        leaver, heir = (Player.objects.get(pk=player_id) for player_id in ids)
        merge_or_delete.begin_merge(leaver, heir)
        with CaptureQueriesContext(connection) as queries:
            merge_or_delete.finish(leaver)
        assert account.stats("played") == (days,)
        return len(queries)

    assert statements("Lucie", 30) == statements("Marie", 2)


def test_the_export_is_read_as_it_is_sent_and_holds_each_thing_once(account, new_guest, monkeypatch, clock):
    monkeypatch.setattr("pegwise.server.accounts.personal_data._CHUNK_BYTES", 1)
    waiting, other = invite(account), invite(account)
    answer = Client().get("/api/v1/me/export", headers={"Authorization": f"Bearer {account.token}"})
    sent, chunks = b"", iter(answer.streaming_content)
    while waiting["id"].encode() not in sent:
        sent += next(chunks)
    clock.advance(minutes=1)
    body_of(accept(new_guest(), waiting["invite"]))
    later = invite(account)
    export = json.loads(sent + b"".join(chunks))
    assert [duel["id"] for duel in export["duels"][18:]] == [waiting["id"], other["id"], later["id"]]
    assert len({game["id"] for game in export["games"]}) == len(export["games"]) == 60
    assert len({result["game_id"] for result in export["results"]}) == len(export["results"]) == 57


def test_the_export_keeps_games_of_one_instant_apart(guest):
    played = {guest.lose()["id"] for _ in range(BATCH + 2)}
    assert sorted(game["id"] for game in guest.read("/me/export")["games"]) == sorted(played)
