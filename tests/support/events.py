"""Live events as a player gets them."""

import json
import re
from contextlib import contextmanager
from unittest import mock

import httpx


def parse(text):
    name, data = (line.partition(": ")[2] for line in text.strip().splitlines())
    return name, json.loads(data)


class EventStream:
    """`with EventStream(server.http, server.url, player) as stream: name, fields = stream.next()`"""

    def __init__(self, client, url, player, **headers):
        bearer = {"Authorization": f"Bearer {player.token}"} if player else {}
        request = httpx.Request("GET", f"{url}/api/v1/events", headers=bearer | headers)
        request.extensions["timeout"] = client.timeout.as_dict()
        self.response = client.send(request, stream=True)
        assert self.response.status_code == 200, self.response.read()
        self._lines = self.response.iter_lines()
        self.first = self.next(pings=True)

    def next(self, pings=False):
        """Its next event, or None once the server has ended it. Twenty pings with nothing else fail."""
        for _ in range(20):
            text = "\n".join(iter(lambda: next(self._lines, ""), ""))
            if not text:
                return None
            if pings or not text.startswith("event: ping"):
                return parse(text)
        raise AssertionError("only pings came")

    def next_with(self, field):
        """The fields of the next event that has this one."""
        while field not in (fields := self.next()[1]):
            pass
        return fields

    def close(self):
        self.response.close()

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.close()


def open_streams(server):
    """How many its metrics count."""
    bearer = {"Authorization": f"Bearer {server.environment['PEGWISE_METRICS_TOKEN']}"}
    page = server.http.get(f"{server.url}/metrics", headers=bearer).text
    return float(re.search(r"^pegwise_streams (.+)", page, re.MULTILINE)[1])


@contextmanager
def announced():
    """With no server: gives a list that gets (name, fields, player ids) for each event that is written."""
    from pegwise.server.infra.live import events

    heard, write = [], events._write

    def note(event):
        write(event)
        heard.append((*parse(event.text), set(event.player_ids)))

    with mock.patch.object(events, "_write", note):
        yield heard
