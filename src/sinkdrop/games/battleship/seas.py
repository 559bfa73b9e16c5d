"""The options that choose a sea and a fleet, and the seas that come ready drawn."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from sinkdrop.games.battleship.fleets import FLEETS, LONGEST_SHIP, MOST_SHIPS, ships_of
from sinkdrop.games.battleship.grid import INDEX, SIZE, Sea, mask_of, names_in, parse_square
from sinkdrop.games.battleship.layouts import find_layout
from sinkdrop.games.errors import InvalidMove, InvalidOption
from sinkdrop.games.options import Choice, Number, Option
from sinkdrop.games.text import quote, tidy
from sinkdrop.words import msg, one_of

SMALLEST = 5
_LENGTH = Number("fleet", "", 1, LONGEST_SHIP)


def _items(value: object) -> Sequence[object] | None:
    """A list as it is, or the words of a text."""
    if isinstance(value, str):
        return re.findall(r"[^ ,;+]+", tidy(value).strip("[]()"))
    return value if isinstance(value, list | tuple) else None


@dataclass(frozen=True)
class FleetOption(Choice):
    """A fleet's name, or its ships' lengths, such as `4,3,2` or a list."""

    def read(self, value: object) -> str:
        if isinstance(value, str) and tidy(value) in self.labels:
            return tidy(value)
        lengths = _items(value) or ()
        try:
            if 0 < len(lengths) <= MOST_SHIPS:
                return ",".join(str(_LENGTH.read(length)) for length in lengths)
        except InvalidOption:
            pass
        expected = msg(
            "{names}, or up to {most} lengths from 1 to {longest}, such as 4,3,2",
            names=", ".join(self.labels),
            most=MOST_SHIPS,
            longest=LONGEST_SHIP,
        )
        raise self.refusal(value, expected)

    def shown(self, value: str) -> str:
        return self.labels.get(value) or value.replace(",", ", ")


@dataclass(frozen=True)
class Side(Number):
    """How many rows or columns a sea has."""

    implied = SIZE

    def choices(self) -> Mapping[int, str]:
        return {}  # it is chosen with the sea, and not among the house rules

    def shown(self, value: int) -> str:
        return str(value)


@dataclass(frozen=True)
class IslandsOption(Option):
    """Squares, such as `C3 D4` or a list."""

    implied = ""

    def read(self, value: object) -> str:
        names: Sequence[Any] | None = () if value in (None, "none") else _items(value)
        try:
            if names is not None and len(names) <= SIZE * SIZE:
                return " ".join(names_in(mask_of(map(parse_square, names))))
        except (InvalidMove, AttributeError):
            pass
        raise self.refusal(value, msg("squares, such as C3 D4"))

    def spell(self, value: str) -> str:
        return value

    def shown(self, value: str) -> str:
        return value.replace(" ", ", ")


FLEET = FleetOption(
    "fleet",
    msg("Fleet"),
    {
        "classic": msg("Classic"),
        "mobile": msg("Mobile edition"),
        "russian": msg("Russian (ten ships)"),
    },
)
SEA_OPTIONS = (
    Side("rows", msg("Rows"), SMALLEST, SIZE),
    Side("columns", msg("Columns"), SMALLEST, SIZE),
    IslandsOption("islands", msg("Islands")),
)


@lru_cache(maxsize=256)
def sea_for(rows: int, columns: int, islands: str, fleet: str, touching: bool) -> Sea:
    """The sea of these options. Raises InvalidOption if the fleet cannot play on it."""
    sea = Sea(rows, columns, mask_of(INDEX[name] for name in islands.split()))
    if beyond := names_in(sea.islands & ~sea.area):
        fault = msg("The island at {square} is outside a sea of {rows} rows and {columns} columns.")
        raise InvalidOption(fault.fill(square=beyond[0], rows=rows, columns=columns))
    ships = ships_of(fleet)
    needed, water = sum(ship.length for ship in ships), sea.water.bit_count()
    if 2 * needed > water:
        fault = msg(
            "These ships cover {needed} of the {water} squares of water, and may cover only half. "
            "Choose a larger sea or fewer ships."
        )
        raise InvalidOption(fault.fill(needed=needed, water=water))
    if stuck := [ship for ship in ships if not sea.placements(ship.length)]:
        fault = msg("The {ship} is {length} long, and fits nowhere between these islands.")
        raise InvalidOption(fault.fill(ship=stuck[0].name, length=stuck[0].length))
    if not find_layout([sea.placements(ship.length) for ship in ships], touching=touching):
        raise InvalidOption(
            msg("These ships are too crowded on this sea. Choose a larger sea or fewer ships.")
            if touching
            else msg("These ships are too crowded to keep apart. Let them touch, or choose fewer.")
        )
    return sea


class Preset(NamedTuple):
    name: str
    options: Mapping[str, object]


def _preset(name: str, rows: int, columns: int, fleet: str, islands: str = "") -> Preset:
    return Preset(name, {"rows": rows, "columns": columns, "fleet": fleet, "islands": islands})


SEAS: Mapping[str, Preset] = {
    "full": _preset(msg("Full game"), 10, 10, "classic"),
    "quick": _preset(msg("Quick"), 6, 6, "4,3,2"),
    "lagoon": _preset(msg("Lagoon"), 7, 7, "4,3,2", "C3 C4 C5 D3 E3 E5"),
    "strait": _preset(msg("Strait"), 5, 10, "4,3,3,2", "A5 A6 B5 D6 E5 E6"),
    "archipelago": _preset(msg("Archipelago"), 8, 8, "4,3,3,2", "B2 B6 B7 D4 E7 F2 G2 G5"),
}
FULL = "full"
"""The usual sea, on which the fleet is one of the house rules."""
SEA_NAMES = tuple(SEAS[FULL].options)


def sea_code(options: Mapping[str, Any]) -> str:
    """The sea of a game's options in one text: a key of `SEAS`, or else as a link's query."""
    chosen = {name: options.get(name, usual) for name, usual in SEAS[FULL].options.items()}
    if chosen["fleet"] in FLEETS and chosen | {"fleet": "classic"} == SEAS[FULL].options:
        return FULL
    drawn = (key for key, preset in SEAS.items() if preset.options == chosen)
    return next(drawn, None) or urlencode(chosen, safe=",")


def sea_part(options: Mapping[str, Any]) -> dict[str, Any]:
    """Those of a game's options that its sea settles. The full game settles none."""
    return {} if sea_code(options) == FULL else {name: options[name] for name in SEA_NAMES}


def sea_options(code: str) -> dict[str, Any]:
    """The reverse of `sea_code`, which also takes a whole link. Raises InvalidOption."""
    if (key := tidy(code)) in SEAS:
        return sea_part(SEAS[key].options)
    asked = parse_qsl(code.strip().rpartition("?")[2])
    if options := {name: value for name, value in asked if name in SEA_NAMES}:
        return options
    unknown = msg("There is no sea {name}. Choose {names}, or give a sea's link.")
    raise InvalidOption(unknown.fill(name=quote(code), names=one_of(SEAS)))
