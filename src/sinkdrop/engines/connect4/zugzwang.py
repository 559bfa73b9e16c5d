"""Proofs without search, from Victor Allis's follow-up strategy.

The player who has just moved answers every move in the same column. That gives them the last rows,
which are the top row and every second one below it, and gives the opponent the other rows. Where a
column's lowest free slot is on a last row it is spare: when the opponent takes one spare, the
player takes another. The spares pair off only for the side that would fill the board's last slot.
The other side evens them up with a threat on one of the other rows, taking those rows of that
column instead: the game ends before it is full.
"""

from sinkdrop.engines.bits import popcount
from sinkdrop.engines.connect4.moves import Children, Turn, any_fork
from sinkdrop.engines.connect4.position import (
    ACROSS,
    COLUMN,
    EVERYWHERE,
    FALLING,
    RISING,
    UP,
    above,
    fours,
)
from sinkdrop.engines.connect4.simd import Lanes, count, greater, highest, where
from sinkdrop.engines.jit import inlined

_NO_PROOF = -64


@inlined
def without_search(turn: Turn, children: Children, goal: int) -> tuple[int, Lanes]:
    """A score that some move is sure of, and the lines that following up leaves the opponent."""
    room, moves = popcount(turn.free), children.move != 0
    if any_fork(children):
        return (room - 1) >> 1, moves
    moves_last = room & 1
    buried = children.free & children.free << 1
    odd = children.threats & ~turn.last_rows & buried & moves_last - 1
    if not moves_last:
        if goal <= 0 and where(moves & _is_harmless(turn.theirs | children.free)):
            return 0, odd
        if not where(odd != 0):
            return _NO_PROOF, odd

    # Share out the free slots, giving the opponent every spare.
    board = turn.mine | turn.theirs | turn.free
    claimed = buried & (turn.last_rows ^ _first_column(odd))
    my_threats = children.threats & claimed
    mine = children.mine | claimed
    theirs = board & ~mine & ~above(my_threats)

    across, falling, rising = fours(mine, ACROSS), fours(mine, FALLING), fours(mine, RISING)
    # A line straight above one of the player's own would be finished too late.
    level = fours(theirs, ACROSS) & ~above(across)
    slanted = fours(theirs, FALLING) & ~above(falling) | fours(theirs, RISING) & ~above(rising)
    their_lines = level | slanted << 24 | fours(theirs, UP)
    safe = moves & (odd | moves_last != 0) & (their_lines == 0)
    if not where(safe):
        return _NO_PROOF, their_lines
    wins = safe & (across | falling | rising != 0)
    return highest(1 + (_left_free(board, my_threats, across) >> 1) & wins), their_lines


@inlined
def _is_harmless(slots: Lanes) -> Lanes:
    """Where only upright lines fit in these slots. Those can always be blocked."""
    return fours(slots, ACROSS) | fours(slots, FALLING) | fours(slots, RISING) == 0


@inlined
def _first_column(slots: Lanes) -> Lanes:
    """All of the leftmost column that holds any of these slots."""
    carry = ((slots & (0 - slots)) + EVERYWHERE) & ~EVERYWHERE
    return carry - (carry >> 7)


@inlined
def _left_free(board: int, threats: Lanes, across: Lanes) -> Lanes:
    """How many slots are still free when the player wins, however the opponent stalls."""
    out_of_reach = above(threats) & board
    lowest = threats & ~out_of_reach
    # The opponent also stays out of every threat but the last, and the slot below it.
    by_threats = count(out_of_reach) + 2 * count(lowest & (lowest - 1))
    rows = across | across >> 8 | across >> 16 | across >> 24 | across >> 32
    return greater(by_threats, count(above(rows) & board & COLUMN))
