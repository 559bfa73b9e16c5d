"""The kernels' copy of the rules of Connect 4 and Power Chips, for any board.

A move is a kind and a column. What each kind does is found by asking the chip itself, so a new
chip needs no change here, as long as its effect treats every slot in its reach alike.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from sinkdrop.engines.bits import count, wide, words
from sinkdrop.engines.jit import inlined, kernel
from sinkdrop.engines.structs import Ints
from sinkdrop.games.connect4.chips import CHIPS, Chip
from sinkdrop.games.connect4.frame import Connect4State, Frame, without
from sinkdrop.games.connect4.power_chips import PowerChips
from sinkdrop.games.connect4.rules import Connect4

NO_KIND, POP, PLAIN = -1, 0, 1
OWN_STAYS, OWN_DEFECTS, OTHER_DEFECTS, OTHER_STAYS, LOCKS = (1 << bit for bit in range(5))
"""What a kind does: to the mover's chips in its reach, to the other's, and to its column."""

NO_COLUMN = -1
LOST, DRAWN, WON, UNFINISHED = -1, 0, 1, 2


_POP = Chip(
    "pop",
    "Pop",
    "Takes out your bottom chip.",
    dealt=0,
    reach=lambda frame, column, slot: slot,
    effect=lambda chips, seat, slots: without(chips, slots),
)


class RuleTables(NamedTuple):
    columns: int
    rows: int
    connect: int
    popout: bool
    for_points: bool
    everywhere: tuple[int, int]
    bottoms: tuple[int, int]
    odd_rows: tuple[int, int]
    """The first, third and so on, which the opener gets if the board simply fills up."""
    reach: Ints
    """By kind and by the slot where the move acts, the two words of the slots that it affects."""
    effects: Ints
    """By kind."""
    deal: Ints
    """By how many chips a seat has left, the kind of its second chip in hand."""


def kinds() -> tuple[Chip, ...]:
    """Every kind of move, in the order of their numbers."""
    return (_POP, *sorted(CHIPS.values(), key=lambda chip: chip.kind != "plain"))


def kind_number(name: str) -> int:
    return [chip.kind for chip in kinds()].index(name)


def tables_for(rules: Connect4) -> RuleTables:
    frame, bottoms = rules.frame, sum(rules.frame.bottoms)
    deal = rules.deal if isinstance(rules, PowerChips) else ()
    numbers = {chip.kind: number for number, chip in enumerate(kinds())}
    return RuleTables(
        frame.columns,
        frame.rows,
        frame.connect,
        rules.popout,
        bool(deal),
        words(frame.everywhere),
        words(bottoms),
        words(sum(bottoms << row for row in range(0, frame.rows, 2))),
        _reach(frame, kinds() if deal else kinds()[: PLAIN + 1]),
        np.array([_effects(chip) for chip in kinds()], np.int64),
        np.array([NO_KIND, NO_KIND, *(numbers[kind] for kind in deal[:0:-1])], np.int64),
    )


@cache
def _reach(frame: Frame, chips: tuple[Chip, ...]) -> Ints:
    table = np.zeros((len(chips), frame.columns * frame.stride, 2), np.int64)
    for number, chip in enumerate(chips):
        for column, row in frame.slots(frame.everywhere):
            reached = chip.reach(frame, column, frame.bit(column, row))
            table[number, column * frame.stride + row] = words(reached)
    return table


def _effects(chip: Chip) -> int:
    """Try the chip on one slot of each seat's, and see who has them afterwards."""
    own, other = chip.effect((1, 2), 0, 3)
    return (
        OWN_STAYS * bool(own & 1)
        | OWN_DEFECTS * bool(other & 1)
        | OTHER_DEFECTS * bool(own & 2)
        | OTHER_STAYS * bool(other & 2)
        | LOCKS * chip.locks
    )


# A position inside a kernel, and the move from one to the next.


class Position(NamedTuple):
    """Everything is told from the side of the seat to move. Chips are pairs of words."""

    own: tuple[int, int]
    other: tuple[int, int]
    hand: tuple[int, int]
    """Power Chips: the kind of the first chip in hand, and how many chips are left."""
    other_hand: tuple[int, int]
    lead: int
    edge: int
    """Power Chips: the result if the game ended on level points."""
    locked: int
    result: int


def position_of(board: Connect4State) -> Position:
    own, other = board.turn, 1 - board.turn
    hands = [(kind_number(left[0]) if left else NO_KIND, len(left)) for left in board.unplayed]
    return Position(
        words(board.chips[own]),
        words(board.chips[other]),
        hands[own],
        hands[other],
        board.scores[own] - board.scores[other],
        {own: WON, other: LOST, None: DRAWN}[board.ahead_first],
        NO_COLUMN if board.locked is None else board.locked,
        UNFINISHED,
    )


@inlined
def kinds_in_hand(tables: RuleTables, position: Position) -> tuple[int, int]:
    """The one or two kinds of move that the seat may choose from."""
    if not tables.for_points:
        return PLAIN, POP if tables.popout else NO_KIND
    held, left = position.hand
    second: int = tables.deal[left]
    return held, NO_KIND if second == held else second


@inlined
def open_columns(tables: RuleTables, position: Position, kind: int) -> int:
    """A slot in each column where a kind may be played."""
    own = wide(*position.own)
    if kind == POP:
        return own & wide(*tables.bottoms)
    slots = landings(tables, own | wide(*position.other))
    return slots if position.locked == NO_COLUMN else slots & ~shaft(tables, position.locked)


@kernel
def play(tables: RuleTables, position: Position, kind: int, column: int) -> Position:
    """The position after a legal move."""
    own, other = act(tables, wide(*position.own), wide(*position.other), kind, column)
    if tables.for_points:
        return scored(tables, position, chain(tables, own, other), kind, column)
    result = UNFINISHED
    if kind == POP and bool(_lined_up(tables, other)):
        result = WON
    elif _lined_up(tables, own):
        result = LOST
    elif count(own | other) == tables.columns * tables.rows:
        can_pop = tables.popout and bool(other & wide(*tables.bottoms))
        result = UNFINISHED if can_pop else DRAWN
    hand = position.hand
    return Position(words(other), words(own), hand, hand, 0, DRAWN, NO_COLUMN, result)


@inlined
def act(tables: RuleTables, own: int, other: int, kind: int, column: int) -> tuple[int, int]:
    """Drop the chip, apply its effect, and let the chips fall."""
    at = column * (tables.rows + 1)
    if kind != POP:
        at += count((own | other) & shaft(tables, column))
        own |= wide(1, 0) << at
    reach = wide(tables.reach[kind, at, 0], tables.reach[kind, at, 1])
    if not bool(reach):
        return own, other
    effects, nowhere = tables.effects[kind], wide(0, 0)
    stay = own & reach if effects & OWN_STAYS else nowhere
    leave = own & reach if effects & OWN_DEFECTS else nowhere
    join = other & reach if effects & OTHER_DEFECTS else nowhere
    remain = other & reach if effects & OTHER_STAYS else nowhere
    return _settle(tables, own & ~reach | stay | join, other & ~reach | remain | leave)


@inlined
def scored(
    tables: RuleTables, before: Position, chained: tuple[int, int, int, int], kind: int, column: int
) -> Position:
    """Finish a move of Power Chips after its chain: spend the chip and pass the turn."""
    own, other, gained, conceded = chained
    lead, edge = conceded - gained - before.lead, -before.edge
    if gained or conceded:
        edge = DRAWN if gained and conceded else WON if gained else LOST
    held, left = before.hand
    hand = (tables.deal[left] if kind == held else held, left - 1)
    room = wide(*tables.everywhere) & ~(own | other)
    locked = NO_COLUMN
    if tables.effects[kind] & LOCKS and bool(room & ~shaft(tables, column)):
        locked = column
    result = UNFINISHED
    if before.other_hand[1] == 0 or not bool(room):
        result = WON if lead > 0 else LOST if lead < 0 else edge
    return Position(words(other), words(own), before.other_hand, hand, lead, edge, locked, result)


@inlined
def chain(tables: RuleTables, own: int, other: int) -> tuple[int, int, int, int]:
    """The chips once no line is left, and the points that each side has gained."""
    gained = conceded = 0
    while True:
        own_lines, other_lines = _lined_up(tables, own), _lined_up(tables, other)
        if not bool(own_lines | other_lines):
            return own, other, gained, conceded
        gained += count(own_lines)
        conceded += count(other_lines)
        own, other = _settle(tables, own ^ own_lines, other ^ other_lines)


# Geometry on sets of slots, laid out as in `games.connect4.frame`.


@inlined
def shaft(tables: RuleTables, column: int) -> int:
    return wide((1 << tables.rows) - 1, 0) << column * (tables.rows + 1)


@inlined
def landings(tables: RuleTables, filled: int) -> int:
    """The lowest free slot of each column."""
    return (filled << 1 | wide(*tables.bottoms)) & ~filled & wide(*tables.everywhere)


@inlined
def _settle(tables: RuleTables, own: int, other: int) -> tuple[int, int]:
    """Let every chip fall."""
    while True:
        filled = own | other
        loose = filled & ~(filled << 1 | wide(*tables.bottoms))
        if not bool(loose):
            return own, other
        own = own & ~loose | (own & loose) >> 1
        other = other & ~loose | (other & loose) >> 1


@inlined
def _steps(tables: RuleTables) -> tuple[int, int, int, int]:
    """How far apart the slots of a line are, in each direction."""
    rows = tables.rows & 15  # Telling the compiler that shifts are short makes them much cheaper.
    return 1, rows, rows + 1, rows + 2


@inlined
def _spread(tables: RuleTables, starts: int, step: int) -> int:
    """All the slots of the lines that begin at `starts`."""
    for _ in range(tables.connect - 1):
        starts |= starts << step
    return starts


@inlined
def _lined_up(tables: RuleTables, chips: int) -> int:
    lined = wide(0, 0)
    for step in _steps(tables):
        starts = chips
        for _ in range(tables.connect - 1):
            starts &= starts >> step
        if starts:
            lined |= _spread(tables, starts, step)
    return lined


@inlined
def finishing(tables: RuleTables, chips: int, filled: int) -> int:
    """The slots where a chip dropped now would finish a line."""
    free = landings(tables, filled)
    found = wide(0, 0)
    for step in _steps(tables):
        none, one = chips, free
        for _ in range(tables.connect - 1):
            one = one >> step & chips | none >> step & free
            none = none >> step & chips
        if one:
            found |= _spread(tables, one, step)
    return found & free


@inlined
def prospects(tables: RuleTables, chips: int, empty: int) -> tuple[int, int]:
    """The empty slots that would finish a line, and a tally of the lines that are still open.

    A line two chips short counts 3 in the tally, and one three short counts 1.
    """
    nowhere = wide(0, 0)
    threats, tally = nowhere, 0
    for step in _steps(tables):
        # Where lines start, by how many of their slots so far are empty.
        none, one, two, three = chips, empty, nowhere, nowhere
        for _ in range(tables.connect - 1):
            none, one, two, three = none >> step, one >> step, two >> step, three >> step
            three = three & chips | two & empty
            two = two & chips | one & empty
            one = one & chips | none & empty
            none &= chips
        if one:
            threats |= _spread(tables, one, step)
        tally += 3 * count(two) + count(three)
    return threats & empty, tally
