"""Three friends in Los Angeles, Paris and Auckland play for a week, and one moves to a new phone."""

import json
import re
import sqlite3
from contextlib import closing
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.known_secret import open_with_secret
from tests.browser.player_steps import device_of, entries, open_tab, play, send_form, shared_text
from tests.browser.taps import double_tap
from tests.support.player import body_of

CHALLENGE = "daily-challenge"
# Paris changes its clocks on the Sunday.
MONDAY = date(2027, 3, 22)
ZONES = {"Leah": "America/Los_Angeles", "Paul": "Europe/Paris", "Aroha": "Pacific/Auckland"}
HOURS = {"Leah": [7, 20], "Paul": [12, 23], "Aroha": [8, 21]}
MISSED = ("Paul", MONDAY + timedelta(2))


def secret_on(server, day):
    with closing(sqlite3.connect(server.data / "pegwise.sqlite3")) as database:
        found = database.execute(
            "SELECT secret FROM dailies_daily WHERE mode = ? AND day = ?", [CHALLENGE, str(day)]
        )
        return found.fetchone()[0]


def every_read(server, group, games):
    """Each route of the API that reads, with every value that could lead to the games of an open date."""
    paths = server.http.get(f"{server.url}/api/v1/openapi.json").json()["paths"]
    days = {game["day"] for game in games}
    values = {"code": [group], "mode": [CHALLENGE], "day": days, "id": [game["id"] for game in games]}
    values["board"] = ["daily", *(f"daily?day={day}&scope=group&group={group}" for day in days)]
    found = [path.removeprefix("/api/v1") for path in paths if "get" in paths[path] and "events" not in path]
    for name, choices in values.items():
        found = {path.replace(f"{{{name}}}", choice) for path in found for choice in choices}
    return [*found, *(f"/me/races?games={game['id']}" for game in games)]


def codes_in(answer, day=None):
    """Each code in an answer, with the date that it is given under."""
    if isinstance(answer, dict):
        return [found for value in answer.values() for found in codes_in(value, answer.get("day") or day)]
    if isinstance(answer, list):
        return [found for value in answer for found in codes_in(value, day)]
    return [(answer, day)] if isinstance(answer, str) and re.fullmatch("[1-6]{4}", answer) else []


def leaks(server, group, players, games):
    """The codes of dates that are open somewhere, and that reach a player who hasn't finished them."""
    now = datetime.fromisoformat(server.player().read("/site")["now"])
    closed = str((now - timedelta(hours=13)).date() - timedelta(1))
    for name, player in players.items():
        finished = {game["day"] for owner, game in games if owner == name}
        hidden = [game for _, game in games if game["day"] > closed and game["day"] not in finished]
        for path in every_read(server, group, hidden) if hidden else []:
            answer = player.get(path)
            body = (
                answer.json() if "json" in answer.headers.get("Content-Type", "") else answer.text.split(",")
            )
            for code, day in codes_in(body):
                if day is None or (day > closed and day not in finished):
                    yield name, path, code, day


def move_to_a_new_phone(visit, server, old, zone):
    play(open_with_secret(old, "classic", "6254", repeats=False), "1234", "6254")
    play(open_with_secret(old, "expert", "62541", 8, repeats=False), "62541")
    kept = {"lessons": {"clues": 99}, "runs.streak.best": 14}
    for name, value in kept.items():
        stored = json.dumps({"format": 1, "value": value})
        old.page.evaluate("([name, value]) => localStorage.setItem(name, value)", [f"pegwise.{name}", stored])
    old.go("/me").link(re.compile("^Another device")).click()
    old.button("Show my code").click()
    expect(old.page.get_by_text("Whoever has this code gets in as you")).to_be_visible()
    old.assert_accessible()

    new = visit(server=server, timezone_id=zone)
    play(open_with_secret(new, "classic", "6254", repeats=False), "6254")
    new.go("/link")
    send_form(new, "Continue", {"Code": old.page.locator(".device-code").text_content().lower()})
    expect(new.page.locator("main")).to_contain_text(re.compile("Leah.*games"))
    new.assert_accessible()
    address, lost = new.page.url, []

    def lose_the_answer(route):
        lost.append(route.fetch().status)
        route.abort()

    new.page.route("**/sessions", lose_the_answer, times=1)
    new.button("Yes, that’s me").click()
    expect(new.page.get_by_role("alert")).to_contain_text("can’t be reached")
    double_tap(new.button("Yes, that’s me"))
    expect(new.find("heading", "Leah")).to_be_visible()
    assert lost == [201]
    open_tab(new, "Play")
    for tile, state in {
        "Classic": "1 try",
        "Expert": "1 try",
        "Lessons": "1 of",
        "Puzzle streak": "14",
    }.items():
        expect(new.link(re.compile(f"^{tile}"))).to_contain_text(state)
    expect(visit(address, server=server).page.get_by_role("alert")).to_contain_text("good once")
    return new


@pytest.mark.slow
def test_a_week_as_three_friends_round_the_world(visit, new_server):
    with new_server(PEGWISE_RATE_LIMITS="off") as server:
        server.set_clock("2027-03-21T12:00:00Z")
        players = {name: server.guest().named(name) for name in ZONES}
        group = body_of(players["Leah"].post("/groups", name="Far and near"))["code"]
        for player in players.values():
            player.post(f"/groups/{group}/members")
        phones = {
            name: device_of(visit, server, players[name], "/healthz", timezone_id=ZONES[name])
            for name in ZONES
        }
        visits = sorted(
            (datetime.combine(day, time(HOURS[name][step % 2], 30), ZoneInfo(zone)), name, day)
            for step, day in enumerate(MONDAY + timedelta(step) for step in range(7))
            for name, zone in ZONES.items()
            if (name, day) != MISSED
        )
        games, streaks = [], dict.fromkeys(ZONES, 0)
        for at, name, day in visits:
            server.set_clock(at)
            if (name, day) == ("Leah", MONDAY + timedelta(4)):
                phones[name] = move_to_a_new_phone(visit, server, phones[name], ZONES[name])
            phone = phones[name].go("/")
            hero = phone.find("region", "Daily challenge")
            expect(hero).to_contain_text(f"{day:%A} {day.day} March")
            before = [owner for owner, game in games if game["day"] == str(day)]
            expect(phone.page.locator(".face")).to_have_count(len(before))
            with phone.page.expect_response("**/api/v1/games"):
                hero.get_by_role("link", name="Play", exact=True).click()
            secret = secret_on(server, day)
            play(phone, secret[::-1] if secret != secret[::-1] else "1234", secret)
            streaks[name] = 1 if (name, day - timedelta(1)) == MISSED else streaks[name] + 1
            expect(phone.page.locator(".ending dd").first).to_have_text(str(streaks[name]))
            expect(entries(phone, "Results")).to_have_count(len(before) + 1)
            assert f"Daily challenge · {day.day} Mar · 2/8" in shared_text(phone, phone.button("Share"))
            games.append((name, players[name].read("/games")["items"][0]))
            assert list(leaks(server, group, players, games)) == []

        assert streaks == {"Leah": 7, "Paul": 4, "Aroha": 7}
        table = phones["Leah"].go(f"/groups/{group}").find("table", "Last seven days")
        expect(table.get_by_role("button")).to_have_count(20)
        expect(entries(phones["Leah"].go("/me/games"), "History")).to_have_count(7)
        # The search does find codes where they are: Paul is taken for someone who has finished nothing.
        others = [(owner, game) for owner, game in games if owner != "Paul"]
        assert any(leaks(server, group, {"Paul": players["Paul"]}, others))
