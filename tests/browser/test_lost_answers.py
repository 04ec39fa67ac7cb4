"""The server acts, its answer is lost, and the player taps again."""

import re

from playwright.sync_api import expect

from tests.browser.player_steps import device_of, send_form
from tests.browser.test_accounts import NEW_PASSWORD, shown_recovery_code
from tests.support.player import PASSWORD, body_of


def tap_twice(visitor, route, tap, *, with_cookie=False):
    """`tap` sends the request. Its first answer is lost, but for its cookie if `with_cookie`."""

    def lose(request):
        if request.request.method == "GET":
            return request.fallback()
        cookies = visitor.context.cookies()
        answer = request.fetch()
        if answer.status == 401:
            return request.fulfill(response=answer)
        assert answer.ok
        if not with_cookie:
            # Not all of them: a read in the background would go out as nobody's.
            for name in {each["name"] for each in visitor.context.cookies()} - {
                each["name"] for each in cookies
            }:
                visitor.context.clear_cookies(name=name)
            visitor.context.add_cookies(cookies)
        return request.abort()

    visitor.page.route(f"**/api/v1{route}", lose)
    tap()
    expect(visitor.page.get_by_text("The server can’t be reached.")).to_be_visible()
    visitor.page.unroute(f"**/api/v1{route}")
    tap()


def test_an_invite_and_a_group_are_made_once_and_an_invite_is_still_taken(visit, shared_server):
    creator, friend = shared_server.guest(), shared_server.guest()
    visitor = device_of(visit, shared_server, creator, "/together")
    visitor.button("New group").click()
    tap_twice(visitor, "/groups", lambda: send_form(visitor, "Create", {"Group’s name": "Lost ones"}))
    expect(visitor.find("heading", "Lost ones").first).to_be_visible()
    assert len(creator.read("/groups")["items"]) == 1

    visitor.go("/duels/online").place("1234")
    tap_twice(visitor, "/duels", visitor.button("Create the invite").click)
    expect(visitor.page).to_have_url(re.compile(r"/duels/[0-9a-f-]{36}$"))
    (duel,) = creator.read("/duels")["items"]

    other = device_of(visit, shared_server, friend, f"/join/{duel['invite']}")
    other.place("4321")
    tap_twice(other, "/invites/*/acceptance", other.button("Accept the duel").click)
    expect(other.page).to_have_url(re.compile(f"/duels/{duel['id']}$"))
    other.guess("1122")


def test_signing_up_and_recovering_still_show_a_code_that_works(visit, shared_server):
    visitor = visit("/me/sign-up")
    account = {"Nickname": "Noémie-Perdue", "Password": PASSWORD}
    tap_twice(visitor, "/accounts", lambda: send_form(visitor, "Create an account", account))

    other = visit("/me/recover")
    typed = {
        "Nickname": "Noémie-Perdue",
        "Recovery code": shown_recovery_code(visitor),
        "New password": NEW_PASSWORD,
    }
    tap_twice(other, "/recoveries", lambda: send_form(other, "Set the new password", typed))
    code = shown_recovery_code(other)
    other.button("I have kept it").click()
    expect(other.find("heading", "Noémie-Perdue")).to_be_visible()

    for old, new, with_cookie in [(NEW_PASSWORD, PASSWORD, False), (PASSWORD, NEW_PASSWORD, True)]:
        other.go("/me/password")
        typed = {"Current password": old, "New password": new}
        change = lambda: send_form(other, "Change password", typed)  # noqa: B023, E731
        tap_twice(other, "/me/password", change, with_cookie=with_cookie)
        expect(other.page.get_by_text("You are signed in as Noémie-Perdue.")).to_be_visible()
    recovery = {"nickname": "Noémie-Perdue", "recovery_code": code, "new_password": PASSWORD}
    body_of(shared_server.player().post("/recoveries", **recovery))


def test_a_voucher_still_opens_the_locked_screen(visit, new_server):
    with new_server(PEGWISE_PASS="required") as server:
        voucher = server.run("voucher", "--days", "3").stdout.strip()
        visitor = visit("/play/daily-challenge", server=server)
        tap_twice(
            visitor, "/me/vouchers", lambda: send_form(visitor, "Use the voucher", {"Voucher code": voucher})
        )
        visitor.guess("1122")
