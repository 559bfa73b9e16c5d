"""Checks every puzzle by another method, and has opponents of each strength try them.

python -m benchmarks.puzzles [GAME ...]
"""

import sys
from importlib.resources import files
from statistics import mean

import sinkdrop
from sinkdrop.puzzles.collection import PUZZLE_GAMES
from sinkdrop.puzzles.puzzle import DIFFICULTIES, Puzzle
from tests.puzzles.proofs import PROOFS

_OPPONENTS = sinkdrop.OPPONENTS[1::3]


def solves(opponent: str, puzzle: Puzzle) -> bool:
    """Whether it finds every move that a player is asked for."""
    player = sinkdrop.bot(opponent, seed=0)
    for step in range(puzzle.steps):
        move = player.choose(puzzle.at(step).view(puzzle.seat))
        if move in puzzle.wrong[step] if puzzle.wrong else move not in puzzle.solution:
            return False
    return True


def main() -> None:
    data = files("sinkdrop.puzzles") / "data"
    print(f"The data takes {sum(len(each.read_bytes()) for each in data.iterdir()):,} bytes.")
    for game in sys.argv[1:] or PUZZLE_GAMES:
        puzzles = sinkdrop.puzzles(game)
        for puzzle in puzzles:
            PROOFS[game](puzzle)
        print(f"\n{game}: all {len(puzzles):,} confirmed. Solved, by difficulty:\n")
        print("| Opponent |", " | ".join(map(str, DIFFICULTIES)), "|\n|---|" + "--:|" * 5)
        for opponent in _OPPONENTS:
            shares = (
                mean(solves(opponent, each) for each in puzzles if each.difficulty == difficulty)
                for difficulty in DIFFICULTIES
            )
            print(f"| `{opponent}` |", " | ".join(f"{x:.0%}" for x in shares), "|", flush=True)


if __name__ == "__main__":
    main()
