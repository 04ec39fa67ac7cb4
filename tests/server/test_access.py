"""Every route, as each kind of sender. A new route fails here until it has its line."""

import json
import re
from string import Template

import pytest
from django.contrib import admin
from django.db import transaction
from django.test import Client

from pegwise.server.api import api
from tests.support.classes import Classroom
from tests.support.in_process import LocalPlayer
from tests.support.player import PASSWORD, problem_of
from tests.support.push import A_PUSH_ADDRESS, A_SUBSCRIPTION

# The stranger is another guest. The last three are the owner of what the path names, in that state.
SENDERS = ("owner", "nobody", "stranger", "restricted", "suspended", "no Pass")
REFUSALS = {"R": "restricted", "S": "suspended", "P": "pass_required"}

RULES = {"pegs": 4, "colours": 6, "attempts": 10, "repeats": True}
SECRET, CONFIRMED = {"secret": "1234"}, {"password": PASSWORD}
ROUTES = [
    ("GET /site", None, "200 200 200 200 200 200"),
    ("GET /profile-choices", None, "200 200 200 200 200 200"),
    ("POST /guests", None, "201 201 201 201 201 201"),
    ("POST /accounts", {"nickname": "Newcomer", **CONFIRMED}, "409 401 201 409 S 409"),
    ("POST /sessions", {"nickname": "The Owner", **CONFIRMED}, "201 201 201 201 201 201"),
    ("DELETE /sessions", None, "204 401 204 204 204 204"),
    ("DELETE /sessions/current", None, "204 401 204 204 204 204"),
    (
        "POST /recoveries",
        {"nickname": "The Owner", "recovery_code": "$recovery", "new_password": PASSWORD},
        "201 201 201 201 201 201",
    ),
    ("DELETE /sessions/ended", None, "204 204 204 204 204 204"),
    ("GET /me/waiting-guest", None, "200 401 200 200 200 200"),
    ("POST /me/waiting-guest/merge", None, "204 401 204 204 204 204"),
    ("POST /me/device-links", None, "201 401 201 201 S 201"),
    ("DELETE /me/device-links", None, "204 401 204 204 204 204"),
    ("GET /device-links/$link", None, "200 200 200 200 200 200"),
    ("POST /device-links/$link/sessions", None, "201 201 201 201 201 201"),
    ("GET /me/today", None, "200 401 200 200 200 200"),
    ("GET /me", None, "200 401 200 200 200 200"),
    ("PATCH /me", {"region": "FR"}, "200 401 200 200 S 200"),
    ("DELETE /me", CONFIRMED, "204 401 204 204 204 204"),
    ("POST /me/password", {"new_password": PASSWORD, **CONFIRMED}, "201 401 409 201 201 201"),
    ("POST /me/recovery-code", CONFIRMED, "201 401 409 201 201 201"),
    ("GET /me/stats", None, "200 401 200 200 200 200"),
    ("GET /me/export", None, "200 401 200 200 200 200"),
    ("GET /me/calendar", None, "200 401 200 200 200 200"),
    ("POST /me/vouchers", {"code": "$voucher"}, "200 401 200 200 S 200"),
    ("POST /me/offline-games", {"games": []}, "200 401 200 200 S 200"),
    ("GET /me/notices", None, "200 401 200 200 200 200"),
    ("POST /me/notices/$notice/reading", None, "204 401 404 204 204 204"),
    ("POST /me/notices/$notice/appeal", {"text": "No"}, "201 401 404 201 201 201"),
    ("POST /reports", {"kind": "nickname", "target": "Friend"}, "201 401 201 201 S 201"),
    ("POST /games", {"mode": "solo"}, "200 401 201 200 S 200"),
    ("POST /games", {"mode": "daily-code"}, "201 401 201 201 S 201"),
    ("POST /games", {"mode": "daily-challenge"}, "201 401 201 201 S P"),
    ("POST /games", {"mode": "custom", "rules": RULES}, "201 401 201 201 S P"),
    ("GET /games", None, "200 401 200 200 200 200"),
    ("GET /games/$game", None, "200 401 404 200 200 200"),
    ("POST /games/$game/guesses", {"number": 1, "code": "1122"}, "200 401 404 200 S 200"),
    ("POST /games/$game/resignation", None, "200 401 404 200 S 200"),
    ("GET /games/$missed/summary", None, "200 401 404 200 S 200"),
    ("GET /me/skill", None, "200 401 200 200 200 200"),
    ("GET /me/progress", None, "200 401 200 200 200 200"),
    ("GET /me/missed-wins", None, "200 401 200 200 S 200"),
    ("POST /me/missed-wins/$missed/answer", {"code": "$missed_code"}, "204 401 404 204 S 204"),
    ("GET /dailies/daily-challenge/$day/groups", None, "200 401 200 200 S 200"),
    ("GET /dailies", None, "200 401 200 200 200 200"),
    ("GET /dailies/daily-code", None, "200 401 200 200 S 200"),
    ("GET /dailies/daily-challenge", None, "200 401 200 200 S P"),
    ("GET /dailies/daily-challenge/$day", None, "200 401 200 200 200 200"),
    ("GET /dailies/daily-challenge/$missed_day", None, "200 401 200 200 200 P"),
    ("POST /duels", {"opponent": "easy", **SECRET}, "201 401 201 201 S P"),
    ("POST /duels", {"opponent": "online", **SECRET}, "201 401 201 R S P"),
    ("POST /duels", {"opponent": "online", "challenge": "$handle", **SECRET}, "201 401 201 R S P"),
    ("GET /players?handles=$handle", None, "200 401 200 200 S 200"),
    ("POST /players/$handle/block", None, "201 401 201 201 S 201"),
    ("GET /me/challenges", None, "200 401 200 200 200 200"),
    ("PUT /me/challenges", {"accepted": False}, "200 401 200 200 200 200"),
    ("GET /duels", None, "200 401 200 200 S 200"),
    ("GET /duels/$duel", None, "200 401 404 200 S 200"),
    ("DELETE /duels/$waiting", None, "204 401 404 204 S 204"),
    ("GET /duels/$waiting/qr.svg", None, "200 401 404 200 S 200"),
    ("POST /duels/$duel/rematch", SECRET, "201 401 404 R S P"),
    ("POST /duels/$duel/block", None, "201 401 404 201 S 201"),
    ("GET /events", None, "200 401 200 200 S 200"),
    ("GET /me/alerts", None, "200 401 200 200 S 200"),
    ("POST /me/alerts/seen", {"ids": []}, "204 401 204 204 S 204"),
    ("GET /push-key", None, "200 200 200 200 200 200"),
    ("PUT /me/push", A_SUBSCRIPTION, "204 401 204 204 S 204"),
    ("PATCH /me/push", A_PUSH_ADDRESS, "404 401 404 404 S 404"),
    ("DELETE /me/push", None, "204 401 204 204 204 204"),
    ("GET /me/blocks", None, "200 401 200 200 S 200"),
    ("DELETE /me/blocks/$block", None, "204 401 404 204 S 204"),
    ("GET /invites/$invite", None, "200 200 200 200 200 200"),
    ("POST /invites/$invite/acceptance", SECRET, "201 401 201 R S P"),
    ("GET /me/rating", None, "200 401 200 200 200 200"),
    ("GET /leaderboards/rating", None, "200 401 200 R S P"),
    ("GET /leaderboards/points", None, "200 401 200 R S P"),
    ("GET /leaderboards/daily?scope=group&group=$group", None, "200 401 404 R S P"),
    ("GET /groups/$group/standings.csv", None, "200 401 404 R S P"),
    ("GET /groups/$group/standings.xlsx", None, "200 401 404 R S P"),
    ("POST /groups", {"name": "New"}, "201 401 201 R S 201"),
    ("GET /groups", None, "200 401 200 200 S 200"),
    ("GET /groups/$group", None, "200 401 200 200 S 200"),
    ("PATCH /groups/$group", {"name": "New"}, "200 401 404 R S 200"),
    ("POST /groups/$group/code", None, "200 401 404 R S 200"),
    ("POST /groups/$other_group/members", None, "200 401 200 R S 200"),
    ("GET /groups/$group/members", None, "200 401 404 200 S 200"),
    ("GET /groups/$group/days", None, "200 401 404 200 S 200"),
    ("DELETE /groups/$group/members/me", None, "204 401 404 204 S 204"),
    ("DELETE /groups/$group/members/$member", None, "204 401 404 R S 204"),
    ("POST /rooms", {"rounds": 1}, "201 401 201 R S P"),
    ("GET /rooms", None, "200 401 200 200 S 200"),
    ("GET /rooms/$playing", None, "200 401 404 200 S 200"),
    ("PATCH /rooms/$lobby", {"rounds": 1}, "200 401 404 200 S 200"),
    ("DELETE /rooms/$playing", None, "204 401 404 204 S 204"),
    ("DELETE /rooms/$lobby/players/$seat/bar", None, "204 401 404 204 S 204"),
    ("GET /rooms/$lobby/door", None, "200 200 200 200 200 200"),
    ("GET /rooms/$lobby/qr.svg", None, "200 401 404 200 S 200"),
    ("POST /rooms/$other_room/players", {"name": "Ada"}, "201 401 201 201 S 201"),
    ("PATCH /rooms/$lobby/players/$seat", {"name": "Ada"}, "200 401 404 200 S 200"),
    ("DELETE /rooms/$lobby/players/$seat", None, "204 401 404 204 S 204"),
    ("POST /rooms/$lobby/rounds", {"number": 1}, "201 401 404 201 S 201"),
    ("POST /rooms/$playing/rounds/1/end", None, "200 401 404 200 S 200"),
    ("POST /rooms/$between/finish", None, "200 401 404 200 S 200"),
    ("POST /rooms/$between/successor", None, "201 401 404 R S P"),
    ("GET /rooms/$between/results.csv", None, "200 401 404 200 S 200"),
    ("GET /rooms/$between/results.xlsx", None, "200 401 404 200 S 200"),
    ("PUT /rooms/$playing/rounds/1/pause", None, "200 401 404 200 S 200"),
    ("DELETE /rooms/$playing/rounds/1/pause", None, "200 401 404 200 S 200"),
    ("POST /rooms/$lobby/players/$seat/handover", {"to": "#second_seat"}, "200 401 404 200 S 200"),
    ("GET /rooms/$lobby/players/$seat/games", None, "200 401 404 200 S 200"),
    ("GET /groups/$group/cup", None, "200 401 404 200 S 200"),
    ("GET /me/sets", None, "200 401 200 200 S 200"),
    ("GET /sets/$cup", None, "200 401 404 200 S 200"),
    ("GET /sets/$homework", None, "200 401 404 200 S 200"),
    ("POST /sets/$cup/games", {"number": 1}, "201 401 404 201 S 201"),
    ("POST /sets/$homework/games", {"number": 1}, "404 401 404 404 S 404"),
    ("GET /sets/$cup/players/$handle", None, "200 401 404 404 S 200"),
    ("POST /classes", {"name": "6B", "pupils": ["Zoé"]}, "201 401 409 R S P"),
    ("GET /classes", None, "200 401 200 200 200 200"),
    ("GET /classes/$class", None, "200 401 404 200 S 200"),
    ("PATCH /classes/$class", {"name": "6C"}, "204 401 404 204 S 204"),
    ("DELETE /classes/$class", None, "204 401 404 204 204 204"),
    ("GET /classes/$class/cards", None, "200 401 404 200 S 200"),
    ("POST /classes/$class/pupils", {"pupils": ["Zoé"]}, "204 401 404 204 S 204"),
    ("PATCH /classes/$class/pupils/$pupil", {"name": "Zoé"}, "204 401 404 204 S 204"),
    ("DELETE /classes/$class/pupils/$pupil", None, "204 401 404 204 S 204"),
    ("POST /classes/$class/pupils/$pupil/card", None, "204 401 404 204 S 204"),
    ("GET /classes/$class/pupils/$pupil/games", None, "200 401 404 200 S 200"),
    ("POST /classes/$class/lessons", None, "200 401 404 200 S 200"),
    ("POST /classes/$class/homework", {"rules": RULES, "codes": 1, "due": "$due"}, "201 401 404 R S P"),
    ("PATCH /classes/$class/homework/$homework", {"due": "$due"}, "200 401 404 200 S 200"),
    ("DELETE /classes/$class/homework/$homework", None, "204 401 404 204 S 204"),
    ("GET /classes/$class/results", None, "200 401 404 200 S 200"),
    ("GET /classes/$class/results.csv", None, "200 401 404 200 S 200"),
    ("GET /classes/$class/results.xlsx", None, "200 401 404 200 S 200"),
    ("POST /pupil-sessions", {"card": "$card"}, "201 201 201 201 201 201"),
    ("PATCH /pupil-sessions/current", {"own_device": False}, "404 401 404 404 S 404"),
    ("GET /rooms/$lesson", None, "200 401 404 200 S 200"),
    ("POST /rooms/$lesson/players", {"name": "Ada"}, "404 401 404 404 S 404"),
    ("GET /rooms/$lesson/names", None, "200 200 200 200 200 200"),
    ("POST /rooms/$lesson/names/$free_name/sessions", None, "201 201 201 201 201 201"),
    ("GET /me/races?games=$game", None, "200 401 200 200 200 200"),
    ("POST /races/invites", None, "201 401 201 R S P"),
    ("GET /races/invites/$race_invite", None, "200 200 200 200 200 200"),
    ("POST /races/invites/$race_invite/queue", None, "200 401 200 R S P"),
    ("DELETE /races/invites/$race_invite", None, "204 401 204 204 S 204"),
    ("GET /races/queue", None, "200 401 200 200 S 200"),
    ("POST /races/queue", None, "200 401 200 R S P"),
    ("DELETE /races/queue", None, "204 401 204 204 S 204"),
    ("POST /races/computer", None, "200 401 200 200 S P"),
    ("POST /races/$race/again", None, "200 401 404 R S P"),
    ("GET /rooms/$race", None, "200 401 404 200 S 200"),
    ("GET /rooms/$race/door", None, "404 404 404 404 404 404"),
    ("POST /rooms/$race/players", {"name": "Ada"}, "404 401 404 404 S 404"),
    ("POST /solver/advice", {"rules": RULES, "rows": []}, "200 401 200 200 S 200"),
    ("POST /solver/summaries", {"rules": RULES, "guesses": ["1234"], **SECRET}, "200 200 200 200 200 200"),
    ("POST /solver/reviews", {"rules": RULES, "guesses": ["1234"], **SECRET}, "200 401 200 200 S 200"),
]


def content_of(body, world):
    """In a body, "#name" stands for a number."""
    written = re.sub(r'"#(\w+)"', r"$\1", json.dumps(body))
    return Template(written).substitute(world.names).encode() if body else b""


def requests_of(world):
    for route, body, expected in ROUTES:
        method, path = Template(route).substitute(world.names).split()
        content = content_of(body, world)
        yield f"{route} {body}", method, path, content, expected.split()


def undone(send, *arguments, **options):
    """The answer to a request that leaves the world as it was."""
    with transaction.atomic():
        response = send(*arguments, **options)
        transaction.set_rollback(True)
    return response


def test_every_route_has_its_line(world):
    walked = set()
    for _, method, path, content, _ in requests_of(world):
        route = undone(LocalPlayer().request, method, path, content).resolver_match.route
        walked.add((method.lower(), re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", f"/{route}")))
    paths = api.get_openapi_schema()["paths"]
    assert walked == {(method, path) for path, methods in paths.items() for method in methods}
    routers = (router for _, router in api._routers)
    operations = (
        each for router in routers for view in router.path_operations.values() for each in view.operations
    )
    assert all(operation.include_in_schema for operation in operations)


@pytest.mark.parametrize("who", SENDERS)
def test_every_route_answers_each_sender_as_listed(world, moderator, configure, new_guest, who):
    sender = {"nobody": LocalPlayer(), "stranger": new_guest()}.get(who, world.owner)
    sanctions = {
        "restricted": ["restrict_duels", "restrict_groups", "restrict_leaderboards"],
        "suspended": ["suspend"],
    }
    for kind in sanctions.get(who, []):
        moderator.act(sender, kind)
    configure(pass_required=who == "no Pass")
    expected, answered = {}, {}
    for label, method, path, content, answers in requests_of(world):
        response = undone(sender.request, method, path, content)
        answer = answers[SENDERS.index(who)]
        expected[label] = REFUSALS.get(answer, answer)
        answered[label] = (
            problem_of(response)[1] if response.status_code == 403 else str(response.status_code)
        )
    assert answered == expected


@pytest.mark.parametrize("area", ["duels", "groups", "leaderboards"])
def test_a_restriction_closes_its_own_area_alone(world, moderator, area):
    moderator.act(world.owner, f"restrict_{area}")
    answers = [
        undone(world.owner.request, *request) for _, *request, listed in requests_of(world) if "R" in listed
    ]
    assert {answer.json()["rule"] for answer in answers if answer.status_code == 403} == {area}


def test_another_site_can_change_nothing_with_the_cookie(world):
    browser, page = Client(), {"X-Requested-With": "pegwise"}

    def send(method, path, content, headers):
        browser.cookies["pegwise"] = world.owner.token
        return undone(browser.generic, method, f"/api/v1{path}", content, "application/json", headers=headers)

    for label, method, path, content, (as_owner, as_nobody, *_) in requests_of(world):
        if method != "GET":
            assert send(method, path, content, page).status_code == int(as_owner), label
            foreign = send(method, path, content, page | {"Origin": "https://elsewhere.example"})
            assert problem_of(foreign) == (403, "csrf"), label
            if as_nobody == "401":
                assert problem_of(send(method, path, content, {})) == (403, "csrf"), label


def test_every_route_refuses_a_body_past_the_limit(world):
    for label, method, path, _, _ in requests_of(world):
        assert problem_of(world.owner.request(method, path, b" " * 65_537)) == (413, "too_large"), label


def test_a_players_token_opens_no_page_of_the_admin(world):
    client = Client(headers={"Authorization": f"Bearer {world.owner.token}"})
    client.cookies["pegwise"] = world.owner.token
    for model in admin.site._registry:
        for page in ("", "add/", "1/change/", "1/delete/", "1/history/"):
            path = f"/admin/{model._meta.app_label}/{model._meta.model_name}/{page}"
            for response in (client.get(path), client.post(path)):
                assert response["Location"].startswith("/admin/login/"), path


# As a pupil, one who only tapped their name, and one of another teacher's class. A route that needs a token
# and is not here must be closed to all three.
FOR_PUPILS = {
    "DELETE /sessions/current": "204 204 204",
    "GET /me": "200 200 200",
    "GET /events": "200 200 200",
    "GET /me/alerts": "200 200 200",
    "POST /solver/reviews": "200 200 200",
    "PATCH /pupil-sessions/current": "204 204 204",
    "GET /rooms/$lesson": "404 200 404",
    "POST /rooms/$lesson/players": "201 200 404",
    "GET /sets/$homework": "200 R 404",
    "POST /sets/$homework/games": "201 R 404",
    "POST /me/alerts/seen": "204 R 204",
    "POST /games": "201 R 201",
    "POST /duels {'opponent': 'easy'": "201 R 201",
    **dict.fromkeys(
        [
            *(f"GET /me/{part}" for part in ("today", "stats", "export", "calendar", "skill", "progress")),
            *(f"GET /me/{part}" for part in ("missed-wins", "rating", "sets")),
            *("GET /games", "GET /duels", "GET /rooms", "POST /me/offline-games", "POST /solver/advice"),
            *(f"GET /dailies{part}" for part in ("", "/daily-code", "/daily-challenge")),
            *(f"GET /dailies/daily-challenge/{part}" for part in ("$day", "$missed_day", "$day/groups")),
        ],
        "200 R 200",
    ),
    **dict.fromkeys(
        [
            *("GET /games/$game", "POST /games/$game/guesses", "POST /games/$game/resignation"),
            *("GET /games/$missed/summary", "POST /me/missed-wins/$missed/answer", "GET /duels/$duel"),
            *("GET /rooms/$playing", "DELETE /rooms/$lobby/players/$seat", "GET /rooms/$race"),
            *("POST /rooms/$race/players", "GET /sets/$cup", "POST /sets/$cup/games"),
        ],
        "404 R 404",
    ),
}


def test_every_route_answers_pupils_and_another_teacher_as_listed(world, new_guest):
    colleague = new_guest()
    colleague.sign_up("Colleague")
    pupils = [
        world.classroom.sign_in("Emma"),
        world.classroom.tap(world.classroom.lesson(), "Hugo").player,
        Classroom(colleague, "Zoé").sign_in("Zoé"),
    ]
    expected, answered = {}, {}
    for label, method, path, content, (_, as_nobody, as_stranger, *_) in requests_of(world):
        listed = next(
            (each for route, each in FOR_PUPILS.items() if re.match(f"{re.escape(route)}[ ,]", label)),
            "R R R",
        )
        expected[label] = listed.split() if as_nobody == "401" else [as_nobody] * 3
        # Whatever names something of the owner's is as closed to a teacher as to any stranger.
        senders = [*pupils, colleague] if "$" in label.split()[1] else pupils
        expected[label] += [as_stranger] * (len(senders) - 3)
        responses = [undone(sender.request, method, path, content) for sender in senders]
        answered[label] = [
            "R" if each.status_code == 403 and problem_of(each)[1] == "restricted" else str(each.status_code)
            for each in responses
        ]
    assert answered == expected
