"""Two small trained networks: one rates squares, the other foresees the misses still to come."""

from functools import cache
from importlib.resources import files
from typing import Annotated, cast

import numpy as np

from sinkdrop.engines.battleship.features import CONTEXT, FIGURES, TRAITS, Candidates, Survey
from sinkdrop.engines.battleship.placements import SQUARES
from sinkdrop.engines.battleship.position import Position
from sinkdrop.engines.jit import float_kernel, inlined
from sinkdrop.engines.structs import Floats, layout

UNITS = 32
WIDTH = 64
TEMPERATURE = 0.01
"""The shots that one point of rating stands for."""
_CLASSIC_FLEETS = ([5, 4, 3, 3, 2], [4, 3, 3, 2, 2, 2, 1, 1, 1, 1])
"""What `classic.npy` was trained on, on the whole grid. `other-seas.npy` learned all the rest."""


class RatingNetwork:
    """One hidden layer, and a direct path from the traits."""

    direct: Annotated[Floats, TRAITS]
    from_traits: Annotated[Floats, TRAITS, UNITS]
    from_context: Annotated[Floats, CONTEXT + 1, UNITS]  # the last row of a layer is its bias
    to_rating: Annotated[Floats, UNITS]


class MissesNetwork:
    """Two hidden layers."""

    first: Annotated[Floats, FIGURES + 1, WIDTH]
    second: Annotated[Floats, WIDTH + 1, WIDTH]
    last: Annotated[Floats, WIDTH + 1]


class Weights:
    rating_network: RatingNetwork
    misses_network: MissesNetwork


class Activity:
    """The hidden layers, as last worked out."""

    context: Annotated[Floats, UNITS]
    units: Annotated[Floats, SQUARES, UNITS]
    first: Annotated[Floats, WIDTH]
    second: Annotated[Floats, WIDTH]


def trained(position: Position) -> Weights:
    """The weights that suit a position's sea and fleet."""
    fleet = sorted(position.lengths[: position.ships].tolist(), reverse=True)
    return _weights("other-seas" if position.land or fleet not in _CLASSIC_FLEETS else "classic")


@cache
def _weights(name: str) -> Weights:
    with (files(__package__) / f"{name}.npy").open("rb") as file:
        return cast(Weights, np.load(file).astype("=f4").view(layout(Weights))[0])


@inlined
def _layer(inputs: Floats, count: int, matrix: Floats, start: Floats, outputs: Floats) -> None:
    """Set outputs to start + inputs @ matrix, four inputs at a time."""
    for unit in range(len(outputs)):
        outputs[unit] = start[unit]
    for i in range(0, count, 4):
        a, b, c, d = inputs[i], inputs[i + 1], inputs[i + 2], inputs[i + 3]
        for unit in range(len(outputs)):
            outputs[unit] += (
                a * matrix[i, unit]
                + b * matrix[i + 1, unit]
                + c * matrix[i + 2, unit]
                + d * matrix[i + 3, unit]
            )


@float_kernel
def rate(weights: Weights, survey: Survey, candidates: Candidates, activity: Activity) -> None:
    """Rate each candidate; higher is better."""
    net = weights.rating_network
    context = net.from_context
    _layer(survey.figures, CONTEXT, context, context[CONTEXT], activity.context)
    for index in range(candidates.count):
        traits, units = candidates.traits[index], activity.units[index]
        _layer(traits, TRAITS, net.from_traits, activity.context, units)
        rating = np.float32(0)
        for trait in range(TRAITS):
            rating += net.direct[trait] * traits[trait]
        for unit in range(UNITS):
            rating += net.to_rating[unit] * max(units[unit], np.float32(0))
        candidates.ratings[index] = rating


@float_kernel
def foresee(weights: Weights, survey: Survey, activity: Activity) -> float:
    """The misses that the shooter can expect before the fleet is sunk."""
    net = weights.misses_network
    _layer(survey.figures, FIGURES, net.first, net.first[FIGURES], activity.first)
    for unit in range(WIDTH):
        activity.first[unit] = max(activity.first[unit], np.float32(0))
    _layer(activity.first, WIDTH, net.second, net.second[WIDTH], activity.second)
    misses = net.last[WIDTH]
    for unit in range(WIDTH):
        misses += net.last[unit] * max(activity.second[unit], np.float32(0))
    return max(float(misses), 0.0)
