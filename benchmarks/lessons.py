"""Measures how long games are, whether rooms fit their lesson, and whether they stay fair.

python -m benchmarks.lessons [lengths] [classes] [fairness]
"""

import asyncio
import sys
from collections import Counter
from random import Random
from statistics import mean, stdev

import sinkdrop
from sinkdrop.games.battleship.seas import SEAS
from sinkdrop.rooms.lengths import typical_moves
from sinkdrop.rooms.places import MOST_PLAYERS
from sinkdrop.rooms.timetable import MOST_ROUNDS, rounds_for_all_to_meet
from tests.rooms.classroom import Classroom
from tests.rooms.tournament import Tournament

GAMES = ("connect4", "power-chips", "battleship", "power-attacks")
GAMES_MEASURED = 200
SLOWNESS = (0.7, 1.0, 1.5)
"""Of a whole class, against the thinking times that a proposal assumes."""


def moves_in(name: str, options: dict, seed: int) -> int:
    random, game = Random(seed), sinkdrop.new_game(name, seed=seed, **options)
    players = [sinkdrop.bot(random.choice(sinkdrop.OPPONENTS[:6]), seed) for _ in range(2)]
    while not game.outcome:
        game = game.play(players[game.turn].choose(game.view(game.turn)))
    return sum(ply.is_play for ply in game.history)


def lengths() -> None:
    print("| Game | Mean moves | Standard deviation | A proposal assumes |\n|---|--:|--:|--:|")
    quick = [(name, dict(SEAS["quick"].options)) for name in GAMES[2:]]
    for name, options in [*((name, {}) for name in GAMES), *quick]:
        counts = [moves_in(name, options, seed) for seed in range(GAMES_MEASURED)]
        rules = sinkdrop.new_game(name, **options).rules
        figures = (f"{x:.0f}" for x in (mean(counts), stdev(counts), typical_moves(rules)))
        print(f"| {rules.title}{', Quick' * bool(options)} |", " | ".join(figures), "|", flush=True)


def classes() -> None:
    print("| Game | Rounds | Longest, s | Median pupil in a game | Games stopped | Lost on time |")
    print("|---|--:|--:|--:|--:|--:|")
    for name in GAMES:
        rooms = [Classroom(seed, slowness) for seed, slowness in enumerate(SLOWNESS)]
        reports = [asyncio.run(room.lesson(name, minutes=30)) for room in rooms]
        shares = [f"{report.median_share:.0%}" for report in reports]
        stopped = [f"{1 - _share(r.endings, 'played', 'clock'):.0%}" for r in reports]
        on_time = _share(sum((report.endings for report in reports), Counter()), "clock")
        row = [sinkdrop.new_game(name).rules.title, max(report.rounds for report in reports)]
        row += [max(report.seconds for report in reports), ", ".join(shares), ", ".join(stopped)]
        print("|", " | ".join(map(str, row)), f"| {on_time:.1%} |", flush=True)


def _share(endings: Counter, *kinds: str) -> float:
    return sum(endings[kind] for kind in kinds) / endings.total()


def fairness() -> None:
    """`Tournament` fails if any promise is broken."""
    played, slowest = 0, Counter()
    for players in range(2, MOST_PLAYERS + 1):
        counts = range(1, min(MOST_ROUNDS, rounds_for_all_to_meet(players)) + 1)
        rooms = [("swiss", {"rounds": count}) for count in (None, *counts)]
        for seed, (name, asked) in enumerate([*rooms, ("round-robin", {}), ("open", {})]):
            for churn in (0, 0.5):
                tournament = Tournament(name, players, 100 * players + seed, churn, **asked)
                tournament.play_out(10 if name == "open" else 80)
                slowest[players] = max(slowest[players], tournament.slowest_pairing)
                played += 1
    [(size, seconds)] = slowest.most_common(1)
    print(f"{played:,} rooms were fair. The slowest pairing of 64 took {slowest[64]:.3f} s,")
    print(f"and the slowest of all, in a room that began with {size}, took {seconds:.3f} s.")


if __name__ == "__main__":
    for part in (lengths, classes, fairness):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
