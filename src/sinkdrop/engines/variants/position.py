"""A position inside a kernel, and the move from one to the next."""

from typing import NamedTuple

from sinkdrop.engines.jit import inlined, kernel
from sinkdrop.engines.variants.slots import count, landings, lined_up, settle, shaft
from sinkdrop.engines.variants.tables import (
    LOCKS,
    NO_KIND,
    OTHER_DEFECTS,
    OTHER_STAYS,
    OWN_DEFECTS,
    OWN_STAYS,
    PLAIN,
    POP,
    RuleTables,
    kind_number,
)
from sinkdrop.engines.variants.wide import low_word, wide, words
from sinkdrop.games.connect4.frame import Board

NO_COLUMN = -1
LOST, DRAWN, WON, UNFINISHED = -1, 0, 1, 2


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


def position_of(board: Board) -> Position:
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
    if kind == POP and bool(lined_up(tables, other)):
        result = WON
    elif lined_up(tables, own):
        result = LOST
    elif count(own | other) == tables.columns * tables.rows:
        can_pop = tables.popout and bool(other & wide(*tables.bottoms))
        result = UNFINISHED if can_pop else DRAWN
    hand = position.hand
    return Position(_words(other), _words(own), hand, hand, 0, DRAWN, NO_COLUMN, result)


@inlined
def _words(slots: int) -> tuple[int, int]:
    return low_word(slots), low_word(slots >> 64)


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
    return settle(tables, own & ~reach | stay | join, other & ~reach | remain | leave)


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
    return Position(_words(other), _words(own), before.other_hand, hand, lead, edge, locked, result)


@inlined
def chain(tables: RuleTables, own: int, other: int) -> tuple[int, int, int, int]:
    """The chips once no line is left, and the points that each side has gained."""
    gained = conceded = 0
    while True:
        own_lines, other_lines = lined_up(tables, own), lined_up(tables, other)
        if not bool(own_lines | other_lines):
            return own, other, gained, conceded
        gained += count(own_lines)
        conceded += count(other_lines)
        own, other = settle(tables, own ^ own_lines, other ^ other_lines)
