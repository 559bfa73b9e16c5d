"""The route with which a front end plays the coach's lines out."""

import asyncio

import pytest

import sinkdrop
from sinkdrop.referee.study import Study
from sinkdrop.words import language_named, worded
from tests.matches.fakes import InlineJobs
from tests.playing import connect4

RECORD = sinkdrop.dumps(connect4("4455362"))


def branch(at, line):
    return asyncio.run(Study(InlineJobs()).branch(RECORD, at, line))["views"]


def test_a_branch_has_the_position_and_then_each_move_of_the_line():
    views = branch(3, ["3", "6"])
    assert ["".join(view["moves"]) for view in views] == ["445", "4453", "44536"]
    assert all(view["can_move"] for view in views)


@pytest.mark.parametrize(
    ("at", "line"), [(8, []), (-1, []), (7, ["1"]), (0, ["9"]), (0, ["1"] * 601)]
)
def test_a_branch_that_cannot_be_played_is_refused(at, line):
    with pytest.raises(sinkdrop.SinkdropError):
        branch(at, line)


def test_a_branch_has_its_moves_in_words():
    told = asyncio.run(Study(InlineJobs()).branch(RECORD, 3, ["3", "6"]))["moves"]
    assert [worded(move, language_named("es")) for move in told] == ["la columna 3", "la columna 6"]
