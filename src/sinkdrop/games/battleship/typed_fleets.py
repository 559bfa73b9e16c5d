"""Ships and fleets as people type them.

>>> spell_ship(parse_ship("F3 F7", 5)), spell_ship(parse_ship("f3 down", 3))
('F3-F7', 'F3-H3')
"""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from sinkdrop.games.battleship.fleets import Ship
from sinkdrop.games.battleship.grid import (
    FULL_SEA,
    Sea,
    between,
    mask_of,
    parse_square,
    pattern,
)
from sinkdrop.games.errors import InvalidMove
from sinkdrop.games.text import quote, tidy
from sinkdrop.words import msg

_WAYS = {
    **dict.fromkeys(("across", "right", "horizontal", "h"), (0, 1)),
    **dict.fromkeys(("down", "vertical", "v"), (1, 0)),
    "left": (0, -1),
    "up": (-1, 0),
}
_PIECE = re.compile(
    r"(?P<before>(?:[ ,;.()]|and\b)*)"
    r"(?P<square>[^\W\d][ ,-]?\d+|\d+[^\W\d])"
    r"(?: ?(?:-+>?|to|\.\.+|[:>→]) ?(?P<end>[^\W\d][ ,-]?\d+|\d+[^\W\d]?))?"
    rf"(?: ?(?P<way>{'|'.join(_WAYS)})\b(?![ ,-]?\d+\b))?"
)
_PUNCTUATION = " ,;.:=()-"


class _Piece(NamedTuple):
    """A square, with another end or a direction if it is tied to one."""

    before: str
    """What parts it from the last piece."""
    squares: tuple[int, ...]
    way: str | None


def parse_ship(text: str, length: int, sea: Sea = FULL_SEA) -> int:
    """By its two ends, by all its squares, or by one end and a direction."""
    return _hull(list(_pieces(text, sea)), length, sea, text)


def parse_fleet(text: str, ships: Sequence[Ship], sea: Sea = FULL_SEA) -> list[int]:
    """The squares of each ship, in the fleet's order. They may yet break a rule."""
    text, lengths = tidy(text), [ship.length for ship in ships]
    names = [tidy(ship.name) for ship in ships]
    _, *parts = re.split(rf"\b({'|'.join(names)})\b", text)
    if sorted(parts[::2]) == sorted(names):
        named = dict(zip(parts[::2], parts[1::2], strict=True))
        return [parse_ship(named[name], lengths[at], sea) for at, name in enumerate(names)]
    groups = _grouped(list(_pieces(text, sea)), lengths)
    hulls = [
        _hull(group, lengths[at] if at < len(lengths) else 1, sea, text)
        for at, group in enumerate(groups)
    ]
    by_length = sorted(hulls, key=int.bit_count, reverse=True)
    return by_length if [hull.bit_count() for hull in by_length] == lengths else hulls


def _pieces(text: str, sea: Sea) -> Iterator[_Piece]:
    text, at = tidy(text).strip(_PUNCTUATION), 0
    while at < len(text):
        if not (found := _PIECE.match(text, at)):
            raise _not_a_ship(text[at:].lstrip(_PUNCTUATION))
        ends = [found["square"]]
        if end := found["end"]:  # F3-7 stays in its row
            ends.append(ends[0][0] + end if end.isdecimal() else end)
        yield _Piece(found["before"], tuple(parse_square(end, sea) for end in ends), found["way"])
        at = found.end()


def _grouped(pieces: list[_Piece], lengths: Sequence[int]) -> list[list[_Piece]]:
    """A space may part two ships or the ends of one. The number of ships tells which."""
    starts = [
        [at for at, piece in enumerate(pieces) if not at or re.search(mark, piece.before)]
        for mark in ("", ";", "[,;]|and")
    ]
    for squares_each in ([min(length, 2) for length in lengths], [2] * len(lengths), lengths):
        if sum(squares_each) == len(pieces):
            starts.append([0, *accumulate(squares_each[:-1])])
    best = min(starts, key=lambda each: abs(len(each) - len(lengths)))
    return [pieces[start:end] for start, end in pairwise([*best, len(pieces)])]


def _hull(pieces: Sequence[_Piece], length: int, sea: Sea, text: str) -> int:
    squares = [square for piece in pieces for square in piece.squares]
    if len(squares) == 1 and (way := pieces[0].way):
        down, right = _WAYS[way]
        hull = pattern(squares[0], [(down * step, right * step) for step in range(length)])
        if hull.bit_count() < length or hull & ~sea.area:
            raise InvalidMove(msg("A ship must lie wholly on the grid."))
        return hull
    if not squares:
        raise _not_a_ship(text)
    hull = between(min(squares), max(squares))
    if squares[2:] and hull != mask_of(squares):
        raise _not_a_ship(text)
    return hull


def _not_a_ship(text: str) -> InvalidMove:
    wrong = msg("{text} is not a ship. Give a ship by its two ends, such as C1-C4.")
    return InvalidMove(wrong.fill(text=quote(text)))
