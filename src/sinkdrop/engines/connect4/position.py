"""A position in the solver's form, and how text becomes one.

    >>> position = Position.parse("112233")
    >>> [column for column in position.columns() if position.wins(column)]
    [3]

A set of slots is an integer with a byte for each column, whose lowest bit is the bottom slot. The
two spare bits of each byte keep a line from wrapping into the next column. The functions on sets of
slots take plain integers, or the lanes of `simd`.
"""

from typing import NamedTuple, Self

from sinkdrop.engines.jit import inlined, kernel
from sinkdrop.games import IllegalMove, InvalidMove
from sinkdrop.games.positions import parse_position, played
from sinkdrop.words import msg

COLUMNS = 7
ROWS = 6
SLOTS = COLUMNS * ROWS

COLUMN = 0b111111
BOTTOM = 0x01_01_01_01_01_01_01
BOARD = BOTTOM * COLUMN
ODD_ROWS = BOTTOM * 0b010101  # The first, third and fifth from the bottom.
EVEN_ROWS = BOTTOM * 0b101010

# How many bits apart two neighbours in a line are.
UP, FALLING, ACROSS, RISING = 1, 7, 8, 9


CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)
_DIGIT_ONE = ord("1")


@inlined
def playable(taken: int) -> int:
    """The lowest free slot of each column with room."""
    return (taken + BOTTOM) & BOARD


@inlined
def above(slots: int) -> int:
    """Everything above the lowest of these slots in each column."""
    return (slots ^ (BOTTOM * 0x80 - slots)) & BOARD


@inlined
def fours(slots: int, step: int) -> int:
    """The first slot of each line of four that lies within `slots` in one direction."""
    pairs = slots & (slots >> step)
    return pairs & (pairs >> 2 * step)


@inlined
def completions(chips: int, step: int) -> int:
    """The slots that would make four with three of these chips in one direction."""
    pairs = chips & (chips >> step)
    before = pairs >> step & (chips >> 3 * step | chips << step)
    after = pairs << 2 * step & (chips << 3 * step | chips >> step)
    return before | after


@inlined
def threats(chips: int, taken: int) -> int:
    """The free slots where one more of these chips would win, now or once the column has risen."""
    stacked = chips << 1 & chips << 2 & chips << 3
    level = completions(chips, ACROSS) | completions(chips, FALLING) | completions(chips, RISING)
    return (stacked | level) & (BOARD ^ taken)


@inlined
def safe_moves(taken: int, danger: int) -> int:
    """The moves that do not lose at once to the opponent's threats, `danger`."""
    moves = playable(taken)
    forced = moves & danger
    if forced & (forced - 1):
        return 0
    return (forced if forced else moves) & ~(danger >> 1)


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
