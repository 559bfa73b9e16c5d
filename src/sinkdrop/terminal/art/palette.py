"""The colours. Whatever must show without colour is bright, and whatever lies behind it is dark."""

from functools import lru_cache

from sinkdrop.coach.terms import MarkKind, Prospect
from sinkdrop.games.terms import ShipStatus

Colour = tuple[int, int, int]

NIGHT = (11, 20, 38)
PANEL = (22, 36, 62)
EDGE = (52, 74, 112)
FAINT = (128, 148, 180)
INK = (226, 234, 246)
WHITE = (255, 255, 255)
GOLD = (255, 205, 66)
ORANGE = (255, 150, 70)
GREEN = (98, 220, 140)
SKY = (110, 196, 255)
RED = (250, 88, 88)
EMBER = (190, 28, 36)
PINK = (240, 130, 240)

FAR_WATER = (20, 72, 138)
HOME_WATER = (12, 100, 128)
SAND = (232, 200, 122)
GRASS = (80, 170, 80)
STEEL = (158, 172, 190)
DECK = (112, 126, 148)
WRECK = (58, 50, 72)

FRAME = (34, 78, 196)
CHIPS = (RED, GOLD)
"""By seat."""

MARK_INKS = {MarkKind.AVOID: RED, MarkKind.THREAT: ORANGE}
"""For what the coach points at. Any other mark is green."""
PROSPECT_INKS = {Prospect.WIN: GREEN, Prospect.GOOD: GREEN, Prospect.LOSS: RED, Prospect.POOR: RED}
SHIP_INKS = {ShipStatus.AFLOAT: GREEN, ShipStatus.DAMAGED: ORANGE, ShipStatus.SUNK: RED}

_BRIGHT = 112


@lru_cache(maxsize=4096)
def mix(under: Colour, over: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(under, over, strict=True))
    return red, green, blue


def is_bright(colour: Colour) -> bool:
    red, green, blue = colour
    return 0.3 * red + 0.59 * green + 0.11 * blue >= _BRIGHT
