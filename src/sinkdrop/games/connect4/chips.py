"""The chips of Power Chips. Each says which slots it reaches and what becomes of them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from sinkdrop.games.connect4.frame import Chips, Frame, given, without
from sinkdrop.games.terms import EventKind
from sinkdrop.words import in_context, msg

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
    one: str = msg("a chip")
    """As a sentence names it."""
    word: str = ""
    """As a list names it, in lower case."""
    event: EventKind | None = None
    reach: Reach = lambda frame, column, slot: 0
    effect: Effect = _keep
    locks: bool = False


CHIPS: Mapping[str, Chip] = {
    chip.kind: chip
    for chip in (
        Chip(
            "plain",
            in_context("chip", "Plain"),
            msg("An ordinary chip."),
            dealt=18,
            word=in_context("chip in a list", "plain"),
        ),
        Chip(
            "paint",
            in_context("chip", "Paint"),
            msg("Turns the chip below it into yours."),
            dealt=4,
            one=msg("a paint chip"),
            word=in_context("chip in a list", "paint"),
            event=EventKind.PAINTED,
            reach=lambda frame, column, slot: slot >> 1 & frame.shafts[column],
            effect=given,
        ),
        Chip(
            "knock",
            in_context("chip", "Knock"),
            msg("Knocks the bottom chip out of its column."),
            dealt=3,
            one=msg("a knock chip"),
            word=in_context("chip in a list", "knock"),
            event=EventKind.KNOCKED,
            reach=lambda frame, column, slot: frame.bottoms[column] & ~slot,
            effect=_destroy,
        ),
        Chip(
            "lock",
            in_context("chip", "Lock"),
            msg("Shuts its column for the other player's next turn."),
            dealt=3,
            one=msg("a lock chip"),
            word=in_context("chip in a list", "lock"),
            event=EventKind.LOCKED,
            reach=lambda frame, column, slot: slot,
            locks=True,
        ),
        Chip(
            "anvil",
            in_context("chip", "Anvil"),
            msg("Crushes every chip below it."),
            dealt=1,
            one=msg("an anvil chip"),
            word=in_context("chip in a list", "anvil"),
            event=EventKind.CRUSHED,
            reach=lambda frame, column, slot: (slot - 1) & frame.shafts[column],
            effect=_destroy,
        ),
        Chip(
            "bomb",
            in_context("chip", "Bomb"),
            msg("Blows up itself and every chip around it."),
            dealt=1,
            one=msg("a bomb chip"),
            word=in_context("chip in a list", "bomb"),
            event=EventKind.BLOWN,
            reach=lambda frame, column, slot: frame.around(slot),
            effect=_destroy,
        ),
    )
}


def as_word(kind: str) -> str:
    """The kind as English types it, which another language gives in its own word."""
    return CHIPS[kind].word or CHIPS[kind].name
