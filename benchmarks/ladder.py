"""Opponents under any house rules, or with --balance the opener against the other seat."""

import argparse
from itertools import pairwise

from sinkdrop import LEVELS, OPPONENTS, SinkdropError
from sinkdrop.arena import Tournament, play, report_on, roster
from sinkdrop.arena.report import interval


def match(levels, arguments):
    options = dict(option.split("=", 1) for option in arguments.option)
    tournament = Tournament(
        roster(levels).entrants, arguments.game, options, arguments.games, arguments.seed
    )
    return report_on(tournament, play(tournament, arguments.jobs))


def describe(tally):
    low, high = interval(tally.wins + tally.draws / 2, tally.games)
    results = f"{tally.wins}-{tally.draws}-{tally.losses}"
    return f"{results}, {tally.score:.1%} of points ({low:.1%} to {high:.1%})"


def rung(lower, higher, arguments):
    report = match((higher, lower), arguments)
    standing = next(standing for standing in report.standings if standing.name == higher)
    different = len({result.fingerprint for result in report.results})
    return (
        f"{higher} over {lower}: {describe(standing.tally)}; {different} different games; "
        f"{standing.mean_ms:.1f} ms a move, slowest {standing.slowest_ms:.0f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("-o", "--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument(
        "--levels", nargs="+", choices=OPPONENTS, default=LEVELS, help="lowest first"
    )
    parser.add_argument("--balance", action="store_true", help="play hard against itself")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    try:
        if arguments.balance:
            print(f"seat 0 over seat 1: {describe(match(('hard', 'hard'), arguments).seat_0)}")
        else:
            for lower, higher in pairwise(arguments.levels):
                print(rung(lower, higher, arguments), flush=True)
    except SinkdropError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
