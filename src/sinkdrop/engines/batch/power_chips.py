"""A batch of Power Chips games."""

from dataclasses import replace
from typing import Annotated

import numpy as np

from sinkdrop.engines.batch.base import RESTART, Arrays, Batch, draw, finish
from sinkdrop.engines.batch.connect4 import slots_in, write_chips, write_moves
from sinkdrop.engines.bits import wide
from sinkdrop.engines.connect4_variants.rules import (
    DRAWN,
    LOST,
    NO_COLUMN,
    NO_KIND,
    PLAIN,
    UNFINISHED,
    Position,
    RuleTables,
    act,
    chain,
    kind_number,
    kinds,
    kinds_in_hand,
    scored,
    tables_for,
)
from sinkdrop.engines.jit import flat_kernel, inlined
from sinkdrop.engines.structs import Ints, Records, layout
from sinkdrop.games import Game
from sinkdrop.games.connect4.power_chips import PowerChips
from sinkdrop.games.game import begin

_FIRST_KIND = 2
"""Where the kinds begin in `RuleTables.deal`, which runs from the last dealt to the first."""


class PowerChipsRecord:
    """One game, told from the side of the seat to move, as in a `Position`."""

    chips: Annotated[Ints, 2, 2]
    hands: Annotated[Ints, 2, 2]
    scores: Annotated[Ints, 2]
    edge: int
    locked: int
    turn: int


class PowerChipsBatch(Batch):
    games_a_thread = 2048

    def __init__(self, rules: PowerChips, size: int, actions: int, *, shuffled: bool) -> None:
        """If `shuffled`, each game deals the rules' chips in an order of its own."""
        super().__init__(size, actions)
        self._rules, self._shuffled = rules, shuffled
        self._tables, self._slots = tables_for(rules), slots_in(rules.frame)
        self._boards = np.zeros(size, layout(PowerChipsRecord))
        deal = sorted(rules.deal) if shuffled else rules.deal
        self._deal = np.array([NO_KIND, NO_KIND, *map(kind_number, reversed(deal))], np.int64)
        self._deals = np.tile(self._deal, (size, 1))

    def step(self, actions: Ints, out: Arrays, first: int, last: int) -> None:
        rules = (self._tables, self._slots, self._rules.first, self._deal, self._shuffled)
        games = (self._boards, self._deals, self.chances, self.legal)
        step(*rules, *games, actions, out, first, last)

    def start_of(self, at: int) -> Game:
        dealt = reversed(self._deals[at, _FIRST_KIND:])
        return begin(replace(self._rules, deal=tuple(kinds()[number].kind for number in dealt)))


@flat_kernel
def step(
    common: RuleTables,
    slots: Ints,
    opener: int,
    deal: Ints,
    shuffled: bool,
    boards: Records,
    deals: Ints,
    chances: Ints,
    legal: Ints,
    actions: Ints,
    out: Arrays,
    first: int,
    last: int,
) -> None:
    for at in range(first, last):
        board, tables = boards[at], RuleTables(*common[:-1], deals[at])
        if actions[at] == RESTART or _play(tables, board, actions[at], out, at):
            if shuffled:
                _shuffle(deal, tables.deal, chances, at)
            hand = (tables.deal[-1], len(deal) - _FIRST_KIND)
            _keep(board, Position((0, 0), (0, 0), hand, hand, 0, DRAWN, NO_COLUMN, UNFINISHED))
            board.scores[0], board.scores[1], board.turn = 0, 0, opener
        position = _position(board)
        out.turn[at], legal[at, 0] = board.turn, 0
        write_chips(slots, position, out, at)
        _write_features(tables.deal, board, out, at)
        for kind in kinds_in_hand(tables, position):
            if kind != NO_KIND:
                start = (kind - PLAIN) * tables.columns
                legal[at, 0] |= write_moves(tables, position, kind, start, out, at)


@inlined
def _play(tables: RuleTables, board: PowerChipsRecord, action: int, out: Arrays, at: int) -> bool:
    """Whether the move ends the game."""
    before, kind, column = (
        _position(board),
        PLAIN + action // tables.columns,
        action % tables.columns,
    )
    own, other = act(tables, wide(*before.own), wide(*before.other), kind, column)
    chained = chain(tables, own, other)
    after = scored(tables, before, chained, kind, column)
    _keep(board, after)
    board.scores[0], board.scores[1] = board.scores[1] + chained[3], board.scores[0] + chained[2]
    board.turn = 1 - board.turn
    if after.result != UNFINISHED:
        finish(out, at, board.turn, after.result)
    return after.result != UNFINISHED


@inlined
def _shuffle(deal: Ints, shuffled: Ints, chances: Ints, at: int) -> None:
    for place in range(_FIRST_KIND, len(deal)):
        other = _FIRST_KIND + draw(chances, at, place - _FIRST_KIND + 1)
        shuffled[place] = shuffled[other]
        shuffled[other] = deal[place]


@inlined
def _position(board: PowerChipsRecord) -> Position:
    chips, hands = board.chips, board.hands
    return Position(
        (chips[0, 0], chips[0, 1]),
        (chips[1, 0], chips[1, 1]),
        (hands[0, 0], hands[0, 1]),
        (hands[1, 0], hands[1, 1]),
        board.scores[0] - board.scores[1],
        board.edge,
        board.locked,
        UNFINISHED,
    )


@inlined
def _keep(board: PowerChipsRecord, position: Position) -> None:
    board.chips[0, 0], board.chips[0, 1] = position.own
    board.chips[1, 0], board.chips[1, 1] = position.other
    board.hands[0, 0], board.hands[0, 1] = position.hand
    board.hands[1, 0], board.hands[1, 1] = position.other_hand
    board.edge, board.locked = position.edge, position.locked


@inlined
def _write_features(deal: Ints, board: PowerChipsRecord, out: Arrays, at: int) -> None:
    features = out.features
    features[at, 0], features[at, 1] = board.scores[0], board.scores[1]
    features[at, 2], features[at, 3] = 2 if board.edge == LOST else board.edge, board.locked + 1
    for side in range(2):
        held, left = board.hands[side, 0], board.hands[side, 1]
        start = 4 + side * (len(deal) - _FIRST_KIND)
        for place in range(left):
            features[at, start + place] = deal[left + 1 - place] if place else held
