"""The commanders of Power Attacks. Each is a way to aim and an effect."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from sinkdrop.games.battleship.grid import (
    NAMES,
    ROWS,
    SIZE,
    Sea,
    halo,
    names_in,
    pattern,
    run,
    squares_in,
)
from sinkdrop.games.battleship.rules import Battleship, Fired
from sinkdrop.games.battleship.state import Battle
from sinkdrop.games.events import Event
from sinkdrop.games.terms import EventKind
from sinkdrop.words import in_context, msg

EXTRA_SHOTS = 2
"""What a barrage gives, and what a mine gives its layer."""

Effect = Callable[[Battleship, Battle, int, int], Fired]
"""Takes the rules, the battle, the seat and the squares covered."""


class Commander(NamedTuple):
    key: str
    name: str
    power: str
    sentence: str
    rate: int
    """The default charge a turn on the full sea, tuned with benchmarks/commanders.py."""
    quick_rate: int
    """The same on Quick. Every other sea's follows from these two."""
    aims: Mapping[str, int]
    """What may follow `power` in a move, and the squares that it covers on the whole grid."""
    effect: Effect
    ends_turn: bool = False
    stops_at_hit: bool = False
    """Whether its fire ends at the first ship or island."""
    at_home: bool = False
    """Whether it is aimed, in secret, at the commander's own ocean."""

    def aims_on(self, sea: Sea) -> dict[str, int]:
        """The `aims` that this sea has, and the water that each covers there."""
        known = {"", *sea.names, *ROWS[: sea.rows], *map(str, range(1, sea.columns + 1))}
        aims = {aim: squares for aim, squares in self.aims.items() if aim in known}
        if self.stops_at_hit:
            aims = {aim: _as_far_as(squares, sea.islands) for aim, squares in aims.items()}
        return {aim: squares & sea.water for aim, squares in aims.items()}


def _as_far_as(lane: int, obstacles: int) -> int:
    """A row or column from its start, up to and including the first obstacle."""
    in_the_way = lane & obstacles
    return lane & ((in_the_way & -in_the_way) << 1) - 1


def _strike(rules: Battleship, battle: Battle, seat: int, covered: int) -> Fired:
    return rules.fire_all(battle, seat, squares_in(covered))


def _torpedo(rules: Battleship, battle: Battle, seat: int, covered: int) -> Fired:
    return _strike(rules, battle, seat, _as_far_as(covered, battle.sides[1 - seat].occupied))


def _barrage(rules: Battleship, battle: Battle, seat: int, covered: int) -> Fired:
    return battle.with_side(seat, extra_shots=battle.sides[seat].extra_shots + EXTRA_SHOTS), ()


def _radar(rules: Battleship, battle: Battle, seat: int, covered: int) -> Fired:
    target = battle.sides[1 - seat]
    found = Event(EventKind.DETECTED, seat, squares=names_in(covered & target.occupied))
    return battle.with_side(1 - seat, scanned=target.scanned | covered), (found,)


def _mine(rules: Battleship, battle: Battle, seat: int, covered: int) -> Fired:
    return battle.with_side(seat, mines=battle.sides[seat].mines | covered), ()


_STAR = ((0, 0), (-1, -1), (-1, 1), (1, -1), (1, 1))
_SQUARES = {name: 1 << square for square, name in enumerate(NAMES)}
_BLOCKS = {name: halo(bit) for name, bit in _SQUARES.items()}
_STARS = {name: pattern(square, _STAR) for square, name in enumerate(NAMES)}
_LANES = {row: run(at * SIZE, SIZE, down=False) for at, row in enumerate(ROWS)} | {
    str(column + 1): run(column, SIZE, down=True) for column in range(SIZE)
}

COMMANDERS: Mapping[str, Commander] = {
    commander.key: commander
    for commander in (
        Commander(
            key="bomber",
            name=msg("Captain Skye"),
            power=msg("Air strike"),
            sentence=msg("Fires at a whole block of nine squares."),
            rate=9,
            quick_rate=12,
            aims=_BLOCKS,
            effect=_strike,
            ends_turn=True,
        ),
        Commander(
            key="rocketeer",
            name=msg("Major Nova"),
            power=msg("Starburst"),
            sentence=msg("Fires at five squares in the shape of an X."),
            rate=13,
            quick_rate=18,
            aims=_STARS,
            effect=_strike,
            ends_turn=True,
        ),
        Commander(
            key="submariner",
            name=msg("Skipper Finn"),
            power=msg("Torpedo"),
            sentence=msg("Sends a torpedo along a row or column until it hits."),
            rate=13,
            quick_rate=32,
            aims=_LANES,
            effect=_torpedo,
            ends_turn=True,
            stops_at_hit=True,
        ),
        Commander(
            key="gunner",
            name=msg("Chief Boom"),
            power=msg("Barrage"),
            sentence=msg("Takes two extra shots this turn."),
            rate=19,
            quick_rate=19,
            aims={"": 0},
            effect=_barrage,
        ),
        Commander(
            key="scout",
            name=msg("Ensign Echo"),
            power=msg("Radar"),
            sentence=msg("Sees which of nine squares hide a ship, then fires."),
            rate=9,
            quick_rate=15,
            aims=_BLOCKS,
            effect=_radar,
        ),
        Commander(
            key="minelayer",
            name=msg("Admiral Urchin"),
            power=in_context("power", "Mine"),
            sentence=msg("Hides a mine, and gets two extra shots if it is fired at."),
            rate=30,
            quick_rate=41,
            aims=_SQUARES,
            effect=_mine,
            at_home=True,
        ),
    )
}
