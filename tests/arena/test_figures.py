import csv
import json
from xml.etree import ElementTree

import pytest

from sinkdrop.arena import Result, Tournament, report_on
from sinkdrop.arena.exports import as_chart, as_cross_table, as_csv, as_json
from sinkdrop.arena.report import interval, ratings
from sinkdrop.arena.running import Archive
from sinkdrop.arena.tournament import Entrant
from sinkdrop.arena.umpire import Clock
from sinkdrop.games.text import csv_text

AWKWARD = '<b>&"[red],'


@pytest.fixture
def report():
    names = ("a", AWKWARD)
    quick, slow, unused = Clock().after(0.001), Clock().after(0.003), Clock()
    results = [
        Result(2, names[::-1], 1, "line", (0, 4), (6, 6), (quick, slow), None, "two", b"2"),
        Result(1, names, 0, "line", (4, 0), (9, 8), (quick, quick), None, "one", b"1"),
        Result(3, names, None, "full-board", (0, 0), (21, 21), (unused,) * 2, None, "three", b"3"),
        Result(4, names[::-1], 1, "timeout", (0, 0), (0, 0), (unused,) * 2, "slow", "four", b"4"),
    ]
    return report_on(Tournament(tuple(Entrant(name, "easy") for name in names), games=6), results)


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_wilson_intervals(wins, games, expected):
    assert interval(wins, games) == pytest.approx(expected, abs=1e-4)


def test_ten_to_one_is_400_elo():
    odds = {("a", "b"): 10, ("b", "c"): 10, ("a", "c"): 100}
    points = {pair: 100 * ratio - 0.5 for pair, ratio in odds.items()}
    points |= {pair[::-1]: 100 - 0.5 for pair in odds}
    assert ratings("abc", points) == pytest.approx({"a": 400, "b": 0, "c": -400}, abs=0.01)


def test_an_unbeaten_bot_has_a_finite_rating():
    assert ratings("ab", {("a", "b"): 49.5}) == pytest.approx({"a": 400, "b": -400}, abs=0.01)


def test_the_figures(report):
    document = json.loads(as_json(report))
    assert (document["planned"], document["played"]) == (6, 4)
    assert [game["number"] for game in document["games"]] == [1, 2, 3, 4]
    assert document["standings"][0] == {
        "name": "a",
        "rating": 120,
        "games": 4,
        "wins": 3,
        "draws": 1,
        "losses": 0,
        "win_rate": 0.75,
        "low": 0.3006,
        "high": 0.9544,
        "score": 0.875,
        "to_win": 7.5,
        "mean_ms": 2.0,
        "slowest_ms": 3.0,
        "forfeits": 0,
    }
    assert document["standings"][1]["forfeits"] == 1
    assert (document["seat_0"]["wins"], document["seat_0"]["losses"]) == (1, 2)


def test_a_name_stays_text_in_the_csv_and_the_chart(report):
    assert [row["name"] for row in csv.DictReader(as_csv(report).splitlines())] == ["a", AWKWARD]
    assert AWKWARD in [shape.text for shape in ElementTree.fromstring(as_chart(report)).iter()]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_no_name_is_a_formula_in_a_spreadsheet(name):
    report = report_on(Tournament((Entrant(name, "easy"), Entrant("b", "easy"))), [])
    assert as_csv(report).splitlines()[1].startswith(f"'{name},0,")
    assert as_cross_table(report).splitlines()[:2] == [f"name,'{name},b", f"'{name},,"]


def test_a_name_is_one_cell_and_no_formula_where_a_semicolon_splits_cells():
    assert csv_text([["a;=1+1", -1]], "\n") == '"a;\'=1+1",-1\n'


def test_a_record_never_replaces_a_different_one(report, tmp_path):
    archive, result = Archive({}, tmp_path), report.results[0]
    for each in (result, result, result._replace(record="another")):
        archive.keep_record(each)
    assert {path.name: path.read_text().splitlines()[-1] for path in tmp_path.iterdir()} == {
        "0001-a-vs-b-red-.txt": "one",
        "0001-a-vs-b-red-.1.txt": "another",
    }
