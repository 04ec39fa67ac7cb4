"""Rooms in a merge, an export, a deletion and the sweep."""

import pytest

from pegwise.server.accounts.merge_preview import preview
from pegwise.server.games.models import StoredGame
from pegwise.server.players.models import Player
from pegwise.server.rooms.models import Room, Seat
from pegwise.server.rounds.models import Entry
from pegwise.server.sweep import seconds_to_next_round_end
from tests.support.player import problem_of
from tests.support.rooms import MISS, SECRET, knock, open_room
from tests.support.sweeping import sweep


def merge(guest, account):
    """What was foreseen. The guest's device is then signed in to the account."""
    account.sign_up("Lucie")
    foreseen = preview(*(Player.objects.get(pk=each.read("/me")["id"]) for each in (guest, account)))
    guest.sign_in("Lucie")
    return foreseen


def seats_dropped(foreseen):
    return [(seat.name, seat.kept) for seat in foreseen.dropped_seats]


def history(player):
    return [game["id"] for game in player.read("/me/export")["games"]]


def test_hosting_and_seats_alone_are_worth_a_merge_and_follow_it(gather, new_guest):
    host, ada = gather("Ada")
    hosted = [open_room(ada.player) for _ in range(6)]
    foreseen = merge(ada.player, new_guest())
    assert (foreseen.rooms, foreseen.games, foreseen.dropped_seats) == (7, 0, [])
    assert [room.sees("hosting") for room in hosted] == [(True,)] * 6
    assert (ada.sees("me"), host.lists("name")) == ((ada.id,), [("Ada",)])


def test_an_untouched_seat_gives_way_and_a_lost_game_is_not_played_again(under_way):
    host, guest, account, other = under_way("Phone", "Laptop", "Other")
    guest.play(MISS)
    lost = guest.give_up()
    foreseen = merge(guest.player, account.player)
    assert (foreseen.rooms, foreseen.games, foreseen.dropped) == (0, 1, [])
    assert seats_dropped(foreseen) == [("Laptop", "Phone")]
    assert host.lists("name", "status") == [("Phone", "lost"), ("Other", "not_started")]
    assert (account.game, lost["secret"], history(account.player)) == (lost, None, [])
    assert problem_of(account.send(SECRET)) == (409, "game_over")
    other.crack()
    assert (account.game["secret"], history(account.player)) == (SECRET, [lost["id"]])


def test_the_account_keeps_its_seat_and_each_round_counts_once(under_way, new_guest, clock):
    host, account, _ = under_way("Laptop", "Other")
    guest = host.admit(new_guest(), "Phone")
    kept = account.crack(misses=2)
    guest.crack()
    host.end()
    host.start(2)
    clock.advance(seconds=3)
    begun = guest.play(MISS)
    foreseen = merge(guest.player, account.player)
    assert (foreseen.games, foreseen.points, seats_dropped(foreseen)) == (1, 0, [("Phone", "Laptop")])
    assert [(game.mode, game.status, game.tries) for game in foreseen.dropped] == [("room", "won", 1)]
    assert (account.sees("me"), account.game) == ((account.id,), begun)
    account.crack()
    host.end(2)
    assert host.lists("name", "points") == [("Laptop", 170 + 180), ("Other", 0)]
    assert history(account.player) == [kept["id"], begun["id"]]


def test_a_merge_ends_a_round_that_waited_only_for_the_guest(under_way):
    host, guest, account = under_way("Phone", "Laptop")
    account.crack()
    merge(guest.player, account.player)
    assert (host.sees("status"), host.lists("name", "points")) == (("between",), [("Laptop", 190)])


@pytest.mark.parametrize("host_is_the_guest", [True, False])
def test_a_host_who_set_the_secret_cannot_play_it_by_a_merge(under_way, host_is_the_guest):
    host, ada, _ = under_way("Ada", "Other")
    begun = ada.play(MISS)
    pair = (host.player, ada.player) if host_is_the_guest else (ada.player, host.player)
    assert seats_dropped(merge(*pair)) == [("Ada", None)]
    assert problem_of(ada.send(SECRET, begun)) == (404, "not_in_room")
    assert problem_of(knock(ada.player, host.code, "Ada")) == (409, "host_not_playing")
    assert (ada.sees("hosting", "secret"), host.lists("name")) == ((True, None), [("Other",)])


@pytest.mark.parametrize(
    ("guests", "accounts", "after"),
    [("in", "barred", "barred"), ("barred", "in", "in"), ("barred", "left", "barred"), ("in", "left", "in")],
)
def test_a_merge_lifts_no_bar_on_the_account_and_puts_nobody_out(under_way, guests, accounts, after):
    host, guest, account, _ = under_way("Phone", "Laptop", "Other")
    account.play(MISS)
    for member, presence in ((guest, guests), (account, accounts)):
        if presence != "in":
            member.leave() if presence == "left" else host.remove(member, bar=True)
    merge(guest.player, account.player)
    [room] = account.player.read("/me/export")["rooms"]
    assert room["seat"]["presence"] == after


def test_an_export_waits_for_the_round_and_names_nobody_else(under_way, clock):
    host, ada, _ = under_way("Ada", "Other")
    clock.advance(seconds=2)
    game = ada.crack()
    during = ada.player.read("/me/export")
    assert (during["games"], during["rooms"][0]["seat"]["rounds"]) == ([], [])
    assert f"'{SECRET}'" not in str(during) + str(host.player.read("/me/export"))
    host.end()
    [played], [hosted] = (each.player.read("/me/export")["rooms"] for each in (ada, host))
    assert played["seat"]["rounds"] == [{"round": 1, "game": game["id"], "points": 190, "milliseconds": 2000}]
    assert (played["code"], played["seat"]["name"], played["settings"]) == (host.code, "Ada", None)
    assert (hosted["hosting"], hosted["settings"]["seconds"], hosted["seat"]) == (True, 240, None)
    assert "Other" not in str([played, hosted])


def test_a_player_deleted_in_mid_round_leaves_no_name_and_holds_nobody_up(under_way):
    host, ada, bo = under_way("Ada", "Bo")
    ada.play(MISS)
    bo.crack()
    assert ada.player.delete("/me").status_code == 204
    assert (host.sees("status"), host.lists("name", "points")) == (("between",), [("Bo", 190)])
    assert b"Ada" not in host.player.get(f"{host.path}/results.csv").content
    assert [model.objects.count() for model in (Seat, Entry, StoredGame)] == [1, 1, 1]


def test_a_deleted_hosts_room_ends_and_its_players_keep_their_results(under_way, new_guest):
    host, ada, bo = under_way("Ada", "Bo")
    lobby = open_room(host.player).admit(new_guest(), "Cy")
    ada.crack()
    begun = bo.play(MISS)
    assert host.player.delete("/me").status_code == 204
    assert ada.sees("status", "secret", "hosting") == ("finished", SECRET, False)
    assert ada.lists("name", "points", "status") == [("Ada", 190, "cracked"), ("Bo", 0, "unfinished")]
    assert history(bo.player) == [begun["id"]]
    assert lobby.sees("status", "round") == ("finished", 0)
    assert problem_of(knock(new_guest(), host.code, "Di")) == (409, "room_finished")


def test_the_sweep_ends_rounds_on_time_and_deletes_rooms_but_not_games(under_way, gather, clock):
    host, ada, _ = under_way("Ada", "Bo")
    unused, _ = gather("Cy")
    game = ada.crack()

    def after(**span):
        clock.advance(**span)
        sweep()
        return dict(Room.objects.values_list("code", "status"))

    assert (after(seconds=230)[host.code], seconds_to_next_round_end()) == ("playing", 10)
    assert after(seconds=10) == {host.code: "between", unused.code: "lobby"}
    assert len(after(days=1, seconds=-241)) == 2
    assert list(after(seconds=1)) == [host.code]
    assert host.sees("expires_at") == ("2028-04-22T11:04:03Z",)
    clock.set("2028-04-22T11:04:01Z")
    assert list(after(seconds=1)) == [host.code]
    assert (after(seconds=1), Seat.objects.count(), Entry.objects.count()) == ({}, 0, 0)
    assert ada.player.read(f"/games/{game['id']}") == game | {"secret": SECRET}
    assert history(ada.player) == [game["id"]]
