"""The quick part of `benchmarks.voyage`, which measures every mission over many tries."""

from functools import partial
from random import Random

import pytest

from benchmarks import voyage as benchmark
from sinkdrop import InvalidOption
from sinkdrop.bots import OPPONENTS
from sinkdrop.games import GAMES
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.connect4.chips import CHIPS
from sinkdrop.puzzles.lessons import lessons_by_key
from sinkdrop.voyage.missions import loads, missions
from sinkdrop.words import language_named, worded

ROW = """
[mine]
title = "Mine"
line = "Try this."
opponent = "easy"
game = "battleship"
options = { rows = 5, columns = 5, fleet = "3" }
hits = "C3"
misses = "B3 D3"
goal = "shots"
marks = [5, 3]
"""


@pytest.mark.parametrize("mission", missions().values(), ids=missions())
def test_three_stars_are_within_reach(mission):
    if mission.set_up(Random(0)).rules.has_secrets:
        sailor = partial(benchmark.sailor, mission)
        assert any(benchmark.stars(mission, sailor, seed) == 3 for seed in range(20))
    else:
        assert benchmark.is_proved(mission)


def test_the_voyage_takes_in_every_game_power_lesson_and_opponent():
    every = list(missions().values())
    assert {each.game for each in every} == set(GAMES)
    assert {each.commander for each in every} == {None, *COMMANDERS}
    assert {each.chip or "plain" for each in every} == set(CHIPS)
    assert sorted(each.lesson for each in every if each.lesson) == sorted(lessons_by_key())
    hosts = [each.opponent for each in every]
    assert hosts == sorted(hosts, key=OPPONENTS.index)
    assert all(1 <= hosts.count(key) <= 5 for key in OPPONENTS), "An island has room for five."
    assert not {"next", *OPPONENTS} & set(missions()), "Those keys name other stops."


def test_a_missions_words_are_in_the_catalogues():
    lines = [each.line for each in missions().values()]
    assert not set(lines) & set(worded(lines, language_named("de")))


def test_a_fleet_lies_anywhere_that_fits_the_pegs():
    games = [loads(ROW)["mine"].set_up(Random(seed)) for seed in range(30)]
    assert {game.moves[0] for game in games} == {"fleet C1-C3", "fleet C2-C4", "fleet C3-C5"}
    assert all(game.turn == 0 and not game.state.sides[0].chart.hits for game in games)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('"easy"', '"nobody"', "opponent is one of"),
        ('"shots"', '"speed"', "goal is one of"),
        ("[5, 3]", "[3, 5]", "second is the harder"),
        ("[5, 3]", "[5]", "two numbers"),
        ("hits", "hitz", "hitz"),
        ('title = "Mine"', "", "title"),
        ('"C3"', '"J9"', "J9"),
        ("B3 D3", "B3 D3 C2 C4", "No fleet fits"),
        ("rows = 5", "rows = 50", "rows"),
    ],
)
def test_a_mistake_in_a_row_is_named(right, wrong, cause):
    with pytest.raises(InvalidOption, match=f"(?i)mission mine: .*{cause}"):
        loads(ROW.replace(right, wrong))
