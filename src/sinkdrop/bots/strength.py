"""How strong each opponent is. `python -m benchmarks.opponents` fits and measures the figures.

Each family of games has a few stages of thinking, from careless to the best there is. A skill of
1.25 thinks at stage 1 on three moves in four, and at stage 2 on the fourth.
"""

import json
from importlib.resources import files
from random import Random
from typing import Any, NamedTuple

from sinkdrop.bots.opponents import CAST, OPPONENTS, Leaning
from sinkdrop.engines.support import Engine, engine_for
from sinkdrop.games.rules import Rules
from sinkdrop.games.terms import Family, Trait

LAST_PLAIN_STAGE = 3
"""In both families. Later stages use a compiled engine."""

_FIGURES = json.loads(files(__package__).joinpath("strength.json").read_text("utf-8"))


class Strength(NamedTuple):
    skill: float
    leaning: Leaning

    def stage(self, rng: Random) -> int:
        """How well it thinks this time."""
        return int(self.skill) + (rng.random() < self.skill % 1)


def ladder_of(rules: Rules[Any]) -> str:
    """The game, of the four that were measured, that these rules are most like."""
    if rules.family == Family.BATTLESHIP:
        return "power-attacks" if Trait.COMMANDERS in rules.traits else "battleship"
    return "power-chips" if Trait.HANDS in rules.traits else "connect4"


def strength_of(key: str, rules: Rules[Any]) -> Strength:
    return Strength(_FIGURES[ladder_of(rules)]["skills"][OPPONENTS.index(key)], CAST[key].leaning)


def anchors_of(rules: Rules[Any]) -> dict[str, int]:
    """Each opponent's fixed rating, on the Elo scale.

    In Battleship, single games cannot tell those above `hard` from it, so they share its rating.
    """
    return dict(zip(OPPONENTS, _FIGURES[ladder_of(rules)]["ratings"], strict=True))


def needs_engine(key: str, rules: Rules[Any]) -> bool:
    """Whether this opponent may call a compiled engine, which takes a while to load at first."""
    return strength_of(key, rules).skill > LAST_PLAIN_STAGE and engine_for(rules) != Engine.PLAIN
