"""Random Connect 4 games through Sinkdrop and through PettingZoo's own environment."""

import argparse
import time
from functools import partial
from random import Random

import pettingzoo

import sinkdrop
from sinkdrop.adapters.pettingzoo import env

ROUNDS = 15


def through_an_environment(environment, rng):
    """One game by PettingZoo's usual loop, observing before every move."""
    moves = 0
    environment.reset()
    for _ in environment.agent_iter():
        observation, _, terminated, truncated, _ = environment.last()
        if terminated or truncated:
            environment.step(None)
        else:
            environment.step(int(rng.choice(observation["action_mask"].nonzero()[0])))
            moves += 1
    return moves


def through_the_library(rng):
    game = sinkdrop.new_game("connect4")
    while not game.outcome:
        game = game.play(rng.choice(game.legal_moves()))
    return len(game.moves)


def timed(play, games):
    """Moves played, and the CPU seconds they took."""
    rng, began = Random(0), time.process_time()
    moves = sum(play(rng) for _ in range(games))
    return moves, time.process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="in each round")
    games = parser.parse_args().games
    peer = pettingzoo.make("aec", "classic/connect_four_v3")
    contenders = {
        f"PettingZoo {pettingzoo.__version__}": partial(through_an_environment, peer),
        "the same, unwrapped": partial(through_an_environment, peer.unwrapped),
        "Sinkdrop's environment": partial(through_an_environment, env("connect4")),
        "Sinkdrop's library": through_the_library,
    }
    rounds = [[timed(play, games) for play in contenders.values()] for _ in range(ROUNDS)]
    if len({moves for timings in rounds for moves, _ in timings}) != 1:
        raise SystemExit("The same random choices gave different games.")
    best = [min(seconds for _, seconds in timings) for timings in zip(*rounds, strict=True)]
    print(f"{'':24}{'games/s':>10}{'ratio':>8}")
    for name, seconds in zip(contenders, best, strict=True):
        print(f"{name:24}{games / seconds:>10,.0f}{best[0] / seconds:>8.1f}")


if __name__ == "__main__":
    main()
