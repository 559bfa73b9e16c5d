"""Choosing a square to fire at, and foreseeing the misses still to come.

    consider(position, workspace)
    square = choose(position, workspace, trained(position), seed)

`choose` is how `hard` fires. `search` looks ahead from its leading squares, as `master` does.
`luck_of` measures an answer against what was foreseen, for the coach.
"""

from collections import defaultdict
from random import Random
from typing import Annotated

import numpy as np

from sinkdrop.engines.battleship.belief import Belief, believe
from sinkdrop.engines.battleship.counter import Count, scramble
from sinkdrop.engines.battleship.features import Candidates, Survey, look, shortlist
from sinkdrop.engines.battleship.networks import (
    TEMPERATURE,
    Activity,
    Weights,
    foresee,
    rate,
    trained,
)
from sinkdrop.engines.battleship.placements import MOST_SHIPS, SQUARES, SQUARES_OF
from sinkdrop.engines.battleship.position import (
    HIT,
    MISS,
    POSITION,
    SUNK,
    UNNAMED,
    Answer,
    Position,
    observe,
    shots_fired,
)
from sinkdrop.engines.bits import popcount
from sinkdrop.engines.jit import float_kernel, inlined
from sinkdrop.engines.structs import Doubles, Floats, Ints, blank, copy_of

OPENING = 4  # for this many shots, squares that are nearly as good get their turn too
TIE = 0.01  # points of rating
MOST_ANSWERS = 2 * MOST_SHIPS + 1
NEGLIGIBLE = 1e-6
CUTOFF = 0.005
RIVALS = 4
WITHIN = 10  # points of rating; a square further behind is not searched
MOST_NODES = 1_500  # for each square searched
PENDING = SQUARES * MOST_ANSWERS


class Outcomes:
    """The answers that one shot could get."""

    count: int
    answers: Annotated[Ints, MOST_ANSWERS]
    owners: Annotated[Ints, MOST_ANSWERS]
    chances: Annotated[Doubles, MOST_ANSWERS]


class Workspace:
    """All the working space of one thread."""

    belief: Belief
    survey: Survey
    candidates: Candidates
    activity: Activity
    outcomes: Outcomes


def new_workspace(prior: Floats | None = None) -> Workspace:
    """`prior[length, placement]` says how much the hider favours each placement."""
    workspace = blank(Workspace)
    workspace.belief.prior[:] = 1 if prior is None else prior
    return workspace


@inlined
def finished(position: Position) -> bool:
    """Whether the whole fleet is sunk."""
    return popcount(position.sunk) == position.ships


@float_kernel
def consider(position: Position, workspace: Workspace) -> bool:
    """Take stock of a position, ahead of `choose` or `foresee`. False if no fleet fits it."""
    if not believe(position, workspace.belief):
        return False
    look(position, workspace.belief, workspace.survey)
    return True


@float_kernel
def choose(position: Position, workspace: Workspace, weights: Weights, seed: int) -> int:
    """Rate the candidates in the position last considered, and return the square to fire at."""
    candidates = workspace.candidates
    shortlist(position, workspace.belief, workspace.survey, candidates)
    rate(weights, workspace.survey, candidates, workspace.activity)
    shots = shots_fired(position)
    noise = 1.0 if shots < OPENING else TIE
    top = -np.inf
    for index in range(candidates.count):
        top = max(top, candidates.ratings[index])
    best, chosen = -np.inf, 0
    for index in range(candidates.count):
        if candidates.ratings[index] > top - 6 * noise:
            square = candidates.squares[index]
            gumbel = -np.log(-np.log(scramble(seed, 100 * shots + square)))
            if candidates.ratings[index] + noise * gumbel > best:
                best, chosen = candidates.ratings[index] + noise * gumbel, square
    return chosen


def misses_left(position: Position, workspace: Workspace, weights: Weights) -> float:
    """The misses expected from a position on; 0 if it is finished or no fleet fits it."""
    if finished(position) or not consider(position, workspace):
        return 0.0
    return foresee(weights, workspace.survey, workspace.activity)


@float_kernel
def list_outcomes(position: Position, workspace: Workspace, square: int) -> None:
    """Set `workspace.outcomes` for a shot in the position last considered."""
    outcomes, belief = workspace.outcomes, workspace.belief
    outcomes.count = 0
    unnamed = 0.0
    for ship in range(position.ships):
        hit = np.float64(belief.lies[ship, square] - belief.sinks[ship, square])
        _note(outcomes, SUNK, ship, np.float64(belief.sinks[ship, square]))
        if position.named:
            _note(outcomes, HIT, ship, hit)
        else:
            unnamed += hit
    _note(outcomes, HIT, UNNAMED, unnamed)
    _note(outcomes, MISS, UNNAMED, 1.0 - workspace.survey.chance[square])


@inlined
def _note(outcomes: Outcomes, answer: int, owner: int, chance: float) -> None:
    if chance > NEGLIGIBLE:
        outcomes.answers[outcomes.count], outcomes.owners[outcomes.count] = answer, owner
        outcomes.chances[outcomes.count] = chance
        outcomes.count += 1


def search(position: Position, workspace: Workspace, weights: Weights, seed: int) -> int:
    """The best of the shooter's leading squares, for the position last considered."""
    choose(position, workspace, weights, seed)
    count = workspace.candidates.count
    squares, ratings = (
        workspace.candidates.squares[:count].copy(),
        workspace.candidates.ratings[:count].copy(),
    )
    if shots_fired(position) < OPENING:
        rng = Random(seed)
        ratings -= np.log([rng.expovariate(1) for _ in range(count)])  # adds Gumbel noise
    leading = [i for i in np.argsort(-ratings)[:RIVALS] if ratings[i] > ratings.max() - WITHIN]
    if len(leading) == 1:
        return int(squares[leading[0]])

    def cost(index: int) -> float:
        misses = misses_after(position, squares[index], workspace, weights, CUTOFF, seed)
        return misses - TEMPERATURE * float(ratings[index])

    return int(squares[min(leading, key=cost)])


@float_kernel
def misses_after(
    position: Position,
    square: int,
    workspace: Workspace,
    weights: Weights,
    cutoff: float,
    seed: int,
) -> float:
    """The misses expected from firing at a square and then as the shooter would.

    It follows every answer to every shot, and stops along a line when the chance of getting that
    far falls below `cutoff`; there the network foresees the rest. Early on that takes it far down
    the likely run of misses. Late in a game it plays most lines to the end.
    """
    waiting, reaches = np.empty(PENDING, POSITION), np.empty(PENDING)
    here = np.empty(1, POSITION)
    waiting[0], reaches[0] = position, 1.0
    depth, nodes, misses = 1, 0, 0.0
    while depth:
        depth -= 1
        here[0], reach = waiting[depth], reaches[depth]
        if finished(here[0]) or not consider(here[0], workspace):
            continue
        if nodes and (reach < cutoff or nodes > MOST_NODES):
            misses += reach * foresee(weights, workspace.survey, workspace.activity)
            continue
        shot = choose(here[0], workspace, weights, seed) if nodes else square
        nodes += 1
        list_outcomes(here[0], workspace, shot)
        outcomes = workspace.outcomes
        for k in range(outcomes.count):
            waiting[depth], reaches[depth] = here[0], reach * outcomes.chances[k]
            observe(waiting[depth], shot, outcomes.answers[k], outcomes.owners[k])
            misses += reaches[depth] * (outcomes.answers[k] == MISS)
            depth += 1
    return misses


def answer_chances(position: Position, counted: Count, square: int) -> dict[Answer, float]:
    """Each answer that a shot could get, and its chance."""
    half, bit = divmod(square, 64)
    hulls = SQUARES_OF[position.lengths[: position.ships]]
    on = hulls[..., half] >> bit & 1 == 1
    last = np.bitwise_count((hulls & ~position.hits).view(np.uint64)).sum(axis=2) == 1
    chances: dict[Answer, float] = defaultdict(float)
    chances[square, MISS, UNNAMED] = 1 - counted.chances[square]
    for ship, shares in enumerate(counted.placements * on):
        chances[square, SUNK, ship] = shares[last[ship]].sum()
        chances[square, HIT, ship if position.named else UNNAMED] += shares[~last[ship]].sum()
    return {answer: float(chance) for answer, chance in chances.items() if chance > 1e-12}


def luck_of(position: Position, counted: Count, answer: Answer, workspace: Workspace) -> float:
    """The shots that an answer saved, against the average of those it might have been.

    The average uses the counter's chances, so luck comes to nothing over many games however rough
    the foreseeing network is. A game's shots plus its luck is thus a fair and far steadier score.
    """

    def misses(told: Answer) -> float:
        after = copy_of(position)
        observe(after, *told)
        return (told[1] == MISS) + misses_left(after, workspace, trained(after))

    chances = answer_chances(position, counted, answer[0])
    costs = {told: misses(told) for told in {*chances, answer}}
    return sum(chance * costs[told] for told, chance in chances.items()) - costs[answer]
