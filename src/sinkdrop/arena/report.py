"""The figures of a tournament, finished or not, and the words that every form of report shares."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import inf, log10, sqrt
from statistics import NormalDist, fmean, geometric_mean
from typing import Any, NamedTuple, Self

from sinkdrop.arena.accuracy import Accuracy
from sinkdrop.arena.shooting import Shooting
from sinkdrop.arena.tournament import Notice, Tournament
from sinkdrop.arena.umpire import Result
from sinkdrop.games import GAMES
from sinkdrop.games.game import FORFEITS, rules_named
from sinkdrop.games.terms import Family

_Z = NormalDist().inv_cdf(0.975)
_MOST_ROUNDS = 20_000
_SETTLED = 1e-7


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

    @property
    def record_text(self) -> str:
        return f"{self.wins}-{self.draws}-{self.losses}"

    @property
    def win_rate_text(self) -> str:
        if not self.games:
            return "-"
        return f"{self.win_rate:.1%} ({100 * self.low:.0f}-{100 * self.high:.0f})"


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

    @property
    def measures_text(self) -> list[str]:
        figures = (self.to_win, self.mean_ms, self.slowest_ms)
        return ["-" if figure is None else f"{figure:.1f}" for figure in figures]


@dataclass(frozen=True)
class Match:
    name: str
    opponent: str
    tally: Tally


class Fault(NamedTuple):
    """One bot's forfeits for one reason."""

    name: str
    games: int
    presumed: int
    first: Result

    def __str__(self) -> str:
        count = f"{self.name} forfeited {self.games} ({self.first.reason})"
        if self.presumed:
            count += f", {self.presumed} of them unasked, having always failed there"
        return f"{count}. In game {self.first.number}, {self.first.fault}"


@dataclass(frozen=True)
class Report:
    game: str
    options: dict[str, Any]
    """Those that were chosen."""
    seed: int
    planned: int
    standings: list[Standing]
    """Best first. Bots that played alone have `shooting` instead, and no matches."""
    matches: list[Match]
    seat_0: Tally
    results: list[Result]
    left_out: tuple[Notice, ...] = ()
    warnings: tuple[Notice, ...] = ()
    ignored: tuple[str, ...] = ()
    shooting: Sequence[Shooting] = ()
    """Best first."""
    accuracy: Sequence[Accuracy] = ()
    """In the order of the standings."""

    @property
    def measures(self) -> Sequence[Shooting | Accuracy]:
        """Whichever was asked for."""
        return self.shooting or self.accuracy

    @property
    def title(self) -> str:
        played, planned, unit = len(self.results), self.planned, "game"
        if self.shooting:  # every shooter meets the same fleets
            played = min(each.games for each in self.shooting)
            planned, unit = planned // len(self.shooting), "fleet"
        count = f"{played}" if played == planned else f"{played} of {planned}"
        plural = "" if planned == 1 else "s"
        return f"{GAMES[self.game].title}: {count} {unit}{plural}, seed {self.seed}"

    @property
    def effort(self) -> str:
        """What `Standing.to_win` counts."""
        return "Shots" if GAMES[self.game].family == Family.BATTLESHIP else "Moves"

    def remarks(self) -> Iterator[str]:
        seat = self.seat_0
        if self.standings:
            yield f"Seat 0 won {seat.wins}, drew {seat.draws} and lost {seat.losses}."
        if any(each.unsolved for each in self.accuracy):
            yield "On a board this large, the solver cannot judge a game's early moves in time."
        played_out = [result.fingerprint for result in self.results if not result.fault]
        if 2 * (different := len(set(played_out))) < len(played_out):
            has_openings = GAMES[self.game].family == Family.CONNECT4
            advice = " Vary them with --opening 2." if has_openings else ""
            yield f"Only {different} of the games differ, so the ranges are too narrow.{advice}"
        if self.ignored:
            yield f"Not taken for bots: {', '.join(self.ignored)}."

    def cross_table(self) -> dict[tuple[str, str], Tally]:
        """Each bot's results against each other that it has met."""
        seats = defaultdict(list)
        for result in self.results:
            seats[result.names].append((result, 0))
            seats[result.names[1], result.names[0]].append((result, 1))
        return {pair: Tally.of(games) for pair, games in seats.items()}

    def faults(self) -> Iterator[Fault]:
        lost = defaultdict(list)
        for result in self.results:
            if result.fault:
                lost[result.names[result.winner == 0], result.reason].append(result)
        for (name, _), games in lost.items():
            first = min(games, key=lambda game: game.presumed)
            yield Fault(name, len(games), sum(game.presumed for game in games), first)


def report_on(tournament: Tournament, finished: Iterable[Result]) -> Report:
    results = sorted(finished, key=lambda result: result.number)
    names = [] if tournament.alone else [entrant.name for entrant in tournament.entrants]
    seats = {name: [(r, r.names.index(name)) for r in results if name in r.names] for name in names}
    matches = [
        Match(name, other, Tally.of([each for each in seats[name] if other in each[0].names]))
        for name, other in combinations(names, 2)
    ]
    rated = ratings(names, _points(matches)) if names else {}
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
        _shooting(tournament, results) if tournament.alone else (),
        [
            Accuracy.of(name, (result.judged[seat] for result, seat in seats[name]))
            for name in ranked
            if tournament.accuracy
        ],
    )


def _shooting(tournament: Tournament, results: list[Result]) -> list[Shooting]:
    games = {name: [r for r in results if r.names[0] == name] for (name, _), _ in tournament.pairs}
    rows = (
        Shooting.of(name, len(own), [result.efforts[0] for result in own if result.winner == 0])
        for name, own in games.items()
    )
    return sorted(rows, key=lambda row: row.mean or inf)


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


def interval(successes: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate, which stays sound at 0% and 100%."""
    if not trials:
        return 0.0, 1.0
    middle = (successes + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * sqrt(successes * (1 - successes / trials) + _Z**2 / 4) / (trials + _Z**2)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def ratings(names: Sequence[str], points: Mapping[tuple[str, str], float]) -> dict[str, float]:
    """Bradley–Terry strengths on the Elo scale, averaging 0.

    `points[a, b]` is what `a` scored against `b`. Every pair is credited with one extra draw,
    so that a bot that never loses still has a rating.
    """
    rivals = {name: [other for other in names if other != name] for name in names}
    won = {(a, b): points.get((a, b), 0) + 0.5 for a in names for b in rivals[a]}
    strength = dict.fromkeys(names, 1.0)
    for _ in range(_MOST_ROUNDS):
        before = strength
        strength = {
            a: sum(won[a, b] for b in rivals[a])
            / sum((won[a, b] + won[b, a]) / (before[a] + before[b]) for b in rivals[a])
            for a in names
        }
        mean = geometric_mean(strength.values())
        strength = {name: value / mean for name, value in strength.items()}
        if all(abs(strength[name] / before[name] - 1) < _SETTLED for name in names):
            break
    return {name: 400 * log10(value) for name, value in strength.items()}
