"""A store for one process, in memory. A subclass can override `save` to keep what it holds."""

from asyncio import Lock
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from sinkdrop.storage.tables import AtMost, MatchRow, Played, R, Row, SeatRow, T, Tables, key_of

Address = tuple[type[Row], tuple[Any, ...]]
"""A row's type and its primary key."""
Changes = Mapping[Address, Row | None]
"""None stands for no row."""


class MemoryStore:
    """Follows `tables.Store`."""

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self.tables = MemoryTables()
        self.tables.apply({(type(row), key_of(row)): row for row in rows})
        self.play_time = 0.0
        self._turn = Lock()

    async def save(self, changes: Changes) -> None:
        """Called with all that a transaction wrote. If it raises, nothing changes."""

    async def transaction(self, work: Callable[[Tables], T]) -> T:
        async with self._turn:
            try:
                result = work(self.tables)
            finally:
                changes = self.tables.take_back()
            if changes:
                await self.save(changes)
                self.tables.apply(changes)
            return result

    async def update(self, before: MatchRow, after: MatchRow) -> bool:
        def write(tables: Tables) -> bool:
            if current := bool(tables.find(MatchRow, id=before.id, revision=before.revision)):
                tables.put(after)
            return current

        return await self.transaction(write)

    async def advance_play_time(self, seconds: float) -> float:
        if self.tables.find(MatchRow, 1, deadline=AtMost(float("inf"))):
            self.play_time = max(self.play_time, seconds)
        return self.play_time

    async def may_have_changed(self) -> bool:
        return True

    async def revisions(self, match_ids: Sequence[str]) -> dict[str, int]:
        return {row.id: row.revision for row in self.tables.find(MatchRow, id=list(match_ids))}

    async def notices(self) -> AsyncIterator[tuple[str, int]]:
        return
        yield

    async def close(self) -> None:
        pass


class MemoryTables:
    """Follows `tables.Tables`. A column is indexed from the first time that it is searched."""

    def __init__(self) -> None:
        self._rows: dict[type, dict[tuple[Any, ...], Any]] = defaultdict(dict)
        self._indexes: dict[type, dict[str, dict[Any, set[Any]]]] = defaultdict(dict)
        self._before: dict[Address, Row | None] = {}

    def find(self, kind: type[R], most: int | None = None, /, **wanted: object) -> list[R]:
        rows, tests = self._rows[kind], {name: _test(value) for name, value in wanted.items()}
        keys = self._keys_with(kind, *next(iter(wanted.items()))) if wanted else rows
        found = (rows[key] for key in keys)
        fitting = (r for r in found if all(test(getattr(r, name)) for name, test in tests.items()))
        return list(islice(fitting, most))

    def games_of(self, player_id: str, *, pending: bool = False) -> list[Played]:
        games = []
        for seat in self.find(SeatRow, player_id=player_id, left=False):
            row: MatchRow = self._rows[MatchRow][(seat.match_id,)]
            if not (pending and row.finished) or row.news_for >> seat.side & 1:
                rival: SeatRow = self._rows[SeatRow][row.id, 1 - seat.side]
                told = (getattr(row, name) for name in Played._fields[:-3])
                games.append(Played._make((*told, seat.side, rival.player_id, rival.nickname)))
        return sorted(games, key=lambda game: (game.updated, game.id))

    def put(self, *rows: Row) -> None:
        for row in rows:
            address = type(row), key_of(row)
            self._before.setdefault(address, self._set(address, row))

    def delete(self, *rows: Row) -> None:
        for address in ((type(row), key_of(row)) for row in rows):
            self._before.setdefault(address, self._set(address, None))

    def scrub(self) -> None:
        pass

    def take_back(self) -> Changes:
        """Undo the writes since the last call, and give them."""
        before, self._before = self._before, {}
        after = {address: self._set(address, row) for address, row in before.items()}
        return {address: row for address, row in after.items() if row != before[address]}

    def apply(self, changes: Changes) -> None:
        for address, row in changes.items():
            self._set(address, row)

    def _set(self, address: Address, row: Row | None) -> Row | None:
        """Gives the row that was there."""
        kind, key = address
        old: Row | None = self._rows[kind].pop(key, None)
        for column, index in self._indexes[kind].items():
            if old:
                index[value := getattr(old, column)].discard(key)
                if not index[value]:
                    del index[value]
            if row:
                index.setdefault(getattr(row, column), set()).add(key)
        if row:
            self._rows[kind][key] = row
        return old

    def _keys_with(self, kind: type, column: str, wanted: object) -> list[Any]:
        if (index := self._indexes[kind].get(column)) is None:
            index = self._indexes[kind][column] = {}
            for key, row in self._rows[kind].items():
                index.setdefault(getattr(row, column), set()).add(key)
        values = set(wanted) if isinstance(wanted, list) else [wanted]
        searched = filter(_test(wanted), index) if isinstance(wanted, AtMost) else values
        return [key for value in searched for key in index.get(value, ())]


def _test(wanted: object) -> Callable[[Any], bool]:
    """As in SQL, a column that holds None never fits."""
    if isinstance(wanted, AtMost):
        return lambda value: value is not None and value <= wanted.limit
    return (set(wanted if isinstance(wanted, list) else [wanted]) - {None}).__contains__
