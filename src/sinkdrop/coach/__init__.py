"""Hints and reviews, worked out from a view."""

from sinkdrop.coach.advice import Hint, Review
from sinkdrop.games import IllegalMove, View
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.connect4.view import Connect4View


def hint(view: View) -> Hint:
    """A good move for the view's seat, and why."""
    if not view.legal_moves:
        raise IllegalMove("A hint needs a move to choose. Ask on your turn, once play has begun.")
    if isinstance(view, BattleshipView):
        from sinkdrop.coach import battleship

        return battleship.hint(view)
    assert isinstance(view, Connect4View)
    from sinkdrop.coach import connect4, variants

    return connect4.hint(view) if view.rules.standard else variants.hint(view)


def review(view: View) -> Review:
    """A grade for each move of a finished game."""
    if not view.outcome:
        raise IllegalMove("This game is not over. Only a finished game can be reviewed.")
    if isinstance(view, BattleshipView):
        from sinkdrop.coach import battleship

        return battleship.review(view)
    assert isinstance(view, Connect4View)
    from sinkdrop.coach import connect4, variants

    return connect4.review(view) if view.rules.standard else variants.review(view)
