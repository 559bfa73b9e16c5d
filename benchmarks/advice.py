"""How long advice takes, at every position of whole classic games.

python -m benchmarks.advice [--app]
"""

import argparse
import statistics

import sinkdrop
from benchmarks.app import natively
from benchmarks.app_smoke import built, offline
from sinkdrop.games.battleship.answers import spell_shot

TIMING = """
from time import {clock} as clock
from sinkdrop.coach import advise

advise("B7 miss")
result = []
for answers in {positions}:
    began = clock()
    exact = advise(answers).exact
    result.append((clock() - began, exact))
"""


def positions(games):
    """Both sides of games between `easy` and `hard`, since weak play leaves the hardest counts."""
    for seed in range(games):
        game = sinkdrop.new_game("battleship")
        bots = [sinkdrop.bot(level, seed=seed) for level in ("easy", "hard")]
        while not game.outcome:
            game = game.play(bots[game.turn].choose(game.view(game.turn)))
        for ocean in game.view(None).oceans:
            answers = list(map(spell_shot, ocean.shots))
            yield from (", ".join(answers[:count]) for count in range(len(answers)))


def report(where, timed):
    seconds = [each for each, _ in timed]
    slow = statistics.quantiles(seconds, n=100, method="inclusive")[98]
    print(
        f"{where}: {len(timed)} positions, {sum(exact for _, exact in timed)} exact; median "
        f"{statistics.median(seconds):.3f} s, 99th percentile {slow:.3f} s, "
        f"longest {max(seconds):.3f} s"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--app", action="store_true", help="also in the offline app, by the clock")
    asked = parser.parse_args()
    every = list(positions(asked.games))
    report("Natively", natively(TIMING.format(clock="process_time", positions=every)))
    if not asked.app:
        return
    with built() as folder, offline("Chromium", folder) as (tab, _):
        report("In the app", tab.python(TIMING.format(clock="perf_counter", positions=every)))


if __name__ == "__main__":
    main()
