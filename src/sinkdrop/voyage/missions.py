"""A mission, as a row of `missions.toml` gives it. docs/missions-and-puzzles.md has its fields."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from importlib.resources import files
from random import Random
from typing import Any

from sinkdrop.bots.opponents import CAST
from sinkdrop.games import Game, InvalidOption, SinkdropError, new_game
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import mask_of, names_in, parse_square, spell_fleet
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.text import quote
from sinkdrop.voyage.goals import GOALS, PLAYER, Goal
from sinkdrop.words import Message, msg
from sinkdrop.words.message import Source

WORDED = ("title", "line")
"""The fields that `scripts.generate` puts in the catalogue."""
MOST_STARS = 3
_DRAWS = 20_000


@dataclass(frozen=True)
class Mission:
    key: str
    title: str
    line: str
    opponent: str
    game: str
    goal: Goal
    marks: Sequence[int]
    """For the second star and the third. Any win earns the first."""
    options: Mapping[str, object]
    lesson: str = ""
    moves: str = ""
    chips: str = ""
    hits: str = ""
    misses: str = ""
    commander: str | None = None
    rate: int = 50

    @property
    def tasks(self) -> list[str]:
        """What earns one star, two and three."""
        return [msg("Win the game."), *map(self.goal.asks, self.marks)]

    @property
    def chip(self) -> str | None:
        """The power chip that it is about, which is the first that it deals."""
        return next((kind for kind in self.chips.split()[:1] if kind != "plain"), None)

    def set_up(self, rng: Random) -> Game:
        """The position, with the player to move. Fleets lie differently each time."""
        options = {**self.options, "first": len(self.moves) % 2}
        if self.chips:
            options["deal"] = "plain " * (len(self.moves) // 2) + self.chips
        if self.commander:  # the opponent's commander never charges
            options["rates"] = {key: self.rate * (key == self.commander) for key in COMMANDERS}
        game = new_game(self.game, seed=None, **options)
        if isinstance(game.rules, Battleship):
            return self._at_sea(game, game.rules, rng)
        return reduce(Game.play, self.moves, game)

    def stars_for(self, measured: float) -> int:
        """For a win."""
        return 1 + sum(self.goal.meets(measured, mark) for mark in self.marks)

    def _at_sea(self, game: Game, rules: Battleship, rng: Random) -> Game:
        hits, misses = (
            mask_of(parse_square(name, rules.sea) for name in names.split())
            for names in (self.hits, self.misses)
        )
        theirs = self.commander and next(key for key in COMMANDERS if key != self.commander)
        game = game.play(spell_fleet(_fleet_under(hits, misses, rules, rng), theirs), 1 - PLAYER)
        if self.goal is GOALS["hits"]:  # hiding the fleet is the player's task
            return game
        own = rules.random_fleet(rng)
        game = game.play(spell_fleet(own, self.commander), PLAYER)
        # Each shot of the set-up is answered with a miss, from the top down.
        shots, water = names_in(misses) + names_in(hits), names_in(rules.sea.water & ~sum(own))
        for shot, reply in zip(shots, water, strict=False):
            game = game.play(shot, PLAYER).play(reply, 1 - PLAYER)
        return game


def _fleet_under(hits: int, misses: int, rules: Battleship, rng: Random) -> list[int]:
    """Any layout that gives these answers and has lost no ship. Each is as likely as another."""
    ways = [
        [hull for hull in rules.sea.placements(ship.length) if hull & ~hits and not hull & misses]
        for ship in rules.ships
    ]
    for _ in range(_DRAWS if all(ways) else 0):
        hulls = [rng.choice(each) for each in ways]
        if sum(hulls) & hits == hits and not rules.faults(hulls):
            return hulls
    raise InvalidOption("No fleet fits its hits and misses.")


@cache
def missions() -> Mapping[str, Mission]:
    """By key, in the order of the voyage."""
    return loads((files(__package__) / "missions.toml").read_text("utf-8"))


def loads(text: str) -> dict[str, Mission]:
    """Raises InvalidOption, which names the mission at fault. Only an author meets it."""
    found = {}
    for key, row in tomllib.loads(text).items():
        try:
            found[key] = _read(key, row)
        except (TypeError, SinkdropError) as error:
            raise InvalidOption(f"In the mission {key}: {error}") from None
    return found


def _read(key: str, row: dict[str, Any]) -> Mission:
    for field, known in (("goal", GOALS), ("opponent", CAST)):
        if row.get(field) not in known:
            given = quote(row.get(field))
            raise InvalidOption(f"The {field} is one of {', '.join(known)}, not {given}.")
    words = {field: Message(Source(row[field]), {}) for field in WORDED if field in row}
    mission = Mission(key, **{"options": {}, **row, **words, "goal": GOALS[row["goal"]]})
    if len(set(mission.marks)) != MOST_STARS - 1 or not mission.goal.meets(*mission.marks[::-1]):
        raise InvalidOption("The marks are two numbers, and the second is the harder.")
    if mission.set_up(Random(0)).turn != PLAYER:
        raise InvalidOption("The game is over before it begins.")
    return mission
