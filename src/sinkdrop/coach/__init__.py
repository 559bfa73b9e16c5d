"""Hints and reviews, worked out from a view. Each game's coach is loaded when it is first asked.

`advice` has what they return, `judgement` is what a review is made from, and `wording` says where
each sentence comes from.
"""

from sinkdrop.coach.advice import Advice, Hint, Review
from sinkdrop.games import IllegalMove, InvalidOption, View
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.connect4.view import Connect4View
from sinkdrop.words import msg

__all__ = ["Advice", "Hint", "Review", "advise", "hint", "review"]


def hint(view: View, *, shared_device: bool = False) -> Hint:
    """A good move for the view's seat, and why.

    On a `shared_device` the other player may be looking, so nothing names or marks the own ocean.
    """
    if not view.legal_moves or (isinstance(view, BattleshipView) and view.called):
        raise IllegalMove(
            msg("A hint needs a move to choose. Ask on your turn, once play has begun.")
        )
    if isinstance(view, BattleshipView):
        from sinkdrop.coach.battleship import hints as battleship

        return battleship.hint(view, shared_device=shared_device)
    assert isinstance(view, Connect4View)
    from sinkdrop.coach.connect4 import hints as connect4

    return connect4.hint(view)


def advise(answers: str = "", /, *, in_order: bool = True, **options: object) -> Advice:
    """Where to fire next in Battleship, after answers such as `B7 miss, C3 hit, C4 sunk Destroyer`.

    The options are those of `new_game`. If the order is forgotten, set `in_order` to False.
    """
    from sinkdrop.coach.battleship import advising

    view, _ = advising.view_after(answers, in_order, options)
    return advising.advice_on(view)


def review(view: View, *, opening: int = 0) -> Review:
    """A grade for each move of a finished game, and the moments that mattered to the viewer.

    The first `opening` moves set a position up. They are nobody's, and get no grade.
    """
    if not view.outcome:
        raise IllegalMove(msg("This game is not over. Only a finished game can be reviewed."))
    if not 0 <= opening <= len(view.history):
        fault = msg("The opening must be from 0 to {moves} moves long.", moves=len(view.history))
        raise InvalidOption(fault)
    if isinstance(view, BattleshipView):
        from sinkdrop.coach.battleship import reviews as battleship

        return battleship.review(view, opening)
    assert isinstance(view, Connect4View)
    from sinkdrop.coach.connect4 import reviews as connect4

    return connect4.review(view, opening)
