"""Proofs without search, from Victor Allis's follow-up strategy.

The player who has just moved answers every move in the same column. That gives them the last rows,
which are the top row and every second one below it, and gives the opponent the other rows. Where a
column's lowest free slot is on a last row it is spare: when the opponent takes one spare, the
player takes another. The spares pair off only for the side that would fill the board's last slot.
The other side evens them up with a threat on one of the other rows, taking those rows of that
column instead: the game ends before it is full.
"""

from typing import NamedTuple

from sinkdrop.engines.connect4.moves import Children
from sinkdrop.engines.connect4.position import (
    ACROSS,
    BOTTOM,
    COLUMN,
    EVERYWHERE,
    FALLING,
    RISING,
    UP,
    above,
    fours,
)
from sinkdrop.engines.connect4.simd import Lanes, count, where
from sinkdrop.engines.jit import inlined


class FollowUp(NamedTuple):
    """How the game ends if the player follows up after each move."""

    possible: Lanes
    their_lines: Lanes
    """The lines that the opponent could still make."""
    my_lines: Lanes
    my_lines_across: Lanes
    my_threats: Lanes


@inlined
def odd_threats(children: Children, last_rows: int) -> Lanes:
    """The threats off the last rows that cannot be blocked yet."""
    return children.threats & ~last_rows & children.free << 1


@inlined
def follow_up(children: Children, board: int, last_rows: int, moves_last: bool) -> FollowUp:
    """Share out the free slots, giving the opponent every spare."""
    buried = children.free & children.free << 1
    odd = odd_threats(children, last_rows) & (0 if moves_last else board)
    claimed = buried & (last_rows ^ _first_column(odd))
    my_threats = children.threats & claimed
    mine = children.mine | claimed
    theirs = board & ~mine & ~above(my_threats)

    across, falling, rising = fours(mine, ACROSS), fours(mine, FALLING), fours(mine, RISING)
    # A line straight above one of the player's own would be finished too late.
    level = fours(theirs, ACROSS) & ~above(across)
    slanted = fours(theirs, FALLING) & ~above(falling) | fours(theirs, RISING) & ~above(rising)
    their_lines = level | slanted << 24 | fours(theirs, UP)
    possible = children.move & ((odd | (1 if moves_last else 0)) != 0)
    return FollowUp(possible, their_lines, across | falling | rising, across, my_threats)


@inlined
def _first_column(slots: Lanes) -> Lanes:
    """All of the leftmost column that holds any of these slots."""
    carry = ((slots & (0 - slots)) + EVERYWHERE) & ~EVERYWHERE
    return carry - (carry >> 7)


@inlined
def proves(plan: FollowUp, board: int, goal: int) -> bool:
    """Whether following up after some move is sure to score `goal` or more."""
    safe = where((plan.possible != 0) & (plan.their_lines == 0))
    if safe == 0 or goal <= 0:
        return safe != 0
    return safe & where(_wins_leaving(plan, board, 2 * (goal - 1))) != 0


@inlined
def _wins_leaving(plan: FollowUp, board: int, free_slots: int) -> Lanes:
    """Where the player wins with at least this many slots free, however the opponent stalls."""
    out_of_reach = above(plan.my_threats) & board
    lowest = plan.my_threats & ~out_of_reach
    # The opponent also stays out of every threat but the last, and the slot below it.
    unplayed = count(out_of_reach) + 2 * count(lowest & (lowest - 1))
    low_rows = BOTTOM * ((board & COLUMN) >> min(free_slots, 7))
    early = (unplayed > free_slots - 1) | (plan.my_lines_across & low_rows != 0)
    return early & (plan.my_lines != 0)
