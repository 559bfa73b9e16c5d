"""Computer players. Each chooses a move from a view, and sees nothing else.

    game = sinkdrop.new_game("connect4")
    game = game.play(sinkdrop.bot("normal").choose(game.view(0)))

`opponents` says who the built-in players are and `strength` how well they play. `battleship` and
`connect4` choose their moves. `guests` runs the bots that other people write.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Protocol

from sinkdrop.bots import battleship, connect4
from sinkdrop.bots.history import History, PastGame, past_games
from sinkdrop.bots.opponents import LEVELS, OPPONENTS, opponent_called
from sinkdrop.bots.strength import Strength, strength_of
from sinkdrop.engines.solvable import STANDARD
from sinkdrop.engines.support import Engine, engine_of, solver_board
from sinkdrop.engines.warm_up import WARM_UPS
from sinkdrop.games import IllegalMove, InvalidOption, View
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.connect4.view import Connect4View
from sinkdrop.games.text import quote
from sinkdrop.words import msg, series

__all__ = ["LEVELS", "OPPONENTS", "Bot", "bot", "move_for", "warm_up"]


class Bot(Protocol):
    """Anything that can play."""

    def choose(self, view: View) -> str:
        """A move for the view's seat."""


def bot(level: str, seed: int | None = None, history: Iterable[View | PastGame] = ()) -> Bot:
    """A computer player for any of the games: one of `OPPONENTS`, by key or by name.

    With a `seed`, its move depends only on the view, the seed and the `history`: its own final
    views of earlier games against this opponent, oldest first, which `master` learns from.
    """
    opponent = opponent_called(level) if isinstance(level, str) else None
    if not opponent:
        raise InvalidOption(
            msg(
                "There is no level {level}. Choose from: {levels}.",
                level=quote(level),
                levels=series(OPPONENTS),
            )
        )
    return _Computer(opponent.key, seed, past_games(history))


@dataclass(frozen=True)
class _Computer:
    level: str
    seed: int | None
    history: History

    def choose(self, view: View) -> str:
        if not isinstance(view, View):
            raise TypeError(f"A bot needs game.view(seat), not a {type(view).__name__}.")
        if not view.can_move:
            raise IllegalMove(
                "The game is over." if view.outcome else "It is not this seat's turn."
            )
        rng = Random(None if self.seed is None else f"{self.seed} {view.seat} {view.moves}")
        return move_for(view, strength_of(self.level, view.rules), rng, self.history)


def move_for(view: View, strength: Strength, rng: Random, history: History = ()) -> str:
    """What a player of this strength does, in a view whose seat can move."""
    if isinstance(view, BattleshipView):
        return battleship.choose(view, strength, rng, history)
    assert isinstance(view, Connect4View)
    return connect4.choose(view, strength, rng)


def warm_up(view: View) -> None:
    """Compile or load the kernels that the strong levels and the coach use for this game."""
    if work := WARM_UPS.get(engine_of(view)):
        work()
    if solver_board(view.rules) not in (None, STANDARD):
        WARM_UPS[Engine.VARIANTS]()  # It plays for `hard`, and wherever the solver is too slow.
