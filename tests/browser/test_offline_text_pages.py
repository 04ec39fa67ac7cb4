import pytest
from playwright.sync_api import expect

from tests.browser.test_offline import installed


@pytest.mark.slow
def test_the_saved_text_pages_follow_a_change_that_touches_nothing_else(visit, server):
    player = installed(visit, server)
    server.environment["PEGWISE_CONTACT_EMAIL"] = "head@school.test"
    server.restart()
    player.page.evaluate(
        """() => new Promise((done, fail) => {
            navigator.serviceWorker.addEventListener("controllerchange", () => done());
            setTimeout(fail, 60_000, "no new version came");
            document.dispatchEvent(new Event("visibilitychange"));
        })"""
    )
    server.stop()
    expect(player.go("/privacy?lang=fr").page.locator("body")).to_contain_text("head@school.test")
