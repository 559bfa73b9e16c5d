"""A batch of Battleship or Power Attacks games."""

import numpy as np

from sinkdrop.engines.batch.battleship.state import Battle, Ocean
from sinkdrop.engines.batch.battleship.stepping import step
from sinkdrop.engines.batch.battleship.tables import tables_for
from sinkdrop.engines.batch.games import Arrays, Games
from sinkdrop.engines.battleship.structs import Ints, layout
from sinkdrop.engines.variants.wide import wide
from sinkdrop.games import SEATS, Game
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import spell_fleet
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.game import begin


class BattleshipGames(Games):
    games_a_thread = 512

    def __init__(self, rules: Battleship, size: int, actions: int, *, placing: bool) -> None:
        """Without `placing`, fleets and commanders are drawn at random."""
        super().__init__(size, actions)
        self._rules, self._placing = rules, placing
        self._tables = tables_for(rules, placing=placing)
        self._battles = np.zeros(size, layout(Battle))
        self._oceans = np.zeros((size, len(SEATS)), layout(Ocean))

    def step(self, actions: Ints, out: Arrays, first: int, last: int) -> None:
        games = (self._battles, self._oceans, self.chances, self.legal)
        step(self._tables, *games, actions, out, first, last)

    def start_of(self, at: int) -> Game:
        game = begin(self._rules)
        for ocean in () if self._placing else self._oceans[at]:
            hulls = [wide(*words) for words in ocean["hulls"][: len(self._rules.ships)]]
            game = game.play(spell_fleet(hulls, (None, *COMMANDERS)[ocean["commander"]]))
        return game
