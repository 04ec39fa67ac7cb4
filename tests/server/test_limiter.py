from contextlib import suppress

import pytest
from django.test import RequestFactory

from pegwise.server.infra.config import StartError, read_config
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.infra.limits import services
from pegwise.server.infra.limits.clients import address_of
from pegwise.server.infra.limits.models import Counter
from pegwise.server.infra.limits.services import RateLimit
from pegwise.server.progress.solver_services import solver_work
from pegwise.server.rate_limits import SOLVER_MILLISECONDS
from tests.support.in_process import at_once
from tests.support.sweeping import sweep

THREE = RateLimit("tests", 3, 60)


@pytest.fixture(autouse=True)
def limits_on(configure):
    configure(rate_limits=True)


def wait_after_spending(subject="192.0.2.1", allowance=THREE):
    try:
        services.spend(allowance, subject)
    except ProblemError as problem:
        return int(problem.response()["Retry-After"])
    return 0


def test_refuses_until_the_window_ends_and_refusals_do_not_lengthen_it(db, clock):
    assert [wait_after_spending() for _ in range(4)] == [0, 0, 0, 60]
    clock.advance(seconds=59)
    assert wait_after_spending() == 1
    clock.advance(seconds=1)
    assert [wait_after_spending() for _ in range(4)] == [0, 0, 0, 60]


def test_subjects_and_allowances_are_counted_apart(db):
    for _ in range(3):
        wait_after_spending()
    assert wait_after_spending("192.0.2.2") == 0
    assert wait_after_spending(allowance=RateLimit("others", 3, 60)) == 0


@pytest.mark.parametrize(
    ("address", "allowed"),
    [("192.0.2.9", 6), ("192.0.2.1", 12), ("2001:db8:1:2::/64", 30), ("198.51.100.1", 3), ("unknown", 3)],
)
def test_a_host_raises_the_limits_of_a_network_without_turning_them_off(db, configure, address, allowed):
    setting = {"PEGWISE_CROWDED_NETWORKS": "192.0.2.0/24=2, 192.0.2.1=4 2001:db8:1:2::7"}
    configure(crowded_networks=read_config(setting).crowded_networks)
    by_address = RateLimit("tests from this address", 3, 60, by_address=True)
    assert [wait_after_spending(address, by_address) for _ in range(allowed + 1)] == [0] * allowed + [60]
    assert [wait_after_spending(address) for _ in range(4)] == [0, 0, 0, 60]


@pytest.mark.parametrize("value", ["school", "192.0.2.1=", "192.0.2.1=0", "192.0.2.1=1001", "192.0.2.1=²"])
def test_a_bad_crowded_network_is_named(value):
    with pytest.raises(StartError, match="PEGWISE_CROWDED_NETWORKS"):
        read_config({"PEGWISE_CROWDED_NETWORKS": value})


def test_requests_that_race_get_no_more_than_the_allowance(transactional_db):
    assert sorted(at_once(*[wait_after_spending] * 8)) == [0] * 3 + [60] * 5


@pytest.mark.parametrize("guard", [services.counting_failures, services.reserving])
def test_only_the_named_failure_counts(db, guard):
    def attempt(code):
        try:
            with guard(THREE, "ada", "wrong"):
                if code:
                    raise ProblemError(401, code, "no")
        except ProblemError as problem:
            return problem.code
        return None

    codes = [None, "other", "wrong"] * 3
    assert [attempt(code) for code in codes] == codes
    assert attempt(None) == "rate_limited"


def test_solver_work_is_charged_by_processor_time(db, monkeypatch):
    readings = iter([0, SOLVER_MILLISECONDS.amount / 1000])
    monkeypatch.setattr("time.thread_time", lambda: next(readings))
    request = RequestFactory().get("/")
    with solver_work(request):
        pass
    with pytest.raises(ProblemError, match="too many questions"), solver_work(request):
        pass


def test_switched_off_it_refuses_and_writes_nothing(db, configure):
    configure(rate_limits=False)
    for _ in range(5):
        assert wait_after_spending() == 0
        for guard in (services.counting_failures, services.reserving):
            with suppress(ProblemError), guard(THREE, "ada", "wrong"):
                raise ProblemError(401, "wrong", "no")
    assert not Counter.objects.exists()


def test_an_address_is_kept_only_as_a_keyed_hash_and_only_for_its_window(db, clock, settings):
    wait_after_spending()
    settings.SECRET_KEY = "another key"
    clock.advance(seconds=30)
    wait_after_spending()
    assert Counter.objects.count() == 2
    assert all(key.isalnum() for key in Counter.objects.values_list("key", flat=True))
    clock.advance(seconds=30)
    sweep()
    assert Counter.objects.count() == 1


@pytest.mark.parametrize(
    ("sent", "counted"),
    [
        ("192.0.2.1", "192.0.2.1"),
        ("192.0.2.1:5000", "192.0.2.1"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("2001:db8:1:2:aaaa::1", "2001:db8:1:2::/64"),
        ("[2001:DB8:1:2::9]:5000", "2001:db8:1:2::/64"),
        ("::1", "::/64"),
        ("nonsense", "unknown"),
    ],
)
def test_what_counts_as_one_address(sent, counted):
    assert address_of(RequestFactory().get("/", REMOTE_ADDR=sent)) == counted
