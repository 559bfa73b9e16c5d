"""What `master` remembers of a finished game of Battleship. `bots.habits` learns from it.

A `PastGame` is a few hundred bytes, where a view is tens of thousands and takes a replay to make.
So a server can hold them for every player, and nothing that is learned from them needs a cache.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from sinkdrop.engines.plain.battleship import mask_named
from sinkdrop.games import View
from sinkdrop.games.battleship.grid import INDEX, Sea
from sinkdrop.games.battleship.view import BattleshipView

REMEMBERED = 50


class PastGame(NamedTuple):
    sea: Sea
    hulls: tuple[int, ...]
    """Where the opponent hid each ship."""
    shots: bytes
    """The squares that they fired at, in order."""


History = Sequence[View | PastGame]
"""Earlier games against one opponent, oldest first. A view is the computer's final one."""


class Habits(TypedDict):
    """What `master` has learned on the sea that the player plays most.

    `placing` and `shooting` have a number for each square of that sea, in reading order.
    """

    rows: int
    columns: int
    islands: list[str]
    games: int
    placing: list[float]
    """The chance that it expects of one of the player's ships."""
    shooting: list[float]
    """How early they fire there, from 0 (never) to 1 (first)."""
    notes: list[str]


def past_games(history: Iterable[View | PastGame]) -> tuple[PastGame, ...]:
    """The latest games of the history that show anything of the opponent."""
    games = (game if isinstance(game, PastGame) else _past_game(game) for game in history)
    return tuple(filter(None, games))[-REMEMBERED:]


def _past_game(view: View) -> PastGame | None:
    if not (isinstance(view, BattleshipView) and view.outcome and view.target.placed):
        return None
    if view.target.unseen:
        return None
    hulls = tuple(mask_named(ship.squares) for ship in view.target.ships)
    shots = bytes(INDEX[shot.square] for shot in view.own.shots if shot.square)
    return PastGame(view.rules.sea, hulls, shots)
