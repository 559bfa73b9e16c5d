"""What a seat may know of a battle."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from sinkdrop.games.battleship import drawing
from sinkdrop.games.battleship.battle import Battle, Side
from sinkdrop.games.battleship.fleets import Ship
from sinkdrop.games.battleship.grid import NAMES, halo, names_in
from sinkdrop.games.events import Event
from sinkdrop.games.view import View

if TYPE_CHECKING:
    from sinkdrop.games.battleship.rules import Battleship
    from sinkdrop.games.game import Game


class ShipView(NamedTuple):
    name: str
    length: int
    hull: str
    status: str
    """`afloat`, `damaged` or `sunk`, as far as the viewer knows."""
    squares: tuple[str, ...]
    """Empty unless the viewer knows where it lies."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "length": self.length,
            "hull": self.hull,
            "status": self.status,
            "squares": list(self.squares),
        }


class OceanView(NamedTuple):
    """One seat's ocean and crew, as far as the viewer knows them."""

    placed: bool
    ships: tuple[ShipView, ...]
    shots: tuple[Event, ...]
    """The answers to the shots that this ocean has taken, in order."""
    aimed: tuple[str, ...]
    """Salvo shots at this ocean that await their answer."""
    clear: tuple[str, ...]
    """Unshot squares beside a wreck, which are water when ships may not touch."""
    scanned: tuple[str, ...]
    """Squares that the other seat's radar has swept."""
    detected: tuple[str, ...]
    """The scanned squares that hold a ship. A spectator is not told them."""
    mines: tuple[str, ...]
    commander: str | None
    gauge: int
    extra_shots: int

    def to_dict(self) -> dict[str, Any]:
        return {
            "placed": self.placed,
            "ships": [ship.to_dict() for ship in self.ships],
            "pegs": {shot.square: shot.kind for shot in self.shots},
            "last_shot": self.shots[-1].square if self.shots else None,
            "aimed": list(self.aimed),
            "clear": list(self.clear),
            "scanned": list(self.scanned),
            "detected": list(self.detected),
            "mines": list(self.mines),
            "commander": self.commander,
            "gauge": self.gauge,
            "extra_shots": self.extra_shots,
        }


@dataclass(frozen=True, repr=False)
class BattleshipView(View):
    rules: Battleship
    phase: str
    """`placing`, `battle` or `over`."""
    oceans: tuple[OceanView, OceanView]
    """By the seat whose fleet lies there."""
    shots_left: int
    """How many shots the seat to move is sure of this turn."""
    footprints: Mapping[str, tuple[str, ...]]
    """Each legal power move, and the squares that it would cover."""

    @property
    def own(self) -> OceanView:
        """The viewer's ocean; for a spectator, seat 0's."""
        return self.oceans[self.seat or 0]

    @property
    def target(self) -> OceanView:
        """The ocean that the viewer fires at; for a spectator, seat 1's."""
        return self.oceans[1 - (self.seat or 0)]

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {
            "phase": self.phase,
            "oceans": [ocean.to_dict() for ocean in self.oceans],
            "shots_left": self.shots_left,
            "footprints": {move: list(squares) for move, squares in self.footprints.items()},
        }

    def __str__(self) -> str:
        return drawing.as_text(self)

    def _repr_svg_(self) -> str:
        return drawing.as_svg(self)


def view_of(rules: Battleship, game: Game, seat: int | None) -> BattleshipView:
    battle: Battle = game.state
    phase = "over" if game.outcome else "placing" if battle.placing else "battle"
    powers = rules.powers(battle) if phase == "battle" and seat == battle.turn else {}
    return BattleshipView(
        **View.common(game, seat),
        phase=phase,
        oceans=(_ocean(rules, battle, 0, seat, phase), _ocean(rules, battle, 1, seat, phase)),
        shots_left=rules.shots_left(battle) if phase == "battle" else 0,
        footprints={move: names_in(squares) for move, squares in powers.items()},
    )


def _ocean(
    rules: Battleship, battle: Battle, owner: int, viewer: int | None, phase: str
) -> OceanView:
    side, chart = battle.sides[owner], battle.sides[owner].chart
    in_sight = viewer == owner or phase == "over"
    under_fire = phase == "battle" and battle.turn != owner
    return OceanView(
        placed=bool(side.hulls),
        ships=_ships_seen(rules, side) if in_sight and side.hulls else _ships_charted(rules, side),
        shots=chart.shots,
        aimed=tuple([NAMES[square] for square in battle.aimed]) if under_fire else (),
        clear=() if rules.touching else names_in(halo(sum(chart.wrecks)) & ~chart.fired),
        scanned=names_in(side.scanned),
        detected=names_in(side.scanned & side.occupied) if in_sight or viewer is not None else (),
        mines=names_in(side.mines) if in_sight else (),
        commander=side.commander if in_sight or phase == "battle" else None,
        gauge=side.gauge,
        extra_shots=side.extra_shots,
    )


def _ships_seen(rules: Battleship, side: Side) -> tuple[ShipView, ...]:
    hits = side.chart.hits
    return tuple(
        _ship(ship, hull, not hull & ~hits, bool(hull & hits))
        for ship, hull in zip(rules.ships, side.hulls, strict=True)
    )


def _ships_charted(rules: Battleship, side: Side) -> tuple[ShipView, ...]:
    wrecks = dict(zip(side.chart.sunk, side.chart.wrecks, strict=True))
    named = {shot.ship for shot in side.chart.shots}
    return tuple(
        _ship(ship, wrecks.get(at, 0), at in wrecks, ship.name in named)
        for at, ship in enumerate(rules.ships)
    )


@cache
def _ship(ship: Ship, hull: int, sunk: bool, damaged: bool) -> ShipView:
    return ShipView(*ship, "sunk" if sunk else "damaged" if damaged else "afloat", names_in(hull))
