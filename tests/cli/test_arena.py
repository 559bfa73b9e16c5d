import csv
import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

import sinkdrop
from sinkdrop.cli import main
from tests.bots.processes import is_gone

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def arena(*arguments):
    return CliRunner().invoke(main, ["arena", *map(str, arguments)])


def test_a_round_robin_is_the_same_on_one_core_and_two():
    def run(jobs, seed):
        folder = Path(f"{jobs}-{seed}")
        bots = ("easy", "normal", f"{EXAMPLES / 'cautious.py'}:Cautious")
        done = arena(*bots, "-n", 4, "-j", jobs, "--seed", seed, "--records", folder, "--json", "-")
        assert done.exit_code == 0
        assert [match["games"] for match in json.loads(done.stdout)["matches"]] == [4, 4, 4]
        return {path.name: sinkdrop.loads(path.read_bytes()) for path in folder.iterdir()}

    games = run(jobs=1, seed=1)
    assert len(games) == 12
    assert games == run(jobs=2, seed=1) != run(jobs=1, seed=2)


def test_guests_play_on_a_sea_with_islands():
    sea = ("rows=5", "columns=7", "fleet=4,3,2", "islands=C3 D4")
    bots = (f"{EXAMPLES / 'cautious.py'}:Cautious", "normal")
    options = (word for option in sea for word in ("-o", option))
    arena(*bots, "-g", "power-attacks", *options, "-n", 2, "-j", 1, "--records", "games")
    games = [sinkdrop.loads(path.read_bytes()) for path in Path("games").iterdir()]
    assert [(game.options["islands"], game.outcome.reason) for game in games] == [
        ("C3 D4", "fleet-sunk")
    ] * 2


def test_the_table_and_the_files():
    files = ("--json", "out/all.json", "--csv", "standings.csv", "--chart", "chart.svg")
    done = arena("normal", "easy", "-g", "Battleship", "-o", "Fleet=mobile", "-n", 2, *files)
    assert done.stdout.startswith("Battleship: 2 games, seed 0")
    assert "Shots" in done.stdout
    assert json.loads(Path("out/all.json").read_text())["options"] == {"fleet": "mobile"}
    assert Path("standings.csv").read_text().startswith("name,rating,games,wins")
    assert Path("chart.svg").read_text().startswith("<svg")


def test_one_bot_at_battleship_plays_alone():
    quick = ("-g", "battleship", "-o", "rows=6", "-o", "columns=6", "-o", "fleet=4,3,2")
    files = ("--json", "all.json", "--csv", "shots.csv", "--chart", "c.svg", "--html", "r.html")
    done = arena(f"node {EXAMPLES / 'dice.mjs'}", *quick, "-n", 3, "-j", 1, *files)
    assert done.stdout.startswith("Battleship: 3 fleets, seed 0")
    assert done.stdout.count("3 of 3") == 3
    saved = json.loads(Path("all.json").read_text())
    assert {row["name"] for row in saved["shooting"]} == {"dice", "Density", "hard"}
    assert Path("shots.csv").read_text().startswith("name,games,sunk,mean,error,percentile_95\n")
    assert Path("c.svg").read_text().strip() in Path("r.html").read_text()


def test_accuracy_joins_the_standings():
    bots = (EXAMPLES / "kaggle_agent.py", "master")
    done = arena(*bots, "--accuracy", "-o", "columns=5", "-n", 2, "-j", 1, "--csv", "-")
    assert "Keeps the result" in done.stderr
    rows = {row["name"]: row for row in csv.DictReader(done.stdout.splitlines())}
    assert (rows["master"]["share"], rows["master"]["losses"]) == ("1.0", "0")


FAILING = """
import pathlib, time

def choose(view):
    tally = pathlib.Path("tally")
    tally.write_text(tally.read_text() + "|")
    match len(tally.read_text()):
        case 1: time.sleep(60)
        case 2: raise KeyError(7)
        case 3: print("x" * 2_000_000)
        case 4: return "9"
    return view.legal_moves[0]
"""


def test_a_failing_bot_forfeits_and_the_arena_goes_on():
    Path("tally").touch()
    Path("bad.py").write_text(FAILING)
    done = arena("bad.py", "normal", "-n", 5, "-j", 1, "--seconds", 1, "--json", "all.json")
    assert done.exit_code == 0
    reasons = [game["reason"] for game in json.loads(Path("all.json").read_text())["games"]]
    assert reasons == ["timeout", "crashed", "flooded", "illegal-move", "line"]
    told = " ".join(done.stdout.split())
    assert "bad forfeited 1 (crashed). In game 2," in told
    assert "KeyError: 7 (bad.py, line 9)" in told
    assert "bad played '9'. '9' is not a column." in told


def test_repeated_games_are_pointed_out():
    agent = EXAMPLES / "kaggle_agent.py"
    assert "Only 2 of the games differ" in arena(agent, agent, "-n", 6, "-j", 1).stdout


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_keeps_its_results_and_leaves_no_process(interruption):
    command = [sys.executable, "-m", "sinkdrop", "arena", EXAMPLES / "kaggle_agent.py", "easy"]
    command += ["-n", "100000", "-j", "1", "--records", "games", "--json", "all.json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as run:
        while run.poll() is None and len(list(Path().glob("games/*"))) < 3:
            time.sleep(0.02)
        children = psutil.Process(run.pid).children(recursive=True)
        run.send_signal(interruption)
        table, _ = run.communicate(timeout=60)
    played = json.loads(Path("all.json").read_text())["played"]
    assert run.returncode == 130
    assert played >= 3
    assert table.startswith(f"Connect 4: {played} of 100000 games")
    assert all(is_gone(child.pid) for child in children)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("easy", "Name at least two bots"),
        ("easy", "alone, with --game battleship"),
        ("easy --accuracy", "--accuracy needs an opponent"),
        ("easy hrad", "There is no bot 'hrad'"),
        ("easy easy -g chess", "There is no game 'chess'"),
        ("easy easy -o popout", "is not NAME=VALUE"),
        ("easy easy -o rows=3", "from 4 to 10"),
        ("easy easy -o seed=3", "has no option 'seed'"),
        ("easy easy -g battleship --opening 2", "for Connect 4 and Power Chips"),
        ("easy --alone", "alone only in Battleship"),
        ("easy --alone -g power-attacks", "alone only in Battleship"),
        ("easy -g battleship --cross-table x.csv", "no cross-table"),
        ("easy easy --accuracy -o popout=true", "Accuracy needs the solver"),
        ("easy easy --accuracy -o columns=9", "Accuracy needs the solver"),
        ("easy easy --seconds nan", "must be a number"),
        ("easy easy --chart wins.png", "ends in .svg"),
        ("easy easy --json x --csv x", "a place of their own"),
        ("easy easy --json taken/x.json", "cannot be written"),
    ],
)
def test_a_wrong_command_is_refused_before_any_game(arguments, words):
    Path("taken").touch()
    done = arena(*arguments.split())
    assert done.exit_code in (1, 2)
    assert words in done.stderr
