"""How long Connect 4's `master` takes to reply, and whether it ever gives up a result.

    python -m benchmarks.connect4_master replies   # on the standard board, by the chips played
    python -m benchmarks.connect4_master games     # whole games on every other board with a book

Its opponent is a `hard` player who opens at random and sometimes slips, so the positions are
closer, and slower to solve, than random ones.
"""

import resource
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median, quantiles

import click

import sinkdrop
from sinkdrop.engines import warm_up
from sinkdrop.engines.connect4 import Position, Searcher, TranspositionTable
from sinkdrop.engines.solvable import BOARDS, STANDARD

BANDS = (range(8), range(8, 10), range(10, 12), range(12, 14), range(14, 18), range(18, 42))
SLIPS = 0.25


def careless_move(game: sinkdrop.Game, player: sinkdrop.Bot, rng: Random) -> str:
    view = game.view(game.turn)
    slips = len(game.moves) < 4 or (len(game.moves) < 14 and rng.random() < SLIPS)
    return rng.choice(view.legal_moves) if slips else player.choose(view)


def summary(times: list[float]) -> str:
    p99 = quantiles(times, n=100, method="inclusive")[98]
    return " | ".join(f"{ms:.0f}" for ms in (median(times), p99, max(times)))


def position_at(ply: int, rng: Random) -> sinkdrop.View:
    game, player = sinkdrop.new_game("connect4"), sinkdrop.bot("hard", seed=rng.getrandbits(32))
    while len(game.moves) < ply:
        game = game.play(careless_move(game, player, rng))
        if game.outcome:
            return position_at(ply, rng)
    return game.view(game.turn)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--positions", default=100, help="How many for each band of plies.")
@click.option("--threads", default=1, help="Replies at once. Above 1, the times are wall time.")
@click.option("--seed", default=0)
def replies(positions: int, threads: int, seed: int) -> None:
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
            print(
                f"| {band[0]} to {band[-1]} | {summary(list(pool.map(reply, views)))} |", flush=True
            )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"Peak memory: {peak * (1 if sys.platform == 'darwin' else 1024) / 1e6:.0f} MB")


@main.command()
@click.option("--each", default=34, help="How many games on each board.")
@click.option("--boards", default="", help="Only these, such as 6x5,8x5.")
@click.option("--seed", default=0)
def games(each: int, boards: str, seed: int) -> None:
    """`master` opens every second game. A solver with a table of its own checks each reply."""
    rng, every_time = Random(seed), []
    warm_up.connect4()
    print("| Board | Replies | Spoilt | Median, ms | 99th percentile, ms | Slowest, ms |")
    print("|---|--:|--:|--:|--:|--:|")
    for board in BOARDS:
        if board.booked and board != STANDARD and str(board) in (boards or str(board)):
            judge = Searcher(TranspositionTable(22), board)
            played = [reply for number in range(each) for reply in play(judge, number % 2, rng)]
            times, spoilt = map(list, zip(*played, strict=True))
            every_time += times
            name = f"{board.columns}×{board.rows}"
            print(f"| {name} | {len(times)} | {sum(spoilt)} | {summary(times)} |", flush=True)
    print(f"| All | {len(every_time)} | | {summary(every_time)} |")


def play(judge: Searcher, seat: int, rng: Random) -> Iterator[tuple[float, bool]]:
    """For each of `master`'s replies in one game, its processor time and whether it spoilt it."""
    game = sinkdrop.new_game("connect4", columns=judge.board.columns, rows=judge.board.rows)
    master, other = (sinkdrop.bot(level, rng.getrandbits(32)) for level in ("master", "hard"))
    while not game.outcome:
        if game.turn == seat:
            start = time.process_time()
            move = master.choose(game.view(seat))
            ms = 1000 * (time.process_time() - start)
            position = Position.parse("".join(game.moves), judge.board)
            kept = judge.score_move(position, int(move) - 1, -1, 1)
            yield ms, judge.score(position, kept, 1) > kept
        else:
            move = careless_move(game, other, rng)
        game = game.play(move)


if __name__ == "__main__":
    main()
