"""What the manual lists is what the code has."""

import re
from pathlib import Path

import pytest

from sinkdrop.games import GAMES
from sinkdrop.games.terms import EventKind, Reason

ROOT = Path(__file__).parents[2]


def section(page, heading):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return text.partition(f"## {heading}\n")[2].partition("\n## ")[0]


def quoted(text):
    return set(re.findall(r"`([^`]+)`", re.sub(r"(?s)```.*?```", "", text)))


def test_the_events_and_reasons_are_listed():
    rows = re.findall(r"^\| (`.+?) \|", section("library.md", "Events"), re.MULTILINE)
    assert quoted(" ".join(rows)) == {"kind", *EventKind}
    assert set(Reason) <= quoted(section("library.md", "Games"))


@pytest.mark.parametrize("rules", GAMES.values())
def test_every_option_and_named_value_is_listed(rules):
    library = quoted(section("library.md", "Games"))
    reference = quoted(section("game-reference.md", "Options"))
    for option in rules.offered:
        names = {option.name, *(value for value in option.choices() if isinstance(value, str))}
        assert names <= library
        assert names <= reference or not option.choices() or option.name == "first"


def test_the_files_that_the_architecture_names_exist():
    text = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    paths = {name for name in quoted(text) if re.fullmatch(r"\w[\w/]*/[\w.]*", name)}
    homes = ROOT, ROOT / "src" / "sinkdrop"
    assert len(paths) > 20
    assert {path for path in paths if not any((home / path).exists() for home in homes)} == set()
