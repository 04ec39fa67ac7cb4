"""The sweep's jobs take turns, whatever one of them does."""

import os
import threading
from contextlib import nullcontext
from functools import partial

import pytest
from django.db import OperationalError

from pegwise.server import sweep
from tests.support import sweeping


@pytest.fixture
def stopping(monkeypatch):
    # With no database, and no wait before a failed job's next turn.
    monkeypatch.setattr(sweep, "close_old_connections", lambda: None)
    monkeypatch.setattr(sweep, "_PROMPT_SECONDS", 0)
    return threading.Event()


def regular(name, work):
    return sweep.Job(name, partial(sweep._regular, work))


@pytest.mark.parametrize(
    ("error", "logged"),
    [(ValueError(), "The job broken failed"), (OperationalError("disk full"), "the database: disk full")],
)
def test_a_job_that_raises_is_logged_once_and_tried_again_and_the_others_run(stopping, caplog, error, logged):
    turns = []

    def broken():
        turns.append("broken")
        if len(turns) == 4:
            stopping.set()
        raise error

    sweep.take_turns([regular("broken", broken), regular("next", lambda: turns.append("next"))], stopping)
    assert turns == ["broken", "next", "broken", "broken"]
    assert [logged in record.getMessage() for record in caplog.records] == [True]


def test_a_backlog_is_worked_through_at_once_in_turn_with_the_other_jobs(stopping):
    turns = []

    def backlog():
        turns.append("batch")
        return turns.count("batch") < 3 or stopping.set()

    sweep.take_turns([regular("backlog", backlog), regular("next", lambda: turns.append("next"))], stopping)
    assert turns == ["batch", "next", "batch", "batch"]


def test_the_heartbeat_goes_on_while_a_job_is_stuck(stopping, monkeypatch):
    beats, stuck = [], threading.Event()

    def rest(seconds):
        assert stuck.wait(20)
        if len(beats) == 3:
            raise InterruptedError

    monkeypatch.setattr(sweep, "serving", lambda: nullcontext(rest))
    monkeypatch.setattr(sweep.uptime, "beat", lambda: beats.append(stuck.is_set()))
    jobs = [regular("long", lambda: stuck.set() or stopping.wait())]
    sweeper = threading.Thread(target=sweep.take_turns, args=(jobs, stopping))
    sweeper.start()
    with pytest.raises(InterruptedError):
        sweep.beat_for_ever(stopping)
    stopping.set()
    sweeper.join()
    assert beats[1:] == [True, True]


def test_a_worker_that_is_stopping_starts_no_job_and_logs_no_failure(stopping, caplog):
    def overtaken():
        stopping.set()
        raise RuntimeError("cannot schedule new futures after interpreter shutdown")

    sweep.take_turns(
        [regular("overtaken", overtaken), regular("next", partial(pytest.fail, "ran"))], stopping
    )
    assert caplog.records == []


def test_the_backup_made_before_an_upgrade_goes_after_30_days(db, clock, configure, tmp_path):
    configure(data=tmp_path)
    backup = tmp_path / "before-upgrade.gz"
    backup.touch()
    os.utime(backup, (clock.now().timestamp(),) * 2)
    for span, kept in (({"days": 30, "seconds": -1}, True), ({"seconds": 1}, False)):
        clock.advance(**span)
        sweeping.sweep()
        assert backup.exists() == kept
