"""A report as tables for the terminal."""

from collections.abc import Iterator
from math import ceil

from rich import box
from rich.console import Group
from rich.markup import escape
from rich.table import Column, Table
from rich.text import Text

from sinkdrop.arena.report import Report
from sinkdrop.arena.shooting import binned

_MOST_MATCHES_LISTED = 6
_NAME_WIDTH, _CELL_WIDTH, _BAR_WIDTH = 18, 4, 16


def as_tables(report: Report, width: int) -> Group:
    tables = [_standings(report)] if report.standings else []
    if report.measures:
        tables.append(_measures(report))
    tables += _histograms(report, max(1, (width - _CELL_WIDTH) // (_BAR_WIDTH + 8)))
    if len(report.matches) > _MOST_MATCHES_LISTED:
        tables += _cross_tables(report, max(1, (width - _NAME_WIDTH - 2) // _CELL_WIDTH))
    elif len(report.matches) > 1:
        tables.append(_matches(report))
    return Group(Text(report.title), *tables, *map(Text, _notes(report)))


def _standings(report: Report) -> Table:
    figures = ("Elo", "W-D-L", "Win rate\n(95% range)", f"{report.effort}\nto win", "ms a\nmove")
    table = _table(("Bot",), (*figures, "Slowest"))
    for row in report.standings:
        results = (f"{row.rating:+}", row.tally.record_text, row.tally.win_rate_text)
        table.add_row(Text(row.name), *results, *row.measures_text)
    return table


def _measures(report: Report) -> Table:
    table = _table(("Bot",), report.measures[0].HEADINGS)
    for row in report.measures:
        table.add_row(Text(row.name), *row.cells)
    return table


def _histograms(report: Report, columns: int) -> Iterator[Table]:
    """Side by side and to one scale, in as many parts as it takes to fit the terminal."""
    bins = binned(report.shooting)
    tallest = max(map(max, bins.values()), default=1)
    for start in range(0, len(report.shooting), columns):
        part = slice(start, start + columns)
        table = _table(("Shots", *(escape(row.name) for row in report.shooting[part])), ())
        for shots, shares in bins.items():
            bars = (
                f"{it:4.0%} {'#' * ceil(_BAR_WIDTH * it / tallest)}" if it else "" for it in shares
            )
            table.add_row(shots, *list(bars)[part])
        yield table


def _matches(report: Report) -> Table:
    table = _table(("Bot", "Against"), ("W-D-L", "Win rate (95% range)"))
    for match in report.matches:
        results = (match.tally.record_text, match.tally.win_rate_text)
        table.add_row(Text(match.name), Text(match.opponent), *results)
    return table


def _cross_tables(report: Report, columns: int) -> Iterator[Table]:
    """In as many parts as it takes to fit the terminal."""
    scores = {pair: f"{100 * tally.score:.0f}" for pair, tally in report.cross_table().items()}
    ranked = list(enumerate((row.name for row in report.standings), 1))
    for start in range(0, len(ranked), columns):
        part = ranked[start : start + columns]
        table = Table(
            Column("% of points v.", max_width=_NAME_WIDTH, no_wrap=True),
            *(Column(str(rank), justify="right", width=_CELL_WIDTH - 1) for rank, _ in part),
            box=box.SIMPLE_HEAD,
            padding=0,
        )
        for rank, name in ranked:
            cells = (scores.get((name, other), "-") for _, other in part)
            table.add_row(Text(f"{rank:2} {name}"), *cells)
        yield table


def _table(names: tuple[str, ...], figures: tuple[str, ...]) -> Table:
    return Table(
        *(Column(heading, overflow="fold") for heading in names),
        *(Column(heading, justify="right", no_wrap=True) for heading in figures),
        box=box.SIMPLE_HEAD,
        pad_edge=False,
        collapse_padding=True,
    )


def _notes(report: Report) -> Iterator[str]:
    yield from report.remarks()
    yield from map(str, report.faults())
    yield from (f"{notice.name} was left out: {notice.cause}" for notice in report.left_out)
    yield from (f"{notice.name}: {notice.message}" for notice in report.warnings)
