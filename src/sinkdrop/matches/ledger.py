"""The one way that a match changes: checked, committed, and only then told to anyone."""

from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

from sinkdrop.contract.errors import NotFound
from sinkdrop.games import SinkdropError
from sinkdrop.matches import keys
from sinkdrop.matches.feed import Feed
from sinkdrop.matches.match import Match
from sinkdrop.matches.ports import Store
from sinkdrop.matches.rows import Row, match_of, row_of
from sinkdrop.words import msg

Change = Callable[[Match], Match]
"""Pure, since it runs again when another write gets in first."""

_REMEMBERED = 1000
"""How many matches are cached, besides those being watched."""


class _Stored(NamedTuple):
    match: Match
    row: Row


class Ledger:
    """The store is the truth. The cache only saves replaying a game, and may be out of date."""

    def __init__(self, store: Store, feed: Feed) -> None:
        self._store, self._feed = store, feed
        self._cache: OrderedDict[str, _Stored] = OrderedDict()

    async def row(self, match_id: str) -> Row:
        rows = await self._store.fetch([match_id]) if keys.is_id(match_id) else []
        if not rows:
            self._forget(match_id)
            raise NotFound(msg("There is no such game. It may have been deleted."))
        return rows[0]

    async def read(self, match_id: str) -> Match:
        return self.opened(await self.row(match_id))

    def opened(self, row: Row) -> Match:
        """The match that a row holds. Raises Damaged."""
        return self._opened(row).match

    async def add(self, match: Match) -> None:
        """Store a new match, unless one with its id is there already."""
        await self._store.insert(row_of(match))

    async def amend(self, match_id: str, change: Change) -> Match:
        # A write proves a cached match current. A refusal or a no-op does not, so those reread.
        if cached := self._cache.get(match_id):
            try:
                changed = change(cached.match)
            except SinkdropError:
                changed = cached.match
            if changed is not cached.match and (saved := await self._commit(cached, changed)):
                return saved
        while True:
            stored = self._opened(await self.row(match_id))
            changed = change(stored.match)
            if changed is stored.match:
                return changed
            if saved := await self._commit(stored, changed):
                return saved

    async def erase(self, match_id: str, revision: int) -> None:
        """Erase a match, unless it has changed since this revision."""
        if await self._store.delete(match_id, revision):
            self._forget(match_id)

    def _opened(self, row: Row) -> _Stored:
        cached = self._cache.get(row.id)
        if cached and cached.row == row:
            return cached
        return self._announce(match_of(row, cached.match if cached else None), row)

    async def _commit(self, before: _Stored, changed: Match) -> Match | None:
        match = changed._replace(revision=before.row.revision + 1)
        row = row_of(match, before)
        saved = await self._store.update(before.row, row)
        return self._announce(match, row).match if saved else None

    def _announce(self, match: Match, row: Row) -> _Stored:
        stored = self._cache[match.id] = _Stored(match, row)
        self._cache.move_to_end(match.id)
        while len(self._cache) > _REMEMBERED + len(self._feed.latest):
            oldest = next(iter(self._cache))
            if oldest in self._feed.latest:
                self._cache.move_to_end(oldest)
            else:
                del self._cache[oldest]
        self._feed.publish(match)
        return stored

    def _forget(self, match_id: str) -> None:
        self._cache.pop(match_id, None)
        self._feed.close(match_id)
