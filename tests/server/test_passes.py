import pytest

from pegwise.server.passes.models import Pass, Voucher
from pegwise.server.passes.services import issue_voucher
from tests.support.in_process import at_once, secret_of
from tests.support.player import body_of, problem_of

RULES = {"pegs": 4, "colours": 6, "attempts": 10, "repeats": True}
LOCKED = (403, "pass_required")


@pytest.fixture(autouse=True)
def required(configure):
    configure(pass_required=True)


def voucher(days=None):
    return str(issue_voucher(Voucher(days=days)))


def test_the_server_enforces_the_pass(guest, clock):
    refusals = [
        guest.post("/games", mode="custom", rules=RULES),
        guest.post("/games", mode="daily-challenge"),
    ]
    refusals += [guest.get("/leaderboards/points"), guest.get("/dailies/daily-challenge")]
    assert set(map(problem_of, refusals)) == {LOCKED}
    assert [guest.win(mode)["status"] for mode in ("solo", "daily-code")] == ["won", "won"]
    assert [daily["locked"] for daily in guest.read("/dailies")["items"]] == [False, True]


def test_days_add_up_and_a_game_under_way_outlasts_them(guest, clock):
    body_of(guest.post("/me/vouchers", code=voucher(1)))
    state = body_of(guest.post("/me/vouchers", code=f" {voucher(2).lower()} "))
    assert state == {"has_pass": True, "pass_until": "2027-03-25T11:00:00Z"}
    game = guest.start("custom", rules=RULES)
    clock.advance(days=3)
    assert not guest.read("/me")["has_pass"]
    assert guest.guess(guest.start("custom", rules=RULES), secret_of(game))["points"] == 190
    assert problem_of(guest.post("/games", mode="custom", rules=RULES)) == LOCKED


def test_a_voucher_is_used_once_and_never_wasted(guest, new_guest):
    first, second, other = voucher(), voucher(7), new_guest()
    assert body_of(guest.post("/me/vouchers", code=first)) == {"has_pass": True, "pass_until": None}
    assert problem_of(guest.post("/me/vouchers", code=second)) == (409, "pass_for_good")
    guest.delete("/me")
    assert problem_of(other.post("/me/vouchers", code=first)) == (409, "voucher_used")
    assert problem_of(other.post("/me/vouchers", code="nope")) == (404, "unknown_voucher")
    assert body_of(other.post("/me/vouchers", code=second))["has_pass"]


def test_two_uses_of_a_voucher_give_one_pass(transactional_db, new_guest):
    code, players = voucher(7), [new_guest() for _ in range(3)] * 2
    answers = at_once(*[lambda player=player: player.post("/me/vouchers", code=code) for player in players])
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    assert Pass.objects.count() == 1


def test_the_admin_grants_a_pass_and_makes_a_voucher(admin_client, guest):
    guest.named("Lucie")
    search = {"term": "LUCI", "app_label": "passes", "model_name": "pass", "field_name": "player"}
    (found,) = admin_client.get("/admin/autocomplete/", search).json()["results"]
    assert admin_client.post("/admin/passes/pass/add/", {"player": found["id"]}).status_code == 302
    assert guest.read("/me")["has_pass"]
    made = admin_client.post("/admin/passes/voucher/add/", {"days": 7}, follow=True)
    assert str(Voucher.objects.get(days=7)) in made.text
    assert "Lucie" in admin_client.get("/admin/players/player/").text


def test_the_admin_finds_a_voucher_by_its_code_as_shown(admin_client):
    wanted, other = (issue_voucher(Voucher(days=1)) for _ in range(2))
    found = admin_client.get("/admin/passes/voucher/", {"q": str(wanted).lower()}).text
    assert (str(wanted) in found, str(other) in found) == (True, False)


def test_the_admin_adds_a_pass_once_the_last_has_ended(guest, moderator, configure, clock):
    def add(day):
        fields = {"player": guest.read("/me")["id"], "until_0": day, "until_1": "12:00"}
        return moderator.client.post("/admin/passes/pass/add/", fields).status_code

    configure(pass_required=True)
    assert [add("2027-03-25"), add("2027-03-23")] == [302, 200]
    clock.advance(days=4)
    assert not guest.read("/me")["has_pass"]
    assert (add("2027-03-27"), guest.read("/me")["pass_until"]) == (302, "2027-03-27T11:00:00Z")
