"""An agent that was trained on the environments' arrays, as a bot."""

import random
from collections.abc import Callable
from typing import SupportsIndex

from sinkdrop.adapters.arguments import read_action, read_placing
from sinkdrop.adapters.encoding import Observation, encoding_for
from sinkdrop.bots.battleship import random_fleet_move
from sinkdrop.games import View
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.terms import Phase

__all__ = ["Player"]


class Player:
    """`policy` is given one game's observation, as PettingZoo gives it, and returns an action."""

    def __init__(
        self, policy: Callable[[Observation], SupportsIndex], *, placing: bool = False
    ) -> None:
        """With `placing` the policy also places the fleet, which otherwise lies at random."""
        self._policy, self._placing = policy, placing

    def choose(self, view: View) -> str:
        encoding = encoding_for(view.rules)
        read_placing(self._placing, view.rules)
        if isinstance(view, BattleshipView) and view.phase == Phase.PLACING and not self._placing:
            return random_fleet_move(view.rules, random.Random(random.getrandbits(64)))
        while True:
            action = read_action(self._policy(encoding.observe(view)), len(encoding.actions))
            if move := encoding.move(view, action):
                return move
