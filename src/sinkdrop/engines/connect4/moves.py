"""Making every move at once, side by side in lanes, and ranking them to be tried in order.

In any one search a side either attacks, and must win by a deadline, or defends, and need only
outlast it. The weights of the ranking were tuned to visit the fewest nodes on random positions.
They change how long a search takes, never its result.
"""

from typing import Any, NamedTuple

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
from sinkdrop.engines.connect4.simd import Lanes, count, lane, lane_numbers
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
    return count(level & _starts(move, ACROSS)) + count(slanted & through)


@inlined
def _centrality(worker: Any) -> Lanes:
    centrality: Lanes = worker.centre_first >> 8 * lane_numbers() + 4 & 0xF
    return centrality


@inlined
def at_a_glance(worker: Any, children: Children) -> Lanes:
    """How promising each move is, near the deadline, where a closer look does not pay."""
    return (
        80 * count(children.threats)
        - 15 * count(children.replies)
        - (60 & (children.threats & children.move << 1 != 0))
        + 16 * _centrality(worker)
    )


@inlined
def _pressure(turn: Turn, children: Children, their_lines: Lanes) -> Lanes:
    """What both sides like: making threats, above all low ones, and leaving few answers."""
    threats = children.threats & ~above(turn.danger & children.threats)
    imminent = threats & playable(children.free) << 1
    return 5 * (count(threats) + count(imminent)) - count(their_lines) - count(children.replies)


@inlined
def attack(
    worker: Any, turn: Turn, children: Children, their_lines: Lanes, won_before: Lanes
) -> Lanes:
    """How promising each move is for a win. `won_before`: it did well against another deadline."""
    move, threats = children.move, children.threats
    last_rows: int = worker.last_rows
    return (
        15 * _pressure(turn, children, their_lines)
        + 22 * _lines(move, turn.free | turn.mine, turn.mine)  # builds on own chips
        + 12 * _lines(move, turn.free | turn.theirs, EVERYWHERE)  # spoils their lines
        + (62 & (threats & playable(children.free) != 0))  # forces the reply
        + (130 & (threats & threats >> 1 != 0))  # stacks two threats
        - (90 & (threats & move << 1 != 0))  # lets a threat be blocked
        + (30 & (move & last_rows != 0))
        + (110 & won_before)
    )


@inlined
def defence(worker: Any, turn: Turn, children: Children, their_lines: Lanes) -> Lanes:
    """How promising each move is for holding out."""
    move = children.move
    return (
        15 * _pressure(turn, children, their_lines)
        + 16 * _lines(move, turn.free | turn.theirs, turn.theirs)  # spoils lines they have begun
        + 8 * _lines(move, turn.free | turn.mine, EVERYWHERE)  # joins own lines
        + (45 & (children.threats & playable(children.free) != 0))  # forces the reply
        + (40 & (move & turn.mine << 1 & turn.free >> 2 != 0))  # builds upward
        + 24 * _centrality(worker)
    )


@inlined
def to_ranks(worker: Any, promise: Lanes) -> Lanes:
    """Positive numbers, all different, that sort like `promise` and end in their column."""
    column = lane_numbers()
    tie: Lanes = worker.centre_first >> 8 * column & 0xF
    return (promise + _BASE) << _TIE_BITS | tie << 3 | column
