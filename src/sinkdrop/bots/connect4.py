"""How the built-in opponents play Connect 4 and Power Chips, on any board.

Each move is made at one `Stage`, which the opponent's strength picks. The gentler stages look a few
moves ahead through the rules themselves. Only the two strong ones load an engine.
"""

from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from math import inf
from random import Random

from sinkdrop.bots.opponents import Leaning
from sinkdrop.bots.strength import Strength
from sinkdrop.engines.estimate import UNBOUNDED, WIN
from sinkdrop.engines.plain.connect4 import promise
from sinkdrop.engines.solvable import STANDARD
from sinkdrop.engines.support import analyse, solver_board
from sinkdrop.games.connect4.frame import Connect4State
from sinkdrop.games.connect4.rules import Connect4, parse_move
from sinkdrop.games.connect4.view import Connect4View
from sinkdrop.games.events import Ply
from sinkdrop.games.terms import EventKind, Trait

_POP_APPEAL = 0.05
_NODES = (5_000, 200_000)
"""At the stages HARD and MASTER. Skills between them search for longer by degrees."""
_MARGINS = (12, 2)
"""It picks at random among the moves this close to the best, so that its games vary."""


class Stage(IntEnum):
    OWN_MOVE = 0
    """Takes a win or points on offer, and does not look at the reply."""
    STRAIGHT_REPLIES = 1
    """Sees the opponent's lines across and down, but overlooks a diagonal."""
    REPLIES = 2
    PLANS = 3
    """Sees a double threat coming; or in a game for points, builds lines."""
    HARD = 4
    MASTER = 5


def choose(view: Connect4View, strength: Strength, rng: Random) -> str:
    """A move for the view's seat."""
    stage = strength.stage(rng)
    if stage < Stage.HARD:
        return _look_ahead(view, stage, strength.leaning, rng)
    board = solver_board(view.rules)
    if board and (stage == Stage.MASTER or board == STANDARD):
        from sinkdrop.bots.connect4_strong import hard, master
        from sinkdrop.engines.connect4 import OutOfNodes, Position

        player = hard if stage == Stage.HARD else master
        with suppress(OutOfNodes):
            return str(player(Position.parse("".join(view.moves), board), rng) + 1)
    return _by_search(view, strength, rng)


def _by_search(view: Connect4View, strength: Strength, rng: Random) -> str:
    """A strong move for where the exact solver does not play."""
    mastery = max(strength.skill - Stage.HARD, 0)
    nodes, margin = (round(low * (high / low) ** mastery) for low, high in (_NODES, _MARGINS))
    estimates = analyse(view.rules, view.state, nodes, margin)
    best = next(iter(estimates.values()))
    # With the result known, a near miss is a slower win or a quicker loss.
    moves = [move for move, each in estimates.items() if each == best or not best.proven]
    return rng.choice(_resisting(view, moves) if best.proven and best.worth < 0 else moves)


def _look_ahead(view: Connect4View, stage: int, leaning: Leaning, rng: Random) -> str:
    """The first move, in the order of its liking, that no other is seen to beat."""
    # With a hand to choose from there are twice the replies, which is too many to plan through.
    builds = stage == Stage.PLANS and Trait.HANDS in view.rules.traits
    plies = 1 if stage == Stage.OWN_MOVE else 4 if stage == Stage.PLANS and not builds else 2
    search = _Search(view.rules, builds, overlooks_diagonals=stage == Stage.STRAIGHT_REPLIES)
    moves = _by_liking(view, leaning, rng)
    best, floor = moves[0], -UNBOUNDED
    for move in moves:
        worth = search.worth(view.state, move, plies, floor, UNBOUNDED)
        if worth > floor:
            best, floor = move, worth
    return _resisting(view, moves)[0] if floor == -WIN - (plies - 1) else best


def _resisting(view: Connect4View, moves: list[str]) -> list[str]:
    """Of moves that all lose, those that leave the fewest wins in one: it blocks what it can."""
    rules, seat = view.rules, view.state.turn

    def ways_to_lose(move: str) -> float:
        after, _, outcome = rules.play(view.state, seat, move)
        if outcome:
            return inf
        ends = (rules.play(after, after.turn, reply)[2] for reply in rules.legal_moves(after))
        return sum(end.winner == 1 - seat for end in ends if end)

    ways = {move: ways_to_lose(move) for move in moves}
    return [move for move in moves if ways[move] == min(ways.values())]


def _by_liking(view: Connect4View, leaning: Leaning, rng: Random) -> list[str]:
    """The legal moves, shuffled so that those it leans to tend to come first, and pops last."""
    frame, columns = view.rules.frame, view.rules.columns
    latest = {ply.seat == view.seat: parse_move(ply.move, columns)[1] for ply in view.history[-2:]}

    def appeal(move: str) -> float:
        word, column = parse_move(move, columns)
        if word == "pop":
            return _POP_APPEAL
        inward = min(column + 1, columns - column)
        away = abs(column - latest.get(leaning != Leaning.COPYING, columns // 2))
        match leaning:
            case Leaning.MIDDLE:
                return float(inward**2.5)
            case Leaning.EDGES:
                return 2 / inward
            case Leaning.ROAMING:
                around = frame.around(frame.landing(view.state.filled, column))
                return 0.2 ** (around & view.state.chips[view.state.turn]).bit_count()
            case Leaning.STAYING | Leaning.COPYING:
                return 3 / (1 + away)

    return sorted(view.legal_moves, key=lambda move: rng.expovariate(appeal(move)))


@dataclass(frozen=True)
class _Search:
    rules: Connect4
    builds: bool
    overlooks_diagonals: bool

    def worth(self, board: Connect4State, move: str, plies: int, floor: int, ceiling: int) -> int:
        """How the mover stands after `plies` moves, by alpha-beta. Sooner wins count more."""
        seat = board.turn
        after, ply, outcome = self.rules.play(board, seat, move)
        if self.overlooks_diagonals and plies == 1 and _makes_a_diagonal(ply):
            after, outcome = board, None
        if outcome:
            if outcome.winner is None:
                return 0
            return WIN + plies if outcome.winner == seat else -WIN - plies
        if plies == 1:
            if self.builds:
                return promise(self.rules.frame, after, seat)
            return after.scores[seat] - after.scores[1 - seat]
        replies = self.rules.legal_moves(after)
        if after.turn == seat:
            return max(self.worth(after, each, plies - 1, floor, ceiling) for each in replies)
        for reply in replies:
            ceiling = min(ceiling, -self.worth(after, reply, plies - 1, -ceiling, -floor))
            if ceiling <= floor:
                break
        return ceiling


def _makes_a_diagonal(ply: Ply) -> bool:
    lines = (event.slots for event in ply.events if event.kind == EventKind.LINED_UP)
    slots = next(lines, None)
    return bool(slots and all(len(set(axis)) == len(slots) for axis in zip(*slots, strict=True)))
