"""Battleship as a deduction: the ways that a fleet can lie, given the answers so far."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple, Self

from sinkdrop.coach.advice import Explanation, Mark
from sinkdrop.coach.terms import MarkKind, Theme
from sinkdrop.games import Game
from sinkdrop.games.battleship.fleets import Ship
from sinkdrop.games.battleship.grid import (
    EVERYWHERE,
    INDEX,
    NAMES,
    mask_of,
    names_in,
    parse_ships,
    placements,
    squares_in,
)
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.battleship.state import Battle
from sinkdrop.words import msg

TARGET = 1
"""The seat whose ocean a puzzle is about."""
_OWN_FLEET = "fleet A1-A5 C1-C4 E1-E3 G1-G3 I1-I2"
_OWN_WATER = names_in(EVERYWHERE & ~sum(parse_ships(_OWN_FLEET.removeprefix("fleet"))))
MOST_SHOTS = len(_OWN_WATER)


def battle_moves(fleet: str, shots: Sequence[str]) -> tuple[str, ...]:
    """A game in which seat 0 fired these shots at this fleet, and seat 1 only missed."""
    return _OWN_FLEET, fleet, *chain.from_iterable(zip(shots, _OWN_WATER, strict=False))


class Clues(NamedTuple):
    """What the pegs say. Every wreck's place must be known, or the order of shots would matter."""

    afloat: tuple[Ship, ...]
    hits: int
    """Those on no wreck."""
    barred: int
    """Misses and wrecks."""

    @classmethod
    def of(cls, game: Game[Battle]) -> Self:
        assert isinstance(game.rules, Battleship)
        chart = game.state.sides[TARGET].chart
        afloat = tuple(ship for at, ship in enumerate(game.rules.ships) if at not in chart.sunk)
        hits = chart.hits & ~sum(chart.wrecks)
        return cls(afloat, hits, chart.fired & ~hits)

    def berths(self, ship: Ship) -> list[int]:
        """Where a ship could lie if it were alone. One that was all hit would have sunk."""
        return [h for h in placements(ship.length) if not h & self.barred and h & ~self.hits]

    def layout(self, without: int = 0) -> dict[Ship, int] | None:
        """One way for the ships afloat to lie on every hit and clear of these squares."""
        berths = {ship: self.berths(ship) for ship in self.afloat}
        return _lay(berths, self.hits, without)

    def certain(self) -> list[str]:
        """The unshot squares that hold a ship in every layout."""
        suspects = EVERYWHERE & ~self.hits
        for square in (None, *range(len(NAMES))):
            if square is None or suspects >> square & 1:
                found = self.layout(0 if square is None else 1 << square)
                suspects &= sum(found.values()) if found else EVERYWHERE
        return list(names_in(suspects))


def _lay(berths: dict[Ship, list[int]], hits: int, taken: int) -> dict[Ship, int] | None:
    left = {ship: [hull for hull in hulls if not hull & taken] for ship, hulls in berths.items()}
    if not left or not all(left.values()):
        return None if left or hits else {}
    if hits:
        tries = [(ship, hull) for ship in left for hull in left[ship] if hull & hits & -hits]
    else:
        tightest = min(left, key=lambda ship: len(left[ship]))
        tries = [(tightest, hull) for hull in left[tightest]]
    for ship, hull in tries:
        others = {other: hulls for other, hulls in left.items() if other != ship}
        if (rest := _lay(others, hits & ~hull, hull)) is not None:
            return {ship: hull, **rest}
    return None


def why_certain(clues: Clues, square: str) -> Explanation:
    """The simplest reason that holds, for a square that is certain."""
    bit, aim = 1 << INDEX[square], Mark(MarkKind.MOVE, TARGET, squares=(square,))
    for hit in squares_in(clues.hits):
        over = [hull for ship in clues.afloat for hull in clues.berths(ship) if hull >> hit & 1]
        if all(hull & bit for hull in over):
            said = msg("However a ship lies on the hit at {hit}, it covers {square} too.")
            marks = [_mark(MarkKind.AREA, over), _mark(MarkKind.CLUE, [1 << hit]), aim]
            return Explanation(Theme.WOUNDED_SHIP, said.fill(hit=NAMES[hit], square=square), marks)
    for ship in clues.afloat:
        if all(hull & bit for hull in clues.berths(ship)):
            said = msg(
                "The {ship} is {length} long, and wherever it still fits, it covers {square}."
            )
            sentence = said.fill(ship=ship.name, length=ship.length, square=square)
            return Explanation(
                Theme.ONLY_GAP, sentence, [_mark(MarkKind.AREA, clues.berths(ship)), aim]
            )
    said = msg("If {square} were water, the ships that are left could not fit with all the pegs.")
    hits = [_mark(MarkKind.CLUE, [clues.hits])] if clues.hits else []
    return Explanation(Theme.ROOM_FOR_ALL, said.fill(square=square), [*hits, aim])


def why_uncertain(clues: Clues, square: str) -> Explanation:
    """For any other square, a fleet that fits every peg and leaves it empty."""
    layout = clues.layout(without=1 << INDEX[square])
    assert layout
    marks = [_mark(MarkKind.LINE, [hull]) for hull in layout.values()]
    said = msg("The ships could lie like this, and then {square} would be water.", square=square)
    return Explanation(None, said, [*marks, Mark(MarkKind.AVOID, TARGET, squares=(square,))])


def _mark(kind: MarkKind, hulls: Sequence[int]) -> Mark:
    covered = mask_of(square for hull in hulls for square in squares_in(hull))
    return Mark(kind, TARGET, squares=names_in(covered))
