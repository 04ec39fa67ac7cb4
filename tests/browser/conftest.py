"""A real browser on the real server, serving the built page."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import HOME_NETWORK, PHONE, Visitor
from tests.support.chromium import launch

# Patience for a busy machine; no test measures time.
expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    return launch(playwright, HOME_NETWORK)


@pytest.fixture
def visit(browser, request):
    """`visit("/play/solo", language="fr")` opens a new device. Any script error fails the test."""
    visitors = []

    def open_device(path=None, *, server=None, language="en", size=PHONE, **options):
        server = server or request.getfixturevalue("shared_server")
        options = {
            "base_url": server.url,
            "locale": {"en": "en-GB", "fr": "fr-FR"}[language],
            "timezone_id": "Europe/Paris",
            "viewport": {"width": size[0], "height": size[1]},
            "has_touch": size[0] < 700,
            "reduced_motion": "reduce",
            "service_workers": "block",
        } | options
        visitors.append(Visitor(browser.new_context(**options), language))
        return visitors[-1].go(path) if path else visitors[-1]

    yield open_device
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
