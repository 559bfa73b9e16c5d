"""A table of positions: what separates its cells, where it starts, and which column to read."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from sinkdrop.games.errors import InvalidMove
from sinkdrop.games.positions.moves import COLUMNS, ROWS, has_figures, is_grouped
from sinkdrop.games.text import quote, tidy
from sinkdrop.words import msg, series

HEADINGS = {"position", "positions", "pos", "moves", "sequence", "board"}

_SLOTS = COLUMNS * ROWS
_SEPARATORS = "\t;,| "
_SYMBOLS = {"x", "o", "b", "0", "1", "2", "-1"}
_TOTALS = {"total", "totals", "grand total", "sum", "average", "mean", "gesamt", "summe"}
_VALUE = re.compile(r"[+-]?[0-9]+([.,][0-9]+)?|[a-gox][0-9]?[?!]*")
_POSITION = re.compile(
    r"-?|[0-8][0-8 ,;]*|[a-h ,]+|(1[.)] ?)?[a-h]1[a-h0-9 ,.?!]*|.*pos=.*|[\[{].*[]}]|[xob]{42}"
)

Row = list[str]


class WhichColumn(InvalidMove):
    """A table does not show where its positions are. The message names a flag."""


class Table(NamedTuple):
    separator: str
    above: int
    """How many rows its title and header take."""
    header: Row
    columns: range
    """One column, or a board's 42."""
    width: int
    scored: bool
    """Whether it was known by the figures after each position, which `width` leaves out."""

    def position_in(self, row: Row) -> str:
        cells = row[self.columns.start : self.columns.stop]
        if any(row[self.width :]) and not (self.scored and _fits_scores(row)):
            raise InvalidMove(msg("This row is not laid out like the rest of the table."))
        if not any(cells):
            raise InvalidMove(msg("This row has no position. Write - for the empty board."))
        return ",".join(cells)

    @property
    def name(self) -> str:
        """Its column of positions, for a message."""
        first, last = self.columns[0], self.columns[-1]
        return _called(self.header, first) if first == last else f"{first + 1}–{last + 1}"


def separator_of(lines: Sequence[str]) -> str:
    """What most rows are split by. A title has no say, since it holds no heading or value."""
    votes = Counter[str]()
    for line in lines:
        bare = re.sub(r'"([^"]*)"', lambda quoted: re.sub(r"\W", "", quoted[1]), line.strip(" "))
        mark = next((mark for mark in _SEPARATORS if mark in bare), None)
        if mark and (_is_header(row := list(map(tidy, bare.split(mark)))) or _is_data(row)):
            votes[mark] += 1
    return max(_SEPARATORS, key=votes.__getitem__)


def rows_of(lines: Sequence[str], separator: str) -> Iterator[tuple[int, Row]]:
    """Each row's tidied cells, with the index of the line that it starts on."""
    bare = (line.partition(" #")[0] if separator == " " else line for line in lines)
    reader = csv.reader(
        (line.strip(" ") + "\n" for line in bare),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
    )
    start = 0
    try:
        for row in reader:
            yield start, [_plain(cell) for cell in row]
            start = reader.line_num
    except csv.Error as error:
        damaged = msg("The row {text} is too long, or has a quotation mark out of place.")
        raise InvalidMove(damaged.fill(text=quote(lines[start]))) from error


def table_of(
    rows: Sequence[Row], separator: str, zero_based: bool, chosen: str | None
) -> Table | None:
    """None if each line is simply a position. Raises WhichColumn."""
    top = list(takewhile(lambda row: _is_header(row, chosen) or not _is_data(row), rows))
    top = top[: max((at for at, row in enumerate(top, 1) if _is_header(row, chosen)), default=None)]
    body, header = rows[len(top) :], top[-1] if top and sum(map(bool, top[-1])) > 1 else []
    width = len(header) or max(map(len, body), default=0)
    scored = [row for row in body if has_figures(row) and _POSITION.fullmatch(row[0])]
    scored = [row for row in scored if len(row) < 3 or not is_grouped(row)]

    def mostly(test: Callable[[str], bool]) -> set[int]:
        """The columns in which at least half of the rows pass."""
        passed = Counter(at for row in body for at, cell in enumerate(row[:width]) if test(cell))
        return {at for at, count in passed.items() if 2 * count >= len(body)}

    def table(first: int, count: int = 1) -> Table:
        return Table(separator, len(top), header, range(first, first + count), width, False)

    if not body or width < 2:
        return None
    slots = sorted(mostly(_SYMBOLS.__contains__))
    if chosen:
        first = _numbered(chosen, header, width)
        return table(first, _SLOTS if first in _boards_in(slots) else 1)
    named = {at for at, name in enumerate(header) if name in HEADINGS}
    if not named and len(slots) >= _SLOTS:
        return table(_only(_boards_among(slots, header, body), header), _SLOTS)
    whole = mostly(lambda cell: _is_whole(cell, zero_based))
    if named:
        return table(_only(sorted(named & whole or named | whole), header))
    if scored and (0 in whole or not header):
        return table(0)._replace(width=1, scored=True)
    beside_others = separator != " " and any(row[1:] and any(map(_is_whole, row)) for row in body)
    if len(header) == len(body[0]) or (whole and beside_others and len(mostly(bool)) > 1):
        raise _unsure(sorted(whole), header)
    return None


def is_total(row: Row) -> bool:
    return any(cell.rstrip(":") in _TOTALS for cell in row)


def _plain(cell: str) -> str:
    """Without a comment, or the `.0` that a whole number gains in a column of floats."""
    return re.sub(r"(?<=[0-9])\.0+(e\+00)?$", "", tidy(cell.partition(" #")[0]).strip("' "))


def _is_header(row: Row, chosen: str | None = None) -> bool:
    names = HEADINGS | {tidy(chosen)} if chosen and not chosen.isdecimal() else HEADINGS
    return not names.isdisjoint(row) or len(set(row)) == len(row) >= _SLOTS


def _is_data(row: Row) -> bool:
    return has_figures(row) or any(_VALUE.fullmatch(cell) or _is_whole(cell) for cell in row)


def _is_whole(cell: str, zero_based: bool = True) -> bool:
    """Whether it looks like a position, and is too long to be a score or a single move."""
    counted = zero_based or "0" not in cell or not cell.isdecimal() or len(cell) == _SLOTS
    return len(cell) >= 4 and counted and bool(_POSITION.fullmatch(cell))


def _fits_scores(row: Row) -> bool:
    """In a table of scores, `1,2` is a position and its score, just as `11,2` is."""
    return has_figures([row[0] * 2, *row[1:]])


def _boards_in(columns: Sequence[int]) -> list[int]:
    """Where 42 of these columns in a row begin."""
    ends = zip(columns, columns[_SLOTS - 1 :], strict=False)
    return [first for first, last in ends if last - first == _SLOTS - 1]


def _boards_among(slots: Sequence[int], header: Row, body: Sequence[Row]) -> list[int]:
    """A neighbour, such as the move played, shows itself by its heading or by another number."""
    numbered = [at for at, name in enumerate(header) if re.search("[0-9]", name)]
    others = {at for row in body for at, cell in enumerate(row) if cell.isdecimal() and cell > "2"}
    by_heading, by_cells = _boards_in(numbered), _boards_in(sorted(set(slots) - others))
    return sorted({*by_heading} & {*by_cells}) or by_heading or by_cells


def _numbered(chosen: str, header: Row, width: int) -> int:
    numbers = [str(at + 1) for at in range(width)]
    for names in (numbers, header):
        if tidy(chosen) in names:
            return names.index(tidy(chosen))
    missing = msg("This table has no column {name}. Give a heading, or a number from 1 to {last}.")
    raise WhichColumn(missing.fill(name=quote(chosen), last=width))


def _only(columns: Sequence[int], header: Row) -> int:
    if len(columns) != 1:
        raise _unsure(columns, header)
    return columns[0]


def _unsure(columns: Sequence[int], header: Row) -> WhichColumn:
    if not columns:
        return WhichColumn(
            msg(
                "No column of this table holds whole positions, such as 4453. "
                "If one does, choose it with --column."
            )
        )
    unsure = msg("The positions could be in these columns: {columns}. Choose with --column.")
    return WhichColumn(unsure.fill(columns=series([_called(header, at) for at in columns[:5]])))


def _called(header: Row, at: int) -> str:
    return f"{at + 1} ({quote(header[at])})" if any(header[at : at + 1]) else str(at + 1)
