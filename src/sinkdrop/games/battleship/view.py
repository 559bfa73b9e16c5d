"""What a seat may know of a battle, what it can play, and how that is drawn.

`_ocean_of` copies in only what the viewer may see, so a new secret stays hidden until it is added.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from sinkdrop.games import svg
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.fleets import Ship, ships_of
from sinkdrop.games.battleship.grid import (
    INDEX,
    NAMES,
    ROWS,
    SIZE,
    Sea,
    halo,
    names_in,
    on_an_island,
)
from sinkdrop.games.battleship.power_attacks import spell_power, why_nothing_there
from sinkdrop.games.battleship.rules import LIFT, Battleship, already_fired
from sinkdrop.games.battleship.state import Battle
from sinkdrop.games.contract import BattleTool, BattleView, OceanData, ShipData, SquareTarget
from sinkdrop.games.events import Event, History, Outcome
from sinkdrop.games.terms import EventKind, Family, Phase, ShipStatus, ToolKind
from sinkdrop.games.view import View
from sinkdrop.words import joined, laid_out, lines, msg


class ShipView(NamedTuple):
    name: str
    length: int
    hull: str
    status: ShipStatus
    """As far as the viewer knows."""
    squares: tuple[str, ...]
    """Empty unless the viewer knows where it lies."""

    def to_dict(self) -> ShipData:
        return {
            "name": self.name,
            "length": self.length,
            "hull": self.hull,
            "status": self.status,
            "squares": list(self.squares),
        }


class OceanView(NamedTuple):
    """One seat's ocean and crew, as far as the viewer knows them."""

    sea: Sea
    placed: bool
    unseen: bool
    """Whether its owner keeps the fleet elsewhere, and answers each shot."""
    ships: tuple[ShipView, ...]
    shots: tuple[Event, ...]
    """The answers to the shots that this ocean has taken, in order."""
    aimed: tuple[str, ...]
    """Salvo shots, or shots at an unseen fleet, that await their answer."""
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

    @property
    def water(self) -> set[str]:
        """Squares where a wreck beside them or the radar has ruled a ship out."""
        return {*self.clear, *self.scanned} - {*self.detected}

    def to_dict(self) -> OceanData:
        return {
            "rows": self.sea.rows,
            "columns": self.sea.columns,
            "islands": list(names_in(self.sea.islands)),
            "placed": self.placed,
            "unseen": self.unseen,
            "ships": [ship.to_dict() for ship in self.ships],
            "pegs": {shot.square or "": shot.kind for shot in self.shots},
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


def _ocean_of(
    rules: Battleship, battle: Battle, owner: int, viewer: int | None, phase: Phase
) -> OceanView:
    side, chart = battle.sides[owner], battle.sides[owner].chart
    in_sight = viewer == owner or phase is Phase.OVER
    under_fire = phase is Phase.BATTLE and (battle.turn == owner) == battle.answering
    if in_sight and side.hulls and not side.unseen:
        placed, hits = zip(rules.ships, side.hulls, strict=True), chart.hits
        ships = tuple([_ship(ship, at, not at & ~hits, at & hits != 0) for ship, at in placed])
    else:
        named = frozenset([shot.ship for shot in chart.shots] if rules.announce == "hit" else ())
        ships = _ships_told(rules.fleet, chart.sunk, chart.wrecks, named)
    beside_wrecks = 0 if rules.touching else halo(sum(chart.wrecks)) & rules.sea.water
    return OceanView(
        sea=rules.sea,
        placed=bool(side.hulls),
        unseen=side.unseen,
        ships=ships,
        shots=chart.shots,
        aimed=tuple([NAMES[square] for square in battle.aimed]) if under_fire else (),
        clear=names_in(beside_wrecks & ~chart.fired),
        scanned=names_in(side.scanned),
        detected=names_in(side.scanned & side.occupied) if in_sight or viewer is not None else (),
        mines=names_in(side.mines) if in_sight else (),
        commander=side.commander if in_sight or phase is Phase.BATTLE else None,
        gauge=side.gauge,
        extra_shots=side.extra_shots,
    )


@lru_cache(maxsize=4096)
def _ships_told(
    fleet: str, sunk: tuple[int, ...], wrecks: tuple[int, ...], named: frozenset[str | None]
) -> tuple[ShipView, ...]:
    hulls = dict(zip(sunk, wrecks, strict=True))
    return tuple(
        _ship(ship, hulls.get(at, 0), at in hulls, ship.name in named)
        for at, ship in enumerate(ships_of(fleet))
    )


@cache
def _ship(ship: Ship, hull: int, sunk: bool, damaged: bool) -> ShipView:
    status = ShipStatus.SUNK if sunk else ShipStatus.DAMAGED if damaged else ShipStatus.AFLOAT
    return ShipView(*ship, status, names_in(hull))


@dataclass(frozen=True, repr=False)
class BattleshipView(View):
    rules: Battleship
    phase: Phase
    oceans: tuple[OceanView, OceanView]
    """By the seat whose fleet lies there."""
    shots_left: int
    """How many shots the seat to move is sure of this turn."""
    footprints: Mapping[str, tuple[str, ...]]
    """Each legal power move, and the squares that it would cover."""
    why_no_power: str | None
    """For the seat to fire, what keeps it from using a power now."""
    called: str | None
    """The square that the seat to move must answer for, if their fleet is unseen."""

    @property
    def own(self) -> OceanView:
        """The viewer's ocean; for a spectator, seat 0's."""
        return self.oceans[self.seat or 0]

    @property
    def target(self) -> OceanView:
        """The ocean that the viewer fires at; for a spectator, seat 1's."""
        return self.oceans[1 - (self.seat or 0)]

    @property
    def choices(self) -> list[BattleTool]:
        """What this seat can play now, and where."""
        if self.seat is None or self.called or not self.legal_moves:
            return []
        return [_shot_tool(self, self.seat), *_power_tools(self, self.seat)]

    def to_dict(self) -> BattleView:
        return {
            **self._common_data(),
            "family": Family.BATTLESHIP,
            "phase": self.phase,
            "oceans": [ocean.to_dict() for ocean in self.oceans],
            "shots_left": self.shots_left,
            "footprints": {move: list(squares) for move, squares in self.footprints.items()},
            "choices": self.choices,
            "called": self.called,
        }

    def __str__(self) -> str:
        return _as_text(self.oceans, self.seat)

    def _repr_svg_(self) -> str:
        return _as_svg(self.oceans, self.seat)


def view_of(
    rules: Battleship, battle: Battle, history: History, outcome: Outcome | None, seat: int | None
) -> BattleshipView:
    phase = Phase.OVER if outcome else Phase.PLACING if battle.placing else Phase.BATTLE
    firing = phase is Phase.BATTLE and not battle.answering
    to_fire = firing and seat == battle.turn
    powers = rules.powers(battle) if to_fire else {}
    return BattleshipView(
        *View.common(rules, battle, history, outcome, seat),
        phase,
        (_ocean_of(rules, battle, 0, seat, phase), _ocean_of(rules, battle, 1, seat, phase)),
        rules.shots_left(battle) if firing else 0,
        {move: names_in(squares) for move, squares in powers.items()},
        rules.why_no_power(battle) if to_fire else None,
        NAMES[battle.aimed[0]] if battle.answering and not outcome else None,
    )


def _ways_to_aim(sea: Sea) -> list[tuple[str, Sequence[str]]]:
    """Each with the aim that every square stands for."""
    return [
        (msg("Pick a square."), sea.names),
        (msg("Pick a row."), [name[0] for name in sea.names]),
        (msg("Pick a column."), [name[1:] for name in sea.names]),
    ]


def _shot_tool(view: BattleshipView, seat: int) -> BattleTool:
    target = view.target
    targets: dict[str, SquareTarget] = {square: {"move": square} for square in target.sea.names}
    for square in names_in(target.sea.islands):
        targets[square]["refusal"] = on_an_island(square)
    fired = [shot.square or "" for shot in target.shots]
    for square in target.water.difference(fired, target.aimed):
        targets[square]["warning"] = _known_water(square)
    for square in fired:
        targets[square]["refusal"] = already_fired(square)
    for square in target.aimed:
        targets[square] = {"move": f"{LIFT} {square}", "lifts": True}

    tip = ""
    if target.aimed and view.shots_left == 1:
        tip = msg("The next aim fires the salvo.")
    elif target.aimed:
        tip = msg("To change an aim, pick it again.")
    return {
        "kind": ToolKind.SHOT,
        "name": msg("Fire"),
        "tip": tip,
        "ocean": 1 - seat,
        "aimed": True,
        "targets": list(targets.values()),
    }


def _power_tools(view: BattleshipView, seat: int) -> list[BattleTool]:
    if view.own.commander is None:
        return []
    commander, footprints = COMMANDERS[view.own.commander], view.footprints
    refusal = view.why_no_power or why_nothing_there(commander)

    def at(aim: str) -> SquareTarget:
        move = spell_power(aim)
        if move not in footprints:
            return {"move": move, "refusal": refusal}
        return {"move": move, "footprint": list(footprints[move])}

    every_way = _ways_to_aim(view.rules.sea) if footprints else []
    ways = [(tip, aims) for tip, aims in every_way if aims[0] in commander.aims]
    return [
        {
            "kind": ToolKind.POWER,
            "name": commander.power,
            "tip": tip,
            "ocean": seat if commander.at_home else 1 - seat,
            "aimed": bool(ways),
            "targets": list(map(at, aims)),
        }
        for tip, aims in ways or [(commander.sentence, [""])]
    ]


@cache
def _known_water(square: str) -> str:
    return msg("No ship can be on {square}.", square=square)


_KEY = {
    "#": msg("# ship"),
    "o": msg("o miss"),
    "X": msg("X hit"),
    "*": msg("* sunk"),
    "+": msg("+ aimed"),
    "-": msg("- empty"),
    "!": msg("! radar contact"),
    "M": msg("M mine"),
    "^": msg("^ island"),
}
_PEG_COLOURS = {"o": "#fff", "X": "#e5484d", "*": "#7a1b1e", "!": "#7cf29a", "M": "#222"}


_Marks = dict[str, str]


def _as_text(oceans: Sequence[OceanView], seat: int | None) -> str:
    (left, _, left_marks), (right, _, right_marks) = _grids(oceans, seat)
    sea = oceans[0].sea
    width = 3 * sea.columns + 6
    pairs = zip(_rows(sea, left_marks), _rows(sea, right_marks), strict=True)
    return lines(
        laid_out(f"{{left:<{width}}}{{right}}", left=left, right=right),
        "\n".join(f"{one:<{width}}{other}" for one, other in pairs),
        _key({*left_marks.values(), *right_marks.values()}),
    )


def one_as_text(ocean: OceanView) -> str:
    marks = marks_of(ocean)
    return lines("\n".join(_rows(ocean.sea, marks)), _key(set(marks.values())))


def _key(used: set[str]) -> str:
    return joined("  ", [meaning for mark, meaning in _KEY.items() if mark in used])


def _as_svg(oceans: Sequence[OceanView], seat: int | None) -> str:
    sea, shapes = oceans[0].sea, []
    for at, (title, ocean, marks) in enumerate(_grids(oceans, seat)):
        left = 1 + at * (sea.columns + 2)
        shapes.append(svg.label(left + sea.columns / 2, 0.5, title))
        shapes.append(svg.box(left, 2, sea.columns, sea.rows, "#1c6ea4"))
        shapes += [svg.label(left - 0.5, row + 2.5, ROWS[row]) for row in range(sea.rows)]
        shapes += [svg.label(left + n + 0.5, 1.5, str(n + 1)) for n in range(sea.columns)]
        for ship in filter(lambda ship: ship.squares, ocean.ships):
            top, bow = divmod(INDEX[ship.squares[0]], SIZE)
            bottom, stern = divmod(INDEX[ship.squares[-1]], SIZE)
            width, height = stern - bow + 0.8, bottom - top + 0.8
            shapes.append(svg.box(left + bow + 0.1, top + 2.1, width, height, "#aab7c4"))
        for name, square in zip(sea.names, sea.squares, strict=True):
            x, y = left + square % SIZE + 0.5, square // SIZE + 2.5
            colour = _PEG_COLOURS.get(marks.get(name, ""))
            radius = 0.05 if not colour else 0.18 if marks[name] == "o" else 0.3
            if marks.get(name) == "^":
                radius, colour = 0.45, "#e8c87a"
            shapes.append(svg.disc(x, y, radius, colour or "#0004"))
    return svg.picture(2 * sea.columns + 4, sea.rows + 2.5, shapes)


def _grids(oceans: Sequence[OceanView], seat: int | None) -> list[tuple[str, OceanView, _Marks]]:
    """From the left, each grid's title, ocean and marks."""
    if seat is None:
        title = msg("Seat {seat}'s ocean")
        return [(title.fill(seat=at), ocean, marks_of(ocean)) for at, ocean in enumerate(oceans)]
    own, target = oceans[seat], oceans[1 - seat]
    return [
        (msg("Target grid"), target, marks_of(target, swept=target.scanned)),
        (msg("Your ocean"), own, marks_of(own)),
    ]


def _rows(sea: Sea, marks: _Marks) -> list[str]:
    columns = range(1, sea.columns + 1)
    return [" " + "".join(f"{column:>3}" for column in columns)] + [
        row + "".join(f"{marks.get(f'{row}{column}', '.'):>3}" for column in columns)
        for row in ROWS[: sea.rows]
    ]


def marks_of(ocean: OceanView, swept: Sequence[str] = ()) -> _Marks:
    """A character for each square that is not plain water; later ones cover earlier ones."""
    marks = dict.fromkeys((*ocean.clear, *swept), "-") | dict.fromkeys(ocean.detected, "!")
    marks |= dict.fromkeys(names_in(ocean.sea.islands), "^")
    marks |= {square: "#" for ship in ocean.ships for square in ship.squares}
    marks |= dict.fromkeys(ocean.mines, "M") | dict.fromkeys(ocean.aimed, "+")
    marks |= {
        shot.square or "": "o" if shot.kind == EventKind.MISS else "X" for shot in ocean.shots
    }
    sunk = (ship for ship in ocean.ships if ship.status is ShipStatus.SUNK)
    return marks | {square: "*" for ship in sunk for square in ship.squares}
