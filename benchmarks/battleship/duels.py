"""Real games, through the public API."""

import time
from random import Random

import numpy as np

import sinkdrop
from sinkdrop.arena.shooting import targets_move
from sinkdrop.games.battleship.grid import parse_ships, spell_fleet


class Timed:
    """A bot that notes the processor time of each move, in milliseconds."""

    def __init__(self, bot, times):
        self.bot, self.times = bot, times

    def choose(self, view):
        start = time.process_time()
        move = self.bot.choose(view)
        self.times.append(1e3 * (time.process_time() - start))
        return move


def mean(values, digits=2):
    error = np.std(values, ddof=1) / len(values) ** 0.5
    return f"{np.mean(values):.{digits}f} ± {error:.{digits}f}"


def duel(game, bots):
    """Play a game out, and return the winning seat."""
    while not game.outcome:
        game = game.play(bots[game.turn].choose(game.view(game.turn)))
    return game.outcome.winner


def ladder(name, level, rival, games):
    """The share of games that one level wins against another, opening in turn."""
    wins = 0
    for number in range(games):
        bots = [sinkdrop.bot(level, number), sinkdrop.bot(rival, number)]
        wins += duel(sinkdrop.new_game(name, first=number % 2), bots) == 0
    return wins / games


def placed(own, target, first=0):
    """A classic game with both fleets in place; `own` is seat 0's."""
    game = sinkdrop.new_game("battleship", first=first)
    return game.play(spell_fleet(own)).play(spell_fleet(target))


def views_until_sunk(bot, target):
    """Seat 0's view before each shot and at the end, against the arena's target."""
    game = placed(parse_ships("A1-A5 B1-B4 C1-C3 D1-D3 E1-E2"), target)
    while not game.outcome:
        yield (view := game.view(0))
        game = game.play(bot.choose(view))
        if not game.outcome:
            game = game.play(targets_move(game, seed=0))
    yield game.view(0)


def fleets(label, games):
    """Uniform fleets. Training draws from streams with other labels."""
    rules, rng = sinkdrop.new_game("battleship").rules, Random(f"benchmark {label}")
    return [rules.random_fleet(rng) for _ in range(games)]
