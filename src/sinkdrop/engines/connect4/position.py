"""A position in the solver's form, and how text becomes one.

    >>> position = Position.parse("112233")
    >>> [column for column in position.columns() if position.wins(column)]
    [3]

A set of slots is an integer with a byte for each column, whose lowest bit is the bottom slot. The
top bit of each byte is never a slot, which keeps a line from wrapping into the next column. The
functions on sets of slots take plain integers, or the lanes of `simd`. They need not know the
board's size, since they are told which slots are free.
"""

from functools import cache
from typing import NamedTuple, Self

from sinkdrop.engines.jit import inlined, kernel
from sinkdrop.engines.solvable import STANDARD, Board
from sinkdrop.games import IllegalMove, InvalidMove
from sinkdrop.games.positions import parse_position, played
from sinkdrop.words import msg

COLUMN = 0b1111111
BOTTOM = 0x01_01_01_01_01_01_01_01
EVERYWHERE = BOTTOM * COLUMN
"""The slots of the largest board."""

# How many bits apart two neighbours in a line are.
UP, FALLING, ACROSS, RISING = 1, 7, 8, 9

_DIGIT_ONE = ord("1")


@cache
def slots_of(board: Board) -> int:
    """Every slot."""
    return (BOTTOM >> 8 * (8 - board.columns)) * ((1 << board.rows) - 1)


def last_rows(board: Board) -> int:
    """The top row and every second one below it: what a side gets by always playing on top."""
    return slots_of(board) & BOTTOM * (0b1010101 >> 7 - board.rows)


@cache
def centre_first(board: Board) -> list[int]:
    """The columns, from the centre outward."""
    return sorted(range(board.columns), key=lambda column: abs(2 * column + 1 - board.columns))


@inlined
def playable(free: int) -> int:
    """The lowest free slot of each column with room."""
    return free & ~(free << 1)


@inlined
def above(slots: int) -> int:
    """Everything above the lowest of these slots in each column, on the largest board."""
    return (slots ^ ~(slots + EVERYWHERE)) & EVERYWHERE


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
def threats(chips: int, free: int) -> int:
    """The free slots where one more of these chips would win, now or once the column has risen."""
    stacked = chips << 1 & chips << 2 & chips << 3
    level = completions(chips, ACROSS) | completions(chips, FALLING) | completions(chips, RISING)
    return (stacked | level) & free


@inlined
def safe_moves(free: int, danger: int) -> int:
    """The moves that do not lose at once to the opponent's threats, `danger`."""
    moves = playable(free)
    forced = moves & danger
    if forced & (forced - 1):
        return 0
    return (forced if forced else moves) & ~(danger >> 1)


class Position(NamedTuple):
    """A board with no line of four on it. Columns count from 0."""

    mine: int = 0
    """The chips of the side to move."""
    theirs: int = 0
    board: Board = STANDARD

    @classmethod
    def parse(cls, text: str, board: Board = STANDARD) -> Self:
        """Read any spelling of the moves that lead to a position."""
        if not isinstance(text, str):
            raise InvalidMove('A position is a string of columns, such as "4453".')
        mine, theirs = _replay(text.encode(errors="replace"), slots_of(board))
        if mine < 0:
            digits = parse_position(text, size=board)
            mine, theirs = _replay(digits.encode(), slots_of(board))
            if mine < 0:
                raise _refusal(digits, board)
        return cls(mine, theirs, board)

    @property
    def free(self) -> int:
        """The empty slots."""
        return slots_of(self.board) ^ self.mine ^ self.theirs

    @property
    def ply(self) -> int:
        """How many chips have been played."""
        return (self.mine | self.theirs).bit_count()

    @property
    def key(self) -> int:
        """A number for the position, shared on its board only with its mirror image."""
        key = self.mine + (self.mine | self.theirs) + (BOTTOM & slots_of(self.board))
        return min(key, int.from_bytes(key.to_bytes(self.board.columns, "big"), "little"))

    @property
    def quickest_win(self) -> int:
        """The score for winning with the next chip."""
        return (self.free.bit_count() + 1) // 2

    def slot(self, column: int) -> int:
        """Where a chip would land in a column: 0 if it is full."""
        return playable(self.free) & COLUMN << 8 * column

    def columns(self) -> list[int]:
        """The columns with room, from the centre outward."""
        return [column for column in centre_first(self.board) if self.slot(column)]

    def wins(self, column: int) -> bool:
        """Whether playing a column makes four."""
        return bool(threats(self.mine, self.slot(column)))

    def play(self, column: int) -> Self:
        """The position after a move."""
        return type(self)(self.theirs, self.mine | self.slot(column), self.board)

    def moves_to_end(self, score: int) -> int:
        """How many more chips the winner plays, for a score other than a draw."""
        quickest = self.quickest_win if score > 0 else self.free.bit_count() // 2
        return quickest - abs(score) + 1


@kernel
def _replay(digits: bytes, board: int) -> tuple[int, int]:
    return replay(digits, 0, len(digits), board)


@inlined
def replay(digits: bytes, start: int, end: int, free: int) -> tuple[int, int]:
    """The position after plain digits, or -1 twice unless they are an unfinished legal game."""
    mine = theirs = 0
    for at in range(start, end):
        column = digits[at] - _DIGIT_ONE
        slot = playable(free) & COLUMN << 8 * column if 0 <= column < 8 else 0
        if slot == 0 or threats(mine, slot):
            return -1, -1
        mine, theirs, free = theirs, mine | slot, free ^ slot
    return mine, theirs


def _refusal(digits: str, board: Board) -> IllegalMove:
    """The rules refuse an illegal move themselves, which leaves only a game that is won."""
    played(digits, size=board)
    over = msg("Move {number} wins the game, so there is nothing left to solve.")
    return IllegalMove(over.fill(number=len(digits)))
