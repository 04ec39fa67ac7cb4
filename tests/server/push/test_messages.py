"""Which messages a device gets, and what they say."""

from datetime import timedelta

import pytest

from pegwise.server.notifications.push.models import Message
from tests.support.duels import Duellist, accept, challenge, handle, invite, meet
from tests.support.player import body_of


def test_each_alert_reaches_each_device_once_in_its_language(ada, bob, device, deliver):
    english, french, other = device(ada), device(ada, language="fr"), device(ada, language="tlh")
    mine, theirs = meet(ada, bob)
    deliver()
    assert english.take("title", "path", "lang", "unseen") == [("Bob accepted your duel", mine.path, "en", 1)]
    mine.crack(1)
    theirs.crack(1).rematch()
    deliver()
    deliver(hours=1)
    assert sorted(english.take("title", "body", "unseen")) == [
        ("Bob wants a rematch", "Hide a code to accept.", 2),
        ("Your duel with Bob is a draw", "1 try to 1.", 2),
    ]
    assert sorted(french.take("title", "body", "lang")) == [
        ("Bob a accepté votre duel", "À vous de trouver le code.", "fr"),
        ("Bob demande une revanche", "Cachez un code pour accepter.", "fr"),
        ("Match nul dans votre duel contre Bob", "1 essai contre 1.", "fr"),
    ]
    assert other.take("lang") == [("en",)] * 3
    assert len({request["bytes"] for request in english.requests + french.requests}) == 1


@pytest.mark.parametrize(
    ("language", "title"), [("en", "Someone challenges you"), ("fr", "Quelqu’un vous lance un défi")]
)
def test_a_hidden_nickname_is_not_sent(ada, bob, device, deliver, moderator, language, title):
    phone = device(ada, language=language)
    body_of(challenge(bob, handle(ada)))
    moderator.act(bob, "hide_nickname")
    deliver()
    assert phone.take() == [title]


@pytest.mark.parametrize("change", ["seen", "withdrawn", "blocked", "suspended", "unwanted", "push off"])
def test_nothing_leaves_once_its_cause_has_gone(ada, bob, device, deliver, moderator, configure, change):
    phone = device(ada)
    offer = body_of(challenge(bob, handle(ada)))
    deliver(seconds=1)
    assert Message.objects.count() == 1
    {
        "seen": lambda: ada.post("/me/alerts/seen", ids=[ada.read("/me/alerts")["items"][0]["id"]]),
        "withdrawn": lambda: bob.delete(f"/duels/{offer['id']}"),
        "blocked": lambda: ada.post(f"/players/{handle(bob)}/block"),
        "suspended": lambda: moderator.act(ada, "suspend"),
        "unwanted": lambda: phone.subscribe(ada, duels=False, reminder_hour=3),
        "push off": lambda: configure(push_services=()),
    }[change]()
    deliver()
    assert phone.requests == []


def test_a_duels_last_day_is_told_once_and_again_after_another_week(ada, bob, device, deliver):
    waiting = invite(bob)
    phone, quiet = device(ada), device(ada, duels=False)
    mine = Duellist(ada, body_of(accept(ada, waiting["invite"])), "3456")
    theirs = Duellist(bob, waiting, "6521")
    for _ in range(2):
        theirs.miss()
        deliver(days=6, seconds=-1)
        assert phone.take() == []
        deliver(seconds=1)
        deliver(hours=12)
        assert phone.take("title", "path") == [("Last day of your duel with Bob", mine.path)]
        assert phone.requests[-1]["seconds"] == timedelta(days=1).total_seconds()
        mine.miss()
    assert quiet.requests == []


def test_a_last_day_that_a_row_has_ended_is_not_tried_again(ada, bob, device, deliver):
    _, mine = meet(bob, ada)
    phone = device(ada)
    phone.answers = [500]
    deliver(days=6)
    mine.miss()
    deliver(minutes=5)
    assert (len(phone.requests), phone.take()) == (1, [])


def test_the_reminder_keeps_its_hour_through_a_change_of_time(ada, clock, device, deliver):
    clock.set("2027-03-26T17:30:00Z")
    paris = device(ada, reminder_hour=18, language="fr")
    tokyo = device(ada, reminder_hour=8, time_zone="Asia/Tokyo")
    for instant, phone in [
        ("2027-03-26T23:00:00Z", tokyo),
        ("2027-03-27T17:00:00Z", paris),
        ("2027-03-27T23:00:00Z", tokyo),
        ("2027-03-28T16:00:00Z", paris),
    ]:
        clock.set(instant)
        deliver(seconds=-1)
        assert paris.messages == tokyo.messages == []
        deliver(seconds=1)
        deliver(minutes=1)
        assert phone.take("path") == [("/play/daily-challenge",)]


def test_the_reminder_tells_of_a_streak_and_skips_a_day_that_is_played(ada, device, deliver):
    phone = device(ada, reminder_hour=13)
    for _ in range(2):
        ada.win("daily-challenge")
        deliver(hours=1)
        deliver(hours=23)
    assert phone.take() == []
    deliver(hours=1)
    assert phone.take("title", "body") == [("Today’s code is waiting", "Keep your streak of 2 days going.")]


def test_the_reminder_leads_to_a_daily_that_is_open_to_the_player(ada, device, deliver, configure):
    configure(pass_required=True)
    phone = device(ada, reminder_hour=13)
    deliver(hours=1)
    assert phone.take("path") == [("/play/daily-code",)]


def test_a_server_that_was_off_sends_no_reminder_at_another_hour(ada, device, deliver):
    phone = device(ada, reminder_hour=13)
    deliver(days=3, hours=12)
    assert phone.requests == []
    deliver(hours=13)
    assert len(phone.take()) == 1
    deliver(hours=4)
    assert not Message.objects.exists()
