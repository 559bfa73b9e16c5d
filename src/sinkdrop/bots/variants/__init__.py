"""Players for Power Chips, PopOut and every size of board."""

from random import Random

from sinkdrop.bots.variants import casual
from sinkdrop.games.connect4.view import Connect4View


def choose(view: Connect4View, level: str, rng: Random) -> str:
    """A move for the view's seat. `easy` and `normal` play the standard game too."""
    return casual.easy(view, rng) if level == "easy" else casual.normal(view, rng)


def warm_up() -> None:
    """Compile or load the searcher."""
