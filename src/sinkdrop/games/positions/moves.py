"""The moves of a game as a list: `4453`, `ddec`, `1. d1 d2 2. e1 c1` and the like."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sinkdrop.games.errors import IllegalMove, InvalidMove
from sinkdrop.games.game import Game, new_game
from sinkdrop.games.text import quote
from sinkdrop.words import msg

Size = tuple[int, int]
"""A board's columns and rows."""
USUAL = COLUMNS, ROWS = 7, 6
EMPTY_BOARD = "-"
MOVE_NUMBER = re.compile(r"(?<![a-z0-9])([0-9]{1,2})[.)]+(?![.)]|[0-9]{2})")

_RESULT = re.compile(r" (1-0|0-1|1[/⁄]2-1[/⁄]2|\*)$")
_SCORE = r"[+-]?(?:1?[0-9]|2[0-5])(?:[.,]0+)?|win|loss|lose|draw"
_FULL_COLUMN = r"|-|x|na|n/a|nan|none|null|100|-1000"
_FIGURE = re.compile(f"{_SCORE}|{_FULL_COLUMN}")
_FIGURE_COUNTS = (1, COLUMNS, COLUMNS + 1)
"""A score, one for each column, or both."""
_ONE_MOVE = re.compile(r"[0-9]|[a-z][0-9]?")


class CountsFromZero(InvalidMove):
    """A position has a 0 in it. The message names a flag, so a screen words its own."""


class Columns(NamedTuple):
    """The columns that a text lists, counted from 0. It does not say how wide its board is."""

    played: list[int]
    text: str

    def digits(self, width: int = COLUMNS) -> str:
        """As digits from 1. They may yet be illegal."""
        for number, column in enumerate(self.played, 1):
            if column >= width:
                off = msg("Move {number} of {text} is off the board's {columns} columns.")
                raise InvalidMove(off.fill(number=number, text=quote(self.text), columns=width))
        return "".join(str(column + 1) for column in self.played)


def columns_in(text: str, zero_based: bool) -> Columns:
    """The moves in tidied text."""
    words = re.findall(r"[^ ,;]+", _unnumbered(re.sub(r"[?!]", "", _RESULT.sub("", text))))
    if text == EMPTY_BOARD:
        return Columns([], text)
    if re.fullmatch(r"[0-9]+", packed := "".join(words)) or not text:
        _check_grouping(words, text)
        columns = _counted(packed, zero_based)
    elif re.fullmatch(r"[a-j]+", packed):
        columns = [ord(letter) - ord("a") for letter in packed]
    elif re.fullmatch(r"([a-j][0-9])+", packed):
        columns = _slotted(packed)
    else:
        raise InvalidMove(
            msg("{text} is not a position. List the columns played, as in 4453.", text=quote(text))
        )
    return Columns(columns, text)


def has_figures(cells: Sequence[str]) -> bool:
    """Whether scores follow the first cell, and the row is not simply a digit for each move."""
    figures = list(cells[1:])
    while len(figures) not in _FIGURE_COUNTS and figures and not figures[-1]:
        figures.pop()
    if len(figures) not in _FIGURE_COUNTS or not all(map(_FIGURE.fullmatch, figures)):
        return False
    if len(cells[0]) == 1 and cells[0].isdecimal():
        return any(figure and not figure.isdecimal() for figure in figures[:-1] or figures)
    return any(figures)


def is_grouped(words: Sequence[str]) -> bool:
    """Whether these are digits in groups of one size, but for a shorter last one."""
    *whole, last = map(len, words)
    return len(set(whole)) == 1 and 0 < last <= whole[0] and "".join(words).isdecimal()


def _check_grouping(words: Sequence[str], text: str) -> None:
    """Moves come singly, in pairs, or in longer groups with spaces, and with no empty cell."""
    misleading = r"[0-9]{3} ?[,;] ?[0-9]|(^|[,;]) ?[,;].*[0-9]"
    if words[1:] and (has_figures(words) or not is_grouped(words) or re.search(misleading, text)):
        two_ways = msg(
            "{text} could be all moves, or a position among other figures. "
            "Write the moves close together, as in 4453, or choose with --column."
        )
        raise InvalidMove(two_ways.fill(text=quote(text)))


def played(moves: str, first: int = 0, size: Size = USUAL) -> Game:
    game = new_game("connect4", first=first, columns=size[0], rows=size[1])
    for number, move in enumerate(moves, 1):
        game = play_numbered(game, number, move)
    return game


def play_numbered(game: Game, number: int, move: str) -> Game:
    """The game after a move, or a refusal that says which move it was."""
    try:
        return game.play(move)
    except (IllegalMove, InvalidMove) as error:
        refusal = msg("Move {number} cannot be played. {why}", number=number, why=error.message)
        raise IllegalMove(refusal) from error


def _unnumbered(text: str) -> str:
    """Without the 1. and 2. of a score sheet, which must number moves and not positions."""
    before, *parts = MOVE_NUMBER.split(text)
    moves = re.findall(r"[^ ,;]+", " ".join(parts[1::2]))
    if before or not moves or not all(map(_ONE_MOVE.fullmatch, moves)):
        return text
    for expected, found in enumerate(map(int, parts[::2]), 1):
        if found != expected:
            misplaced = msg("Move {expected} should come here, not move {found}.")
            raise InvalidMove(misplaced.fill(expected=expected, found=found))
    return " ".join(moves)


def _counted(digits: str, zero_based: bool) -> list[int]:
    if "0" in digits and not zero_based:
        raise CountsFromZero(
            msg(
                "Columns count from 1, and this position has a 0. "
                "For columns counted from 0, use --zero-based."
            )
        )
    return [int(digit) - (not zero_based) for digit in digits]


def _slotted(slots: str) -> list[int]:
    columns: list[int] = []
    for letter, row in zip(slots[::2], slots[1::2], strict=True):
        columns.append(ord(letter) - ord("a"))
        if (lands := columns.count(columns[-1])) != int(row):
            raise InvalidMove(
                msg(
                    "Move {number} lands on {slot}, not {given}.",
                    number=len(columns),
                    slot=letter + str(lands),
                    given=letter + row,
                )
            )
    return columns
