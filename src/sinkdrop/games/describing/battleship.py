"""A battle in words: both oceans, the fleets and the commanders."""

from collections.abc import Mapping, Sequence

from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import ROWS, Sea
from sinkdrop.games.battleship.power_attacks import POWER_COST
from sinkdrop.games.contract import OceanData, ShipData
from sinkdrop.games.describing.contract import Description, GridInWords, SeenBattle
from sinkdrop.games.describing.phrases import (
    IN_THE_SEA,
    LEGEND,
    MISS,
    NO_MOVE,
    SHIP,
    UNTRIED,
    WATER,
    by_kind,
    in_runs,
    name_of,
    narrated,
    volley,
)
from sinkdrop.games.narration import Names, called, seats_for
from sinkdrop.games.terms import EventKind, ShipStatus
from sinkdrop.words import all_of, msg, plural, series

_RANKS = {"sunk": 1, "miss": 2, "hit": -4, "detected": -3, "aimed": -2, "mine": -2, "ship": -1}
"""In a line, the lowest is told first. Open water is 0."""
_RESTS: Mapping[str, str] = {
    UNTRIED: msg("the rest untried"),
    WATER: msg("the rest water"),
    MISS: msg("the rest misses"),
}


class OceanInWords:
    def __init__(self, seen: OceanData, owner: int, title: str, *, target: bool) -> None:
        self.seen, self.owner, self.title, self._target = seen, owner, title, target
        self._rows, self._columns = seen["rows"], seen["columns"]
        self._names = Sea(self._rows, self._columns).names
        self._ships = {square: ship for ship in seen["ships"] for square in ship["squares"]}
        self.in_sight = all(ship["squares"] for ship in seen["ships"])

    def square(self, name: str) -> str:
        place = name_of(LEGEND["ocean"], self._facts(name), square=name, ship=self._ship(name))
        return msg("{text}.", text=place)

    def row(self, row: int) -> str:
        squares = self._names[row * self._columns : (row + 1) * self._columns]
        return msg("Row {row}: {contents}.", row=ROWS[row], contents=self._line(squares))

    def column(self, column: int) -> str:
        contents = self._line(self._names[column :: self._columns])
        return msg("Column {column}: {contents}.", column=column + 1, contents=contents)

    def whole(self) -> list[str]:
        """A fleet in sight goes by ship. Otherwise by row, the untried ones in one breath."""
        if self.in_sight:
            misses = [name for name in self._names if self._facts(name)["miss"]]
            missed = msg("Misses: {squares}.", squares=all_of(misses))
            islands = msg("Islands: {squares}.", squares=all_of(self.seen["islands"]))
            return self.berths() + [missed] * bool(misses) + [islands] * bool(self.seen["islands"])
        used = {ROWS.index(name[0]) for name in self._names if self._kind(name) != UNTRIED}
        told = [self.row(row) for row in sorted(used)]
        if blank := [row for row in range(self._rows) if row not in used]:
            told.append(
                plural(
                    "Row {rows}: {contents}.",
                    "Rows {rows}: {contents}.",
                    len(blank),
                    rows=in_runs(blank, ROWS),
                    contents=UNTRIED,
                )
            )
        return told

    def in_words(self) -> GridInWords:
        return {
            "ocean": self.owner,
            "title": self.title,
            "whole": self.whole(),
            "rows": [self.row(row) for row in range(self._rows)],
            "columns": [self.column(column) for column in range(self._columns)],
            "diagonals": [],
        }

    @property
    def afloat(self) -> list[ShipData]:
        return [ship for ship in self.seen["ships"] if ship["status"] != ShipStatus.SUNK]

    def leads(self) -> list[str]:
        """What a shooter would follow up, and the aims of a salvo."""
        seen = self.seen
        told: list[str] = []
        hits = [name for name in self._names if self._facts(name)["hit"] and not self._ship(name)]
        wrecks = (ship for ship in seen["ships"] if ship not in self.afloat and not ship["squares"])
        # A wreck whose place is in doubt has its last square marked, and the rest among the hits.
        if len(hits) > sum(ship["length"] - 1 for ship in wrecks):
            told.append(msg("Hits to follow up: {squares}.", squares=all_of(hits)))
        contacts = [name for name in seen["detected"] if name not in seen["pegs"]]
        if contacts and not self.in_sight:
            told.append(msg("Radar contacts: {squares}.", squares=all_of(contacts)))
        if seen["aimed"]:
            told.append(msg("Aimed at: {squares}.", squares=all_of(seen["aimed"])))
        return told

    def berths(self) -> list[str]:
        """Where each ship lies and how it fares, if the fleet is in sight, and then any mines."""
        told = [self._berth(ship) for ship in self.seen["ships"]] if self.in_sight else []
        if mines := self.seen["mines"]:
            told.append(msg("Mines: {squares}.", squares=all_of(mines)))
        return told

    def _berth(self, ship: ShipData) -> str:
        squares = ship["squares"]
        place = msg("{first} to {last}", first=squares[0], last=squares[-1])
        blanks = {"ship": ship["name"], "place": place if squares[1:] else squares[0]}
        if ship["status"] == ShipStatus.SUNK:
            return msg("{ship}: {place}, sunk.", **blanks)
        if hits := [square for square in squares if square in self.seen["pegs"]]:
            return msg("{ship}: {place}, hit at {squares}.", squares=all_of(hits), **blanks)
        return msg("{ship}: {place}.", **blanks)

    def _line(self, squares: Sequence[str]) -> str:
        def where(kind: str, places: list[int]) -> str:
            return msg("{what} at {squares}", what=kind, squares=in_runs(places, squares))

        def rank(place: int) -> int:
            facts = self._facts(squares[place])
            return next((weight for fact, weight in _RANKS.items() if facts[fact]), 0)

        kinds = {at: self._kind(squares[at]) for at in sorted(range(len(squares)), key=rank)}
        return by_kind(kinds, _RESTS, where)

    def _kind(self, name: str) -> str:
        """A wreck's name would only lengthen a line."""
        facts = self._facts(name)
        groups = [IN_THE_SEA] if facts["sunk"] else [SHIP, IN_THE_SEA]
        return name_of(groups, facts, ship=self._ship(name))

    def _ship(self, name: str) -> str:
        return self._ships[name]["name"] if name in self._ships else ""

    def _facts(self, name: str) -> dict[str, bool]:
        seen, ship, peg = self.seen, self._ships.get(name), self.seen["pegs"].get(name)
        sunk = ship["status"] == ShipStatus.SUNK if ship else peg == EventKind.SUNK
        return {
            "island": name in seen["islands"],
            "sunk": sunk,
            "hit": peg == EventKind.HIT and not sunk,
            "miss": peg == EventKind.MISS,
            "ship": ship is not None,
            "aimed": name in seen["aimed"],
            "mine": name in seen["mines"],
            "detected": name in seen["detected"] and not peg,
            "clear": name in seen["clear"],
            "scanned": name in seen["scanned"],
            "last": name == seen["last_shot"],
            "in-sight": self.in_sight,
            "target": self._target,
        }


_ANSWERS = {EventKind.MISS: msg("miss"), EventKind.HIT: msg("hit"), EventKind.SUNK: msg("sunk")}


class BattleInWords:
    def __init__(
        self, view: SeenBattle, names: Names, reader: int | None, *, target_only: bool = False
    ) -> None:
        self._view, self._names, self._reader = view, names, reader
        self._seats = seats_for(names, reader)
        own = view["seat"] or 0
        self.target, self.own = self._ocean(1 - own), self._ocean(own)
        self._alone = target_only
        begun = all(ocean["placed"] for ocean in view["oceans"])
        self.oceans = [self.target] * begun + [self.own] * (not target_only)
        """Those that are in play."""

    def asked_about(self, *, own: bool) -> OceanInWords:
        return self.oceans[-1 if own else 0]

    def in_words(self) -> Description:
        return {
            "last": self.last(),
            "volley": volley(self._view["events"], self._names, self._reader),
            "status": self.status(),
            "left": self.left(),
            "grids": [ocean.in_words() for ocean in self.oceans],
        }

    def last(self) -> list[str]:
        """The last move, and then the other side's last shot."""
        events = self._view["events"]
        if self._alone:
            return self._last_shot(self.target) or [NO_MOVE]
        before = [ocean for ocean in self.oceans if events and ocean.owner == events[0]["seat"]]
        told = narrated(events, self._names, self._reader)
        return [*told, *(line for ocean in before for line in self._last_shot(ocean))]

    def status(self) -> list[str]:
        if self._view["outcome"] or self.target not in self.oceans:
            return []
        told = self.target.leads()
        if not self._alone:
            told += [*map(self._count, self.oceans), *self._gauge(self.own)]
            told += self._gauge(self.target)
        return told

    def left(self) -> list[str]:
        return [line for ocean in self.oceans for line in self.fleet(ocean)]

    def fleet(self, ocean: OceanInWords) -> list[str]:
        count = [self._count(ocean)] if ocean.seen["placed"] else []
        return [*count, *(ocean.berths() or map(_size, ocean.afloat))]

    def _ocean(self, owner: int) -> OceanInWords:
        title = self._seats[owner].said(msg("Your ocean"), msg("{name}'s ocean"))
        target = self._view["seat"] == 1 - owner
        return OceanInWords(self._view["oceans"][owner], owner, title, target=target)

    def _count(self, ocean: OceanInWords) -> str:
        count = len(ocean.afloat)
        if self._alone:
            return plural("{count} ship is left.", "{count} ships are left.", count)
        return self._seats[ocean.owner].said(
            plural("You have {count} ship left.", "You have {count} ships left.", count),
            plural(
                "{name} has {count} ship left.", "{name} has {count} ships left.", count, name=""
            ),
        )

    def _last_shot(self, ocean: OceanInWords) -> list[str]:
        if not (square := ocean.seen["last_shot"]):
            return []
        told = self._seats[1 - ocean.owner].said(
            msg("Your last shot: {square}, {answer}."),
            msg("{name}'s last shot: {square}, {answer}."),
            square=square,
            answer=_ANSWERS[ocean.seen["pegs"][square]],
        )
        return [told]

    def _gauge(self, ocean: OceanInWords) -> list[str]:
        if not (key := ocean.seen["commander"]):
            return []
        charge, name = ocean.seen["gauge"], called(self._names, self._reader)[ocean.owner]
        told = (
            msg("{name}: {power} is ready.")
            if charge >= POWER_COST
            else msg("{name}: {power} is charged to {charge} of {cost}.")
        )
        return [told.fill(name=name, power=COMMANDERS[key].power, charge=charge, cost=POWER_COST)]


def _size(ship: ShipData) -> str:
    size = plural("{count} square", "{count} squares", ship["length"])
    facts = [size, msg("damaged")] if ship["status"] == ShipStatus.DAMAGED else [size]
    return msg("{name}: {list}.", name=ship["name"], list=series(facts))
