"""The chips of Power Chips. Each says which slots it reaches and what becomes of them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from sinkdrop.games.connect4.frame import Chips, Frame, given, without

Reach = Callable[[Frame, int, int], int]
"""From the frame, the chip's column and the slot where it lands, the slots that it affects."""

Effect = Callable[[Chips, int, int], Chips]
"""From the chips, the seat and the slots affected, the chips afterwards."""


def _keep(chips: Chips, seat: int, slots: int) -> Chips:
    return chips


def _destroy(chips: Chips, seat: int, slots: int) -> Chips:
    return without(chips, slots)


class Chip(NamedTuple):
    kind: str
    name: str
    sentence: str
    dealt: int
    """How many the standard deal has."""
    event: str = ""
    reach: Reach = lambda frame, column, slot: 0
    effect: Effect = _keep
    locks: bool = False


CHIPS: Mapping[str, Chip] = {
    chip.kind: chip
    for chip in (
        Chip("plain", "Plain", "An ordinary chip.", dealt=18),
        Chip(
            "paint",
            "Paint",
            "Turns the chip below it into yours.",
            dealt=4,
            event="painted",
            reach=lambda frame, column, slot: slot >> 1 & frame.shafts[column],
            effect=given,
        ),
        Chip(
            "knock",
            "Knock",
            "Knocks the bottom chip out of its column.",
            dealt=3,
            event="knocked",
            reach=lambda frame, column, slot: frame.bottoms[column] & ~slot,
            effect=_destroy,
        ),
        Chip(
            "lock",
            "Lock",
            "Shuts its column for the other player's next turn.",
            dealt=3,
            event="locked",
            reach=lambda frame, column, slot: slot,
            locks=True,
        ),
        Chip(
            "anvil",
            "Anvil",
            "Crushes every chip below it.",
            dealt=1,
            event="crushed",
            reach=lambda frame, column, slot: (slot - 1) & frame.shafts[column],
            effect=_destroy,
        ),
        Chip(
            "bomb",
            "Bomb",
            "Blows up itself and every chip around it.",
            dealt=1,
            event="blown",
            reach=lambda frame, column, slot: frame.around(slot),
            effect=_destroy,
        ),
    )
}
