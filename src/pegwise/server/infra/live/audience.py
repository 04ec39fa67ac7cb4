"""A worker's open streams, and which of them each event goes to."""

import asyncio
from collections import Counter, deque
from collections.abc import Collection, Iterable

from pegwise.server.infra.live.events import Event
from pegwise.server.infra.live.streams import Stream

STREAMS_PER_PLAYER = 16
_MERGE_SECONDS = 0.16
# Streams are pinged a part at a time, so that thousands of them never hold up a guess.
PARTS = 32


class Audience:
    def __init__(self) -> None:
        self._by_player: dict[int, list[Stream]] = {}
        self.by_address: Counter[str] = Counter()
        self._parts: deque[set[Stream]] = deque(set() for _ in range(PARTS))
        # For each merged event that has just been sent: the players who must get it again after the pause.
        self._owed: dict[str, set[int]] = {}

    def __len__(self) -> int:
        return sum(map(len, self._parts))

    def add(self, stream: Stream) -> None:
        """It stays until it ends."""
        player_id, part = stream.subscription.player_id, self._parts[-1]
        streams = self._by_player.setdefault(player_id, [])
        streams.append(stream)
        part.add(stream)
        self.by_address[stream.address] += 1

        def remove(_: object) -> None:
            part.remove(stream)
            streams.remove(stream)
            if not streams:
                del self._by_player[player_id]
            self.by_address[stream.address] -= 1
            if not self.by_address[stream.address]:
                del self.by_address[stream.address]

        stream.ended.add_done_callback(remove)
        # The oldest, since a phone that changes network leaves its stream open, and must not be shut out.
        for oldest in streams[:-STREAMS_PER_PLAYER]:
            oldest.end()

    def next_part(self) -> Collection[Stream]:
        """Each stream is in one of every `PARTS` answers."""
        self._parts.rotate(-1)
        return list(self._parts[-1])

    def deliver(self, events: Iterable[Event]) -> None:
        for event in events:
            if not event.merged:
                self._put(event.text, event.player_ids)
            elif event.text in self._owed:
                self._owed[event.text].update(event.player_ids)
            else:
                self._put_and_pause(event.text, event.player_ids)

    def end_all(self) -> None:
        for part in self._parts:
            for stream in part:
                stream.end()

    def _put(self, text: str, player_ids: Iterable[int]) -> None:
        for player_id in player_ids:
            for stream in self._by_player.get(player_id, ()):
                stream.put(text)

    def _put_and_pause(self, text: str, player_ids: Iterable[int]) -> None:
        self._put(text, player_ids)
        self._owed[text] = set()
        asyncio.get_running_loop().call_later(_MERGE_SECONDS, self._pay_owed, text)

    def _pay_owed(self, text: str) -> None:
        if owed := self._owed.pop(text):
            self._put_and_pause(text, owed)
