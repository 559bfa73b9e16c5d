"""The Connect 4 solver against BitBully, on Pascal Pons's test positions.

    python -m benchmarks.solver speed FOLDER     # one thread each, no books
    python -m benchmarks.solver against FOLDER CLONE   # against another version of Sinkdrop
    python -m benchmarks.solver many FOLDER      # solve_all, on all cores
    python -m benchmarks.solver boards FOLDER    # other boards, against c4's times
    python -m benchmarks.solver empty            # who wins each board that has a book, by search
    python -m benchmarks.solver threads FOLDER   # two threads against one; needs two idle cores
    python -m benchmarks.solver check FOLDER     # every score, then fresh positions and the book

FOLDER, or a folder within it, holds the files Test_L1_R1 to Test_L3_R1, and 6x5.txt to 8x7.txt.
"""

import os
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from subprocess import PIPE, Popen
from time import perf_counter

import bitbully
import click

from sinkdrop import Solver
from sinkdrop.engines.connect4 import Position, opening_book
from sinkdrop.engines.solvable import BOARDS, Board
from sinkdrop.games.connect4.solved import RESULTS

SETS = ("L3_R1", "L2_R1", "L1_R1", "L2_R2", "L1_R2", "L1_R3")
RESET_BETWEEN = ("L1_R2", "L1_R3")
HARDEST = 50
C4_UNITS = {
    Board(6, 5): 6.8,
    Board(8, 4): 10.8,
    Board(7, 5): 24.4,
    Board(6, 6): 8.8,
    Board(8, 5): 5.2,
    Board(6, 7): 4.9,
    Board(8, 6): 12.4,
    Board(7, 7): 4.2,
    Board(8, 7): 5.2,
}
"""The mean time of Christophe Steininger's c4 on each set, in BitBully's mean times on L2_R2."""

folder_argument = click.argument(
    "folder", type=click.Path(exists=True, file_okay=False, path_type=Path)
)


def read(folder: Path, name: str) -> list[tuple[str, int]]:
    name = f"Test_{name}" if name in SETS else f"{name}.txt"
    path = next(folder.rglob(name), None)
    if path is None:
        raise click.ClickException(f"{folder} holds no file {name}.")
    return [(moves, int(score)) for moves, score in map(str.split, path.read_text().splitlines())]


def from_zero(moves: str) -> str:
    return moves.translate(str.maketrans("1234567", "0123456"))


def random_position(rng: Random, plies: int) -> str:
    """Random moves, none of which makes four."""
    position, moves = Position(), ""
    while len(moves) < plies:
        columns = [column for column in position.columns() if not position.wins(column)]
        if not columns:
            return random_position(rng, plies)
        column = rng.choice(columns)
        position, moves = position.play(column), moves + str(column + 1)
    return moves


def timed(solve: Callable, moves, score, clock=time.process_time) -> float:
    start = clock()
    found = solve(moves)
    seconds = clock() - start
    if found != score:
        raise click.ClickException(f"{moves} scores {score}, not {found}.")
    return seconds


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@folder_argument
@click.option("--limit", type=int, help="At most this many positions of each set.")
def speed(folder: Path, limit: int | None) -> None:
    """CPU time from the moves as text to the score, the two taking turns on each position."""
    ours, peer = Solver(book=False), bitbully.BitBully(opening_book=None)
    ours.solve("2416615552")
    print(
        "| Set | Positions | Sinkdrop, ms | BitBully, ms | Times as fast |\n|---|--:|--:|--:|--:|"
    )
    for name in SETS:
        cases = read(folder, name)[: HARDEST if name == "L1_R3" else None][:limit]
        own = theirs = 0.0
        for number, (moves, score) in enumerate(cases):
            if number == 0 or name in RESET_BETWEEN:
                ours.reset()
                peer.reset_transposition_table()
            own += timed(ours.solve, moves, score)
            theirs += timed(lambda text: peer.mtdf(bitbully.Board(text)), from_zero(moves), score)
        means = " | ".join(f"{1000 * total / len(cases):.3f}" for total in (own, theirs))
        print(f"| {name} | {len(cases)} | {means} | {theirs / own:.1f} |", flush=True)


_TIMER = """
import sys, time, sinkdrop
solver = sinkdrop.Solver(book=False)
solver.solve("2416615552")
for line in sys.stdin:
    solver.reset()
    start = time.process_time()
    scores = [solver.solve(moves) for moves in line.split()]
    print(time.process_time() - start, *scores, flush=True)
"""


@main.command()
@folder_argument
@click.argument("clone", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--hardest", default=HARDEST, help="How many positions of L1_R3.")
@click.option("--sets", default=",".join(SETS), help="Which sets, with commas between.")
def against(folder: Path, clone: Path, hardest: int, sets: str) -> None:
    """CPU time as a share of that of the version in CLONE, the two taking turns."""
    start = partial(Popen, [sys.executable, "-P", "-c", _TIMER], stdin=PIPE, stdout=PIPE, bufsize=0)
    with start() as ours, start(env=os.environ | {"PYTHONPATH": str(clone / "src")}) as theirs:
        for name in sets.split(","):
            cases = read(folder, name)[: hardest if name == "L1_R3" else None]
            runs = [[case] for case in cases] if name in RESET_BETWEEN else [cases] * 3
            seconds = dict.fromkeys((ours, theirs), 0.0)
            for run, timer in product(runs, seconds):
                timer.stdin.write(" ".join(moves for moves, _ in run).encode() + b"\n")
                took, *scores = timer.stdout.readline().split()
                assert list(map(int, scores)) == [score for _, score in run]
                seconds[timer] += float(took)
            print(f"{name}: {seconds[ours] / seconds[theirs]:.2f}", flush=True)


@main.command()
@folder_argument
@click.option("--rounds", default=15, help="The quickest of this many is given.")
@click.option("--sets", default="L3_R1,L2_R1", help="Which sets, with commas between.")
def many(folder: Path, rounds: int, sets: str) -> None:
    """Wall time for a whole set with empty tables, the two taking turns."""
    ours, peer = Solver(book=False), bitbully.BitBully(opening_book=None)
    list(ours.solve_all(["2416615552"]))
    print("| Set | solve_all, ms | BitBully, ms | Times as fast |\n|---|--:|--:|--:|")
    for name in sets.split(","):
        positions, scores = zip(*read(folder, name), strict=True)
        their_positions, own, theirs = list(map(from_zero, positions)), [], []
        for _ in range(rounds):
            ours.reset()
            own.append(timed(lambda x: tuple(ours.solve_all(x)), positions, scores, perf_counter))
            peer.reset_transposition_table()
            theirs.append(timed(partial(solve_each, peer), their_positions, scores, perf_counter))
        means = " | ".join(f"{1000 * min(each) / len(scores):.4f}" for each in (own, theirs))
        print(f"| {name} | {means} | {min(theirs) / min(own):.1f} |", flush=True)


def solve_each(peer: bitbully.BitBully, positions: list[str]) -> tuple[int, ...]:
    return tuple(peer.mtdf(bitbully.Board(moves)) for moves in positions)


@main.command()
@folder_argument
def boards(folder: Path) -> None:
    """CPU time with one thread, no book and an empty table. BitBully's unit is timed in between."""
    peer, units = bitbully.BitBully(opening_book=None), read(folder, "L2_R2")
    Solver(book=False).solve("2416615552")
    print("| Board | Sinkdrop, ms | The unit, ms | c4, ms | Times as fast |\n|---|--:|--:|--:|--:|")
    for board, c4 in C4_UNITS.items():
        ours = Solver(book=False, columns=board.columns, rows=board.rows)
        cases, own, unit = read(folder, str(board)), 0.0, 0.0
        peer.reset_transposition_table()
        for number, (moves, score) in enumerate(cases):
            ours.reset()
            own += timed(ours.solve, moves, score) * 1000 / len(cases)
            positions, scores = zip(*units[number :: len(cases)], strict=True)
            seconds = timed(partial(solve_each, peer), list(map(from_zero, positions)), scores)
            unit += seconds * 1000 / len(units)
        figures = " | ".join(f"{each:.1f}" for each in (own, unit, c4 * unit, c4 * unit / own))
        print(f"| {board.columns}×{board.rows} | {figures} |", flush=True)


@main.command()
def empty() -> None:
    """Searches each empty board but the standard one, and stops at the first wrong result."""
    for board in BOARDS:
        if board.booked and board != Board():
            start = time.process_time()
            score = Solver(book=False, columns=board.columns, rows=board.rows).solve("")
            if (score > 0) - (score < 0) != RESULTS[board]:
                raise click.ClickException(f"The empty {board} board does not score {score}.")
            print(f"{board}: {score}, in {time.process_time() - start:.1f} s", flush=True)


@main.command()
@folder_argument
@click.option("--limit", default=HARDEST, help="How many positions of L1_R3.")
def threads(folder: Path, limit: int) -> None:
    """Wall time, the two solvers taking turns on each position with empty tables."""
    seconds = {Solver(book=False, threads=count): 0.0 for count in (1, 2)}
    Solver(book=False).solve("2416615552")
    for moves, score in read(folder, "L1_R3")[:limit]:
        for solver in seconds:
            solver.reset()
            seconds[solver] += timed(solver.solve, moves, score, perf_counter)
    one, two = seconds.values()
    print(f"One thread {one:.1f} s, two threads {two:.1f} s: {one / two:.2f} times as fast")


@main.command()
@folder_argument
@click.option("--fresh", default=2000, help="How many random positions, searched and in the book.")
@click.option("--seed", default=0)
def check(folder: Path, fresh: int, seed: int) -> None:
    """Stops at the first wrong score."""
    solver, oracle, rng = Solver(book=False), bitbully.BitBully(), Random(seed)
    for name in SETS:
        cases = read(folder, name)
        seconds = sum(timed(solver.solve, moves, score) for moves, score in cases)
        print(f"{name}: all {len(cases)} right, in {seconds:.1f} s", flush=True)
    for label, solve, plies in (
        ("searched", solver.solve, range(10, 40)),
        ("in the book", lambda moves: opening_book().get(Position.parse(moves)), range(7, 9)),
    ):
        for _ in range(fresh):
            moves = random_position(rng, rng.choice(plies))
            timed(solve, moves, oracle.mtdf(bitbully.Board(from_zero(moves))))
        print(f"Random positions {label}: all {fresh} agree with BitBully", flush=True)


if __name__ == "__main__":
    main()
