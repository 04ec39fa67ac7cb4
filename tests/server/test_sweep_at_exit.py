import threading
from contextlib import nullcontext

import pytest

from pegwise.server import sweep


class RestedError(Exception):
    pass


@pytest.fixture
def one_turn(db, monkeypatch):
    """Runs the sweep's loop once, with `step` as its work apart."""

    def rest(seconds):
        raise RestedError

    def run(stopping, step):
        monkeypatch.setattr(sweep, "serving", lambda: nullcontext(rest))
        monkeypatch.setattr(sweep.Summariser, "step", step)
        with pytest.raises(RestedError):
            sweep.sweep_for_ever(stopping)

    return run


def test_a_worker_that_is_stopping_starts_no_work_apart(one_turn):
    stopping, steps = threading.Event(), []
    one_turn(stopping, lambda _: steps.append("running"))
    stopping.set()
    one_turn(stopping, lambda _: steps.append("stopping"))
    assert steps == ["running"]


@pytest.mark.parametrize("ending", [False, True])
def test_a_failure_is_logged_unless_the_workers_end_overtook_the_work(one_turn, caplog, ending):
    stopping = threading.Event()

    def step(_):
        if ending:
            stopping.set()
        raise RuntimeError("cannot schedule new futures after interpreter shutdown")

    one_turn(stopping, step)
    assert ("The sweep failed" in caplog.text) != ending
