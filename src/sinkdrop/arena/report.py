"""The figures of a tournament, finished or not."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean
from typing import Any, NamedTuple, Self

from sinkdrop.arena.statistics import interval, ratings
from sinkdrop.arena.tournament import Notice, Tournament
from sinkdrop.arena.umpire import Result
from sinkdrop.games.game import FORFEITS, rules_named


@dataclass(frozen=True)
class Tally:
    """One side's results. Rates are from 0 to 1, and `low` and `high` bound the win rate."""

    games: int
    wins: int
    draws: int
    losses: int
    win_rate: float
    low: float
    high: float
    score: float
    """The share of the points, where a draw earns half a win."""

    @classmethod
    def of(cls, seats: Sequence[tuple[Result, int]]) -> Self:
        games = len(seats)
        wins = sum(result.winner == seat for result, seat in seats)
        draws = sum(result.winner is None for result, _ in seats)
        rate, score = wins / (games or 1), (wins + draws / 2) / (games or 1)
        shares = (round(share, 4) for share in (rate, *interval(wins, games), score))
        return cls(games, wins, draws, games - wins - draws, *shares)


@dataclass(frozen=True)
class Standing:
    name: str
    rating: int
    tally: Tally
    to_win: float | None
    """Mean shots, or in Connect 4 moves, in the games that it won on the board."""
    mean_ms: float | None
    slowest_ms: float | None
    forfeits: int


@dataclass(frozen=True)
class Match:
    name: str
    opponent: str
    tally: Tally


@dataclass(frozen=True)
class Report:
    game: str
    options: dict[str, Any]
    """Those that were chosen."""
    seed: int
    planned: int
    standings: list[Standing]
    """Best first."""
    matches: list[Match]
    seat_0: Tally
    results: list[Result]
    left_out: tuple[Notice, ...] = ()
    warnings: tuple[Notice, ...] = ()
    ignored: tuple[str, ...] = ()


class Fault(NamedTuple):
    """One bot's forfeits for one reason."""

    name: str
    games: int
    presumed: int
    first: Result


def report_on(tournament: Tournament, finished: Iterable[Result]) -> Report:
    results = sorted(finished, key=lambda result: result.number)
    names = [entrant.name for entrant in tournament.entrants]
    seats = {name: [(r, r.names.index(name)) for r in results if name in r.names] for name in names}
    matches = [
        Match(name, other, Tally.of([each for each in seats[name] if other in each[0].names]))
        for name, other in combinations(names, 2)
    ]
    rated = ratings(names, _points(matches))
    ranked = sorted(names, key=lambda name: -round(rated[name]))
    rules = rules_named(tournament.game).configure(tournament.options)
    return Report(
        rules.name,
        {name: rules.options[name] for name in tournament.options},
        tournament.seed,
        tournament.total,
        [_standing(name, rated[name], seats[name]) for name in ranked],
        matches,
        Tally.of([(result, 0) for result in results]),
        results,
        tournament.left_out,
        tournament.warnings,
        tournament.ignored,
    )


def cross_table(report: Report) -> dict[tuple[str, str], Tally]:
    """Each bot's results against each other that it has met."""
    seats = defaultdict(list)
    for result in report.results:
        seats[result.names].append((result, 0))
        seats[result.names[1], result.names[0]].append((result, 1))
    return {pair: Tally.of(games) for pair, games in seats.items()}


def faults(report: Report) -> list[Fault]:
    lost = defaultdict(list)
    for result in report.results:
        if result.fault:
            lost[result.names[result.winner == 0], result.reason].append(result)
    return [
        Fault(name, len(games), sum(game.presumed for game in games), min(games, key=_presumed))
        for (name, _), games in lost.items()
    ]


def _presumed(result: Result) -> bool:
    return result.presumed


def _points(matches: list[Match]) -> dict[tuple[str, str], float]:
    points = {}
    for match in matches:
        points[match.name, match.opponent] = match.tally.wins + match.tally.draws / 2
        points[match.opponent, match.name] = match.tally.losses + match.tally.draws / 2
    return points


def _standing(name: str, rating: float, seats: list[tuple[Result, int]]) -> Standing:
    efforts = [
        result.efforts[seat]
        for result, seat in seats
        if result.winner == seat and result.reason not in ("resigned", *FORFEITS)
    ]
    clocks = [result.clocks[seat] for result, seat in seats]
    moves = sum(clock.moves for clock in clocks)
    return Standing(
        name,
        round(rating),
        Tally.of(seats),
        to_win=round(fmean(efforts), 2) if efforts else None,
        mean_ms=round(1000 * sum(clock.total for clock in clocks) / moves, 3) if moves else None,
        slowest_ms=round(1000 * max(clock.slowest for clock in clocks), 3) if moves else None,
        forfeits=sum(bool(result.fault) and result.winner != seat for result, seat in seats),
    )
