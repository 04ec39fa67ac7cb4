import pytest

from tests.engines.launchers import firefox, webkit
from tests.engines.person import Person


@pytest.fixture(params=[webkit, firefox], ids=["WebKit", "Firefox"])
def person(request, tmp_path_factory, monkeypatch):
    # Given a driver's path, Selenium never starts its manager, which is what downloads and sends statistics.
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param(tmp_path_factory.mktemp("home")) as driver:
        yield Person(driver)
