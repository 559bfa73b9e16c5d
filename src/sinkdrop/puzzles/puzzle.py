"""A puzzle: a position, its only right move, and what becomes of each wrong one."""

import zlib
from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import NamedTuple

from sinkdrop.coach.terms import Theme
from sinkdrop.games import Game
from sinkdrop.games.game import begin
from sinkdrop.games.rules import Rules
from sinkdrop.games.terms import Term, Trait
from sinkdrop.words import msg, plural

DIFFICULTIES = (1, 2, 3, 4, 5)
LONGEST_COUNT = 5
"""A win in more moves than this is not counted out, and only its first move is asked for."""
_BANDS = (600, 900, 1200, 1500)


class Goal(Term):
    WIN = "win"
    SAVE = "save"
    """Every move but one loses."""
    HOLD = "hold"
    """Every move but one loses at once. Only a player's own games give these."""
    HIT = "hit"
    """One square, and no other, holds a ship however the fleet lies."""


class Fate(Term):
    """What a wrong move comes to, with best play."""

    LOSS = "loss"
    DRAW = "draw"
    SLOWER = "slower"
    """It wins, but not in time. In the puzzles that come with Sinkdrop, no first move does."""


class Refutation(NamedTuple):
    fate: Fate
    line: tuple[str, ...]
    """From the other seat's reply: to the end of the game if that is near."""


@dataclass(frozen=True, repr=False, eq=False)
class Puzzle:
    rules: Rules
    moves: tuple[str, ...]
    """Those that lead to the position."""
    goal: Goal
    theme: Theme
    rating: int
    """How hard it is, on the scale of a player's puzzle rating."""
    solution: tuple[str, ...]
    """The only right move, and then best play by both seats in turn."""
    wrong: tuple[Mapping[str, Refutation], ...] = ()
    """For each move that the player is asked for, every wrong one. Battleship needs none."""

    @cached_property
    def game(self) -> Game:
        """The position, with the player to move."""
        return reduce(Game.play, self.moves, begin(self.rules))

    @cached_property
    def id(self) -> str:
        """It depends only on the position, so results outlast a new set of puzzles."""
        position = " ".join([str(self.rules.first), *self.moves])
        return f"{self.rules.name}-{zlib.crc32(position.encode()):08x}"

    @property
    def difficulty(self) -> int:
        """From 1 to 5."""
        return DIFFICULTIES[bisect(_BANDS, self.rating)]

    @property
    def seat(self) -> int:
        return self.game.turn or 0

    @property
    def steps(self) -> int:
        """How many moves the player is asked for."""
        return max(len(self.wrong), 1)

    @property
    def task(self) -> str:
        count = (len(self.solution) + 1) // 2
        if self.goal is Goal.HIT:
            return msg("One square is sure to hide a ship. Find it.")
        if self.goal is Goal.SAVE:
            return msg("Find the only move that does not lose.")
        if self.goal is Goal.HOLD:
            return msg("Find the only move that does not lose at once.")
        if Trait.HANDS in self.rules.traits:
            return plural("Win with your last chip.", "Win with your last {count} chips.", count)
        if count > LONGEST_COUNT:
            return msg("Find the only move that wins.")
        return plural("Win in {count} move.", "Win in {count} moves.", count)

    def at(self, step: int) -> Game:
        """The position once the player has found this many moves, and each has had its reply."""
        return reduce(Game.play, self.solution[: 2 * step], self.game)

    def __repr__(self) -> str:
        return f"<Puzzle {self.id}: {self.theme}, difficulty {self.difficulty}>"
