"""A report as a file: JSON, CSV, an HTML page or an SVG chart."""

import json
from dataclasses import asdict
from typing import Any

from sinkdrop.arena.accuracy import Accuracy
from sinkdrop.arena.report import Match, Report, Standing
from sinkdrop.arena.shooting import Shooting, binned
from sinkdrop.games import loads
from sinkdrop.games.text import csv_text

_RESULT_FIELDS = ("number", "names", "winner", "reason", "scores", "efforts", "fault", "presumed")


def as_json(report: Report) -> str:
    document = {
        "game": report.game,
        "options": report.options,
        "seed": report.seed,
        "planned": report.planned,
        "played": len(report.results),
        "standings": [_flat(standing) for standing in report.standings],
        "matches": [_flat(match) for match in report.matches],
        "shooting": [asdict(row) for row in report.shooting],
        "accuracy": [asdict(row) for row in report.accuracy],
        "seat_0": asdict(report.seat_0),
        "left_out": [notice._asdict() for notice in report.left_out],
        "warnings": [notice._asdict() for notice in report.warnings],
        "ignored": report.ignored,
        "games": [{f: getattr(result, f) for f in _RESULT_FIELDS} for result in report.results],
    }
    return json.dumps(document, indent=2) + "\n"


def as_csv(report: Report) -> str:
    tables = filter(None, (report.standings, report.measures))
    rows = [_flat(*parts) for parts in zip(*tables, strict=True)]
    return csv_text([rows[0], *(row.values() for row in rows)], "\n")


def as_cross_table(report: Report) -> str:
    """CSV with the row's share of the points against the column, best bot first."""
    scores = {pair: tally.score for pair, tally in report.cross_table().items()}
    names = [standing.name for standing in report.standings]
    rows = ([name, *(scores.get((name, other)) for other in names)] for name in names)
    return csv_text([["name", *names], *rows], "\n")


def as_html(report: Report) -> str:
    """One file, which needs no script and fetches nothing."""
    return _render("report.html", report=report, loads=loads)


def as_chart(report: Report) -> str:
    """An SVG with a bar for each bot's win rate, and a whisker for its 95% interval.

    For bots that played alone, it has a histogram of each one's shots.
    """
    return _render("histogram.svg" if report.shooting else "chart.svg", report=report)


def _render(template: str, **values: object) -> str:
    import jinja2  # Most runs save neither, and start sooner without it.

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("sinkdrop.arena"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return templates.get_template(template).render(values, binned=binned)


def _flat(*parts: Standing | Match | Shooting | Accuracy) -> dict[str, Any]:
    """The fields as one row, with a tally's in the tally's place, and without a histogram."""
    flat: dict[str, Any] = {}
    for part in parts:
        for name, value in asdict(part).items():
            flat |= value if name == "tally" else {name: value}
    flat.pop("histogram", None)
    return flat
