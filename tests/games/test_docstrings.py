import doctest
from importlib import import_module

import pytest


@pytest.mark.parametrize(
    "name",
    ["games", "games.narration", "games.positions", "games.positions.links", "puzzles", "words"],
)
def test_the_examples_in_a_docstring_run_as_shown(name):
    failed, tried = doctest.testmod(import_module(f"sinkdrop.{name}"))
    assert tried
    assert not failed
