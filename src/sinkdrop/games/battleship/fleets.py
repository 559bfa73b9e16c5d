"""The fleets, and where they may lie."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from sinkdrop.games.battleship.grid import FULL_SEA, Sea, halo, names_in, spell_ship
from sinkdrop.games.battleship.layouts import find_layout
from sinkdrop.words import in_context, msg


class Ship(NamedTuple):
    name: str
    """Unique within its fleet."""
    length: int
    hull: str
    """Which picture it has."""


FLEETS: Mapping[str, tuple[Ship, ...]] = {
    "classic": (
        Ship(msg("Carrier"), 5, "carrier"),
        Ship(in_context("ship", "Battleship"), 4, "battleship"),
        Ship(msg("Cruiser"), 3, "cruiser"),
        Ship(msg("Submarine"), 3, "submarine"),
        Ship(msg("Destroyer"), 2, "destroyer"),
    ),
    "mobile": (
        Ship(msg("Aircraft carrier"), 5, "carrier"),
        Ship(in_context("ship", "Battleship"), 4, "battleship"),
        Ship(msg("Destroyer"), 3, "destroyer"),
        Ship(msg("Submarine"), 3, "submarine"),
        Ship(msg("Patrol boat"), 2, "patrol"),
    ),
    "russian": (
        Ship(in_context("ship", "Battleship"), 4, "battleship"),
        *(Ship(msg("Cruiser {number}", number=number), 3, "cruiser") for number in (1, 2)),
        *(Ship(msg("Destroyer {number}", number=number), 2, "destroyer") for number in (1, 2, 3)),
        *(Ship(msg("Patrol boat {number}", number=number), 1, "patrol") for number in (1, 2, 3, 4)),
    ),
}

LONGEST_SHIP, MOST_SHIPS = 5, 10
_BY_LENGTH = {
    5: (msg("Carrier"), msg("Carrier {number}"), "carrier"),
    4: (in_context("ship", "Battleship"), msg("Battleship {number}"), "battleship"),
    3: (msg("Cruiser"), msg("Cruiser {number}"), "cruiser"),
    2: (msg("Destroyer"), msg("Destroyer {number}"), "destroyer"),
    1: (msg("Patrol boat"), msg("Patrol boat {number}"), "patrol"),
}


@lru_cache(maxsize=256)
def ships_of(fleet: str) -> tuple[Ship, ...]:
    """The ships of a named fleet, or of lengths such as `4,3,3`, which are numbered if alike."""
    if fleet in FLEETS:
        return FLEETS[fleet]
    lengths, ships = [int(length) for length in fleet.split(",")], []
    for at, length in enumerate(lengths, 1):
        alone, numbered, hull = _BY_LENGTH[length]
        number = lengths[:at].count(length)
        name = alone if lengths.count(length) == 1 else numbered.fill(number=number)
        ships.append(Ship(name, length, hull))
    return tuple(ships)


def plain_name(ship: Ship) -> str:
    """Without the number that tells it from ships just like it."""
    return _BY_LENGTH[ship.length][0] if ship.name[-1].isdigit() else ship.name


class Fault(NamedTuple):
    """Why a fleet cannot lie so, and which of its ships are to blame."""

    ships: tuple[int, ...]
    message: str


def faults(
    ships: Sequence[Ship], hulls: Sequence[int], sea: Sea = FULL_SEA, *, touching: bool
) -> list[Fault]:
    if len(hulls) != len(ships):
        lengths = ", ".join(str(ship.length) for ship in ships)
        message = msg("The fleet has {ships} ships ({lengths}), not {given}.")
        return [Fault((), message.fill(ships=len(ships), lengths=lengths, given=len(hulls)))]
    misfit = msg("The {ship} is {length} long, and {given} is not.")
    found = [
        Fault((at,), misfit.fill(ship=ship.name, length=ship.length, given=spell_ship(hull)))
        for at, (ship, hull) in enumerate(zip(ships, hulls, strict=True))
        if hull.bit_count() != ship.length
    ]
    aground = msg("The {ship} is on the island at {square}. Move it into the water.")
    found += [
        Fault((at,), aground.fill(ship=ships[at].name, square=names_in(hull & sea.land)[0]))
        for at, hull in enumerate(hulls)
        if hull & sea.land
    ]
    for one, other in combinations(range(len(ships)), 2):
        if hulls[one] & hulls[other]:
            message = msg("The {one} and the {other} overlap. Move one of them.")
        elif not touching and halo(hulls[one]) & hulls[other]:
            message = msg("The {one} and the {other} touch. Leave water between them.")
        else:
            continue
        found.append(
            Fault((one, other), message.fill(one=ships[one].name, other=ships[other].name))
        )
    return found


_DRAWS = 20_000
_STIRS = 2_000


def random_fleet(
    ships: Sequence[Ship], rng: Random, sea: Sea = FULL_SEA, *, touching: bool
) -> tuple[int, ...]:
    """A layout drawn evenly from all the legal ones, or on a very crowded sea nearly evenly."""
    choices = [sea.placements(ship.length) for ship in ships]
    for _ in range(_DRAWS):
        hulls, taken = [], 0
        for ways in choices:
            hull = rng.choice(ways)
            if hull & taken:
                break  # retrying only this ship would favour some layouts
            hulls.append(hull)
            taken |= hull if touching else halo(hull)
        else:
            return tuple(hulls)
    return _stirred(choices, rng, touching)


def _stirred(choices: Sequence[Sequence[int]], rng: Random, touching: bool) -> tuple[int, ...]:
    """One layout that fits, after one ship at a time has been moved at random, many times."""
    shuffled = [rng.sample(ways, len(ways)) for ways in choices]
    found = find_layout(shuffled, touching=touching) or find_layout(choices, touching=touching)
    assert found, "the rules refuse a fleet that does not fit"
    hulls = list(found)
    for _ in range(_STIRS):
        at = rng.randrange(len(hulls))
        others, hull = sum(hulls) - hulls[at], rng.choice(choices[at])
        if not hull & (others if touching else halo(others)):
            hulls[at] = hull
    return tuple(hulls)
