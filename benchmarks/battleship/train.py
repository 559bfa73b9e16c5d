"""Train the shooter's two networks: python -m benchmarks.battleship.train OUT.npy

The rating network climbs the natural policy gradient. The foreseeing network is fitted by Adam,
and takes nearly all the luck out of the gradient's estimate.
"""

import time
from contextlib import suppress
from functools import cache
from random import Random

import click
import numpy as np
from scipy.linalg import blas, cho_factor, cho_solve
from scipy.signal import lfilter

from benchmarks.battleship.episodes import practise
from benchmarks.battleship.solitaire import owners_of
from sinkdrop import InvalidOption, new_game
from sinkdrop.engines.battleship.features import FIGURES
from sinkdrop.engines.battleship.networks import TEMPERATURE, RatingNetwork, Weights
from sinkdrop.engines.battleship.position import position_after
from sinkdrop.engines.battleship.shooter import new_workspace
from sinkdrop.engines.structs import blank, layout
from sinkdrop.games.battleship.grid import Sea
from sinkdrop.games.battleship.seas import SEAS

# For each file of weights: (options, share of games, most stray shots). None is a made-up sea.
COURSES = {
    "classic": (
        ({}, 0.87, 0),
        ({}, 0.05, 30),
        ({"touching": False}, 0.025, 0),
        ({"announce": "hit"}, 0.025, 0),
        ({"fleet": "russian"}, 0.015, 0),
        ({"fleet": "russian", "touching": False}, 0.015, 0),
    ),
    "other-seas": (
        (SEAS["quick"].options, 0.3, 0),
        (SEAS["quick"].options, 0.05, 30),
        *((SEAS[key].options, 0.07, 0) for key in ("lagoon", "strait", "archipelago")),
        (None, 0.38, 0),
        (None, 0.06, 20),
    ),
}
MADE_UP_SEAS = 600
RATING_WEIGHTS = layout(RatingNetwork).itemsize // 4
CURVATURE_SHOTS = 9_000
MEMORY = 0.93  # how far a shot answers for what follows it


def untrained(rng):
    weights = blank(Weights)
    rating_network, misses_network = weights.rating_network, weights.misses_network
    for layer in (
        rating_network.from_traits,
        rating_network.from_context,
        misses_network.first,
        misses_network.second,
    ):
        layer[:] = rng.normal(size=layer.shape) * (2 / len(layer)) ** 0.5
    misses_network.last[:] = rng.normal(size=misses_network.last.shape) / 8
    rating_network.direct[0] = 25
    rating_network.from_traits[:] *= 2
    rating_network.from_traits[27:39] *= 0.3  # the rings are sums of many squares
    rating_network.from_traits[:] -= rating_network.from_traits.mean(axis=0)
    for layer in (rating_network.from_traits, rating_network.from_context):
        layer[:, 1::2] = layer[:, ::2]  # twin units, which cancel at first
    rating_network.to_rating[::2], rating_network.to_rating[1::2] = 4, -4
    return weights


@cache
def fleet_pool(rules, number):
    """Drawing ten ships that do not touch is slow, so house rules reuse their fleets."""
    return owners_of(rules.random_fleet(Random(f"pool {number}")))


@cache
def made_up_sea(number):
    """Rules with a sea, islands and a fleet at random, leaving out the most crowded."""
    rng = Random(f"sea {number}")
    while True:
        sea, touching = Sea(rng.randint(5, 10), rng.randint(5, 10)), rng.random() < 0.8
        islands = rng.sample(sea.names, rng.choice((0, rng.randint(1, len(sea.names) // 5))))
        lengths = rng.choices(range(1, 6), (1, 4, 4, 3, 2), k=rng.choice((1, *range(2, 7), 4, 8)))
        if sum(lengths) <= (0.4 if touching else 0.25) * (len(sea.names) - len(islands)):
            with suppress(InvalidOption):
                return new_game(
                    "battleship",
                    rows=sea.rows,
                    columns=sea.columns,
                    islands=islands,
                    fleet=sorted(lengths, reverse=True),
                    touching=touching,
                    announce="hit" if rng.random() < 0.1 else "sunk",
                ).rules


def fading_sums(values, memory):
    return lfilter([1], [1, -memory], values[::-1])[::-1]


def play_round(weights, course, games, temperature, rng):
    """The policy gradient, some slopes, examples for foreseeing misses, and luckless scores.

    The scores are those of the course's first lesson.
    """
    workspace = new_workspace()
    figures = np.zeros((100, FIGURES), np.float32)
    slopes = np.zeros((100, RATING_WEIGHTS), np.float32)
    networks, spacing = slopes.view(layout(RatingNetwork))[:, 0], 1 + games * 45 // CURVATURE_SHOTS
    gradient, sample, inputs, targets, scores = np.zeros(RATING_WEIGHTS), [], [], [], []
    for lesson, (options, share, stray) in enumerate(course):
        given = None if options is None else new_game("battleship", **options).rules
        for _ in range(round(games * share)):
            rules = given or made_up_sea(rng.randrange(MADE_UP_SEAS))
            if rules.touching:
                owners = owners_of(rules.random_fleet(rng))
            else:
                owners = fleet_pool(rules, rng.randrange(2_000))
            slopes[:] = 0
            before, after, surprise = practise(
                position_after(rules, []),
                workspace,
                weights,
                owners,
                rng.getrandbits(60),
                rng.randint(0, stray),
                figures,
                networks,
            ).T
            shots = len(before)
            gain = temperature * surprise - fading_sums(after - before, MEMORY)
            gradient += gain.astype(np.float32) @ slopes[:shots]
            sample.append(slopes[rng.randrange(spacing) : shots : spacing].copy())
            inputs.append(figures[:shots].copy())
            targets.append(before + fading_sums(after - before, MEMORY))
            if lesson == 0:
                scores.append((owners >= 0).sum() + before[0] + (after - before).sum())
    targets = np.concatenate(targets).astype(np.float32)
    return gradient / len(targets), np.concatenate(sample), np.concatenate(inputs), targets, scores


class Climber:
    """Natural gradient steps, each of a set size in Kullback-Leibler divergence."""

    def __init__(self, weights):
        self.values = weights.base.view(np.float32)[:RATING_WEIGHTS]
        self.fisher = None

    def step(self, gradient, slopes, divergence):
        fresh = blas.ssyrk(1 / len(slopes), slopes.T).astype(np.float64)
        self.fisher = fresh if self.fisher is None else 0.7 * self.fisher + 0.3 * fresh
        diagonal = self.fisher.diagonal()
        damping = np.diag(0.01 * diagonal + 0.01 * np.median(diagonal))
        direction = cho_solve(cho_factor(self.fisher + damping), gradient)
        self.values += direction * (2 * divergence / (direction @ gradient)) ** 0.5


class Fitter:
    """Adam, on the squared error of the misses foreseen."""

    def __init__(self, misses_network):
        self.layers = [misses_network.first, misses_network.second, misses_network.last[:, None]]
        self.moments = [np.zeros((2, *layer.shape), np.float32) for layer in self.layers]

    def fit(self, inputs, targets, speed, rng):
        errors = []
        for batch in np.array_split(rng.permutation(len(targets)), len(targets) // 512):
            signals = [inputs[batch]]
            for layer in self.layers[:-1]:
                signals.append(np.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
            back = signals[-1] @ self.layers[-1][:-1] + self.layers[-1][-1] - targets[batch, None]
            errors.append(np.mean(back**2))
            for layer, (mean, square), signal in reversed(
                list(zip(self.layers, self.moments, signals, strict=True))
            ):
                slope = np.vstack([signal.T @ back, back.sum(axis=0)]) + np.float32(1e-12)
                back = (back @ layer[:-1].T) * (signal > 0)
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                layer -= speed * mean / (np.sqrt(square) + 1e-6)
        return np.mean(errors) ** 0.5


@click.command()
@click.argument("out", type=click.Path())
@click.option("--course", type=click.Choice(list(COURSES)), default="classic")
@click.option("--start", type=click.Path(exists=True), help="Weights to go on from.")
@click.option("--rounds", default=150)
@click.option(
    "--games", nargs=2, type=int, default=(1500, 8000), help="In the first round and the last."
)
@click.option(
    "--divergence", nargs=2, type=float, default=(0.03, 0.002), help="The first step and the last."
)
@click.option("--temperature", nargs=2, type=float, default=(0.03, TEMPERATURE))
@click.option("--seed", default=0)
def main(out, course, start, rounds, games, divergence, temperature, seed):
    rng, shuffler = Random(f"training {seed}"), np.random.default_rng(seed)
    weights = np.load(start).view(layout(Weights))[0] if start else untrained(shuffler)
    climber, fitter = Climber(weights), Fitter(weights.misses_network)
    plan = (np.geomspace(*ends, rounds) for ends in (games, divergence, temperature))
    for number, (count, step, heat) in enumerate(zip(*plan, strict=True)):
        gradient, slopes, inputs, targets, scores = play_round(
            weights, COURSES[course], int(count), heat, rng
        )
        error = fitter.fit(inputs, targets, np.float32(max(step / 15, 1e-4)), shuffler)
        if number >= (4 if start else 10):  # the misses_network needs a head start
            climber.step(gradient, slopes, step)
        np.save(out, weights.base.view(np.float32))
        click.echo(
            f"{number:3} {time.process_time():5.0f} s  shots {np.mean(scores):.3f}"
            f"  spread {np.std(scores):.2f}  misses_network's error {error:.3f}"
        )


if __name__ == "__main__":
    main()
