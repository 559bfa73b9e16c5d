"""Whole moves for a view: salvos and commanders' powers as well as single shots."""

from collections.abc import Callable
from functools import cache

import numpy as np

from sinkdrop.engines.battleship import evidence
from sinkdrop.engines.battleship.networks import Weights, trained
from sinkdrop.engines.battleship.placements import SIDE, SQUARES, add
from sinkdrop.engines.battleship.planes import BELOW, RIGHT
from sinkdrop.engines.battleship.position import MISS, UNNAMED, Position
from sinkdrop.engines.battleship.shooter import Mind, choose, consider, new_mind
from sinkdrop.engines.battleship.structs import Floats
from sinkdrop.engines.battleship.traits import URGENCY
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import INDEX, NAMES, squares_in
from sinkdrop.games.battleship.view import BattleshipView

Aim = Callable[[Position, Mind, Weights, int], int]


def best_move(view: BattleshipView, aim: Aim, seed: int, prior: Floats | None = None) -> str:
    """The move for the seat to move, with `aim` picking any ordinary shot."""
    mind = new_mind(prior)
    position = _take_stock(view, mind)
    power = _best_power(view, position, mind, seed) if view.footprints else None
    if view.target.aimed:  # looking ahead needs every shot so far to have its answer
        aim = choose
    return power or NAMES[aim(position, mind, trained(), seed)]


def _take_stock(view: BattleshipView, mind: Mind) -> Position:
    """Consider the target ocean, supposing that a salvo's long shots so far will miss."""
    known = evidence.known_of(view.rules, view.target)
    position = evidence.position_after(view.rules, known)
    if not consider(position, mind):
        raise ValueError("No fleet fits the answers in this view.")
    for square in map(INDEX.__getitem__, view.target.aimed):
        if mind.survey.chance[square] < 0.5:
            guess = (square, MISS, UNNAMED)
            supposed = evidence.position_after(view.rules, [*known, guess])
            if consider(supposed, mind):
                known, position = [*known, guess], supposed
    for name in view.target.aimed:
        add(position.fired, INDEX[name])
    return position


def _best_power(view: BattleshipView, position: Position, mind: Mind, seed: int) -> str | None:
    """The power move worth most, unless an ordinary shot is worth as much."""
    commander = COMMANDERS[view.own.commander or ""]
    if len(view.footprints) == 1 and not commander.ends_turn:
        return next(iter(view.footprints))
    if commander.at_home:
        threat = _threat(view, seed)
        return max(view.footprints, key=lambda move: threat[INDEX[view.footprints[move][0]]])
    choose(position, mind, trained(), seed)
    moves, covers = _footprints(commander.key)
    worth, shot = _worth(mind, covers, commander.ends_turn, stops=commander.key == "submariner")
    worth += np.random.default_rng(seed).random(len(worth), np.float32) / 100  # breaks ties
    best = int(worth.argmax())
    gain = worth[best] - (shot if commander.ends_turn else 0)
    return moves[best] if gain > 0.05 and moves[best] in view.footprints else None


def _threat(view: BattleshipView, seed: int) -> Floats:
    """How much the opponent has reason to fire at each square of the viewer's own ocean."""
    mind = new_mind()
    position = evidence.position_after(view.rules, evidence.known_of(view.rules, view.own))
    consider(position, mind)
    choose(position, mind, trained(), seed)
    return mind.candidates.worth


@cache
def _footprints(commander: str) -> tuple[list[str], Floats]:
    aims = COMMANDERS[commander].aims
    covers = np.zeros((len(aims), SQUARES), np.float32)
    for row, squares in enumerate(aims.values()):
        covers[row, list(squares_in(squares))] = 1
    return [f"power {aim}" for aim in aims], covers


def _worth(mind: Mind, covers: Floats, fires: bool, *, stops: bool) -> tuple[Floats, float]:
    """About how many ordinary shots each footprint saves, and how many the best shot does."""
    chance, found = mind.survey.chance[:SQUARES], mind.belief.found[:SQUARES]
    if stops:
        passing = np.cumprod(1 - covers * np.minimum(chance, 1), axis=1)
        covers = covers * np.hstack([np.ones((len(covers), 1), np.float32), passing[:, :-1]])
    hunting = (URGENCY * mind.survey.expected) @ mind.survey.density
    hunting /= max(hunting[:SQUARES].max(), 1e-6)
    # Hits must be fired sooner or later. A likely miss beside a wounded ship is saved too.
    single = hunting[:SQUARES] + 2 * found * (1 - found) + (chance if fires else 0)
    worth = covers @ single
    # A hidden ship is found only once, however many of its squares are covered.
    worth -= (covers[:, :-SIDE] * covers[:, SIDE:]) @ hunting[BELOW : BELOW + SQUARES - SIDE]
    worth -= (covers[:, :-1] * covers[:, 1:]) @ hunting[RIGHT : RIGHT + SQUARES - 1]
    return worth, float(single.max())
