"""Who plays whom, at what, and from which seed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from random import Random
from typing import NamedTuple

from sinkdrop.bots.guests import SECONDS
from sinkdrop.bots.guests.kaggle import OVERAGE
from sinkdrop.bots.guests.spec import Spec
from sinkdrop.engines.support import solver_board
from sinkdrop.games import Game, InvalidOption
from sinkdrop.games.game import begin, rules_named
from sinkdrop.games.terms import Family


class Entrant(NamedTuple):
    name: str
    player: str | Spec
    """A built-in opponent, or an outside bot."""


DENSITY, TARGET = Entrant("Density", "density"), Entrant("the target", "target")
"""The two players of `shooting`, who take part only when bots play alone."""
_YARDSTICKS = (DENSITY, Entrant("hard", "hard"))


class Fixture(NamedTuple):
    """One game to be played."""

    number: int
    """From 1."""
    seats: tuple[Entrant, Entrant]
    seed: int
    """For the deal and the opening. In a match, two games share it with the seats swapped."""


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
    """A match for every pair of entrants, or for each one alone."""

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
    alone: bool = False
    """Whether each entrant only shoots at Battleship fleets, which are the same for all."""
    accuracy: bool = False
    """Whether the solver judges every move of Connect 4."""
    left_out: tuple[Notice, ...] = ()
    warnings: tuple[Notice, ...] = ()
    ignored: tuple[str, ...] = ()
    """What a folder of bots held besides."""

    def __post_init__(self) -> None:
        if len(self.entrants) < (1 if self.alone else 2):
            raise InvalidOption(
                "Name at least two bots, as in: sinkdrop arena my_bot.py:Name easy\n"
                "Even --accuracy needs an opponent. "
                "One Battleship bot can be measured alone, with --game battleship."
            )
        rules = rules_named(self.game).configure(self.options).without_calls()
        if self.opening and rules.family != Family.CONNECT4:
            raise InvalidOption("Random opening moves are for Connect 4 and Power Chips.")
        if self.alone and rules.name != "battleship":
            raise InvalidOption("Bots play alone only in Battleship. Add: --game battleship")
        if self.accuracy and not solver_board(rules):
            raise InvalidOption(
                "Accuracy needs the solver, which knows Connect 4 on boards of up to "
                "8 columns by 7 rows, with four in a line and no PopOut."
            )

    @cached_property
    def pairs(self) -> list[tuple[Entrant, Entrant]]:
        """Who meets whom. Bots that play alone are joined by Density and `hard`."""
        if not self.alone:
            return list(combinations(self.entrants, 2))
        names, players = zip(*self.entrants, strict=True)
        added = (
            Entrant(f"{name} (built in)" if name in names else name, player)
            for name, player in _YARDSTICKS
            if player not in players
        )
        return [(each, TARGET) for each in (*self.entrants, *added)]

    @property
    def total(self) -> int:
        return self.games * len(self.pairs)

    def fixture(self, pair: int, game: int) -> Fixture:
        """A match's game, both counted from 0. Its seed does not depend on the other entrants."""
        deal, swapped = (game, 0) if self.alone else divmod(game, 2)
        one, other = self.pairs[pair]
        seed = Random(f"{self.seed} {deal}").getrandbits(48)
        seats = (other, one) if swapped else (one, other)
        return Fixture(pair * self.games + game + 1, seats, seed)

    def batches(self, size: int) -> Iterator[tuple[int, range]]:
        """Runs of games from each match in turn, so that an early stop still covers them all."""
        size = self.games if self.learn else size
        for start in range(0, self.games, size):
            for pair in range(len(self.pairs)):
                yield pair, range(start, min(start + size, self.games))

    def start(self, fixture: Fixture) -> Game:
        """The game as the bots first see it."""
        options = {**self.options, "first": 0} if self.alone else self.options
        game = begin(rules_named(self.game).configure(options, fixture.seed))
        rng = Random(f"opening {fixture.seed}")
        for _ in range(self.opening):
            going_on = [after for after in map(game.play, game.legal_moves()) if not after.outcome]
            game = rng.choice(going_on or [game])
        return game
