"""The kernels' copy of the rules of Battleship and Power Attacks.

A set of squares is kept in a record as two words, and worked on as one wide number. The figures of
the rules are read from `games` into `BattleTables`, so that none is given twice. Land counts as
fired at from the start.
"""

from typing import Annotated, cast

import numpy as np

from sinkdrop.engines.batch.base import draw
from sinkdrop.engines.battleship.placements import (
    ACROSS,
    LONGEST,
    MOST_SHIPS,
    PLACEMENTS,
    SQUARES,
    SQUARES_OF,
    WORDS,
    through,
)
from sinkdrop.engines.bits import count, ctz, low_word, popcount, wide, words
from sinkdrop.engines.jit import inlined, kernel
from sinkdrop.engines.structs import Ints, layout
from sinkdrop.games.battleship.commanders import COMMANDERS, EXTRA_SHOTS
from sinkdrop.games.battleship.grid import halo
from sinkdrop.games.battleship.power_attacks import CHARGE_FOR_A_LOSS, FULL_GAUGE, POWER_COST
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.terms import Trait

_AIMS = tuple(dict.fromkeys(aim for commander in COMMANDERS.values() for aim in commander.aims))
_CREWS = 1 + len(COMMANDERS)
"""Commanders are numbered from 1, and 0 is none."""

AIM_COUNT = len(_AIMS)
FIRST_ACROSS, FIRST_DOWN, FIRST_COMMANDER = SQUARES, 2 * SQUARES, 3 * SQUARES
FIRST_POWER = FIRST_COMMANDER + len(COMMANDERS)
"""Where each kind of action begins. Shots come first."""

STRIKE, TORPEDO, BARRAGE, RADAR, MINE = range(5)
_MODELS = ("bomber", "submariner", "gunner", "scout", "minelayer")
"""A commander with each of those effects."""
_EVEN_DRAWS, _PATIENT_DRAWS = 20_000, 1_000


class BattleTables:
    opener: int
    placing: bool
    streak: bool
    salvo: bool
    names_hits: bool
    wrecks_are_plain: bool
    """Whether the answers always show where a ship lay as soon as it sinks."""
    land: Annotated[Ints, 2]
    ships: int
    lengths: Annotated[Ints, MOST_SHIPS]
    spare_fleet: Annotated[Ints, MOST_SHIPS, 2]
    berths: Annotated[Ints, LONGEST + 1, PLACEMENTS, 2]
    """By length and placement, the squares where no other ship may then lie."""
    commanders: int
    rates: Annotated[Ints, _CREWS]
    effects: Annotated[Ints, _CREWS]
    ends_turn: Annotated[Ints, _CREWS]
    at_home: Annotated[Ints, _CREWS]
    offered: Annotated[Ints, _CREWS, AIM_COUNT]
    covers: Annotated[Ints, _CREWS, AIM_COUNT, 2]


def tables_for(rules: Battleship, *, placing: bool) -> BattleTables:
    record = np.zeros(1, layout(BattleTables))[0]
    record["opener"], record["placing"], record["ships"] = rules.first, placing, len(rules.ships)
    record["streak"], record["salvo"] = rules.shots == "streak", rules.shots == "salvo"
    record["names_hits"] = rules.announce == "hit"
    record["wrecks_are_plain"] = rules.announce == "hit" or not rules.touching
    record["lengths"][: len(rules.ships)] = [ship.length for ship in rules.ships]
    record["land"] = words(rules.sea.land)
    record["spare_fleet"][: len(rules.ships)] = list(map(words, rules.spare_fleet))
    kept_clear = [[words(halo(wide(*hull))) for hull in hulls] for hulls in SQUARES_OF.tolist()]
    record["berths"] = SQUARES_OF if rules.touching else kept_clear
    if Trait.COMMANDERS in rules.traits:
        record["commanders"] = len(COMMANDERS)
        effects = [COMMANDERS[key].effect for key in _MODELS]
        for number, (key, commander) in enumerate(COMMANDERS.items(), 1):
            record["rates"][number] = rules.options["rates"][key]
            record["effects"][number] = effects.index(commander.effect)
            record["ends_turn"][number] = commander.ends_turn
            record["at_home"][number] = commander.at_home
            aims = commander.aims_on(rules.sea)
            record["offered"][number] = [
                bool(aims.get(aim, 0)) if aim else aim in aims for aim in _AIMS
            ]
            record["covers"][number] = [words(aims.get(aim, 0)) for aim in _AIMS]
    return cast(BattleTables, record)


class Ocean:
    """One seat's ocean and crew. `sunk` and `doubtful` are sets of places in the fleet."""

    occupied: Annotated[Ints, 2]
    fired: Annotated[Ints, 2]
    sinkings: Annotated[Ints, 2]
    """The shots that sank a ship."""
    wrecks: Annotated[Ints, 2]
    """The squares of the sunk ships that the answers have fixed."""
    scanned: Annotated[Ints, 2]
    mines: Annotated[Ints, 2]
    berths: Annotated[Ints, 2]
    """Where no further ship may lie."""
    placed: int
    commander: int
    gauge: int
    extra_shots: int
    sunk: int
    doubtful: int
    """The sunk ships that could have lain in more than one way."""
    hulls: Annotated[Ints, MOST_SHIPS, 2]
    readings: Annotated[Ints, MOST_SHIPS, WORDS]
    """For a doubtful ship, the placements that its sinking allowed."""


class Battle:
    turn: int
    placing: bool
    acted: bool
    aims: int
    aimed: Annotated[Ints, MOST_SHIPS]
    """The salvo so far, in order."""


@inlined
def squares(kept: Ints) -> int:
    return wide(kept[0], kept[1])


@inlined
def keep(kept: Ints, members: int) -> None:
    kept[0], kept[1] = words(members)


@inlined
def _include(kept: Ints, members: int) -> None:
    keep(kept, squares(kept) | members)


@inlined
def only(square: int) -> int:
    return wide(1, 0) << square


@inlined
def _lowest(members: int) -> int:
    low = low_word(members)
    return ctz(low) if low else 64 + ctz(low_word(members >> 64))


@inlined
def _hull_at(length: int, placement: int) -> int:
    """No squares if it does not fit on the grid."""
    return wide(SQUARES_OF[length, placement, 0], SQUARES_OF[length, placement, 1])


@inlined
def hull_of(ocean: Ocean, ship: int) -> int:
    return wide(ocean.hulls[ship, 0], ocean.hulls[ship, 1])


@inlined
def hits_in(ocean: Ocean) -> int:
    return squares(ocean.fired) & squares(ocean.occupied)


# Placing ships, by action or at random.


@inlined
def clear(tables: BattleTables, ocean: Ocean) -> None:
    keep(ocean.fired, squares(tables.land))
    for kept in (ocean.sinkings, ocean.wrecks, ocean.scanned, ocean.mines):
        keep(kept, wide(0, 0))
    ocean.commander = ocean.gauge = ocean.extra_shots = ocean.sunk = ocean.doubtful = 0
    _lift_ships(ocean)


@inlined
def hull_for(tables: BattleTables, ocean: Ocean, action: int) -> int:
    """Where an action would put the next ship: nowhere if it may not."""
    length = tables.lengths[ocean.placed]
    hull = _hull_at(length, _placement_for(length, action))
    return wide(0, 0) if hull & (squares(ocean.berths) | squares(tables.land)) else hull


@inlined
def _placement_for(length: int, action: int) -> int:
    """Actions lay a ship of one square across, and placements lay it down."""
    down = action >= FIRST_DOWN
    return action - (FIRST_DOWN if down else FIRST_ACROSS) + ACROSS * (down == (length == 1))


@inlined
def _lay(tables: BattleTables, ocean: Ocean, placement: int) -> None:
    length = tables.lengths[ocean.placed]
    keep(ocean.hulls[ocean.placed], _hull_at(length, placement))
    _include(ocean.occupied, _hull_at(length, placement))
    _include(ocean.berths, squares(tables.berths[length, placement]))
    ocean.placed += 1


@inlined
def lay_at_random(tables: BattleTables, ocean: Ocean, chances: Ints, at: int) -> None:
    """Any commander, and a layout drawn evenly from all the legal ones.

    Retrying only the ship that clashed would favour some layouts, so that is done only on a sea
    too crowded for a whole fleet to come right by chance.
    """
    if tables.commanders:
        ocean.commander = 1 + draw(chances, at, tables.commanders)
    for attempt in range(_EVEN_DRAWS + _PATIENT_DRAWS):
        retries = max(0, attempt - _EVEN_DRAWS)
        while retries >= 0:
            placement = draw(chances, at, PLACEMENTS)
            hull = _hull_at(tables.lengths[ocean.placed], placement)
            if hull & squares(tables.land):
                continue
            if hull & squares(ocean.berths):
                retries -= 1
            elif hull:
                _lay(tables, ocean, placement)
                if ocean.placed == tables.ships:
                    return
        _lift_ships(ocean)
    _lay_spare_fleet(tables, ocean)


@inlined
def lay_by_action(tables: BattleTables, ocean: Ocean, action: int) -> None:
    """Ships that leave no room for the next one give way to the spare fleet."""
    _lay(tables, ocean, _placement_for(tables.lengths[ocean.placed], action))
    if ocean.placed == tables.ships:
        return
    for following in range(FIRST_ACROSS, FIRST_COMMANDER):
        if hull_for(tables, ocean, following):
            return
    _lay_spare_fleet(tables, ocean)


@inlined
def _lay_spare_fleet(tables: BattleTables, ocean: Ocean) -> None:
    _lift_ships(ocean)
    for ship in range(tables.ships):
        keep(ocean.hulls[ship], squares(tables.spare_fleet[ship]))
        _include(ocean.occupied, hull_of(ocean, ship))
    ocean.placed = tables.ships


@inlined
def _lift_ships(ocean: Ocean) -> None:
    keep(ocean.occupied, wide(0, 0))
    keep(ocean.berths, wide(0, 0))
    ocean.placed = 0


# Shots, powers and whose turn it is. `own` is the mover's ocean and `target` the other's.


@inlined
def begin_turn(tables: BattleTables, battle: Battle, seat: int, ocean: Ocean) -> None:
    battle.turn, battle.placing, battle.acted, battle.aims = seat, False, False, 0
    _charge(ocean, tables.rates[ocean.commander])


@inlined
def shots_left(tables: BattleTables, battle: Battle, own: Ocean, target: Ocean) -> int:
    if not tables.salvo:
        return 1 + own.extra_shots
    afloat, unshot = tables.ships - popcount(own.sunk), SQUARES - count(squares(target.fired))
    return min(afloat, unshot) - battle.aims


@inlined
def shoot(tables: BattleTables, battle: Battle, own: Ocean, target: Ocean, square: int) -> None:
    waits = tables.salvo and shots_left(tables, battle, own, target) > 1
    battle.aimed[battle.aims] = square
    battle.aims += 1
    if waits:
        return
    for aim in range(battle.aims):
        _fire(tables, target, battle.aimed[aim])
    battle.aims = 0
    if own.extra_shots:
        own.extra_shots -= 1
        battle.acted = True
    elif not (tables.streak and bool(squares(target.occupied) & only(square))):
        begin_turn(tables, battle, 1 - battle.turn, target)


@inlined
def out_of_reach(tables: BattleTables, own: Ocean, target: Ocean) -> int:
    if tables.at_home[own.commander]:
        return squares(own.fired) | squares(own.occupied) | squares(own.mines)
    return squares(target.fired)


@inlined
def use_power(tables: BattleTables, battle: Battle, own: Ocean, target: Ocean, aim: int) -> None:
    effect = tables.effects[own.commander]
    covered = squares(tables.covers[own.commander, aim]) & ~out_of_reach(tables, own, target)
    _charge(own, -POWER_COST)
    battle.acted = True
    if effect == BARRAGE:
        own.extra_shots += EXTRA_SHOTS
    elif effect == RADAR:
        _include(target.scanned, covered)
    elif effect == MINE:
        _include(own.mines, covered)
    else:
        while covered:
            square = _lowest(covered)
            covered ^= only(square)
            _fire(tables, target, square)
            if effect == TORPEDO and bool(squares(target.occupied) & only(square)):
                break
    if tables.ends_turn[own.commander]:
        begin_turn(tables, battle, 1 - battle.turn, target)


@kernel
def _fire(tables: BattleTables, target: Ocean, square: int) -> None:
    shot = only(square)
    _include(target.fired, shot)
    if squares(target.occupied) & shot:
        for ship in range(tables.ships):
            hull = hull_of(target, ship)
            if bool(hull & shot) and not bool(hull & ~squares(target.fired)):
                _note_sinking(tables, target, ship, square)
                _include(target.sinkings, shot)
                target.sunk |= 1 << ship
                _charge(target, CHARGE_FOR_A_LOSS if target.commander else 0)
    if squares(target.mines) & shot:
        keep(target.mines, squares(target.mines) ^ shot)
        target.extra_shots += EXTRA_SHOTS
    if target.doubtful:
        _fix_wrecks(tables, target)


@inlined
def _charge(ocean: Ocean, charge: int) -> None:
    ocean.gauge = min(FULL_GAUGE, ocean.gauge + charge)


# Which sunk ships the answers have fixed in place, as `games.battleship.chart` decides it.


@inlined
def _note_sinking(tables: BattleTables, ocean: Ocean, ship: int, square: int) -> None:
    """A ship sinks on the last of its squares to be hit, so it lay on hits made by then."""
    if tables.wrecks_are_plain:
        _include(ocean.wrecks, hull_of(ocean, ship))
        return
    length, could_be_its = tables.lengths[ship], hits_in(ocean) & ~squares(ocean.sinkings)
    ocean.doubtful |= 1 << ship
    for word in range(WORDS):
        left = readings = through(length, square, word)
        while left:
            if _hull_at(length, 64 * word + ctz(left)) & ~could_be_its:
                readings ^= left & -left
            left &= left - 1
        ocean.readings[ship, word] = readings


@inlined
def _fix_wrecks(tables: BattleTables, ocean: Ocean) -> None:
    """The truth always fits the answers, so a wreck is fixed once no other reading does."""
    for ship in range(tables.ships):
        if ocean.doubtful >> ship & 1 and not _could_lie_elsewhere(tables, ocean, ship):
            ocean.doubtful ^= 1 << ship
            _include(ocean.wrecks, hull_of(ocean, ship))


@inlined
def _could_lie_elsewhere(tables: BattleTables, ocean: Ocean, ship: int) -> bool:
    others = (1 << tables.ships) - 1 & (~ocean.sunk | ocean.doubtful) & ~(1 << ship)
    taken = squares(ocean.fired) & ~squares(ocean.occupied) | squares(ocean.wrecks)
    for word in range(WORDS):
        left = ocean.readings[ship, word]
        while left:
            hull = _hull_at(tables.lengths[ship], 64 * word + ctz(left))
            left &= left - 1
            if bool(hull ^ hull_of(ocean, ship)) and not bool(hull & taken):
                low, high = words(taken | hull)
                if _fits(tables, ocean, others, low, high):
                    return True
    return False


@kernel
def _fits(tables: BattleTables, ocean: Ocean, ships: int, low: int, high: int) -> bool:
    """Whether these ships can lie off the taken squares, and account for every other hit."""
    taken, hits, sunk = wide(low, high), hits_in(ocean), ships & ocean.sunk
    loose = hits & ~taken
    if not sunk and not bool(loose):
        return True
    if not sunk and count(loose) > _most_hits_afloat(tables, ships):
        return False
    # The sunk ships are laid first. Then some ship afloat must lie on the first loose hit.
    for ship in range(tables.ships):
        if not (sunk & -sunk if sunk else ships) >> ship & 1:
            continue
        length = tables.lengths[ship]
        for word in range(WORDS):
            left = ocean.readings[ship, word] if sunk else through(length, _lowest(loose), word)
            while left:
                hull = _hull_at(length, 64 * word + ctz(left))
                left &= left - 1
                if not bool(hull & taken) and (sunk != 0 or bool(hull & ~hits)):
                    low, high = words(taken | hull)
                    if _fits(tables, ocean, ships ^ 1 << ship, low, high):
                        return True
    return False


@inlined
def _most_hits_afloat(tables: BattleTables, ships: int) -> int:
    most = 0
    for ship in range(tables.ships):
        most += (ships >> ship & 1) * (tables.lengths[ship] - 1)
    return most
