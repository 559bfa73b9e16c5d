"""A report as a file: JSON, CSV, an HTML page or an SVG chart."""

import json
from dataclasses import asdict
from typing import Any

from sinkdrop.arena.report import Match, Report, Standing
from sinkdrop.games import loads
from sinkdrop.games.text import csv_text

_RESULT_FIELDS = ("number", "names", "winner", "reason", "scores", "fault", "presumed")


def as_json(report: Report) -> str:
    document = {
        "game": report.game,
        "options": report.options,
        "seed": report.seed,
        "planned": report.planned,
        "played": len(report.results),
        "standings": [_flat(standing) for standing in report.standings],
        "matches": [_flat(match) for match in report.matches],
        "seat_0": asdict(report.seat_0),
        "left_out": [notice._asdict() for notice in report.left_out],
        "warnings": [notice._asdict() for notice in report.warnings],
        "ignored": report.ignored,
        "games": [{f: getattr(result, f) for f in _RESULT_FIELDS} for result in report.results],
    }
    return json.dumps(document, indent=2) + "\n"


def as_csv(report: Report) -> str:
    rows = [_flat(standing) for standing in report.standings]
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
    """An SVG with a bar for each bot's win rate, and a whisker for its 95% interval."""
    return _render("chart.svg", report=report)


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
    return templates.get_template(template).render(values)


def _flat(row: Standing | Match) -> dict[str, Any]:
    """The row's fields, with its tally's in the tally's place."""
    flat: dict[str, Any] = {}
    for name, value in asdict(row).items():
        flat |= value if name == "tally" else {name: value}
    return flat
