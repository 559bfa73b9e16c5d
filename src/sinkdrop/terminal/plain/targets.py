"""Which of a view's targets a typed move names, so that it gets that target's warning."""

from contextlib import suppress
from functools import reduce

from sinkdrop.games import Game, SinkdropError, new_game
from sinkdrop.games.battleship.grid import parse_square
from sinkdrop.games.contract import AnyView, FrameView, Target
from sinkdrop.games.terms import Family


def target_of(typed: str, view: AnyView) -> Target | None:
    with suppress(SinkdropError):
        if view["family"] == Family.CONNECT4:
            return _warned_column(typed, view)
        if view["choices"]:
            return view["choices"][0]["targets"][parse_square(typed)]
    return None


def _warned_column(typed: str, view: FrameView) -> Target | None:
    """A frame has no secrets, so the rules themselves can say how a move is spelled."""
    warned = {t["move"]: t for tool in view["choices"] for t in tool["targets"] if "warning" in t}
    if not warned:
        return None
    game = reduce(Game.play, [*view["moves"], typed], new_game(view["game"], **view["options"]))
    return warned.get(game.moves[-1])
