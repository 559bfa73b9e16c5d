"""The whole `sinkdrop arena` command, start-up included, on one core and on two."""

import argparse
import json
import subprocess
import sys
import time


def timed(games, jobs):
    command = [sys.executable, "-m", "sinkdrop", "arena", "normal", "easy", "--game", "power-chips"]
    command += ["--games", str(games), "--jobs", str(jobs), "--json", "-"]
    began = time.perf_counter()
    done = subprocess.run(command, capture_output=True, check=True)
    return time.perf_counter() - began, json.loads(done.stdout)["games"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    games = parser.parse_args().games
    (alone, results), (shared, same_results) = timed(games, 1), timed(games, 2)
    if results != same_results:
        raise SystemExit("One core and two gave different results.")
    print(f"one core:  {alone:.1f} s for {games} games")
    print(f"two cores: {shared:.1f} s, {alone / shared:.2f} times as fast, with the same results")


if __name__ == "__main__":
    main()
