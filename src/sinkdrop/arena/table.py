"""A report for the terminal."""

from collections.abc import Iterator

from rich import box
from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from sinkdrop.arena.report import Report, Tally, faults
from sinkdrop.games import GAMES


def as_tables(report: Report) -> Group:
    matches = [_matches(report)] if len(report.matches) > 1 else []
    return Group(Text(title(report)), _standings(report), *matches, *map(Text, _notes(report)))


def title(report: Report) -> str:
    played = len(report.results)
    games = f"{played}" if played == report.planned else f"{played} of {report.planned}"
    plural = "" if report.planned == 1 else "s"
    return f"{GAMES[report.game].title}: {games} game{plural}, seed {report.seed}"


def win_rate(tally: Tally) -> str:
    if not tally.games:
        return "-"
    return f"{tally.win_rate:.1%} ({100 * tally.low:.0f}-{100 * tally.high:.0f})"


def _standings(report: Report) -> Table:
    effort = "Shots" if GAMES[report.game].family == "battleship" else "Moves"
    figures = (
        "Elo",
        "W-D-L",
        "Win rate\n(95% range)",
        f"{effort}\nto win",
        "ms a\nmove",
        "Slowest",
    )
    table = _table(("Bot",), figures)
    for row in report.standings:
        measures = (row.to_win, row.mean_ms, row.slowest_ms)
        shown = ("-" if measure is None else f"{measure:.1f}" for measure in measures)
        table.add_row(Text(row.name), f"{row.rating:+}", *_results(row.tally), *shown)
    return table


def _matches(report: Report) -> Table:
    table = _table(("Bot", "Against"), ("W-D-L", "Win rate (95% range)"))
    for match in report.matches:
        table.add_row(Text(match.name), Text(match.opponent), *_results(match.tally))
    return table


def _table(names: tuple[str, ...], figures: tuple[str, ...]) -> Table:
    return Table(
        *(Column(heading, overflow="fold") for heading in names),
        *(Column(heading, justify="right", no_wrap=True) for heading in figures),
        box=box.SIMPLE_HEAD,
        pad_edge=False,
    )


def _results(tally: Tally) -> tuple[str, str]:
    return f"{tally.wins}-{tally.draws}-{tally.losses}", win_rate(tally)


def _notes(report: Report) -> Iterator[str]:
    seat = report.seat_0
    yield f"Seat 0 won {seat.wins}, drew {seat.draws} and lost {seat.losses}."
    for name, reason, count, first in faults(report):
        yield f"{name} forfeited {count} ({reason}). In game {first.number}, {first.fault}"
    played_out = [result.fingerprint for result in report.results if not result.fault]
    if 2 * len(set(played_out)) < len(played_out):
        yield (
            f"Only {len(set(played_out))} of the games differ, so the ranges are too narrow. "
            "Vary them with --opening 2."
        )
