"""The frame of Connect 4 or Power Chips in words."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from sinkdrop.games.connect4.chips import CHIPS
from sinkdrop.games.connect4.frame import HAND
from sinkdrop.games.describing.contract import Description, SeenFrame
from sinkdrop.games.describing.phrases import (
    EMPTY,
    LEGEND,
    OWNER,
    by_kind,
    in_runs,
    name_of,
    narrated,
)
from sinkdrop.games.events import Slot
from sinkdrop.games.narration import Names, seats_for
from sinkdrop.games.terms import EventKind, Trait
from sinkdrop.words import Message, all_of, clauses, msg, plural, sentences, series

_SHORTEST_LINE = 3


class FrameInWords:
    def __init__(self, view: SeenFrame, names: Names, reader: int | None) -> None:
        self._view, self._names, self._reader = view, names, reader
        self._seats, self._stacks = seats_for(names, reader), view["board"]
        self.columns, self.rows = len(self._stacks), view["rows"]
        self._numbers = range(1, self.columns + 1)
        self._order = (1, 0) if view["seat"] else (0, 1)

    def in_words(self) -> Description:
        return {
            "last": self.last(),
            "volley": [],
            "status": self.status(),
            "left": self.left(),
            "grids": [
                {
                    "ocean": None,
                    "title": msg("The frame"),
                    "whole": self.whole(),
                    "rows": [self.row(row) for row in range(self.rows)],
                    "columns": [self.column(column) for column in range(self.columns)],
                    "diagonals": self.diagonals(),
                }
            ],
        }

    def slot(self, column: int, row: int) -> str:
        facts, name = self._facts(column, row)
        below = series(self._owner(column, at) for at in reversed(range(row)))
        blanks = {"column": column + 1, "row": row + 1, "name": name, "below": below}
        return msg("{text}.", text=name_of(LEGEND["frame"], facts, **blanks))

    def column(self, column: int) -> str:
        height = len(self._stacks[column])
        locked = msg("It is locked.") if column == self._view["locked"] else ""
        if not height:
            told = msg("Column {column}: {contents}.", column=column + 1, contents=EMPTY)
            return sentences(told, locked)
        chips = self._in_order((column, row) for row in range(height))
        told = msg("Column {column}, from the bottom: {chips}.", column=column + 1, chips=chips)
        free = plural("Room for {count} more.", "Room for {count} more.", self.rows - height)
        return sentences(told, free if height < self.rows else msg("It is full."), locked)

    def row(self, row: int) -> str:
        def where(whose: str, columns: list[int]) -> str:
            return plural(
                "{whose} in column {columns}",
                "{whose} in columns {columns}",
                len(columns),
                whose=whose,
                columns=in_runs(columns, self._numbers),
            )

        owners = {column: self._owner(column, row) for column in range(self.columns)}
        contents = by_kind(owners, {EMPTY: msg("the rest empty")}, where)
        return msg("Row {row}: {contents}.", row=row + 1, contents=contents)

    def diagonals(self) -> list[str]:
        """Those that have two chips or more, each from its left end."""
        told: list[str] = [
            way.fill(start=_place(slots[0]), chips=self._in_order(slots))
            for way, slots in self._diagonals()
            if len(slots) >= _SHORTEST_LINE
            and sum(row < len(self._stacks[column]) for column, row in slots) > 1
        ]
        return told or [msg("No diagonal has two chips yet.")]

    def whole(self) -> list[str]:
        """The columns that have chips, and then the others in one breath."""
        used = [at for at, stack in enumerate(self._stacks) if stack or at == self._view["locked"]]
        told = [self.column(column) for column in used]
        if blank := [column for column in range(self.columns) if column not in used]:
            columns = in_runs(blank, self._numbers)
            told.append(
                plural(
                    "Column {columns}: empty.",
                    "Columns {columns}: empty.",
                    len(blank),
                    columns=columns,
                )
            )
        return told

    def upset(self, before: list[list[int]]) -> list[str]:
        """The columns in which chips that were there before have gone, moved or changed sides."""
        stacks = enumerate(zip(before, self._stacks, strict=True))
        return [self.column(at) for at, (was, now) in stacks if now[: len(was)] != was]

    def last(self) -> list[str]:
        events = self._view["events"]
        if [event["kind"] for event in events] != [EventKind.DROPPED]:
            return narrated(events, self._names, self._reader)
        [event] = events
        told = self._seats[event["seat"]].said(
            msg("You dropped {chip} in {place}."),
            msg("{name} dropped {chip} in {place}."),
            chip=CHIPS[event.get("chip", "plain")].one,
            place=_place(event["slots"][0]),
        )
        return [told]

    def status(self) -> list[str]:
        view, told = self._view, self._line()
        if Trait.HANDS in view["traits"]:
            told.append(self.points())
        if view["outcome"]:
            return told
        told += [self.hand(seat) for seat in self._order if view["unplayed"][seat]]
        if view["locked"] is not None:
            told.append(msg("Column {column} is locked.", column=view["locked"] + 1))
        if full := [at for at, stack in enumerate(self._stacks) if len(stack) == self.rows]:
            told.append(
                plural(
                    "Column {columns} is full.",
                    "Columns {columns} are full.",
                    len(full),
                    columns=in_runs(full, self._numbers),
                )
            )
        return told

    def left(self) -> list[str]:
        if Trait.HANDS not in self._view["traits"]:
            return []
        own, other = map(self._to_come, self._order)
        if own and own == other:
            other = msg("The same chips are to come.")
        return list(map(sentences, map(self.hand, self._order), (own, other)))

    def points(self) -> str:
        return sentences(*map(self._score, self._order))

    def hand(self, seat: int) -> str:
        who, held = self._seats[seat], self._view["unplayed"][seat][:HAND]
        if not held:
            return who.said(msg("You have no chips left."), msg("{name} has no chips left."))
        chips = all_of(CHIPS[kind].name for kind in held)
        return who.said(msg("You hold {chips}."), msg("{name} holds {chips}."), chips=chips)

    def _score(self, seat: int) -> str:
        count = self._view["scores"][seat]
        return self._seats[seat].said(
            plural("You have {count} point.", "You have {count} points.", count),
            plural("{name} has {count} point.", "{name} has {count} points.", count, name=""),
        )

    def _to_come(self, seat: int) -> str:
        kinds = self._view["unplayed"][seat][HAND:]
        chips = series(_times(CHIPS[kind].name, len(list(run))) for kind, run in groupby(kinds))
        told = plural(
            "{count} more to come: {chips}.",
            "{count} more to come: {chips}.",
            len(kinds),
            chips=chips,
        )
        return told if kinds else ""

    def _line(self) -> list[str]:
        slots = sorted(self._view["line"])
        if not slots:
            return []
        if len({(c - column, r - row) for (column, row), (c, r) in pairwise(slots)}) == 1:
            ends = {"start": _place(slots[0]), "end": _place(slots[-1])}
            return [msg("The line runs from {start} to {end}.", **ends)]
        return [msg("Lined up: {places}.", places=clauses(map(_place, slots)))]

    def _diagonals(self) -> Iterator[tuple[Message, list[Slot]]]:
        ways = (
            (1, msg("Rising from {start}: {chips}.")),
            (-1, msg("Falling from {start}: {chips}.")),
        )
        for step, way in ways:
            for height in range(-self.columns, self.rows + self.columns):
                slots = ((column, height + step * column) for column in range(self.columns))
                yield way, [(column, row) for column, row in slots if 0 <= row < self.rows]

    def _in_order(self, slots: Iterable[Slot]) -> str:
        owners = (self._owner(column, row) for column, row in slots)
        return series(_times(owner, len(list(run))) for owner, run in groupby(owners))

    def _owner(self, column: int, row: int) -> str:
        facts, name = self._facts(column, row)
        return name_of([OWNER], facts, name=name)

    def _facts(self, column: int, row: int) -> tuple[dict[str, bool], str]:
        """Also the name of whoever has a chip there."""
        stack = self._stacks[column]
        seat = stack[row] if row < len(stack) else None
        facts = {
            "taken": seat is not None,
            "yours": seat is not None and seat == self._reader,
            "theirs": seat is not None and self._reader == 1 - seat,
            "line": [column, row] in self._view["line"],
            "locked": column == self._view["locked"],
            "top": seat is not None and row == self.rows - 1,
            "landing": 0 < row == len(stack),
        }
        return facts, "" if seat is None else self._names[seat]


def _times(what: str, count: int) -> str:
    if count == 1:
        return what
    return (
        msg("{what} twice", what=what)
        if count == 2
        else msg("{what} {number} times", what=what, number=count)
    )


def _place(slot: Iterable[int]) -> str:
    column, row = slot
    return msg("column {column}, row {row}", column=column + 1, row=row + 1)
