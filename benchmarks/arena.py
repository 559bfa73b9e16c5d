"""The whole `sinkdrop arena` command, start-up included, on one core and on two."""

import argparse
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median


def timed(games, jobs):
    command = [sys.executable, "-m", "sinkdrop", "arena", "normal", "easy", "--game", "power-chips"]
    command += ["--games", str(games), "--jobs", str(jobs), "--json", "-"]
    began = time.perf_counter()
    done = subprocess.run(command, capture_output=True, check=True)
    return time.perf_counter() - began, json.loads(done.stdout)["games"]


def one_round(games):
    """Seconds on one core, on two, and for the peer: two separate runs of half the games each."""
    (alone, results), (shared, same_results) = timed(games, 1), timed(games, 2)
    if results != same_results:
        raise SystemExit("One core and two gave different results.")
    with ThreadPoolExecutor(2) as pool:
        apart = max(seconds for seconds, _ in pool.map(timed, [games // 2] * 2, [1, 1]))
    print(
        f"one core {alone:.1f} s, two {shared:.1f} s, two separate runs {apart:.1f} s", flush=True
    )
    return alone / shared, alone / apart


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    rounds = [one_round(arguments.games) for _ in range(arguments.rounds)]
    shared, apart = map(median, zip(*rounds, strict=True))
    print(
        f"Two cores: {shared:.2f} times as fast. Two separate runs, the most to expect: {apart:.2f}"
    )


if __name__ == "__main__":
    main()
