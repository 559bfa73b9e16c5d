"""The fleets, and where they may lie."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from sinkdrop.games.battleship.grid import halo, placements
from sinkdrop.games.battleship.notation import spell_ship


class Ship(NamedTuple):
    name: str
    """Unique within its fleet."""
    length: int
    hull: str
    """Which picture it has."""


FLEETS: Mapping[str, tuple[Ship, ...]] = {
    "classic": (
        Ship("Carrier", 5, "carrier"),
        Ship("Battleship", 4, "battleship"),
        Ship("Cruiser", 3, "cruiser"),
        Ship("Submarine", 3, "submarine"),
        Ship("Destroyer", 2, "destroyer"),
    ),
    "mobile": (
        Ship("Aircraft carrier", 5, "carrier"),
        Ship("Battleship", 4, "battleship"),
        Ship("Destroyer", 3, "destroyer"),
        Ship("Submarine", 3, "submarine"),
        Ship("Patrol boat", 2, "patrol"),
    ),
    "russian": (
        Ship("Battleship", 4, "battleship"),
        *(Ship(f"Cruiser {number}", 3, "cruiser") for number in (1, 2)),
        *(Ship(f"Destroyer {number}", 2, "destroyer") for number in (1, 2, 3)),
        *(Ship(f"Patrol boat {number}", 1, "patrol") for number in (1, 2, 3, 4)),
    ),
}


class Fault(NamedTuple):
    """Why a fleet cannot lie so, and which of its ships are to blame."""

    ships: tuple[int, ...]
    message: str


def faults(ships: Sequence[Ship], hulls: Sequence[int], *, touching: bool) -> list[Fault]:
    if len(hulls) != len(ships):
        lengths = ", ".join(str(ship.length) for ship in ships)
        return [Fault((), f"The fleet has {len(ships)} ships ({lengths}), not {len(hulls)}.")]
    found = [
        Fault((at,), f"The {ship.name} is {ship.length} long, and {spell_ship(hull)} is not.")
        for at, (ship, hull) in enumerate(zip(ships, hulls, strict=True))
        if hull.bit_count() != ship.length
    ]
    for one, other in combinations(range(len(ships)), 2):
        both = f"The {ships[one].name} and the {ships[other].name}"
        if hulls[one] & hulls[other]:
            found.append(Fault((one, other), f"{both} overlap. Move one of them."))
        elif not touching and halo(hulls[one]) & hulls[other]:
            found.append(Fault((one, other), f"{both} touch. Leave water between them."))
    return found


def random_fleet(ships: Sequence[Ship], rng: Random, *, touching: bool) -> tuple[int, ...]:
    """A layout drawn evenly from all the legal ones."""
    choices = [placements(ship.length) for ship in ships]
    while True:
        hulls, taken = [], 0
        for ways in choices:
            hull = rng.choice(ways)
            if hull & taken:
                break  # retrying only this ship would favour some layouts
            hulls.append(hull)
            taken |= hull if touching else halo(hull)
        else:
            return tuple(hulls)
