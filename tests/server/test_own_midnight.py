"""The Daily challenge follows each player's time zone. The clock starts on Monday 22 March 2027."""

import random
from datetime import date, timedelta
from importlib import import_module
from itertools import pairwise

import pytest
from django.apps import apps

from tests.support.consistency import assert_derived_from_games
from tests.support.in_process import secret_of
from tests.support.player import body_of, problem_of

CHALLENGE = "daily-challenge"
LOS_ANGELES, SYDNEY, AUCKLAND = "America/Los_Angeles", "Australia/Sydney", "Pacific/Auckland"


def move(player, zone):
    assert body_of(player.patch("/me", time_zone=zone))["time_zone"] == zone
    return player


def today(player):
    return player.read("/dailies")["today"]


def streak(player):
    assert player.stats("daily_streak") == (player.read("/dailies")["streak"],)
    return player.read("/dailies")["streak"]


def test_a_morning_and_the_next_evening_in_los_angeles_are_a_streak(guest, clock):
    move(guest.named("Lucie"), LOS_ANGELES)
    clock.set("2027-03-22T07:30-07:00")
    monday = guest.win(CHALLENGE)
    clock.set("2027-03-23T20:00-07:00")
    tuesday = guest.win(CHALLENGE, 2)
    assert (monday["day"], tuesday["day"], streak(guest)) == ("2027-03-22", "2027-03-23", 2)
    assert guest.read("/leaderboards/daily")["me"]["tries"] == 2
    dailies = guest.read("/dailies")
    assert [(each["day"], each["next_day_at"], each["closes_at"]) for each in dailies["items"]] == [
        ("2027-03-24", "2027-03-24T23:00:00Z", "2027-03-25T00:00:00Z"),
        ("2027-03-23", "2027-03-24T07:00:00Z", "2027-03-24T08:00:00Z"),
    ]
    assert (dailies["today"], dailies["next_day_at"]) == ("2027-03-23", "2027-03-24T07:00:00Z")


def test_a_game_across_midnight_counts_for_its_first_date(guest, clock):
    move(guest, LOS_ANGELES)
    clock.set("2027-03-31T23:59-07:00")
    game = guest.miss(guest.start(CHALLENGE))
    assert [entry["day"] for entry in guest.read("/me/calendar")["items"]] == ["2027-03-31"]
    clock.advance(minutes=2)
    assert guest.guess(game, secret_of(game))["day"] == "2027-03-31"
    assert (body_of(guest.post("/games", mode=CHALLENGE), 201)["day"], streak(guest)) == ("2027-04-01", 1)


def test_going_west_makes_today_last_longer_and_keeps_a_games_deadline(guest, clock):
    move(guest, "Europe/London").win(CHALLENGE)
    clock.set("2027-03-23T02:00Z")
    game = guest.miss(guest.start(CHALLENGE))
    move(guest, "America/New_York")
    assert (today(guest), guest.read("/dailies")["next_day_at"]) == ("2027-03-23", "2027-03-24T04:00:00Z")
    assert guest.start(CHALLENGE)["deadline"] == game["deadline"] == "2027-03-24T01:00:00Z"
    assert guest.read("/dailies")["items"][1]["closes_at"] == game["deadline"]
    guest.guess(game, secret_of(game))
    assert streak(guest) == 2


@pytest.mark.parametrize("looked", [False, True], ids=["unopened", "looked at"])
def test_a_date_lost_going_east_breaks_no_streak_once_a_week(guest, clock, looked):
    clock.set("2027-03-22T09:00-07:00")
    move(guest, LOS_ANGELES).win(CHALLENGE)
    clock.set("2027-03-24T07:00+11:00")
    if looked:
        guest.start(CHALLENGE)
    move(guest, SYDNEY)
    assert (streak(guest), guest.win(CHALLENGE)["day"], streak(guest)) == (1, "2027-03-24", 2)
    assert guest.read("/me/calendar")["skipped"] == guest.read("/me/today")["skipped"] == ["2027-03-23"]
    assert [each["day"] for each in guest.read("/me/export")["skipped_days"]] == ["2027-03-23"]
    assert_derived_from_games()

    move(guest, LOS_ANGELES)
    clock.advance(days=2)
    assert (today(guest), streak(guest)) == ("2027-03-25", 2)
    assert (today(move(guest, SYDNEY)), streak(guest)) == ("2027-03-26", 0)


def test_a_game_that_was_begun_is_not_excused_by_going_east(guest, clock):
    clock.set("2027-03-22T09:00-07:00")
    move(guest, LOS_ANGELES).win(CHALLENGE)
    clock.advance(days=1)
    game = guest.miss(guest.start(CHALLENGE))
    assert (streak(move(guest, SYDNEY)), guest.start(CHALLENGE)["id"]) == (1, game["id"])
    clock.advance(hours=16)
    assert streak(guest) == 0


@pytest.mark.parametrize(
    ("zone", "start"),
    [
        ("Europe/London", "2027-03-26"),
        ("America/Santiago", "2027-04-02"),
        ("America/Santiago", "2027-09-03"),
        ("America/Havana", "2027-11-05"),
        ("America/Nuuk", "2027-03-26"),
    ],
)
def test_a_change_of_clocks_neither_repeats_nor_skips_a_date(guest, clock, zone, start):
    clock.set(f"{start}T12:00Z")
    move(guest, zone)
    for step in range(4):
        day = str(date.fromisoformat(start) + timedelta(step))
        assert guest.win(CHALLENGE)["day"] == day
        clock.set(guest.read("/dailies")["next_day_at"])
        clock.advance(seconds=-1)
        assert today(guest) == day
        clock.advance(seconds=1)
    assert streak(guest) == 4


def test_a_missed_monday_stays_missed_in_a_zone_where_it_is_still_monday(guest, clock):
    clock.set("2027-03-21T12:00Z")
    move(guest, "Europe/Paris").win(CHALLENGE)
    clock.set("2027-03-23T06:00Z")
    move(guest, "Pacific/Honolulu")
    assert (streak(guest), guest.win(CHALLENGE)["day"], streak(guest)) == (0, "2027-03-23", 1)


def test_a_first_zone_applies_at_once_unless_a_later_date_was_begun(new_guest, clock):
    clock.set("2027-03-23T03:00Z")
    fresh, begun = new_guest(), new_guest()
    begun.miss(begun.start(CHALLENGE))
    assert [today(move(each, LOS_ANGELES)) for each in (fresh, begun)] == ["2027-03-22", "2027-03-23"]
    assert fresh.read(f"/dailies/{CHALLENGE}/2027-03-22")["status"] == "new"


def test_a_first_zone_in_the_east_breaks_no_streak_and_uses_no_journey(guest, clock):
    guest.win(CHALLENGE)
    clock.set("2027-03-24T08:00+13:00")
    assert (move(guest, AUCKLAND).win(CHALLENGE)["day"], streak(guest)) == ("2027-03-24", 2)
    move(guest, LOS_ANGELES)
    clock.advance(days=2)
    assert (today(move(guest, AUCKLAND)), streak(guest)) == ("2027-03-26", 2)


def test_a_date_that_had_closed_before_the_upgrade_stays_closed(new_guest, clock):
    secret = new_guest().win(CHALLENGE)["secret"]
    clock.set("2027-03-23T01:30+01:00")
    import_module("pegwise.server.dailies.migrations.0005_note_early_closing").note(apps, None)
    late = move(new_guest(), LOS_ANGELES)
    assert (today(late), late.read(f"/dailies/{CHALLENGE}/2027-03-22")["secret"]) == ("2027-03-23", secret)
    clock.advance(days=1)
    assert late.read(f"/dailies/{CHALLENGE}/2027-03-23")["secret"] is None


@pytest.mark.parametrize("typed", ["Asia/Calcutta", " asia/calcutta "])
def test_a_zones_old_name_works(guest, typed):
    assert body_of(guest.patch("/me", time_zone=typed))["time_zone"] == "Asia/Calcutta"
    assert guest.read("/dailies")["next_day_at"] == "2027-03-22T18:30:00Z"


@pytest.mark.parametrize("typed", ["Mars/Olympus", "", None, "../../etc/passwd", "localtime", "Europe"])
def test_an_unknown_zone_changes_nothing(guest, typed):
    move(guest, SYDNEY)
    assert problem_of(guest.patch("/me", time_zone=typed, region="FR")) == (422, "unknown_time_zone")
    assert (guest.read("/me")["time_zone"], guest.read("/me")["region"]) == (SYDNEY, None)


@pytest.mark.parametrize("account_is_ahead", [False, True])
def test_a_merge_keeps_the_accounts_zone_the_later_date_and_the_streak(new_guest, clock, account_is_ahead):
    clock.set("2027-03-22T09:00-07:00")
    behind, ahead = move(new_guest(), LOS_ANGELES), move(new_guest(), SYDNEY)
    behind.win(CHALLENGE)
    ahead.win()
    clock.advance(days=1)
    account, guest = (ahead, behind) if account_is_ahead else (behind, ahead)
    account.sign_up("Lucie")
    guest.sign_in("Lucie")
    assert guest.read("/me")["time_zone"] == (SYDNEY if account_is_ahead else LOS_ANGELES)
    assert (guest.win(CHALLENGE)["day"], streak(guest)) == ("2027-03-24", 2)
    assert_derived_from_games()


ZONES = [
    *(
        "Etc/GMT+12",
        "Pacific/Pago_Pago",
        "Pacific/Honolulu",
        LOS_ANGELES,
        "America/Santiago",
        "Europe/London",
    ),
    *("Europe/Paris", "Asia/Kathmandu", SYDNEY, "Australia/Lord_Howe", AUCKLAND, "Pacific/Kiritimati"),
]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("restless", [False, True], ids=["a move a week at most", "any moves"])
@pytest.mark.any_database
def test_a_traveller_plays_no_date_twice_and_never_goes_back(guest, clock, seed, restless):
    chance, days, won, moved_at = random.Random(seed), [], [], clock.now()
    move(guest, chance.choice(ZONES))
    for _ in range(40):
        if (restless or clock.now() - moved_at >= timedelta(7)) and chance.random() < 0.6:
            move(guest, chance.choice(ZONES))
            moved_at = clock.now()
        dailies = guest.read("/dailies")
        days.append(dailies["today"])
        if dailies["items"][1]["status"] == "new":
            won.append(guest.win(CHALLENGE)["day"])
        assert restless or streak(guest) == len(won)
        # They come back at any time before the next date has ended. The shortest lasts 23 hours.
        soonest = clock.now()
        clock.set(dailies["next_day_at"])
        clock.advance(hours=23)
        clock.set((soonest + (clock.now() - soonest) * chance.random()).isoformat())
    assert days == sorted(days)
    assert all(first < second for first, second in pairwise(won))
    assert_derived_from_games()
