"""What a careful player would mark on the grid of the ocean that they fire at."""

from collections.abc import Iterable
from typing import NamedTuple

from sinkdrop.games.battleship.grid import EVERYWHERE, INDEX, halo, mask_of, pattern, squares_in
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.battleship.view import OceanView

_BESIDE = [pattern(square, ((0, 1), (1, 0), (0, -1), (-1, 0))) for square in INDEX.values()]
_BITS = {name: 1 << square for name, square in INDEX.items()}


class Notes(NamedTuple):
    untried: int
    possible: int
    """Untried squares that are not known to be water."""
    aimed: int
    """Salvo shots that await their answer."""
    wounds: int
    """Hits that may belong to a ship afloat."""
    spotted: int
    """Untried squares where radar saw a ship."""
    lengths: tuple[int, ...]
    """Of the ships afloat."""


def mask_named(names: Iterable[str]) -> int:
    return mask_of(map(INDEX.__getitem__, names))


def beside(squares: int) -> int:
    """The squares that share a side with any of these."""
    found = 0
    for square in squares_in(squares):
        found |= _BESIDE[square]
    return found


def take_notes(rules: Battleship, ocean: OceanView) -> Notes:
    answers = dict.fromkeys(("miss", "hit", "sunk"), 0)
    for shot in ocean.shots:
        if shot.square and shot.kind in answers:
            answers[shot.kind] |= _BITS[shot.square]
    aimed, detected = mask_named(ocean.aimed), mask_named(ocean.detected)
    struck = answers["hit"] | answers["sunk"]
    untried = EVERYWHERE & ~(answers["miss"] | struck | aimed)
    water = mask_named(ocean.clear) | mask_named(ocean.scanned) & ~detected
    if not rules.touching:  # ships are straight, so one at a corner of a hit would be another
        for square in squares_in(struck | detected):
            water |= halo(1 << square) & ~_BESIDE[square] & ~(1 << square)
    sunk = [ship for ship in ocean.ships if ship.status == "sunk"]
    wounds = answers["hit"] & ~mask_named(square for ship in sunk for square in ship.squares)
    if struck.bit_count() == sum(ship.length for ship in sunk):
        wounds = 0
    lengths = tuple(ship.length for ship in ocean.ships if ship.status != "sunk")
    return Notes(untried, untried & ~water, aimed, wounds, untried & detected, lengths)
