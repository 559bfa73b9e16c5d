"""A board with no moves, drawn or listed cell by cell, and an order of play that reaches it."""

import re
from collections.abc import Collection, Iterator, Sequence

from sinkdrop.games.connect4.frame import Chips, frame_of, without
from sinkdrop.games.errors import IllegalMove, InvalidMove
from sinkdrop.games.positions.moves import COLUMNS, ROWS
from sinkdrop.games.text import tidy
from sinkdrop.words import msg

Cells = list[int | None]
"""Row by row from the top, the seat whose chip is in each slot."""

_EMPTY = "._·*-0b⚪⚫⬜⬛□○◯"
"""A board's empty slot is the first of these that it has."""
_CONVENTIONS = ("xo", "12")
_MINUS_ONE = "~"
_WORD = re.compile(r"""[^ ,;|│\[\]()"'\ufe0f]+""")
_DRAWN_ROW = re.compile(r"[0-9]?([^0-9]{4,10})[0-9]?|([012._~-]{4,10})")
_LABELS = ("123456789", "0123456789", "abcdefghij")
_CELL_LIST = re.compile(r"(?<![^,])(?:(?:[xob],?){19,}|(?:[012~],?){19,})(?<!,)(?![^,])")
"""More than the 18 moves that three columns hold, so that it cannot be a list of moves."""


def are_pictures(lines: Sequence[str], zero_based: bool) -> bool:
    """Whether most lines are rows of boards, and some could be nothing else."""
    lines = [line for line in lines if not is_caption(line)]
    rows = {at: row for at, line in enumerate(lines) if (row := drawn_row(line))}

    def is_no_list_of_moves(at: int) -> bool:
        if not re.fullmatch("[012~]+", row := rows[at]):
            return bool(re.fullmatch(r"[xo]+|.*[\W_].*", row))
        return len(row) == COLUMNS and ("|" in lines[at] or ("0" in row and not zero_based))

    return len(rows) > max(1, len(lines) / 2) and any(map(is_no_list_of_moves, rows))


def drawn_row(line: str) -> str:
    """The cells of a line that could be one row of a picture, or nothing."""
    words = _words(re.sub(r"(?<=[|│]) (?=[|│])", ".", tidy(line)))
    if words[1:] and any(word[1:] and re.search("[0-9]", word) for word in words):
        return ""
    drawn = _DRAWN_ROW.fullmatch("".join(words))
    return row if drawn and len(set(row := drawn[1] or drawn[2])) <= 4 else ""


def is_rule(text: str) -> bool:
    return bool(re.search("--|==|──", text) and re.fullmatch(r"[-+|=: ─-╿]+", text))


def is_caption(line: str, widths: Collection[int] = (COLUMNS,)) -> bool:
    """Whether it names a picture's columns, or gives the points of a game that was won."""
    text = tidy(line)
    labels = {each[:width] for each in _LABELS for width in widths}
    return "".join(_words(text)) in labels or bool(re.fullmatch(r"[xo]: [0-9]+ points?", text))


def from_picture(rows: Sequence[str]) -> Cells:
    if len(rows) != ROWS or any(len(row) != COLUMNS for row in rows):
        width = next((len(row) for row in rows if len(row) != COLUMNS), COLUMNS)
        wrong = msg(
            "A picture can be read only if it has 7 columns and 6 rows, and this one is "
            "{columns} by {rows}. For another board, list the columns played."
        )
        raise InvalidMove(wrong.fill(rows=len(rows), columns=width))
    return _seated("".join(rows))


def from_list(text: str) -> Cells | None:
    """The cells of a row of the UCI data set or of a Kaggle board, whatever labels it has."""
    if not (listed := _CELL_LIST.search(",".join(_words(tidy(text))))):
        return None
    if len(cells := listed[0].replace(",", "")) != ROWS * COLUMNS:
        raise InvalidMove(msg("A board has 42 cells, and this has {count}.", count=len(cells)))
    if cells.isalpha():  # UCI goes column by column, from the bottom
        return from_picture([cells[row::ROWS] for row in reversed(range(ROWS))])
    return _seated(cells)


def _words(text: str) -> list[str]:
    """NumPy prints 1 as `1.` inside `array(…)`, and many programs give the second player -1."""
    text = re.sub(r"(array|tensor)\(|dtype=[\w.]+", "", text)
    words = (re.sub(r"^(-?[012])\.0*(e\+00)?$", r"\1", word) for word in _WORD.findall(text))
    return [{"-1": _MINUS_ONE, "-0": "0"}.get(word, word) for word in words]


def _seated(cells: str) -> Cells:
    """X or 1 began. Of any other two symbols, it is the one that has more chips."""
    empty = next((symbol for symbol in _EMPTY if symbol in cells), "")
    chips = sorted(set(cells) - {empty}, key=lambda chip: (-cells.count(chip), chip))
    seats = next((pair for pair in _CONVENTIONS if set(chips) <= set(pair)), "".join(chips))
    known = seats in (*_CONVENTIONS, "1" + _MINUS_ONE)
    if len(seats) > 2 or not (known or len(cells.replace(empty, "")) % 2):
        raise InvalidMove(
            msg(
                "This board does not show who began. Write X for the first player, "
                "O for the second, and a dot for an empty slot."
            )
        )
    return [None if cell == empty else seats.index(cell) for cell in cells]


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
