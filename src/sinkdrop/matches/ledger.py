"""The one way that a match changes: checked, committed, and only then told to anyone.

There are two roads. `Ledger.amend` is for play: it writes one match's own row, on condition that
nobody has since it was read. `Ledger.transaction` is for whatever changes who sits where, or
touches several rows at once.
"""

from asyncio import Lock
from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from sinkdrop.contract.errors import Damaged, NotFound, TooMany, Unavailable
from sinkdrop.games import SinkdropError
from sinkdrop.matches import keys
from sinkdrop.matches.feed import Feed
from sinkdrop.matches.jobs import Jobs, Queue
from sinkdrop.matches.match import Match
from sinkdrop.matches.missions import keep_stars
from sinkdrop.matches.rows import MatchRows, fetch, match_of, row_of, seat_rows
from sinkdrop.storage.tables import MatchRow, SeatRow, Store, T, Tables
from sinkdrop.words import msg

Change = Callable[[Match], Match]
"""Pure, since it runs again when another write gets in first. It may not change who sits where."""

NO_SUCH_GAME = msg("There is no such game. It may have been deleted.")
_REMEMBERED = 1000
"""How many matches are cached, besides those being watched."""
_REPLAYED_AT_ONCE = 500
"""More moves than this, which only PopOut reaches, are replayed away from the event loop."""


class _Stored(NamedTuple):
    match: Match
    rows: MatchRows


class Transaction:
    """The tables, with ways to read and write matches that keep their watchers told."""

    def __init__(self, tables: Tables, cache: Mapping[str, _Stored]) -> None:
        self.tables, self._cache = tables, cache
        self.read: dict[str, _Stored] = {}
        self.written: set[str] = set()

    def rows(self, match_ids: Iterable[str]) -> list[MatchRows]:
        """Those that exist, in any order."""
        known, unknown = [], []
        for row in self.tables.find(MatchRow, id=list(filter(keys.is_id, match_ids))):
            # A change to a player or a room raises the revision of only their unfinished games.
            cached = None if row.finished else self._cache.get(row.id)
            if cached and cached.rows.match == row:
                known.append(cached.rows)
            else:
                unknown.append(row)
        return known + fetch(self.tables, unknown)

    def match(self, match_id: str) -> Match:
        """Raises NotFound or Damaged."""
        if not (found := self.rows([match_id])):
            raise NotFound(NO_SUCH_GAME)
        return self.opened(found[0])

    def opened(self, rows: MatchRows) -> Match:
        stored = _opened(rows, self.read.get(rows.match.id) or self._cache.get(rows.match.id))
        self.read[rows.match.id] = stored
        return stored.match

    def save(self, match: Match) -> Match:
        """Write a match with its seats. Unless it is new, it was read in this transaction."""
        saved = match._replace(revision=match.revision + 1) if match.id in self.read else match
        self.tables.put(row_of(saved), *seat_rows(saved))
        self.written.add(match.id)
        return saved

    def reseat(self, seats: Sequence[SeatRow]) -> None:
        """Write seats without replaying their games, which may even be damaged."""
        self.tables.put(*seats)
        self.touch([seat.match_id for seat in seats])

    def touch(self, match_ids: list[str]) -> None:
        """Make every process read these matches again."""
        rows = self.tables.find(MatchRow, id=match_ids)
        self.tables.put(*(row._replace(revision=row.revision + 1) for row in rows))
        self.written.update(match_ids)

    def erase(self, rows: Sequence[MatchRow]) -> None:
        ids = [row.id for row in rows]
        self.tables.delete(*self.tables.find(SeatRow, match_id=ids), *rows)
        self.written.update(ids)


class Ledger:
    """The store is the truth. The cache only saves replaying a game, and may be out of date."""

    def __init__(self, store: Store, feed: Feed, jobs: Jobs) -> None:
        self._store, self._feed, self._jobs = store, feed, jobs
        self._cache: OrderedDict[str, _Stored] = OrderedDict()
        self._turns: WeakValueDictionary[str, Lock] = WeakValueDictionary()

    async def read(self, match_id: str) -> Match:
        return (await self._read(match_id)).match

    async def opened(self, rows: MatchRows) -> Match:
        """The match that some rows hold. Raises Damaged."""
        return (await self._open(rows)).match

    async def amend(self, match_id: str, change: Change) -> Match:
        # Two changes at once would spoil one write, and slow the others that share its commit.
        async with self._turns.setdefault(match_id, Lock()):
            return await self._amend(match_id, change)

    async def _amend(self, match_id: str, change: Change) -> Match:
        # A write proves a cached match current. A refusal or a no-op does not, so those reread.
        if (cached := self._cache.get(match_id)) and not cached.rows.match.finished:
            try:
                changed = await self._changed(cached.match, change)
            except SinkdropError:
                changed = cached.match
            if changed is not cached.match and (saved := await self._commit(cached, changed)):
                return saved
        while True:
            stored = await self._read(match_id)
            changed = await self._changed(stored.match, change)
            if changed is stored.match:
                return changed
            if saved := await self._commit(stored, changed):
                return saved

    async def _changed(self, match: Match, change: Change) -> Match:
        """An undo replays the game, and so does a move that is sent again."""
        if len(match.game.history) <= _REPLAYED_AT_ONCE:
            return change(match)
        return await self._jobs.run(Queue.LONG_GAME, partial(change, match))

    async def transaction(self, work: Callable[[Transaction], T]) -> T:
        """As `Store.transaction`. Then whoever watches a match that it wrote is told."""

        def run(tables: Tables) -> tuple[T, Transaction]:
            transaction = Transaction(tables, self._cache)
            return work(transaction), transaction

        result, done = await self._store.transaction(run)
        for match_id in done.read.keys() - done.written:
            self._announce(done.read[match_id])
        for match_id in done.written & self._feed.latest.keys():
            with suppress(NotFound, Damaged, TooMany, Unavailable):  # the sweep would find it too
                await self._read(match_id)
        return result

    async def _read(self, match_id: str) -> _Stored:
        found = await self._store.transaction(
            lambda tables: Transaction(tables, self._cache).rows([match_id])
        )
        if not found:
            self._cache.pop(match_id, None)
            self._feed.close(match_id)
            raise NotFound(NO_SUCH_GAME)
        return await self._open(found[0])

    async def _open(self, rows: MatchRows) -> _Stored:
        cached = self._cache.get(rows.match.id)
        known = cached.rows.match.moves if cached else ""
        if rows.match.moves.removeprefix(known).count("\n") <= _REPLAYED_AT_ONCE:
            return self._announce(_opened(rows, cached))
        return self._announce(await self._jobs.run(Queue.REPLAY, partial(_opened, rows, cached)))

    async def _commit(self, before: _Stored, changed: Match) -> Match | None:
        old, seats, people = before.rows
        match = changed._replace(revision=old.revision + 1)
        row = row_of(match, (before.match, old))
        if match.mission and row.finished and not old.finished:
            written = await self._store.transaction(partial(_end_mission, match, row))
        else:
            written = await self._store.update(old, row)
        if not written:
            return None
        return self._announce(_Stored(match, MatchRows(row, seats, people))).match

    def _announce(self, stored: _Stored) -> _Stored:
        self._cache[stored.match.id] = stored
        self._cache.move_to_end(stored.match.id)
        while len(self._cache) > _REMEMBERED + len(self._feed.latest):
            oldest = next(iter(self._cache))
            if oldest in self._feed.latest:
                self._cache.move_to_end(oldest)
            else:
                del self._cache[oldest]
        self._feed.publish(stored.match)
        return stored


def _end_mission(match: Match, row: MatchRow, tables: Tables) -> bool:
    """As `Store.update`, but a mission's last move and its stars are written together."""
    if not tables.find(MatchRow, id=row.id, revision=row.revision - 1):
        return False
    tables.put(row)
    keep_stars(tables, match)
    return True


def _opened(rows: MatchRows, cached: _Stored | None) -> _Stored:
    if cached and cached.rows == rows:
        return cached
    return _Stored(match_of(rows, cached.match if cached else None), rows)
