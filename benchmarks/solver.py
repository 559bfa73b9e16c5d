"""The Connect 4 solver against BitBully, on Pascal Pons's test positions.

    python -m benchmarks.solver speed FOLDER     # one thread each, no books
    python -m benchmarks.solver threads FOLDER   # two threads against one; needs two idle cores
    python -m benchmarks.solver check FOLDER     # every score, then fresh positions and the book

FOLDER holds the files Test_L1_R1 to Test_L3_R1, or a folder `connect4` that does.
"""

import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import bitbully
import click

from sinkdrop import Solver
from sinkdrop.engines.connect4 import Position, opening_book

SETS = ("L3_R1", "L2_R1", "L1_R1", "L2_R2", "L1_R2", "L1_R3")
RESET_BETWEEN = ("L1_R2", "L1_R3")
HARDEST = 50

folder_argument = click.argument(
    "folder", type=click.Path(exists=True, file_okay=False, path_type=Path)
)


def read(folder: Path, name: str) -> list[tuple[str, int]]:
    path = next(folder.rglob(f"Test_{name}"), None)
    if path is None:
        raise click.ClickException(f"{folder} holds no file Test_{name}.")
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


def timed(solve: Callable[[str], int], moves: str, score: int, clock=time.process_time) -> float:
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
            seconds[solver] += timed(solver.solve, moves, score, time.perf_counter)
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
