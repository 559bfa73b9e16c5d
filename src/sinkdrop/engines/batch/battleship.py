"""A batch of Battleship or Power Attacks games. `battleship_rules` makes the moves."""

import numpy as np

from sinkdrop.engines.batch.base import RESTART, Arrays, Batch, allow, finish
from sinkdrop.engines.batch.battleship_rules import (
    AIM_COUNT,
    FIRST_ACROSS,
    FIRST_COMMANDER,
    FIRST_POWER,
    Battle,
    BattleTables,
    Ocean,
    begin_turn,
    clear,
    hits_in,
    hull_for,
    hull_of,
    keep,
    lay_at_random,
    lay_by_action,
    only,
    out_of_reach,
    shoot,
    shots_left,
    squares,
    tables_for,
    use_power,
)
from sinkdrop.engines.battleship.placements import SQUARES
from sinkdrop.engines.bits import ctz, low_word, wide, words
from sinkdrop.engines.jit import flat_kernel, inlined
from sinkdrop.engines.structs import Ints, Records, layout
from sinkdrop.games import SEATS, Game
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import spell_fleet
from sinkdrop.games.battleship.power_attacks import POWER_COST
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.game import begin


class BattleshipBatch(Batch):
    games_a_thread = 512

    def __init__(self, rules: Battleship, size: int, actions: int, *, placing: bool) -> None:
        """Without `placing`, fleets and commanders are drawn at random."""
        super().__init__(size, actions)
        self._rules, self._placing = rules, placing
        self._tables = tables_for(rules, placing=placing)
        self._battles = np.zeros(size, layout(Battle))
        self._oceans = np.zeros((size, len(SEATS)), layout(Ocean))

    def step(self, actions: Ints, out: Arrays, first: int, last: int) -> None:
        games = (self._battles, self._oceans, self.chances, self.legal)
        step(self._tables, *games, actions, out, first, last)

    def start_of(self, at: int) -> Game:
        game = begin(self._rules)
        for ocean in () if self._placing else self._oceans[at]:
            hulls = [wide(*hull) for hull in ocean["hulls"][: len(self._rules.ships)]]
            game = game.play(spell_fleet(hulls, (None, *COMMANDERS)[ocean["commander"]]))
        return game


@flat_kernel
def step(
    tables: BattleTables,
    battles: Records,
    oceans: Records,
    chances: Ints,
    legal: Ints,
    actions: Ints,
    out: Arrays,
    first: int,
    last: int,
) -> None:
    for at in range(first, last):
        battle, over = battles[at], actions[at] == RESTART
        if not over:
            mover = battle.turn
            over = _play(tables, battle, oceans[at, mover], oceans[at, 1 - mover], actions[at])
            if over:
                finish(out, at, mover, 1)
        if over:
            battle.turn, battle.placing, battle.aims = 0, True, 0
            for seat in range(2):
                clear(tables, oceans[at, seat])
                if not tables.placing:
                    lay_at_random(tables, oceans[at, seat], chances, at)
        if battle.placing and oceans[at, 1].placed == tables.ships:
            begin_turn(tables, battle, tables.opener, oceans[at, tables.opener])
        own, target = oceans[at, battle.turn], oceans[at, 1 - battle.turn]
        out.turn[at] = battle.turn
        _write_planes(battle, own, target, out, at)
        _write_features(tables, battle, own, target, out, at)
        for word in range(legal.shape[1]):
            legal[at, word] = 0
        if battle.placing:
            _write_placings(tables, own, legal, out, at)
        else:
            _write_shots(battle, target, legal, out, at)
            _write_powers(tables, battle, own, target, legal, out, at)


@inlined
def _play(tables: BattleTables, battle: Battle, own: Ocean, target: Ocean, action: int) -> bool:
    """Whether the action wins the game."""
    if action < FIRST_ACROSS:
        shoot(tables, battle, own, target, action)
    elif action < FIRST_COMMANDER:
        lay_by_action(tables, own, action)
        if own.placed == tables.ships:
            battle.turn = 1
    elif action < FIRST_POWER:
        own.commander = 1 + action - FIRST_COMMANDER
    else:
        use_power(tables, battle, own, target, action - FIRST_POWER)
    return target.sunk == (1 << tables.ships) - 1


# Writing what the seat to move may know, laid out as `adapters.encoding` does it.

_SHIPS, _MISSES, _HITS, _SINKINGS, _AIMED, _SCANNED, _DETECTED, _MINES, _TARGET = range(9)
_PLANES = 2 * _TARGET
_AFLOAT, _DAMAGED, _SUNK = range(3)


@inlined
def _write_planes(battle: Battle, own: Ocean, target: Ocean, out: Arrays, at: int) -> None:
    _write_plane(squares(own.occupied), _SHIPS, out, at)
    _write_plane(squares(own.mines), _MINES, out, at)
    _write_plane(squares(target.wrecks), _TARGET + _SHIPS, out, at)
    _write_plane(_aimed(battle), _TARGET + _AIMED, out, at)
    for ocean, first in ((own, 0), (target, _TARGET)):
        _write_plane(squares(ocean.fired) & ~hits_in(ocean), first + _MISSES, out, at)
        _write_plane(hits_in(ocean) & ~squares(ocean.sinkings), first + _HITS, out, at)
        _write_plane(squares(ocean.sinkings), first + _SINKINGS, out, at)
        _write_plane(squares(ocean.scanned), first + _SCANNED, out, at)
        _write_plane(squares(ocean.scanned) & squares(ocean.occupied), first + _DETECTED, out, at)


@inlined
def _write_features(
    tables: BattleTables, battle: Battle, own: Ocean, target: Ocean, out: Arrays, at: int
) -> None:
    features = out.features
    if battle.placing:
        features[at, 0], features[at, 2] = tables.lengths[own.placed], own.commander
        return
    features[at, 1] = shots_left(tables, battle, own, target)
    place = 2
    for ocean, knows_damage in ((own, True), (target, tables.names_hits)):
        features[at, place], features[at, place + 1] = ocean.commander, ocean.gauge
        features[at, place + 2] = ocean.extra_shots
        for ship in range(tables.ships):
            damaged = knows_damage and bool(hull_of(ocean, ship) & squares(ocean.fired))
            status = _SUNK if ocean.sunk >> ship & 1 else _DAMAGED if damaged else _AFLOAT
            features[at, place + 3 + ship] = status
        place += 3 + tables.ships


@inlined
def _write_placings(tables: BattleTables, own: Ocean, legal: Ints, out: Arrays, at: int) -> None:
    if tables.commanders and not own.commander:
        for action in range(FIRST_COMMANDER, FIRST_POWER):
            allow(legal, out, at, action)
        return
    for action in range(FIRST_ACROSS, FIRST_COMMANDER):
        if hull_for(tables, own, action):
            allow(legal, out, at, action)


@inlined
def _write_shots(battle: Battle, target: Ocean, legal: Ints, out: Arrays, at: int) -> None:
    unshot = ~(squares(target.fired) | _aimed(battle)) & wide(-1, (1 << SQUARES - 64) - 1)
    keep(legal[at], unshot)
    low, high = words(unshot)
    for square in range(64):
        out.mask[at, square] = low >> square & 1
    for square in range(SQUARES - 64):
        out.mask[at, 64 + square] = high >> square & 1


@inlined
def _write_powers(
    tables: BattleTables,
    battle: Battle,
    own: Ocean,
    target: Ocean,
    legal: Ints,
    out: Arrays,
    at: int,
) -> None:
    if battle.acted or own.gauge < POWER_COST:
        return
    spent = out_of_reach(tables, own, target)
    for aim in range(AIM_COUNT):
        covered = wide(tables.covers[own.commander, aim, 0], tables.covers[own.commander, aim, 1])
        if tables.offered[own.commander, aim] and (bool(covered & ~spent) or not bool(covered)):
            allow(legal, out, at, FIRST_POWER + aim)


@inlined
def _aimed(battle: Battle) -> int:
    aimed = wide(0, 0)
    for aim in range(battle.aims):
        aimed |= only(battle.aimed[aim])
    return aimed


@inlined
def _write_plane(members: int, plane: int, out: Arrays, at: int) -> None:
    for half in range(2):
        word = low_word(members >> 64 * half)
        while word:
            out.planes[at, np.uint64((64 * half + ctz(word)) * _PLANES + plane)] = 1
            word &= word - 1
