"""A board with no moves, drawn or listed cell by cell, and an order of play that reaches it."""

import re
from collections.abc import Iterator, Sequence

from sinkdrop.games.connect4.frame import Chips, frame_of, without
from sinkdrop.games.errors import IllegalMove, InvalidMove
from sinkdrop.games.positions.moves import COLUMNS, ROWS
from sinkdrop.games.text import tidy
from sinkdrop.words import msg

Cells = list[int | None]
"""Row by row from the top, the seat whose chip is in each slot."""

_SEATS = {"x": 0, "o": 1, "1": 0, "2": 1}
_DRAWN_ROW = re.compile(r"[0-9]?([xo._·*-]{4,10})[0-9]?")
_LABELS = ("1234567", "0123456", "abcdefg")
_CELL_LIST = re.compile(r"(?<![^,])(?:(?:[xob],?){19,}|(?:[012],?){19,})(?<!,)(?![^,])")
"""More than the 18 moves that three columns hold, so that it cannot be a list of moves."""


def drawn_row(line: str, zero_based: bool = False) -> str | None:
    """If the line is one row of a picture, its cells."""
    text = tidy(line)
    if is_rule(text):
        return None
    packed = _packed(re.sub(r"(?<=\|) (?=\|)", ".", text))
    if drawn := _DRAWN_ROW.fullmatch(packed):
        return drawn[1]
    apart = "|" in text or (packed != text and not zero_based)
    return packed if apart and re.fullmatch(r"[012]{7}", packed) else None


def is_rule(line: str) -> bool:
    return ("--" in line or "==" in line) and not line.strip("+|=- \t")


def is_labels(line: str) -> bool:
    """Whether the line could be the names of a picture's columns."""
    return _packed(text := tidy(line)) in _LABELS and text not in _LABELS


def from_picture(rows: Sequence[str]) -> Cells:
    if len(rows) != ROWS or any(len(row) != COLUMNS for row in rows):
        width = next((len(row) for row in rows if len(row) != COLUMNS), COLUMNS)
        wrong = msg("A board has 6 rows of 7 slots. This picture has {rows} by {columns}.")
        raise InvalidMove(wrong.fill(rows=len(rows), columns=width))
    return [_SEATS.get(cell) for row in rows for cell in row]


def from_list(text: str) -> Cells | None:
    """The cells of a row of the UCI data set or of a Kaggle board, whatever labels it has."""
    listed = _CELL_LIST.search(re.sub(r"""[ ,;\[\]()"']+""", ",", tidy(text)))
    if not listed:
        return None
    if len(cells := listed[0].replace(",", "")) != ROWS * COLUMNS:
        raise InvalidMove(msg("A board has 42 cells, and this has {count}.", count=len(cells)))
    if cells.isalpha():  # UCI goes column by column, from the bottom
        return from_picture([cells[row::ROWS] for row in reversed(range(ROWS))])
    return [_SEATS.get(cell) for cell in cells]


def _packed(text: str) -> str:
    return re.sub(r"""[ ,;|\[\]()"']""", "", text)


_FRAME = frame_of(COLUMNS, ROWS, 4)
_CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)


def order_of_play(cells: Cells) -> str:
    """Legal moves that give this board. Usually many orders do, and this is one of them."""
    chips = _chips(cells)
    first, second = (each.bit_count() for each in chips)
    if first - second not in (0, 1):
        raise IllegalMove(
            msg(
                "The counts are wrong: {first} for the first player and {second} for the second. "
                "The first player, X or 1, has as many chips as the other, or one more.",
                first=first,
                second=second,
            )
        )
    for before, last in _endings(chips, last_mover=int(first == second)):
        if (moves := _fill(before, 0, set())) is not None:
            return moves + last
    if any(map(_FRAME.lined_up, chips)):
        raise IllegalMove(
            msg("No order of play reaches this board: a line of four would have ended it sooner.")
        )
    raise IllegalMove(msg("No order of play reaches this board, with the players taking turns."))


def _chips(cells: Cells) -> Chips:
    chips = [0, 0]
    for at, seat in enumerate(cells):
        if seat is None:
            continue
        down, column = divmod(at, COLUMNS)
        if down < ROWS - 1 and cells[at + COLUMNS] is None:
            floating = msg("A chip is floating in column {column}, with an empty slot under it.")
            raise IllegalMove(floating.fill(column=column + 1))
        chips[seat] |= _FRAME.bit(column, ROWS - 1 - down)
    return chips[0], chips[1]


def _endings(chips: Chips, last_mover: int) -> Iterator[tuple[Chips, str]]:
    """The board while it had no line on it, and the move that made one."""
    if not any(map(_FRAME.lined_up, chips)):
        yield chips, ""
        return
    filled = chips[0] | chips[1]
    for column, shaft in enumerate(_FRAME.shafts):
        top = chips[last_mover] & shaft & ~(filled >> 1)
        if top and not any(map(_FRAME.lined_up, before := without(chips, top))):
            yield before, str(column + 1)


def _fill(chips: Chips, filled: int, dead_ends: set[int]) -> str | None:
    if filled == chips[0] | chips[1]:
        return ""
    own = chips[filled.bit_count() % 2]
    for column in _CENTRE_FIRST:
        slot = _FRAME.landing(filled, column) & own
        if slot and filled | slot not in dead_ends:
            if (rest := _fill(chips, filled | slot, dead_ends)) is not None:
                return f"{column + 1}{rest}"
            dead_ends.add(filled | slot)
    return None
