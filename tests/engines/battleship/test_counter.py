import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from sinkdrop.engines.battleship.counter import count
from sinkdrop.engines.battleship.position import HIT, MISS, SUNK, UNNAMED, position_after
from sinkdrop.engines.battleship.shooter import consider, new_workspace
from sinkdrop.games.battleship.fleets import FLEETS, random_fleet
from sinkdrop.games.battleship.grid import EVERYWHERE, mask_of, squares_in
from sinkdrop.games.battleship.rules import Battleship
from tests.engines.battleship.brute_force import (
    answers_from,
    chances_among,
    fleets_that_fit,
    layouts,
    position_of,
    water_outside,
)

CLASSIC = (5, 4, 3, 3, 2)
quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)
chance = st.randoms(use_true_random=True)


def assert_agrees(lengths, answers, touching, named):
    fleets = fleets_that_fit(lengths, answers, touching, named)
    position, workspace = position_of(lengths, answers, touching, named), new_workspace()
    counted, chances = count(position), chances_among(fleets)
    assert (counted.layouts, counted.exact) == (len(fleets), True)
    assert counted.chances == pytest.approx(chances)
    assert consider(position, workspace)
    unshot = np.ones(100, bool)
    unshot[[square for square, kind, _ in answers if kind <= SUNK]] = False
    if len(lengths) <= 2 and touching:
        assert workspace.survey.chance[:100] == pytest.approx(chances * unshot, abs=0.005)


def test_the_empty_grid():
    counted = count(position_of(CLASSIC, []))
    assert (counted.layouts, counted.exact) == (30_093_975_536, True)
    assert counted.chances.sum() == pytest.approx(17)


@pytest.mark.parametrize(
    ("side", "fleet", "expected"), [(5, "3,2", 956), (6, "4,3,2", 53_624), (7, "4,3,2", 205_692)]
)
def test_an_empty_small_sea(side, fleet, expected):
    counted = count(position_after(Battleship(rows=side, columns=side, fleet=fleet), []))
    assert (counted.layouts, counted.exact) == (expected, True)


@pytest.mark.parametrize("touching", [True, False])
def test_islands_hold_no_ship_and_keep_none_away(touching):
    rules = Battleship(rows=5, columns=6, fleet="4,2,1", islands="B2 C4 E1", touching=touching)
    fleets = list(layouts((4, 2, 1), rules.sea.land, touching))
    counted = count(position_after(rules, []))
    assert counted.layouts == len(fleets)
    assert counted.chances == pytest.approx(chances_among(fleets))


@quick
@given(st.lists(st.integers(1, 4), min_size=1, max_size=4), st.booleans(), st.booleans(), chance)
def test_small_grids_match_brute_force(lengths, touching, named, rng):
    rows, columns = (3, 4) if touching or len(lengths) < 3 else (4, 5)
    corner = 10 * rng.randint(0, 10 - rows) + rng.randint(0, 10 - columns)
    box = [corner + 10 * row + column for row in range(rows) for column in range(columns)]
    fleets = list(layouts(lengths, EVERYWHERE & ~mask_of(box), touching))
    assume(fleets)
    probes = [(square, rng.random() < 0.8) for square in rng.sample(box, rng.randint(0, 8))]
    probes += [(square, True) for square, shot in probes if not shot and rng.random() < 0.5]
    answers = water_outside(box) + list(answers_from(rng.choice(fleets), probes, named))
    assert_agrees(lengths, answers, touching, named)


@quick
@given(st.booleans(), st.booleans(), chance)
def test_late_positions_match_brute_force(touching, named, rng):
    hulls = random_fleet(FLEETS["classic"], rng, touching=touching)
    ships, water = list(squares_in(sum(hulls))), list(squares_in(EVERYWHERE & ~sum(hulls)))
    shots = rng.sample(ships, rng.randint(0, 16)) + rng.sample(water, 74)
    rng.shuffle(shots)
    answers = list(answers_from(hulls, [(square, True) for square in shots], named))
    assert_agrees(CLASSIC, answers, touching, named)


def test_a_ship_sinks_on_the_last_of_its_squares_to_be_hit():
    left, right, sinking = (0, HIT, UNNAMED), (2, HIT, UNNAMED), (1, SUNK, 1)
    assert count(position_of((3, 2), [left, sinking, right])).chances[10] == 0
    assert count(position_of((3, 2), [left, right, sinking])).chances[10] > 0


def test_answers_that_no_fleet_gives_count_nothing():
    position = position_of((2,), [(0, HIT, UNNAMED), (1, MISS, UNNAMED), (10, MISS, UNNAMED)])
    assert count(position)[:2] == (0, True)
    assert not consider(position, new_workspace())


@pytest.mark.parametrize("touching", [True, False])
def test_a_sample_is_flagged_and_close(touching):
    position = position_of(CLASSIC, [(s, HIT, UNNAMED) for s in (11, 27, 64, 81)], touching)
    whole, sample = count(position, room=400_000), count(position, room=5_000)
    assert (whole.exact, sample.exact) == (True, False)
    assert sample.layouts == pytest.approx(whole.layouts, rel=0.03)
    assert sample.chances == pytest.approx(whole.chances, abs=0.04)


def test_the_russian_fleet_is_estimated():
    counted = count(position_of([ship.length for ship in FLEETS["russian"]], [], touching=False))
    grid = counted.chances.reshape(10, 10)
    assert not counted.exact
    assert grid.sum() == pytest.approx(20)
    assert grid == pytest.approx(grid.T[::-1], abs=0.04)
