"""The boards that the Connect 4 solver knows. Importing this loads neither Numba nor NumPy.

>>> board_of(Connect4(columns=6, rows=5)).booked
True
"""

from typing import NamedTuple

from sinkdrop.games.connect4.rules import Connect4

WIDTHS, HEIGHTS = range(4, 9), range(4, 8)

_MOST_BOOKED_SLOTS = 42


class Board(NamedTuple):
    """The size of a board for four in a line."""

    columns: int = 7
    rows: int = 6

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"

    @property
    def size(self) -> int:
        """How many slots it has."""
        return self.columns * self.rows

    @property
    def booked(self) -> bool:
        """Whether every position is solved promptly, with the help of an opening book."""
        return self.size <= _MOST_BOOKED_SLOTS


STANDARD = Board()
BOARDS = tuple(Board(columns, rows) for columns in WIDTHS for rows in HEIGHTS)


def board_of(rules: Connect4) -> Board:
    """The board that a game is played on. `support.engine_for` says if the solver knows it."""
    return Board(rules.columns, rules.rows)
