"""Connect 4 by the solver: how many of a bot's moves keep the result that perfect play gives."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Self

from sinkdrop.engines.support import solver_board
from sinkdrop.games import Game

if TYPE_CHECKING:
    from sinkdrop.engines.connect4 import Position, Searcher

_TABLE_BITS = 21
"""32 MiB, new for each game, so that what is solved does not depend on the games before it."""
_NODES = 5_000_000
"""For a whole game, on a board that has no book."""


@dataclass(frozen=True)
class Accuracy:
    """One bot's moves, by what they did to the result."""

    HEADINGS: ClassVar = ("Keeps the result", "Kept", "Spoilt", "Already lost", "Unsolved")

    name: str
    share: float | None
    """Of the moves that had a win or a draw to keep. In a lost position no move can go wrong."""
    kept: int
    spoilt: int
    already_lost: int
    unsolved: int

    @classmethod
    def of(cls, name: str, games: Iterable[Counter[str]]) -> Self:
        moves = sum(games, Counter[str]())
        kept, spoilt = moves["kept"], moves["spoilt"]
        share = round(kept / (kept + spoilt), 4) if kept + spoilt else None
        return cls(name, share, kept, spoilt, moves["already_lost"], moves["unsolved"])

    @property
    def cells(self) -> list[str]:
        counts = (self.kept, self.spoilt, self.already_lost, self.unsolved)
        return ["-" if self.share is None else f"{self.share:.1%}", *map(str, counts)]


def judged(game: Game, opening: int) -> tuple[Counter[str], ...]:
    """For each seat, how many of its moves after the opening count towards each of `Accuracy`."""
    from sinkdrop.engines.connect4 import Position, Searcher, TranspositionTable

    board = solver_board(game.rules)
    assert board
    searcher = Searcher(TranspositionTable(_TABLE_BITS), board)
    if not board.booked:
        searcher.budget = _NODES
    plies, seats = [ply for ply in game.history if ply.is_play], (Counter[str](), Counter[str]())
    for at in reversed(range(opening, len(plies))):  # Late positions are quick, and fill the table.
        position = Position.parse("".join(game.moves[:at]), board)
        seats[plies[at].seat][_verdict(searcher, position, int(plies[at].move) - 1)] += 1
    return seats


def _verdict(searcher: "Searcher", position: "Position", column: int) -> str:
    from sinkdrop.engines.connect4 import OutOfNodes

    try:
        after = searcher.score_move(position, column, -1, 1)
        before = searcher.score(position, after, 1) if after < 1 else after
    except OutOfNodes:
        return "unsolved"
    return "spoilt" if after < before else "already_lost" if before < 0 else "kept"
