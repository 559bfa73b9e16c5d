"""A teacher's folder of bots."""

import csv
import json
import re
from collections import Counter
from contextlib import closing
from html import unescape
from pathlib import Path

import pytest
from click.testing import CliRunner

from sinkdrop.arena import Tournament, roster
from sinkdrop.arena.umpire import FailureLog, Umpire
from sinkdrop.bots.guests import BotFailure, Guest
from sinkdrop.cli import main

LEFTMOST = "class Bot:\n def choose(self, view): return view.legal_moves[0]\n"
# Programs start far sooner than Python does, so most of the class is written for the shell.
SHELL = """#!/bin/sh
while read -r _; do echo '{"move": "%d"}'; done
"""


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(files):
    for name, source in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(source)
        Path(name).chmod(0o755)


def arena(*arguments):
    return CliRunner().invoke(main, ["arena", *map(str, arguments)])


def test_thirty_bots_end_with_a_true_table():
    write({f"class/pupil {n:02}": SHELL % (1 + n % 7) for n in range(24)})
    write(
        {
            "class/ada.py": LEFTMOST,
            "class/<i>bo.py": LEFTMOST.replace("[0]", "[-1]"),
            "class/typo.py": "def choose(view)\n",
            "class/needy.py": "import not_installed\n",
            "class/hangs.py": "import time\ndef choose(view): time.sleep(99)\n",
            "class/=1+1.py": "def choose(view): return {}['<script>']\n",
            "class/notes.txt": "",
            "class/.hidden.py": "",
        }
    )
    files = ("--json", "all.json", "--cross-table", "cross.csv", "--html", "report.html")
    done = arena("class", "-n", 2, "-j", 1, "--seconds", 1, "--patience", 1, *files)
    assert done.exit_code == 0
    found = json.loads(Path("all.json").read_text())
    left_out = {each["name"]: each["message"] for each in found["left_out"]}
    assert list(left_out) == ["needy", "typo"]
    assert "No module named 'not_installed'" in left_out["needy"]
    assert "line 1" in left_out["typo"]
    assert found["ignored"] == ["notes.txt"]

    standings = {row["name"]: row for row in found["standings"]}
    assert len(standings) == 28
    assert {row["games"] for row in standings.values()} == {54}
    assert {"ada", "<i>bo"} < set(standings)
    assert (standings["hangs"]["forfeits"], standings["hangs"]["wins"]) == (53, 1)
    points = Counter()
    for game in found["games"]:
        for seat, name in enumerate(game["names"]):
            points[name, game["names"][1 - seat]] += {seat: 1, None: 0.5}.get(game["winner"], 0)
    heading, *rows = csv.reader(Path("cross.csv").read_text().splitlines())
    assert "'=1+1" in heading
    names = [name.lstrip("'") for name in heading[1:]]
    assert names == list(standings)
    for name, row in zip(names, rows, strict=True):
        assert row[1:] == ["" if other == name else str(points[name, other] / 2) for other in names]

    page = Path("report.html").read_text(encoding="utf-8")
    assert not re.search(r"<script|<i>|src=|https?:", page)
    for told in (unescape(page), " ".join(done.stdout.split())):
        assert "hangs gave no move in 1 s" in told
        assert "KeyError: '<script>' (=1+1.py, line 1)" in told
        assert "hangs forfeited 53 (timeout), 51 of them unasked" in told
        assert "typo.py is not valid Python" in told


def test_bots_with_one_name_are_told_apart_by_their_files(monkeypatch):
    monkeypatch.setattr(Guest, "start", lambda self: None)
    write(dict.fromkeys(("a.py", "b.py", "x/bot.py", "y/bot.py", "x/easy.py"), LEFTMOST))
    specs = ["a.py:Bot", "b.py:Bot", "x", "y", "easy", "b.py:Bot"]
    names = ["a", "b", "x/bot", "easy.py", "y/bot", "easy", "b #2"]
    assert [entrant.name for entrant in roster(specs).entrants] == names


def test_helpers_are_left_out_and_replace_no_library():
    uses = (
        "import colorsys, helper\ndef choose(view): return helper.first(view, colorsys.ONE_THIRD)"
    )
    write({"c/a.py": uses, "c/helper.py": "def first(v, _): return v.legal_moves[0]"})
    write({"c/colorsys.py": "def agent(obs): return 0"})
    found = json.loads(arena("c", "easy", "-o", "popout=true", "-n", 1, "--json", "-").stdout)
    assert [each["name"] for each in found["left_out"]] == ["colorsys", "helper"]
    assert "plays only Connect 4" in found["left_out"][0]["message"]
    assert found["games"][0]["fault"] is None


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"c/.hidden": ""}, "The folder c is empty"),
        ({"c/bot.ipynb": ""}, "These are not bots: bot.ipynb"),
        ({"c/bot.py": "# coding: none"}, "unknown encoding"),
        ({"c/bot.py": "def"}, "is not valid Python"),
    ],
)
def test_a_folder_with_nobody_to_play_says_why(files, words):
    write(files)
    done = arena("c", "easy")
    assert done.exit_code == 1
    assert words in done.stderr


def test_a_bot_that_has_played_a_game_out_is_always_asked():
    log, turn = FailureLog(1), ("a", 0, 9)
    log.failed(turn, BotFailure("crashed", "oops"))
    log.played_out(("b", "a"))
    assert log.presumed_failure(turn)
    log.played_out(("a", "b"))
    assert not log.presumed_failure(turn)


@pytest.mark.parametrize(("patience", "presumed"), [(2, [5, 7]), (0, [])])
def test_only_a_move_that_always_failed_is_no_longer_asked_for(monkeypatch, patience, presumed):
    asked = Counter()

    def choose(self, view, seed):
        asked[view.seat, len(view.history)] += 1
        if not view.history or (len(view.history) == 1 and asked[1, 1] > 1):
            raise BotFailure("timeout", "hung")
        return view.legal_moves[0]

    monkeypatch.setattr(Guest, "start", lambda self: None)
    monkeypatch.setattr(Guest, "choose", choose)
    write({"a.py": LEFTMOST})
    with closing(
        Umpire(Tournament(roster(["a.py", "easy"]).entrants, patience=patience))
    ) as umpire:
        assert [each.number for each in umpire.play(0, range(8)) if each.presumed] == presumed
    assert asked[1, 1] == 4
