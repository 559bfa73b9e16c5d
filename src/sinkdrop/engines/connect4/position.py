"""A position in the solver's form, and how text becomes one."""

from typing import NamedTuple, Self

from sinkdrop.engines.connect4.bitboard import (
    BOTTOM,
    COLUMN,
    COLUMNS,
    SLOTS,
    playable,
    threats,
)
from sinkdrop.engines.jit import kernel
from sinkdrop.games import IllegalMove, InvalidMove
from sinkdrop.games.positions import parse_position, played
from sinkdrop.words import msg

CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)
_DIGIT_ONE = ord("1")


class Position(NamedTuple):
    """A board with no line of four on it. Columns count from 0."""

    mine: int = 0
    """The chips of the side to move."""
    taken: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read any spelling of the moves that lead to a position."""
        if not isinstance(text, str):
            raise InvalidMove('A position is a string of columns, such as "4453".')
        mine, taken = _replay(text.encode(errors="replace"))
        if taken < 0:
            digits = parse_position(text)
            mine, taken = _replay(digits.encode())
            if taken < 0:
                raise _refusal(digits)
        return cls(mine, taken)

    @property
    def ply(self) -> int:
        """How many chips have been played."""
        return self.taken.bit_count()

    @property
    def key(self) -> int:
        """A number for the position, shared only with its mirror image."""
        key = self.mine + self.taken + BOTTOM
        return min(key, int.from_bytes(key.to_bytes(COLUMNS, "big"), "little"))

    @property
    def quickest_win(self) -> int:
        """The score for winning with the next chip."""
        return (SLOTS + 1 - self.ply) // 2

    def slot(self, column: int) -> int:
        """Where a chip would land in a column: 0 if it is full."""
        return playable(self.taken) & COLUMN << 8 * column

    def columns(self) -> list[int]:
        """The columns with room, from the centre outward."""
        return [column for column in CENTRE_FIRST if self.slot(column)]

    def wins(self, column: int) -> bool:
        """Whether playing a column makes four."""
        return bool(self.slot(column) & threats(self.mine, self.taken))

    def play(self, column: int) -> Self:
        """The position after a move."""
        return type(self)(self.mine ^ self.taken, self.taken | self.slot(column))

    def moves_to_end(self, score: int) -> int:
        """How many more chips the winner plays, for a score other than a draw."""
        quickest = self.quickest_win if score > 0 else (SLOTS - self.ply) // 2
        return quickest - abs(score) + 1


@kernel
def _replay(digits: bytes) -> tuple[int, int]:
    """The position after plain digits, or -1 twice unless they are an unfinished legal game."""
    mine = taken = 0
    for digit in digits:
        column = digit - _DIGIT_ONE
        slot = playable(taken) & COLUMN << 8 * column if 0 <= column < COLUMNS else 0
        if slot == 0 or slot & threats(mine, taken):
            return -1, -1
        mine, taken = mine ^ taken, taken | slot
    return mine, taken


def _refusal(digits: str) -> IllegalMove:
    """The rules refuse an illegal move themselves, which leaves only a game that is won."""
    played(digits)
    over = msg("Move {number} wins the game, so there is nothing left to solve.")
    return IllegalMove(over.fill(number=len(digits)))
