"""The limits as the routes apply them."""

from ipaddress import ip_network

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from pegwise.server import rate_limits
from pegwise.server.accounts.services import reset_password
from pegwise.server.infra.limits.models import Counter
from pegwise.server.infra.limits.services import _key, spend
from pegwise.server.players.nicknames import find_player
from tests.support.duels import invite
from tests.support.in_process import LocalPlayer
from tests.support.player import PASSWORD, body_of, problem_of

GUESSER, OWNER = "192.0.2.1", "198.51.100.1"


def statuses(times, request):
    return [request().status_code for _ in range(times)]


def use_all_but_one(allowance, subject="127.0.0.1"):
    spend(allowance, subject, allowance.amount - 1)


def test_a_school_of_300_behind_one_address_is_never_refused(new_guest):
    """Ten pupils make every usual mistake. What they use of each limit, 300 must be able to."""
    code = body_of(new_guest().post("/groups", name="Year 6"))["code"]
    for letter in "bcdfghjkmn":
        pupil, name = new_guest(), f"Pupil {letter}"
        body_of(pupil.post("/accounts", nickname=name, password=PASSWORD))
        assert statuses(3, lambda: pupil.post("/groups/WRONG/members")) == [404] * 3  # noqa: B023
        body_of(pupil.post(f"/groups/{code}/members"))
        game = pupil.win(tries=2)
        guesses = [row["code"] for row in game["rows"]]
        body_of(pupil.post("/solver/reviews", rules=game["rules"], secret=game["secret"], guesses=guesses))
        body_of(pupil.post("/reports", kind="problem", text="Too hard"))
        assert LocalPlayer().post("/sessions", nickname=name, password="mistyped").status_code == 401
        body_of(new_guest().post("/sessions", nickname=name, password=PASSWORD))
    limits = [one for one in vars(rate_limits).values() if isinstance(one, rate_limits.RateLimit)]
    by_address = [one for one in limits if one.by_address]
    counters = {one: Counter.objects.filter(pk=_key(one, "127.0.0.1")).first() for one in by_address}
    needed = {one: 30 * counter.used for one, counter in counters.items() if counter}
    assert set(by_address) - set(needed) == {rate_limits.MODERATOR_SIGN_INS, rate_limits.PREVIEW_WRONG_CODES}
    assert [one.name for one, amount in needed.items() if amount >= one.amount] == []


@pytest.mark.parametrize("limit", [rate_limits.WRONG_CODES, rate_limits.PLAYER_WRONG_CODES])
def test_past_a_limit_on_codes_nobody_is_refused_what_is_already_theirs(named, limit):
    teacher, other = named("Teacher"), named("Other")
    group, others_group = (body_of(one.post("/groups", name="Year 6"))["code"] for one in (teacher, other))
    code, others_code = invite(teacher)["invite"], invite(other)["invite"]
    spend(limit, "127.0.0.1" if limit.by_address else teacher.read("/me")["id"], limit.amount)
    for path in ("", "/members", "/standings.csv"):
        assert teacher.get(f"/groups/{group.lower()}{path}").status_code == 200
    teacher.read("/leaderboards/points", scope="group", group=group)
    teacher.read(f"/invites/{code}")
    body_of(teacher.post(f"/groups/{group}/code"))
    body_of(teacher.post("/reports", kind="problem", text="Nobody can join"))
    # A right code gets the same answer as a wrong one, or the limit would hide nothing.
    for path in (f"/groups/{others_group}", "/groups/WRONG", f"/invites/{others_code}", "/invites/WRONG"):
        assert problem_of(teacher.get(path)) == (429, "rate_limited")


def test_one_address_makes_1000_guests_an_hour(nobody, clock):
    spend(rate_limits.GUESTS, "127.0.0.1", 998)
    assert statuses(3, lambda: nobody.post("/guests")) == [201, 201, 429]
    refusal = nobody.post("/guests")
    assert (problem_of(refusal), refusal["Retry-After"]) == ((429, "rate_limited"), "3600")
    clock.advance(hours=1)
    nobody.become_guest()


@pytest.mark.parametrize(("trusted", "status"), [((), 429), ((ip_network("127.0.0.1"),), 201)])
def test_a_forwarded_address_counts_only_from_a_named_proxy(nobody, configure, trusted, status):
    configure(trusted_proxies=trusted)
    use_all_but_one(rate_limits.GUESTS)
    body_of(nobody.post("/guests"))
    assert nobody.request("POST", "/guests", headers={"X-Forwarded-For": "192.0.2.9"}).status_code == status


def test_ten_failures_for_a_nickname_bring_a_wait_however_it_is_typed(guest, nobody, clock):
    recovery_code = body_of(guest.post("/accounts", nickname="Zoé", password=PASSWORD))["recovery_code"]
    assert statuses(11, lambda: nobody.post("/sessions", nickname="Zoé", password=PASSWORD)) == [201] * 11
    assert statuses(9, lambda: nobody.post("/sessions", nickname="z.o.e", password="no")) == [401] * 9
    assert guest.delete("/me", password="no").status_code == 403
    assert nobody.post("/sessions", nickname="Zoé", password=PASSWORD).status_code == 429
    assert guest.post("/me/password", password=PASSWORD, new_password=PASSWORD).status_code == 429
    body_of(nobody.post("/recoveries", nickname="Zoé", recovery_code=recovery_code, new_password=PASSWORD))
    clock.advance(minutes=15)
    body_of(nobody.post("/sessions", nickname="Zoé", password=PASSWORD))


def test_a_flood_of_failures_brings_a_wait_but_not_for_who_is_signed_in(guest, nobody):
    guest.sign_up("Zoé")
    use_all_but_one(rate_limits.SIGN_INS)
    nobody.sign_in("Zoé")
    answers = [LocalPlayer().post("/sessions", nickname=name, password="no") for name in ("Ada", "Bea")]
    assert [answer.status_code for answer in answers] == [401, 429]
    body_of(guest.post("/me/recovery-code", password=PASSWORD))


@pytest.fixture
def post_from(nobody, configure):
    configure(trusted_proxies=(ip_network("127.0.0.1"),))
    return lambda address, path, **body: (
        nobody.request("POST", path, body, headers={"X-Forwarded-For": address}).status_code
    )


@pytest.mark.parametrize("ended_by", ["recovery", "the host"])
def test_a_guesser_waits_but_not_the_owner_until_a_new_password_ends_that_wait(
    new_guest, post_from, ended_by
):
    codes = {nickname: new_guest().sign_up(nickname) for nickname in ("Zoé", "Ada")}

    def failures(nickname):
        return (
            post_from(GUESSER, "/sessions", nickname=nickname, password="no"),
            post_from(GUESSER, "/recoveries", nickname=nickname, recovery_code="AAAA", new_password=PASSWORD),
        )

    for nickname in codes:
        assert [failures(nickname) for _ in range(11)] == [(401, 401)] * 10 + [(429, 429)]
    assert post_from(GUESSER, "/sessions", nickname="ZOE", password=PASSWORD) == 429
    assert post_from(OWNER, "/sessions", nickname="Zoé", password=PASSWORD) == 201
    if ended_by == "recovery":
        recovery = {"nickname": "Zoé", "recovery_code": codes["Zoé"], "new_password": PASSWORD}
        assert post_from(OWNER, "/recoveries", **recovery) == 201
    else:
        reset_password(find_player("Zoé"))
    assert (failures("Zoé"), failures("Ada")) == ((401, 401), (429, 429))


def test_recovery_codes_cannot_be_guessed(nobody):
    body = {"nickname": "Zoé", "recovery_code": "AAAA", "new_password": PASSWORD}
    assert statuses(11, lambda: nobody.post("/recoveries", **body)) == [401] * 10 + [429]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/me/vouchers", {"code": "WRONG"}),
        ("GET", "/groups/WRONG", None),
        ("GET", "/invites/WRONG", None),
        ("POST", "/invites/WRONG/acceptance", {"secret": "1234"}),
        ("POST", "/groups/WRONG/members", None),
        ("GET", "/groups/WRONG/standings.csv", None),
        ("GET", "/leaderboards/points?scope=group&group=WRONG", None),
        ("POST", "/reports", {"kind": "group", "target": "WRONG"}),
    ],
)
def test_codes_cannot_be_guessed(guest, new_guest, method, path, body):
    assert statuses(21, lambda: guest.request(method, path, body)) == [404] * 20 + [429]
    assert new_guest().request(method, path, body).status_code == 404


def test_new_guests_do_not_buy_more_wrong_codes(new_guest, nobody):
    use_all_but_one(rate_limits.WRONG_CODES)
    assert statuses(2, lambda: new_guest().get("/groups/WRONG")) == [404, 429]
    assert nobody.get("/invites/WRONG").status_code == 429


def test_ten_reports_an_hour(guest):
    assert statuses(11, lambda: guest.post("/reports", kind="problem", text="Help")) == [201] * 10 + [429]


def test_play_is_limited_at_the_start_of_a_game_and_a_guess_pays_nothing(guest):
    use_all_but_one(rate_limits.GAMES, guest.read("/me")["id"])
    game = guest.start()
    assert guest.post("/games", mode="daily-code").status_code == 429
    assert guest.post("/duels", opponent="easy", secret="1234").status_code == 429
    with CaptureQueriesContext(connection) as queries:
        guest.miss(game)
    assert queries
    assert not [query for query in queries if "limits_" in query["sql"]]


def test_the_admin_counts_failed_sign_ins(db, clock):
    User.objects.create_superuser("morgan", password=PASSWORD)

    def sign_in(password, address=GUESSER):
        return Client(REMOTE_ADDR=address).post("/admin/login/", {"username": "morgan", "password": password})

    assert statuses(11, lambda: sign_in(PASSWORD)) == [302] * 11
    assert statuses(10, lambda: sign_in("no")) == [200] * 10
    refusal = sign_in(PASSWORD)
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "900")
    assert "in 15 minutes" in refusal.text
    assert sign_in(PASSWORD, OWNER).status_code == 302
    clock.advance(minutes=15)
    assert sign_in(PASSWORD).status_code == 302
