"""What a worker does with events, with no network in between."""

import asyncio
import re
import time
from pathlib import Path

import pytest
from django.db import connection

import pegwise.server
from pegwise.server.infra.database import statements
from pegwise.server.infra.front.answers import Answer
from pegwise.server.infra.front.application import hold
from pegwise.server.infra.live import audience
from pegwise.server.infra.live.events import Event, announce
from pegwise.server.infra.live.streams import Stream, Subscription
from tests.support.sweeping import sweep


def streams_of(*player_ids):
    everyone, streams = audience.Audience(), [Stream(Subscription(each, ""), "") for each in player_ids]
    for stream in streams:
        everyone.add(stream)
    return everyone, *streams


def test_a_burst_of_merged_events_gives_the_first_at_once_and_one_more_after_the_last(monkeypatch):
    monkeypatch.setattr(audience, "_MERGE_SECONDS", 0.01)

    async def burst():
        everyone, host, rival = streams_of(1, 2)
        everyone.deliver([Event("row ", [1], True), Event("phase ", [1], False)] * 3)
        everyone.deliver([Event("row ", [2], True), Event("other room ", [1], True)])
        assert await host.take() == b"row phase other room "
        assert await host.take() == await rival.take() == b"row "
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(host.take(), 0.05)
        everyone.deliver([Event("row ", [1], True), Event("phase ", [1], False)])
        assert await host.take() == b"row phase "

    asyncio.run(asyncio.wait_for(burst(), 20))


def test_a_reader_that_takes_nothing_is_dropped_and_holds_up_nobody():
    async def stall():
        everyone, stalled, reading = streams_of(1, 1)
        sent, never = [], asyncio.Event()

        async def send(message):
            sent.append(message)
            if message.get("body", b"ping") != b"ping":
                await never.wait()

        holding = asyncio.create_task(hold(Answer(200, [], b"ping"), stalled, never.wait, send))
        for number in range(150):
            everyone.deliver([Event(str(number), [1], False)])
            assert await reading.take() == b"%d" % number
            await asyncio.sleep(0)
        await holding
        assert (len(everyone), len(sent), sent[-1]) == (1, 4, {"type": "http.response.body"})

    asyncio.run(asyncio.wait_for(stall(), 20))


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL stores no event")
def test_the_sweep_clears_events_after_a_minute(db):
    announce("old", [1])
    statements.write("UPDATE live_event SET written_at = %s", [time.time() - 61])
    announce("new", [1])
    sweep()
    [(body,)] = statements.rows("SELECT body FROM live_event")
    assert "new" in body


def test_the_description_names_every_event_that_is_announced(nobody):
    sources = Path(pegwise.server.__file__).parent.rglob("*.py")
    names = {
        name for file in sources for name in re.findall(r'(?:announce\(|_EVENT = )"(\w+)"', file.read_text())
    }
    stream = nobody.read("/openapi.json")["paths"]["/api/v1/events"]["get"]["responses"]["200"]["content"]
    assert set(stream["text/event-stream"]["schema"]["properties"]["event"]["enum"]) == {"ping", *names}
