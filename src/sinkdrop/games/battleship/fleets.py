"""The fleets, and where they may lie."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from sinkdrop.games.battleship.grid import halo, placements, spell_ship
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


class Fault(NamedTuple):
    """Why a fleet cannot lie so, and which of its ships are to blame."""

    ships: tuple[int, ...]
    message: str


def faults(ships: Sequence[Ship], hulls: Sequence[int], *, touching: bool) -> list[Fault]:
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
