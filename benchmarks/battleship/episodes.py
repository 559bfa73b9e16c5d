"""Practice games for training, with the luck taken out of each shot."""

import numpy as np

from benchmarks.battleship.solitaire import answer_to
from sinkdrop.engines.battleship.counter import scramble
from sinkdrop.engines.battleship.features import CONTEXT, FIGURES, TRAITS
from sinkdrop.engines.battleship.networks import UNITS, foresee
from sinkdrop.engines.battleship.placements import has
from sinkdrop.engines.battleship.position import MISS, POSITION, observe
from sinkdrop.engines.battleship.shooter import (
    choose,
    consider,
    finished,
    list_outcomes,
    misses_left,
)
from sinkdrop.engines.jit import float_kernel, inlined


@float_kernel
def practise(position, workspace, weights, owners, seed, stray, figures, slopes):
    """Play one game by chance in proportion to exp(rating), after some stray shots.

    For each shot it fills a row of `figures`, and a blank network in `slopes` with the gradient of
    the log of its chance. It returns rows of: the misses foreseen before the shot, those foreseen
    once it is chosen (averaged over its answers), and how much less likely it was than usual.
    """
    steps, spare = np.zeros((100, 3)), np.empty(1, POSITION)
    for shot in range(stray):
        square = int(100 * scramble(seed, -1 - shot))
        if not has(position.fired, square):
            answer, owner = answer_to(position, owners, square)
            observe(position, square, answer, owner)
    step, arrived = 0, 0.0
    while not finished(position):
        consider(position, workspace)
        steps[step, 0] = foresee(weights, workspace.survey, workspace.activity)
        if step:
            steps[step - 1, 1] += arrived * steps[step, 0]
        for figure in range(FIGURES):
            figures[step, figure] = workspace.survey.figures[figure]
        choose(position, workspace, weights, seed)
        square, steps[step, 2] = _sample(
            workspace, weights.rating_network, scramble(seed, step), slopes[step]
        )
        answer, owner = answer_to(position, owners, square)
        list_outcomes(position, workspace, square)
        outcomes, arrived = workspace.outcomes, 0.0
        for k in range(outcomes.count):
            steps[step, 1] += outcomes.chances[k] * (outcomes.answers[k] == MISS)
            if outcomes.answers[k] == answer and outcomes.owners[k] == owner:
                arrived = outcomes.chances[k]  # foreseen at the next step anyway
            else:
                spare[0] = position
                observe(spare[0], square, outcomes.answers[k], outcomes.owners[k])
                steps[step, 1] += outcomes.chances[k] * _misses_left(spare[0], workspace, weights)
        observe(position, square, answer, owner)
        step += 1
    return steps[:step]


_misses_left = inlined(misses_left)


@inlined
def _sample(workspace, rating_network, draw, slope):
    candidates = workspace.candidates
    top, total = -np.inf, 0.0
    for index in range(candidates.count):
        top = max(top, candidates.ratings[index])
    odds = np.zeros(candidates.count)
    for index in range(candidates.count):
        if candidates.ratings[index] > top - 5:
            odds[index] = np.exp(candidates.ratings[index] - top)
            total += odds[index]
    square, surprise = -1, 0.0
    for index in range(candidates.count):
        if odds[index]:
            chance = odds[index] / total
            draw -= chance
            taken = square < 0 and draw < 1e-9
            square = candidates.squares[index] if taken else square
            surprise += (chance - taken) * (candidates.ratings[index] - top)
            _add_slope(workspace, rating_network, index, np.float32(taken - chance), slope)
    for figure in range(CONTEXT):
        value = workspace.survey.figures[figure]
        for unit in range(UNITS):
            slope.from_context[figure, unit] = value * slope.from_context[CONTEXT, unit]
    return square, surprise


@inlined
def _add_slope(workspace, rating_network, index, share, slope):
    traits, units = workspace.candidates.traits[index], workspace.activity.units[index]
    back = workspace.activity.context  # free once the candidates are rated
    for unit in range(UNITS):
        back[unit] = share * rating_network.to_rating[unit] * np.float32(units[unit] > 0)
    for unit in range(UNITS):
        slope.from_context[CONTEXT, unit] += back[unit]
        slope.to_rating[unit] += share * max(units[unit], np.float32(0))
    for trait in range(TRAITS):
        value = traits[trait]
        slope.direct[trait] += share * value
        for unit in range(UNITS):
            slope.from_traits[trait, unit] += value * back[unit]
