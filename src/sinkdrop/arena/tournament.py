"""Who plays whom, at what, and from which seed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple

from sinkdrop.bots.guests import SECONDS
from sinkdrop.bots.guests.kaggle import OVERAGE
from sinkdrop.bots.guests.spec import Spec
from sinkdrop.games import Game, InvalidOption
from sinkdrop.games.game import begin, rules_named
from sinkdrop.games.terms import Family


class Entrant(NamedTuple):
    name: str
    player: str | Spec
    """A built-in opponent, or an outside bot."""


class Fixture(NamedTuple):
    """One game to be played."""

    number: int
    """From 1."""
    seats: tuple[Entrant, Entrant]
    seed: int
    """For the deal and the opening. Two games share it, with the seats swapped."""


class Notice(NamedTuple):
    """Something to be said of one bot."""

    name: str
    message: str

    @property
    def cause(self) -> str:
        """The message, for where the name stands beside it."""
        return self.message.removeprefix(f"{self.name} ")


@dataclass(frozen=True)
class Tournament:
    """A match for every pair of entrants."""

    entrants: tuple[Entrant, ...]
    game: str = "connect4"
    options: Mapping[str, object] = field(default_factory=dict)
    games: int = 100
    """In each match."""
    seed: int = 0
    opening: int = 0
    """How many random moves begin each game."""
    seconds: float = SECONDS
    learn: bool = False
    """Whether the built-in levels are given their earlier games of the match."""
    echo: bool = False
    """Whether what the bots print is passed on to stderr."""
    overage: float = OVERAGE
    """A Kaggle agent's time bank for each game."""
    patience: int = 5
    """After failing this often at a move, and never making it, a bot is not asked for it."""
    left_out: tuple[Notice, ...] = ()
    warnings: tuple[Notice, ...] = ()
    ignored: tuple[str, ...] = ()
    """What a folder of bots held besides."""

    def __post_init__(self) -> None:
        if len(self.entrants) < 2:
            raise InvalidOption("Name at least two bots, as in: sinkdrop arena my_bot.py:Name easy")
        rules = rules_named(self.game).configure(self.options).without_calls()
        if self.opening and rules.family != Family.CONNECT4:
            raise InvalidOption("Random opening moves are for Connect 4 and Power Chips.")

    @property
    def total(self) -> int:
        return self.games * comb(len(self.entrants), 2)

    def fixture(self, pair: int, game: int) -> Fixture:
        """A match's game, both counted from 0. Its seed does not depend on the other entrants."""
        one, other = list(combinations(self.entrants, 2))[pair]
        seed = Random(f"{self.seed} {game // 2}").getrandbits(48)
        seats = (other, one) if game % 2 else (one, other)
        return Fixture(pair * self.games + game + 1, seats, seed)

    def batches(self, size: int) -> Iterator[tuple[int, range]]:
        """Runs of games from each match in turn, so that an early stop still covers them all."""
        size = self.games if self.learn else size
        for start in range(0, self.games, size):
            for pair in range(self.total // self.games):
                yield pair, range(start, min(start + size, self.games))

    def start(self, fixture: Fixture) -> Game:
        """The game as the bots first see it."""
        game = begin(rules_named(self.game).configure(self.options, fixture.seed))
        rng = Random(f"opening {fixture.seed}")
        for _ in range(self.opening):
            going_on = [after for after in map(game.play, game.legal_moves()) if not after.outcome]
            game = rng.choice(going_on or [game])
        return game
