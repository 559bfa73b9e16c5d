"""A fleet for a player that does not choose its own."""

from random import Random
from typing import Any

from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import spell_fleet
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.rules import Rules
from sinkdrop.games.terms import Trait


def random_fleet_move(rules: Rules[Any], rng: Random) -> str:
    """Any legal layout, and where there are commanders any of those."""
    assert isinstance(rules, Battleship)
    commander = rng.choice(list(COMMANDERS)) if Trait.COMMANDERS in rules.traits else None
    return spell_fleet(rules.random_fleet(rng), commander)
