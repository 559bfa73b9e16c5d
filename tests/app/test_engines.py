"""The kernels as WebAssembly, in the browser's own worker, against the same kernels here."""

from statistics import mean

import pytest

from tests.engines.connect4_positions import random_positions, true_score

SHOOTING = """
from random import Random
from sinkdrop import bot, new_game
from sinkdrop.games.battleship.grid import spell_fleet

def shots(seed):
    game, rng, shooter = new_game("battleship"), Random(seed), bot("hard", seed)
    for seat in (0, 1):
        game = game.play(spell_fleet(game.rules.random_fleet(rng), None), seat)
    while not game.outcome:
        seat = int(game.view(1).can_move)
        game = game.play(shooter.choose(game.view(seat)), seat)
    return len(game.history) // 2

result = [shots(seed) for seed in range(10)]
"""
ESTIMATING = """
from sinkdrop import new_game
from sinkdrop.engines.support import analyse

games = [new_game("power-chips", seed=1), new_game("connect4", columns=10, rows=10, popout=True)]
result = [analyse(game.rules, game.rules.start(), 20_000) for game in games]
"""
ON_A_LAGOON = """
from sinkdrop import bot, new_game
from sinkdrop.games.battleship.seas import SEAS

history = []
for seed in range(2):
    game = new_game("power-attacks", **SEAS["lagoon"].options)
    while not game.outcome:
        level = ("master", "normal")[game.turn]
        game = game.play(bot(level, seed, history).choose(game.view(game.turn)))
    history.append(game.view(0))
result = str(game.outcome.reason)
"""
COUNTING = """
from sinkdrop.engines.battleship import counter, position
from sinkdrop.games.battleship.rules import Battleship

result = counter.count(position.position_after(Battleship(), [])).layouts
"""


def here(source):
    exec(source, scope := {})
    return scope["result"]


def test_the_solver_knows_other_boards_and_their_books(offline):
    solving = (
        "from sinkdrop import Solver; result = [Solver(columns=8, rows=4).solve(''),"
        "Solver(columns=8, rows=7).solve('42587654337268455582265546')]"
    )
    assert offline.python(solving) == [-1, 14]


def test_the_solver_is_exact(offline):
    positions = random_positions(60, range(14, 30))
    solving = f"import sinkdrop; result = list(map(sinkdrop.Solver().solve, {positions}))"
    assert offline.python(solving) == list(map(true_score, positions))


def test_the_analysis_has_a_hint(offline):
    analysis = offline.api("GET", "/analysis?pos=4455")
    assert analysis["position"] == "4455"
    assert analysis["hint"]["move"] in ("3", "6")
    small = offline.api("GET", "/analysis?pos=3342&rules=columns%3D6%26rows%3D5")["hint"]
    assert (small["exact"], small["move"]) == (True, "4")


def test_the_shooter_s_mean_agrees(offline):
    # Sums of floats may round another way, so one game in ten may take another course.
    assert mean(offline.python(SHOOTING)) == pytest.approx(mean(here(SHOOTING)), abs=2)


def test_the_counter_counts_every_fleet(offline):
    assert offline.python(COUNTING) == 30_093_975_536


def test_master_plays_a_sea_with_islands(offline):
    assert offline.python(ON_A_LAGOON) == "fleet-sunk"


def test_the_variants_engine_agrees(offline):
    assert offline.python(ESTIMATING) == here(ESTIMATING)


def test_a_kernel_refuses_types_that_it_was_not_built_for(offline):
    with pytest.raises(TypeError, match="never calls"):
        offline.python(
            "from sinkdrop.engines.connect4_variants.search import key_of; key_of((1, 2))"
        )
