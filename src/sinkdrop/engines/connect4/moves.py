"""Making every move at once, side by side in lanes, and ranking them to be tried in order.

In any one search a side either attacks, and must win by a deadline, or defends, and need only
outlast it. The weights of the ranking were tuned to visit the fewest nodes on random positions.
They change how long a search takes, never its result.
"""

from typing import NamedTuple

from sinkdrop.engines.bits import popcount
from sinkdrop.engines.connect4.position import (
    ACROSS,
    BOTTOM,
    COLUMN,
    EVERYWHERE,
    FALLING,
    RISING,
    above,
    fours,
    playable,
    threats,
)
from sinkdrop.engines.connect4.simd import Lanes, count, lane, lane_numbers, where
from sinkdrop.engines.jit import inlined

_BASE = 4096  # Keeps every rank above the postponed ones.
_TIE_BITS = 7
COLUMN_BITS = 0b111
POSTPONED = 2**_TIE_BITS - 1
"""Masking a rank with this puts its move after all the others."""


class Children(NamedTuple):
    """Seen by the player who has just moved. A lane whose `move` is 0 means nothing."""

    move: Lanes
    mine: Lanes
    free: Lanes
    threats: Lanes
    replies: Lanes
    """The opponent's moves that do not lose at once."""


@inlined
def by_column(slots: int) -> Lanes:
    """Deal the slots of each column to its lane."""
    return slots & (COLUMN << lane_numbers() * 8)


@inlined
def expand(mine: int, free: int, moves: int) -> Children:
    """Play each of `moves`."""
    move = by_column(moves)
    my_threats = threats(mine | move, free ^ move)
    open_slots = playable(free ^ move)
    forced = open_slots & my_threats
    answers = (forced | open_slots & (forced == 0)) & (forced & (forced - 1) == 0)
    return Children(move, mine | move, free ^ move, my_threats, answers & ~(my_threats >> 1))


@inlined
def any_fork(children: Children) -> bool:
    """Whether some move leaves the opponent nothing but to lose on the next."""
    return where((children.move != 0) & (children.replies == 0)) != 0


@inlined
def pick(children: Children, column: int) -> tuple[int, int, int]:
    """One child's free slots, threats and replies."""
    return (
        lane(children.free, column),
        lane(children.threats, column),
        lane(children.replies, column),
    )


class Turn(NamedTuple):
    """The position before the move."""

    mine: int
    theirs: int
    free: int
    danger: int
    last_rows: int
    killer: int
    """The move that last worked with as many slots free."""


@inlined
def _starts(slots: int, step: int) -> int:
    pairs = slots | slots >> step
    return pairs | pairs >> 2 * step


@inlined
def _slanted(falling: int, rising: int) -> int:
    """Both kinds of slanting line in one word, by their first slots."""
    return (falling & BOTTOM * 0b1111000) << 1 | rising & BOTTOM * 0b1111


@inlined
def _lines(move: Lanes, within: int, touching: int) -> Lanes:
    """How many lines through a move, not upright, lie within and touch these slots."""
    level = fours(within, ACROSS) & _starts(touching, ACROSS)
    slanted = _slanted(
        fours(within, FALLING) & _starts(touching, FALLING),
        fours(within, RISING) & _starts(touching, RISING),
    )
    through = _slanted(_starts(move, FALLING), _starts(move, RISING))
    # The two kinds fit in one word once they are cut down to those through the move.
    return count(level & _starts(move, ACROSS) | slanted << 24 & through << 24)


@inlined
def at_a_glance(turn: Turn, children: Children, central: Lanes, attacking: bool) -> Lanes:
    """How promising each move is, near the deadline, where a closer look does not pay."""
    move, threats = children.move, children.threats
    promise = 88 * count(threats) - 20 * count(children.replies) + (40 & (move & turn.killer != 0))
    if attacking:
        blockable = threats & move << 1 != 0
        return promise + 8 * central - (80 & blockable) + (40 & (move & turn.last_rows != 0))
    forcing = threats & playable(children.free) != 0
    return promise + 24 * central + (80 & forcing) - (40 & (move & turn.free >> 1 != 0))


@inlined
def _pressure(turn: Turn, children: Children, their_lines: Lanes) -> Lanes:
    """What both sides like: low threats, few answers, and lines on the rows that each will get."""
    move, free, open_slots = children.move, turn.free, playable(turn.free)
    threats = children.threats & ~above(turn.danger & children.threats)
    my_rows = turn.last_rows if popcount(free) & 1 else ~turn.last_rows
    return (
        80 * count(threats)
        + 104 * count(threats & playable(children.free) << 1)
        + (32 & (threats & my_rows & children.free << 1 != 0))
        + (72 & (children.threats & playable(children.free) != 0))  # forces the reply
        - 16 * count(their_lines)
        - 24 * count(children.replies)
        + 10 * _lines(move, turn.mine | free & my_rows | open_slots, EVERYWHERE)
        + 7 * _lines(move, turn.theirs | free & ~my_rows | open_slots, EVERYWHERE)
    )


@inlined
def attack(turn: Turn, children: Children, central: Lanes, their_lines: Lanes) -> Lanes:
    """How promising each move is for a win."""
    move, threats = children.move, children.threats
    return (
        _pressure(turn, children, their_lines)
        + 30 * _lines(move, turn.free | turn.mine, turn.mine)  # builds on own chips
        + 8 * _lines(move, turn.free | turn.theirs, EVERYWHERE)  # spoils their lines
        + (128 & (threats & threats >> 1 != 0))  # stacks two threats
        - (56 & (threats & move << 1 != 0))  # lets a threat be blocked
        + (44 & (move & turn.mine << 1 & turn.free >> 2 != 0))  # builds upward
        + (16 & (move & turn.last_rows != 0))
        + (64 & (move & turn.killer != 0))
        + 12 * central
    )


@inlined
def defence(turn: Turn, children: Children, central: Lanes, their_lines: Lanes) -> Lanes:
    """How promising each move is for holding out."""
    move = children.move
    return (
        _pressure(turn, children, their_lines)
        + 24 * _lines(move, turn.free | turn.theirs, turn.theirs)  # spoils lines they have begun
        + 15 * _lines(move, turn.free | turn.mine, turn.mine)  # builds on own chips
        + (80 & (move & turn.mine << 1 & turn.free >> 2 != 0))  # builds upward
        - (28 & (move & turn.free >> 1 != 0))  # leaves the slot above
        + (36 & (move & turn.killer != 0))
        + 36 * central
    )


@inlined
def to_ranks(promise: Lanes, tie: Lanes) -> Lanes:
    """Positive numbers, all different, that sort like `promise` and end in their column."""
    return (promise + _BASE) << _TIE_BITS | tie << 3 | lane_numbers()
