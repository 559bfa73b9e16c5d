"""Splits a file into one entry for each game or position, and a table's row into fields."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from typing import NamedTuple

from sinkdrop.games.errors import InvalidMove
from sinkdrop.games.positions.boards import drawn_row, is_labels, is_rule
from sinkdrop.games.positions.moves import COLUMNS, MOVE_NUMBER, ROWS
from sinkdrop.games.text import quote, tidy
from sinkdrop.words import msg

_SCORE = r"[+-]?(?:1?[0-9]|2[01])(?:[.,]0+)?|win|loss|lose|draw"
_FULL_COLUMN = r"|-|x|na|n/a|nan|none|null|100|-1000"
_FIGURE = re.compile(f"{_SCORE}|{_FULL_COLUMN}")
_FIGURE_COUNTS = (1, COLUMNS, COLUMNS + 1)
"""A score, one for each column, or both."""
_HEADINGS = {"position", "positions", "pos", "moves", "sequence", "board", "game"}
_ONE_DIGIT = re.compile(r"[0-9]")


class Shape(NamedTuple):
    """What the rest of a file shows of how its rows are laid out."""

    column: int | None = None
    """Where its header says that the position is."""
    widths: frozenset[int] = frozenset()
    """How many fields there are in its rows that hold figures."""

    def given(self, line: str) -> "Shape":
        fields = fields_of(line)
        return self._replace(widths=self.widths | {len(fields)}) if _scored(fields) else self


def fields_of(line: str) -> list[str]:
    """Tidied, and split at the strongest separator that the line has."""
    line = tidy(line.rstrip().replace("\t", ";") if "\t" in line.strip() else line)
    separator = next((mark for mark in ";," if mark in line), " ")
    fields = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [field.strip(" '") for field in fields]


def heading_column(line: str) -> int | None:
    """If this is a table's header, which field holds the position."""
    return next((at for at, name in enumerate(fields_of(line)) if name in _HEADINGS), None)


def position_in(line: str, shape: Shape) -> str:
    """The part of a line that is the position, tidied."""
    fields = fields_of(line)
    if shape.column is not None:
        return _field(fields, shape.column)
    if MOVE_NUMBER.match(tidy(line)) and not _scored(fields):
        return tidy(line)
    filled = [field for field in fields if field]
    if all(map(_ONE_DIGIT.fullmatch, filled)) and all(fields[:1]):
        if len(fields) in shape.widths and len(filled) > 1:
            raise _two_ways(line)
    elif _scored(fields):
        if len(fields) > 2 and _grouped(fields, line) and _fits("".join(fields)):
            raise _two_ways(line)
        return _field(fields, 0)
    elif len(filled) > 1 and "".join(filled).isdecimal() and not _grouped(filled, line):
        raise _two_ways(line)
    return " ".join(filled)


def _field(fields: list[str], column: int) -> str:
    if not any(fields[column : column + 1]):
        raise InvalidMove(msg("This row has no position. Write - for the empty board."))
    return fields[column]


def _scored(fields: list[str]) -> bool:
    """Whether figures follow the first field, and the row is not simply a digit for each move."""
    figures = fields[1:]
    if len(figures) not in _FIGURE_COUNTS:
        figures = figures[: max((at for at, each in enumerate(figures, 1) if each), default=0)]
    if len(figures) not in _FIGURE_COUNTS or not all(map(_FIGURE.fullmatch, figures)):
        return False
    if len(fields[0]) != 1 or not fields[0].isdecimal():
        return any(figures) and not MOVE_NUMBER.fullmatch(fields[0])
    # After one move, digits alone are more moves, and so are digits with a score after them.
    last = figures[:-1] or figures
    return any(figure and not figure.isdecimal() for figure in last)


def _grouped(fields: list[str], line: str) -> bool:
    """Whether these are moves written in pairs, or in longer groups with spaces between."""
    *whole, last = map(len, fields)
    even = len(set(whole)) == 1 and 0 < last <= whole[0]
    spaced = not re.search(r"[,;\t]", line.strip())
    return even and "".join(fields).isdecimal() and (whole[0] == 2 or spaced)


def _fits(digits: str) -> bool:
    return max(map(digits.count, digits)) <= ROWS


def _two_ways(line: str) -> InvalidMove:
    return InvalidMove(
        msg(
            "{text} could be all moves, or a position with figures after it. "
            "Write the moves alone and close together, as in 4453.",
            text=quote(line.strip()),
        )
    )


LONGEST_LINE = 2000

_NOTHING = re.compile(r'[ ,;"]*(#(?!pos=|n/a|[a-z/0]+[!?]).*)?|sep=.|```\w*')
"""Blank, a comment, or wrapping. A spreadsheet's #VALUE! is no comment."""
_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*+"')
_POINTS = re.compile(r"[xo]: [0-9]+ points?")
_UCI_HEADER = [f"{column}{row}" for column in "abcdefg" for row in range(1, ROWS + 1)]


class Entry(NamedTuple):
    line: int
    """Where it starts, from 1."""
    text: str
    shape: Shape = Shape()


class _Lines:
    """Numbered lines. It reads ahead only when asked to, so that a pipe is answered at once."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = enumerate(lines, 1)
        self._ahead: tuple[int, str] | None = None

    def peek(self) -> tuple[int, str] | None:
        self._ahead = self._ahead or next(self._lines, None)
        return self._ahead

    def take(self, wanted: Callable[[str], object] = lambda line: True) -> str | None:
        if (ahead := self.peek()) is None or not wanted(ahead[1]):
            return None
        self._ahead = None
        return ahead[1]

    def skip(self, unwanted: Callable[[str], object]) -> None:
        while self.take(unwanted) is not None:
            pass


def entries(lines: Iterable[str], zero_based: bool = False) -> Iterator[Entry]:
    """Given a list, it knows the whole file. Given a stream, it knows the lines so far."""
    whole = isinstance(lines, list)
    shape = reduce(Shape.given, filter(_is_row, lines), Shape()) if whole else Shape()
    source, first = _Lines(lines), True
    while ahead := source.peek():
        number, line = ahead
        source.take()
        if _is_blank(line) or is_rule(line):
            continue
        if block := _block(line, source, zero_based, whole):
            yield Entry(number, "\n".join(block))
        elif not _is_row(line):
            yield Entry(number, line, shape)
        elif first and (column := heading_column(line)) is not None:
            shape = shape._replace(column=column)
        elif fields_of(line)[: len(_UCI_HEADER)] != _UCI_HEADER:
            shape, first = shape.given(line), first and not re.search("[0-9]", line)
            yield Entry(number, line, shape)


def _is_row(line: str) -> bool:
    """Whether it may be a row of a table. The commonest line of all is bare digits."""
    return 0 < len(line) <= LONGEST_LINE and not line.isdecimal()


def _is_blank(line: str) -> bool:
    return bool(_NOTHING.fullmatch(tidy(line)))


def _block(line: str, source: _Lines, zero_based: bool, whole: bool) -> list[str] | None:
    """If the line starts something that may run over several lines, all of them."""
    text = tidy(line)
    if text.startswith("sinkdrop"):
        return _record(line, source)
    if text.startswith(("{", "[")) and (_unclosed(line) or not drawn_row(line)):
        return _bracketed(line, source)
    if len(line) > LONGEST_LINE or line.isdecimal():
        return None
    if whole and MOVE_NUMBER.match(text) and not drawn_row(line):
        return _score_sheet(line, source)
    if is_labels(line):
        source.skip(lambda line: _is_blank(line) or is_rule(line))
        line = source.take(lambda line: drawn_row(line, zero_based)) or line
    row = drawn_row(line, zero_based)
    if row and (not row.isdecimal() or "0" in row or "|" in line):
        return _picture(line, source, zero_based)
    return None


def _record(line: str, source: _Lines) -> list[str]:
    block = [line]
    while tidy(block[-1]) != "end" and (more := source.take()) is not None:
        block.append(more)
    return block


def _unclosed(line: str) -> int:
    text = _QUOTED.sub("", line)
    return sum(map(text.count, "[{")) - sum(map(text.count, "]}"))


def _bracketed(line: str, source: _Lines) -> list[str]:
    block, depth = [line], _unclosed(line)
    # In a file with an object on each line, one that is cut short must not swallow the rest.
    while depth > 0 and (more := source.take(lambda more: more[:2] != '{"')) is not None:
        block.append(more)
        depth += _unclosed(more)
    return block


def _score_sheet(line: str, source: _Lines) -> list[str]:
    def goes_on(line: str) -> bool:
        number = MOVE_NUMBER.match(tidy(line))
        return int(number[1]) > 1 if number else _is_blank(line)

    block = [line]
    while (more := source.take(goes_on)) is not None:
        block.append(more)
    return [" ".join(line for line in block if not _is_blank(line))]


def _picture(line: str, source: _Lines, zero_based: bool) -> list[str]:
    rows = [line]
    while True:
        source.skip(lambda line: is_rule(line) or (len(rows) < ROWS and _is_blank(line)))
        if not (row := source.take(lambda line: drawn_row(line, zero_based))):
            break
        rows.append(row)
    source.skip(_is_blank)
    if source.take(is_labels) and "[" in "".join(rows):  # a won game's picture gives the points
        source.skip(lambda line: _POINTS.fullmatch(tidy(line)))
    return rows
