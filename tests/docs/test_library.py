import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import sinkdrop
from tests.playing import battleship, connect4

DOCS = Path(__file__).parents[2] / "docs"
LIBRARY = (DOCS / "library.md").read_text(encoding="utf-8")


def blocks(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_the_librarys_examples_run_as_shown():
    failed, tried = doctest.testfile(str(DOCS / "library.md"), False, encoding="utf-8")
    assert (failed, tried > 20) == (0, True)


@pytest.mark.parametrize("name", sinkdrop.__all__)
def test_every_export_is_described(name):
    assert re.search(rf"`{name}[`(]", LIBRARY)


def test_every_field_of_a_view_is_described():
    battle = battleship().view(0).to_dict()
    ocean = battle["oceans"][0]
    fields = {*connect4("").view(0).to_dict(), *battle, *ocean, *ocean["ships"][0]}
    section = LIBRARY.partition("## Views")[2].partition("## Records")[0]
    assert {field for field in fields if f"`{field}`" not in section} == set()


def test_importing_loads_nothing_heavy():
    code = "import sinkdrop, sys; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    heavy = {"numba", "numpy", "fastapi", "uvicorn", "sqlalchemy", "textual", "rich", "click"}
    assert not loaded & {*heavy, "sinkdrop.server", "sinkdrop.terminal", "sinkdrop.matches"}


def test_the_record_and_its_refusal_are_as_shown():
    record, *_, refusal = blocks("records.md", "text")
    assert sinkdrop.dumps(sinkdrop.loads(record)) == record
    with pytest.raises(sinkdrop.InvalidRecord) as caught:
        sinkdrop.loads(record.replace("paint 4", "bomb 4"))
    assert refusal == f"Error: {caught.value}\n"


def test_a_bot_is_measured_and_watched_as_shown(tmp_path):
    (tmp_path / "my_bot.py").write_text(blocks("bots.md", "python")[0])
    measure, watch, *_ = blocks("bots.md", "sh")[0].splitlines()
    for command, words in ((f"{measure} -n 2 -j 1", "Middle"), (watch, "chip in column 4")):
        shown = subprocess.check_output([sys.executable, "-m", *command.split()], cwd=tmp_path)
        assert words.encode() in shown


def test_a_bot_is_measured_from_python_as_shown(tmp_path):
    (script := tmp_path / "measure.py").write_text(blocks("bots.md", "python")[-1])
    shown = subprocess.check_output([sys.executable, script], text=True)
    assert {line.split()[0] for line in shown.splitlines()} == {"normal", "Density", "hard"}


def test_the_pettingzoo_example_plays_a_game():
    names = {}
    exec(blocks("training.md", "python")[2], names)
    assert names["environment"].game.outcome.reason == "fleet-sunk"


def test_the_wrong_kind_of_argument_is_named():
    with pytest.raises(TypeError, match=r"game\.view"):
        sinkdrop.bot("easy").choose(connect4(""))
    with pytest.raises(TypeError, match="text or bytes"):
        sinkdrop.loads(DOCS / "records.md")
