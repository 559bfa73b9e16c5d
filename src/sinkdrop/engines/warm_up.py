"""For each engine, a little work that calls every kernel, and so compiles or loads it."""

from sinkdrop.engines.support import Engine
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.connect4.rules import Connect4


def connect4() -> None:
    from sinkdrop.engines.connect4 import Position, Searcher, TranspositionTable
    from sinkdrop.engines.connect4.transpositions import FEWEST_BITS

    searcher = Searcher(TranspositionTable(FEWEST_BITS))
    searcher.score(Position.parse("1122337777665"))


def battleship() -> None:
    from sinkdrop.engines.battleship import counter, shooter
    from sinkdrop.engines.battleship.networks import trained
    from sinkdrop.engines.battleship.position import MISS, UNNAMED, mark_fired, position_after

    position = position_after(Battleship(), [(0, MISS, UNNAMED)])
    workspace = shooter.new_workspace()
    shooter.consider(position, workspace)
    square = shooter.choose(position, workspace, trained(position), 0)
    counter.count(position, room=200)
    shooter.misses_after(position, square, workspace, trained(position), 1.0, 0)
    mark_fired(position, square)


def connect4_variants() -> None:
    from sinkdrop.engines.connect4_variants.rules import position_of
    from sinkdrop.engines.connect4_variants.search import analyse, key_of

    rules = Connect4(popout=True)
    key_of(position_of(rules.start()))
    analyse(rules, rules.start(), nodes=0)


WARM_UPS = {
    Engine.SOLVER: connect4,
    Engine.BATTLESHIP: battleship,
    Engine.VARIANTS: connect4_variants,
}
"""The games that most people try first come first."""
