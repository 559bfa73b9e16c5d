"""Whole moves for a view: salvos and commanders' powers as well as single shots."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

import numpy as np

from sinkdrop.engines.battleship.features import URGENCY
from sinkdrop.engines.battleship.networks import Weights, trained
from sinkdrop.engines.battleship.placements import BELOW, RIGHT, SIDE, SQUARES
from sinkdrop.engines.battleship.position import (
    MISS,
    UNNAMED,
    Position,
    known_of,
    mark_fired,
    position_after,
)
from sinkdrop.engines.battleship.shooter import Workspace, choose, consider, new_workspace
from sinkdrop.engines.structs import Floats
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import INDEX, NAMES, Sea, squares_in
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.battleship.view import BattleshipView

Aim = Callable[[Position, Workspace, Weights, int], int]

WORTHWHILE = 0.02
FEW_SHIPS = 5
ROOMY = 0.2  # the share of the water that the Russian fleet covers


def best_move(view: BattleshipView, aim: Aim, seed: int, prior: Floats | None = None) -> str:
    """The move for the seat to move, with `aim` picking any ordinary shot."""
    gains = power_gains(view, seed, prior) if view.footprints else {}
    if max(gains.values(), default=0) > WORTHWHILE:
        return max(gains, key=gains.__getitem__)
    workspace = new_workspace(prior)
    position = take_stock(view, workspace)
    # Looking ahead needs every shot so far to have its answer.
    if view.target.aimed or _is_crowded(view.rules):
        aim = choose
    return NAMES[aim(position, workspace, trained(position), seed)]


def _is_crowded(rules: Battleship) -> bool:
    """Hits on many ships that lie close can be read in too many ways for a search to follow."""
    covered = sum(ship.length for ship in rules.ships)
    return len(rules.ships) > FEW_SHIPS and covered > ROOMY * rules.sea.water.bit_count()


def take_stock(view: BattleshipView, workspace: Workspace) -> Position:
    """Consider the target ocean, supposing that a salvo's long shots so far will miss."""
    known = known_of(view.rules, view.target)
    position = position_after(view.rules, known)
    if not consider(position, workspace):
        raise ValueError("No fleet fits the answers in this view.")
    for square in map(INDEX.__getitem__, view.target.aimed):
        if workspace.survey.chance[square] < 0.5:
            guess = (square, MISS, UNNAMED)
            supposed = position_after(view.rules, [*known, guess])
            if consider(supposed, workspace):
                known, position = [*known, guess], supposed
    for name in view.target.aimed:
        mark_fired(position, INDEX[name])
    return position


def power_gains(view: BattleshipView, seed: int, prior: Floats | None = None) -> dict[str, float]:
    """For each power move open to the seat, about what it gains. Zero or less is nothing."""
    commander = COMMANDERS[view.own.commander or ""]
    if not any(view.footprints.values()):  # nothing to aim, so nothing to lose
        return dict.fromkeys(view.footprints, 1.0)
    workspace = new_workspace(None if commander.at_home else prior)
    ocean = view.own if commander.at_home else view.target
    position = position_after(view.rules, known_of(view.rules, ocean))
    consider(position, workspace)
    next_shot = choose(position, workspace, trained(position), seed)
    moves, covers = _footprints(commander.key, ocean.sea)
    if commander.at_home:  # what the opponent has reason to fire at
        worth = workspace.candidates.worth[:SQUARES]
        worth[next_shot] = 1.05 * worth.max()  # later, radar or a sinking may turn them away
        gains = covers @ worth
    else:
        gains = _gains(workspace, covers, fires=commander.ends_turn, stops=commander.stops_at_hit)
    rng = Random(seed)
    gains *= [rng.uniform(1, 1.02) for _ in gains]  # for variety
    pairs = zip(moves, gains.tolist(), strict=True)
    return {move: gain for move, gain in pairs if move in view.footprints}


@lru_cache(maxsize=64)
def _footprints(commander: str, sea: Sea) -> tuple[list[str], Floats]:
    aims = COMMANDERS[commander].aims_on(sea)
    covers = np.zeros((len(aims), SQUARES), np.float32)
    for row, squares in enumerate(aims.values()):
        covers[row, list(squares_in(squares))] = 1
    return [f"power {aim}" for aim in aims], covers


def _gains(workspace: Workspace, covers: Floats, *, fires: bool, stops: bool) -> Floats:
    """About how many shots each footprint saves, beyond the shot that it may take the place of."""
    chance, found = workspace.survey.chance[:SQUARES], workspace.belief.found[:SQUARES]
    if stops:
        passing = np.cumprod(1 - covers * np.minimum(chance, 1), axis=1)
        covers = covers * np.hstack([np.ones((len(covers), 1), np.float32), passing[:, :-1]])
    hunting = (URGENCY * workspace.survey.expected) @ workspace.survey.density
    hunting /= max(hunting[:SQUARES].max(), 1e-6)
    # Hits must be fired sooner or later. A likely miss beside a wounded ship is saved too.
    single = hunting[:SQUARES] + 2 * found * (1 - found) + (chance if fires else 0)
    worth = covers @ single
    # A hidden ship is found only once, however many of its squares are covered.
    worth -= (covers[:, :-SIDE] * covers[:, SIDE:]) @ hunting[BELOW : BELOW + SQUARES - SIDE]
    worth -= (covers[:, :-1] * covers[:, 1:]) @ hunting[RIGHT : RIGHT + SQUARES - 1]
    return np.asarray(worth - (single.max() if fires else 0))
