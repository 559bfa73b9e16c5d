"""Ships seen from above, drawn to any length and beam."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from sinkdrop.terminal.art.canvas import Sprite
from sinkdrop.terminal.art.palette import DECK, INK, STEEL, WHITE, Colour, mix


class _Part(NamedTuple):
    """A box on deck, in shares of the ship's length from the stern and of its beam."""

    aft: float
    fore: float
    colour: Colour
    port: float = 0.34
    starboard: float = 0.66


class _Hull(NamedTuple):
    colour: Colour
    stern: float
    bow: float
    """How far each end tapers, in beams."""
    parts: tuple[_Part, ...]


_GUN = (70, 82, 104)


def _turret(at: float, size: float, facing: int) -> tuple[_Part, ...]:
    barrel = sorted((at, at + facing * size * 1.7))
    return (
        _Part(barrel[0], barrel[1], _GUN, 0.44, 0.56),
        _Part(at - size / 2, at + size / 2, _GUN, 0.27, 0.73),
    )


def _bridge(aft: float, fore: float) -> tuple[_Part, ...]:
    return _Part(aft, fore, INK, 0.1, 0.9), _Part(aft + (fore - aft) * 0.35, fore - 0.03, DECK)


_HULLS: Mapping[str, _Hull] = {
    "carrier": _Hull(
        DECK,
        0.0,
        0.45,
        (
            *(_Part(at / 19, (at + 2) / 19, WHITE, 0.43, 0.57) for at in (1, 4, 7, 10, 13, 16)),
            _Part(0.47, 0.68, INK, 0.0, 0.3),
        ),
    ),
    "battleship": _Hull(
        STEEL,
        0.35,
        1.1,
        (*_turret(0.22, 0.08, -1), *_bridge(0.36, 0.58), *_turret(0.69, 0.08, 1)),
    ),
    "cruiser": _Hull((140, 178, 196), 0.35, 1.0, (*_bridge(0.2, 0.48), *_turret(0.6, 0.1, 1))),
    "submarine": _Hull(
        (226, 190, 84),
        1.1,
        0.5,
        (_Part(0.0, 0.08, (226, 190, 84), 0, 1), _Part(0.48, 0.72, (134, 100, 36), 0.27, 0.73)),
    ),
    "destroyer": _Hull(
        (150, 190, 160), 0.0, 1.1, (_Part(0.14, 0.42, WHITE, 0.27, 0.73), *_turret(0.56, 0.12, 1))
    ),
    "patrol": _Hull(INK, 0.0, 0.9, (_Part(0.2, 0.55, (240, 120, 60), 0.27, 0.73),)),
}


def hull_colour(hull: str) -> Colour:
    return _HULLS.get(hull, _HULLS["patrol"]).colour


@cache
def ship(hull: str, length: int, beam: int, *, down: bool) -> Sprite:
    """In pixels. The bow is at the right, or at the bottom."""
    plan = _HULLS.get(hull, _HULLS["patrol"])
    rows = [
        [_pixel(plan, (x + 0.5) / length, (y + 0.5) / beam, length / beam) for x in range(length)]
        for y in range(beam)
    ]
    return list(zip(*rows, strict=True)) if down else rows


def _pixel(plan: _Hull, along: float, across: float, beams: float) -> Colour | None:
    for part in reversed(plan.parts):
        if part.aft <= along < part.fore and part.port <= across <= part.starboard:
            return part.colour
    ends = ((along * beams, plan.stern), ((1 - along) * beams, plan.bow))
    width = min(1.0, *(0.12 + 0.88 * gone / taper if taper else 1 for gone, taper in ends))
    if abs(across - 0.5) > width / 2:
        return None
    return mix(plan.colour, WHITE, 0.25) if across < 0.2 else plan.colour
