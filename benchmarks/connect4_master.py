"""How long Connect 4's `master` takes to reply, and the memory it needs.

    python -m benchmarks.connect4_master

Positions come from games between `hard` players who open at random and sometimes slip, so they are
closer, and slower to solve, than random ones.
"""

import resource
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median, quantiles

import click

import sinkdrop

BANDS = (range(8), range(8, 10), range(10, 12), range(12, 14), range(14, 18), range(18, 42))
SLIPS = 0.25


def position_at(ply: int, rng: Random) -> sinkdrop.View:
    game, player = sinkdrop.new_game("connect4"), sinkdrop.bot("hard", seed=rng.getrandbits(32))
    while len(game.moves) < ply:
        view = game.view(game.turn)
        slips = len(game.moves) < 4 or (len(game.moves) < 14 and rng.random() < SLIPS)
        game = game.play(rng.choice(view.legal_moves) if slips else player.choose(view))
        if game.outcome:
            return position_at(ply, rng)
    return game.view(game.turn)


@click.command(help=__doc__)
@click.option("--positions", default=100, help="How many for each band of plies.")
@click.option("--threads", default=1, help="Replies at once. Above 1, the times are wall time.")
@click.option("--seed", default=0)
def main(positions: int, threads: int, seed: int) -> None:
    rng, master = Random(seed), sinkdrop.bot("master", seed=seed)
    clock = time.process_time if threads == 1 else time.perf_counter

    def reply(view: sinkdrop.View) -> float:
        start = clock()
        master.choose(view)
        return 1000 * (clock() - start)

    reply(position_at(20, rng))
    print("| Chips played | Median, ms | 99th percentile, ms | Slowest, ms |\n|---|--:|--:|--:|")
    with ThreadPoolExecutor(threads) as pool:
        for band in BANDS:
            views = [position_at(rng.choice(band), rng) for _ in range(positions)]
            times = list(pool.map(reply, views))
            p99 = quantiles(times, n=100, method="inclusive")[98]
            figures = " | ".join(f"{ms:.0f}" for ms in (median(times), p99, max(times)))
            print(f"| {band[0]} to {band[-1]} | {figures} |", flush=True)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"Peak memory: {peak * (1 if sys.platform == 'darwin' else 1024) / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
