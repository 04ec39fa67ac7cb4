"""Who hears of what, and what a room of 200 costs."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.events import announced
from tests.support.rooms import MISS, fill


def hearers(call, *members):
    """Which of these members hear of the call."""
    ids = {member: member.player.read("/me")["id"] for member in members}
    with announced() as events:
        call()
    return {member for member in members if any(ids[member] in players for *_, players in events)}


def test_all_of_a_small_room_hear_of_everything_and_players_of_a_large_one_of_its_phases(
    gather, new_guest, clock
):
    everyone = host, ada, bo = gather("Ada", "Bo")
    fill(host, 6)
    with announced() as events:
        room = host.start()
    phase = {"code": host.code, "status": "playing", "round": 1, "starts_at": room["starts_at"]}
    assert [(name, fields, len(players)) for name, fields, players in events] == [("room", phase, 9)]
    clock.advance(seconds=3)
    assert hearers(lambda: ada.play(MISS), *everyone) == {host, ada, bo}
    assert bo.lists("name", "clues")[0] == ("Ada", [{"exact": 0, "misplaced": 0}])

    # The ninth takes the others' clues off each screen.
    assert hearers(lambda: host.admit(new_guest(), "Ninth"), *everyone) == {host, ada, bo}
    assert (bo.lists("name"), len(host.lists("name"))) == ([("Bo",)], 9)
    assert hearers(lambda: host.admit(new_guest(), "Tenth"), *everyone) == {host}
    assert hearers(ada.crack, *everyone) == {host}
    assert hearers(lambda: host.change(locked=True), *everyone) == {host}
    assert hearers(lambda: host.rename(bo, "Bob"), *everyone) == {host, bo}
    assert hearers(lambda: host.remove(bo), *everyone) == {host, bo}
    clock.advance(minutes=4)
    with announced() as events:
        assert host.sees("status") == ("between",)
    assert [(fields["status"], len(players)) for _, fields, players in events] == [("between", 10)]
    assert hearers(lambda: host.player.post(f"{host.path}/successor"), *everyone) == {host, ada}


def test_between_rounds_a_player_of_a_large_room_gets_the_first_ten_and_themselves(gather, new_guest, clock):
    [host] = gather()
    fill(host, 12)
    ada, bo = (host.admit(new_guest(), name) for name in ("Ada", "Bo"))
    host.start()
    clock.advance(seconds=3)
    ada.crack()
    host.end()
    assert bo.lists("name", "rank")[-2:] == [("Ada", 1), ("Bo", 2)]
    assert (len(bo.lists("id")), len(host.lists("id")), bo.sees("player_count", "cracked")) == (
        11,
        14,
        (14, 1),
    )


def test_a_room_of_200_takes_no_more_statements_than_one_of_20(gather, clock):
    def statements(size):
        host, ada = gather("Ada")
        fill(host, size - 1)
        with CaptureQueriesContext(connection) as queries:
            host.start()
            clock.advance(seconds=3)
            ada.crack(misses=1)
            host.end()
            host.start(2)
            clock.advance(minutes=5)
            assert ada.sees("status") == host.sees("status") == ("between",)
        return len(queries)

    assert statements(200) == statements(20)
