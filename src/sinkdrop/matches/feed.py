"""Hands each committed revision of a match to those in this process who are watching it."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from sinkdrop.matches.match import Match

_BACKLOG = 16
"""Each revision is whole, so a slow watcher can lose the oldest ones and still catch up."""


class Watcher:
    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self._waiting: deque[Match | None] = deque(maxlen=_BACKLOG)
        self._woken: asyncio.Future[None] | None = None  # an Event costs several times as much

    def put(self, match: Match | None) -> None:
        self._waiting.append(match)
        if self._woken and not self._woken.done():
            self._woken.set_result(None)

    async def next(self) -> Match | None:
        """The next revision, or None if the match has been erased."""
        while not self._waiting:
            self._woken = asyncio.Future()
            await self._woken
        return self._waiting.popleft()


class Feed:
    def __init__(self) -> None:
        self._watchers: dict[str, list[Watcher]] = {}
        self.latest: dict[str, Match] = {}
        """Each watched match, as last committed."""
        self.told: dict[str, int] = {}
        """For each watched match, the last revision that was news to its watchers."""

    @contextmanager
    def watching(self, match: Match, seat: int | None) -> Iterator[Watcher]:
        watcher = Watcher(seat)
        watcher.put(self.latest.setdefault(match.id, match))
        self.told.setdefault(match.id, match.revision)
        watchers = self._watchers.setdefault(match.id, [])
        watchers.append(watcher)
        try:
            yield watcher
        finally:
            watchers.remove(watcher)
            if not watchers:
                del self._watchers[match.id], self.latest[match.id], self.told[match.id]

    def seats(self, match_id: str) -> list[int | None]:
        return [watcher.seat for watcher in self._watchers.get(match_id, ())]

    def publish(self, match: Match) -> None:
        last = self.latest.get(match.id)
        # A finished game takes on a player's new name or key with no new revision.
        if last is None or match is last or match.revision < last.revision:
            return
        self.latest[match.id] = match
        if match.version != last.version or match.news != last.news:
            self.told[match.id] = match.revision
            for watcher in self._watchers[match.id]:
                watcher.put(match)

    def close(self, match_id: str) -> None:
        for watcher in self._watchers.get(match_id, ()):
            watcher.put(None)
