"""Making all seven moves at once, side by side in lanes, and ranking them to be tried in order.

In any one search a side either attacks, and must win by a deadline, or defends, and need only
outlast it. The weights of the ranking were tuned to visit the fewest nodes on random positions.
They change how long a search takes, never its result.
"""

from typing import NamedTuple

from sinkdrop.engines.connect4.position import (
    ACROSS,
    BOARD,
    BOTTOM,
    COLUMN,
    COLUMNS,
    EVEN_ROWS,
    FALLING,
    RISING,
    above,
    fours,
    playable,
    threats,
)
from sinkdrop.engines.connect4.simd import Lanes, count, lane, lane_numbers, lesser
from sinkdrop.engines.jit import inlined

_ROOM_TO_STACK = BOTTOM * 0b001111
_CENTRE_FIRST = 0x1356420  # A hexadecimal digit for each column, to break ties.
_BASE = 4096  # Keeps every rank above the postponed ones.
_TIE_BITS = 6
COLUMN_BITS = 0b111
POSTPONED = 2**_TIE_BITS - 1
"""Masking a rank with this puts its move after all the others."""


class Children(NamedTuple):
    """Seen by the player who has just moved. A lane whose `move` is 0 means nothing."""

    move: Lanes
    mine: Lanes
    taken: Lanes
    threats: Lanes
    replies: Lanes
    """The opponent's moves that do not lose at once."""


@inlined
def by_column(slots: int) -> Lanes:
    """Deal the slots of each column to its lane."""
    return slots & (COLUMN << lane_numbers() * 8)


@inlined
def expand(mine: int, taken: int, moves: int) -> Children:
    """Play each of `moves`."""
    move = by_column(moves)
    my_threats = threats(mine | move, taken | move)
    open_slots = playable(taken | move)
    forced = open_slots & my_threats
    answers = (forced | open_slots & (forced == 0)) & (forced & (forced - 1) == 0)
    return Children(move, mine | move, taken | move, my_threats, answers & ~(my_threats >> 1))


@inlined
def pick(children: Children, column: int) -> tuple[int, int, int]:
    """One child's taken slots, threats and replies."""
    return (
        lane(children.taken, column),
        lane(children.threats, column),
        lane(children.replies, column),
    )


class Turn(NamedTuple):
    """The position before the move."""

    mine: int
    taken: int
    danger: int


@inlined
def _lines_within(slots: int) -> int:
    """One bit for each line of four, other than an upright one, that lies within `slots`."""
    return fours(slots, ACROSS) | (fours(slots, FALLING) | fours(slots, RISING)) << 32


@inlined
def _starts(slots: int, step: int) -> int:
    pairs = slots | slots >> step
    return pairs | pairs >> 2 * step


@inlined
def _lines_through(slots: int) -> int:
    """The bit of each line that touches `slots`. Mask with `_lines_within` to drop stray bits."""
    slanted = _starts(slots, FALLING) & 0x38383838 | _starts(slots, RISING) & 0x07070707
    return _starts(slots, ACROSS) & 0x3F3F3F3F | slanted << 32


@inlined
def _centrality() -> Lanes:
    return lesser(lane_numbers(), COLUMNS - 1 - lane_numbers())


@inlined
def at_a_glance(children: Children) -> Lanes:
    """How promising each move is, near the deadline, where a closer look does not pay."""
    return (
        80 * count(children.threats)
        - 15 * count(children.replies)
        - (60 & (children.threats & children.move << 1 != 0))
        + 16 * _centrality()
    )


@inlined
def _pressure(turn: Turn, children: Children, their_lines: Lanes) -> Lanes:
    """What both sides like: making threats, above all low ones, and leaving few answers."""
    threats = children.threats & ~above(turn.danger & children.threats)
    imminent = threats & playable(children.taken) << 1
    return 5 * (count(threats) + count(imminent)) - count(their_lines) - count(children.replies)


@inlined
def attack(turn: Turn, children: Children, their_lines: Lanes, won_before: Lanes) -> Lanes:
    """How promising each move is for a win. `won_before`: it did well against another deadline."""
    move, threats = children.move, children.threats
    through = _lines_through(move)
    started = _lines_within(BOARD ^ turn.taken | turn.mine) & _lines_through(turn.mine)
    return (
        15 * _pressure(turn, children, their_lines)
        + 22 * count(through & started)  # builds on own chips
        + 12 * count(through & _lines_within(BOARD ^ turn.mine))  # spoils their lines
        + (62 & (threats & playable(children.taken) != 0))  # forces the reply
        + (130 & (threats & threats >> 1 != 0))  # stacks two threats
        - (90 & (threats & move << 1 != 0))  # lets a threat be blocked
        + (30 & (move & EVEN_ROWS != 0))
        + (110 & won_before)
    )


@inlined
def defence(turn: Turn, children: Children, their_lines: Lanes) -> Lanes:
    """How promising each move is for holding out."""
    move = children.move
    through = _lines_through(move)
    started = _lines_within(BOARD ^ turn.mine) & _lines_through(turn.mine ^ turn.taken)
    return (
        15 * _pressure(turn, children, their_lines)
        + 16 * count(through & started)  # spoils lines they have begun
        + 8 * count(through & _lines_within(BOARD ^ turn.taken | turn.mine))  # joins own lines
        + (45 & (children.threats & playable(children.taken) != 0))  # forces the reply
        + (40 & (move & turn.mine << 1 & _ROOM_TO_STACK != 0))  # builds upward
        + 24 * _centrality()
    )


@inlined
def to_ranks(promise: Lanes) -> Lanes:
    """Positive numbers, all different, that sort like `promise` and end in their column."""
    column = lane_numbers()
    return (promise + _BASE) << _TIE_BITS | ((_CENTRE_FIRST >> 4 * column & 7) + 1) << 3 | column
