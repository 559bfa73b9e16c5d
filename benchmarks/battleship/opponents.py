"""`master` against opponents with habits."""

from random import Random

import numpy as np

import sinkdrop
from benchmarks.battleship.duels import placed
from benchmarks.battleship.solitaire import density_shots, hard_shots
from sinkdrop.bots import habits
from sinkdrop.engines.battleship.placements import COVERS
from sinkdrop.engines.battleship.shooter import new_workspace
from sinkdrop.games.battleship.grid import NAMES, mask_of, parse_ships, placements, squares_in
from sinkdrop.games.battleship.rules import Battleship

RULES = Battleship()
RIM = mask_of(square for square in range(100) if {0, 9} & set(divmod(square, 10)))


def weighted_fleets(weights, games, rng):
    """Fleets whose chance is the product of weights[length][n] for each ship's nth placement."""
    found = []
    while len(found) < games:
        drawn = [
            rng.choices(placements(ship.length), weights[ship.length], k=games)
            for ship in RULES.ships
        ]
        found += [hulls for hulls in zip(*drawn, strict=True) if sum(hulls).bit_count() == 17]
    return found[:games]


def rim_fleets(games, rng):
    weights = {n: [not hull & ~RIM for hull in placements(n)] for n in range(2, 6)}
    return weighted_fleets(weights, games, rng)


def fitted_fleets(shares, games, rng):
    """Fleets of the greatest entropy that has a ship on each square as often as `shares` says."""
    squares = {n: np.array([list(squares_in(hull)) for hull in placements(n)]) for n in range(2, 6)}
    liking = np.ones(100)
    for step in range(60):
        weights = {n: liking[under].prod(axis=1).tolist() for n, under in squares.items()}
        sample = weighted_fleets(weights, 3_000, rng)
        seen = np.bincount([s for hulls in sample for s in squares_in(sum(hulls))], minlength=100)
        liking *= (shares * len(sample) / seen) ** (0.35 if step < 40 else 0.1)
    return weighted_fleets(weights, games, rng)


def revealed(fleets):
    """A history in which the opponent showed these fleets, and nobody fired."""
    return [placed(hulls, hulls).play("resign").view(0) for hulls in fleets]


def learned_workspace(history):
    return new_workspace(habits.placing(history, RULES.sea).weights)


def informed_workspace(fleets):
    """A shooter that knows how often each placement turns up among many fleets."""
    prior = np.zeros(COVERS.shape[:2], np.float32)
    numbers = {
        mask_of(np.flatnonzero(under).tolist()): number
        for by_length in COVERS
        for number, under in enumerate(by_length)
    }
    for hulls in fleets:
        for hull in hulls:
            prior[hull.bit_count(), numbers[hull]] += 1
    return new_workspace((prior + 1) / (prior + 1).mean(axis=1, keepdims=True))


def hidden_fleets(games):
    """The fleets that `master` hides from strangers."""
    view = sinkdrop.new_game("battleship").view(0)
    moves = (sinkdrop.bot("master", seed).choose(view) for seed in range(games))
    return [parse_ships(move.removeprefix("fleet")) for move in moves]


def match(seed, games=50):
    """How many games `master`, without its look-ahead, wins in a match with the density shooter."""
    rng, history = Random(f"match {seed}"), []
    for number in range(games):
        own, target = habits.hide(RULES, rng, history), RULES.random_fleet(rng)
        plans = (
            iter(hard_shots(target, rng.getrandbits(60), learned_workspace(history))),
            iter(density_shots(own, rng.getrandbits(60))),
        )
        game = placed(own, target, first=number % 2)
        while not game.outcome:
            game = game.play(NAMES[next(plans[game.turn])])
        history.append(game.view(0))
    return sum(view.outcome.winner == 0 for view in history)
