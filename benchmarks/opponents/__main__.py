"""The ladder of opponents: measure it, or tune it and write the figures to `bots/strength.json`."""

import argparse
import json
from itertools import accumulate, pairwise
from math import sqrt
from pathlib import Path
from statistics import mean, median, stdev

from benchmarks.opponents.beginners import BEGINNERS
from benchmarks.opponents.games import (
    GAMES,
    ON_OTHER_SEAS,
    gap,
    opponent,
    share,
    shots,
    shots_fired,
)
from benchmarks.opponents.offers import offered, players
from benchmarks.opponents.tuning import SPANS, tuned
from sinkdrop import OPPONENTS
from sinkdrop.bots import strength

FIGURES = Path(strength.__file__).with_suffix(".json")
FIRST_RATING, SMALLEST_GAP = 400, 10


def stored(name, field):
    return json.loads(FIGURES.read_text())[name][field]


def store(name, field, values, span=slice(None)):
    figures = json.loads(FIGURES.read_text())
    figures[name][field][span] = values
    rows = (f'  "{game}": {json.dumps(row)}' for game, row in figures.items())
    FIGURES.write_text("{\n" + ",\n".join(rows) + "\n}\n")


def tune(name, arguments):
    """Fit the skills."""
    span = SPANS[arguments.span]
    start = stored(name, "skills")[span]
    for steps, skills in tuned(name, OPPONENTS[span], start, arguments.games, arguments.rounds):
        print(name, [round(step) for step in steps], "->", skills, flush=True)
        store(name, "skills", skills, span)


def steps(name, arguments):
    """Each opponent's share of the points against the one below."""
    for rung, (low, high) in enumerate(pairwise(OPPONENTS)):
        if high not in arguments.only:
            continue
        taken = share(name, opponent(high, name), opponent(low, name), arguments.games)
        print(f"{name}: {high} over {low}: {taken:.1%}", flush=True)
        if arguments.anchor:
            gaps = [above - below for below, above in pairwise(stored(name, "ratings"))]
            if gaps[rung]:  # opponents who share a rating go on sharing it
                gaps[rung] = max(round(gap(taken, arguments.games)), SMALLEST_GAP)
            store(name, "ratings", list(accumulate(gaps, initial=FIRST_RATING)))


def solitaire(name, arguments):
    """The turns that each needs to sink a uniform fleet, up to `hard`."""
    for key in OPPONENTS[SPANS["lower"]]:
        counts = [shots(name, opponent(key, name), number) for number in range(arguments.games)]
        print(f"{key}: {mean(counts):.2f} ± {stdev(counts) / sqrt(len(counts)):.2f}", flush=True)


def beginners(name, arguments):
    """Each scripted beginner's wins up the ladder, until they are too few to fall far."""
    for kind, beginner in BEGINNERS.items():
        rates = []
        for key in OPPONENTS:
            rates.append(share(name, beginner, opponent(key, name), arguments.games, draw=0))
            if rates[-1] < 0.2:
                break
        print(f"{name}: {kind}: {', '.join(f'{rate:.1%}' for rate in rates)}", flush=True)


def length(name, arguments):
    """The shots that each scripted beginner takes in a game against the first opponent."""
    first = opponent(OPPONENTS[0], name)
    for kind, beginner in BEGINNERS.items():
        fired = [shots_fired(name, beginner, first, number) for number in range(arguments.games)]
        print(f"{name}: {kind}: a median of {median(fired):.0f} shots", flush=True)


def offers(name, arguments):
    """Whether the suggestions find each simulated player an even match."""
    for kind, player in players(name).items():
        matched, rate = offered(name, player, arguments.games)
        print(f"{name}: {kind}: matched in {matched:.0%} of careers, wins {rate:.0%}", flush=True)


def main():
    jobs = {job.__name__: job for job in (steps, solitaire, beginners, length, offers, tune)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("game", choices=GAMES + ON_OTHER_SEAS)
    parser.add_argument("--games", type=int, default=400, help="for each pairing")
    parser.add_argument("--only", nargs="+", default=OPPONENTS, help="steps: just up to these")
    parser.add_argument("--anchor", action="store_true", help="steps: store them as the ratings")
    parser.add_argument("--span", choices=SPANS, default="lower", help="tune: which opponents")
    parser.add_argument("--rounds", type=int, default=5, help="tune: how many times to adjust")
    arguments = parser.parse_args()
    if arguments.game not in GAMES and (arguments.anchor or arguments.job == "tune"):
        parser.error("Every sea uses the full sea's skills and ratings, so fit them there.")
    jobs[arguments.job](arguments.game, arguments)


if __name__ == "__main__":
    main()
