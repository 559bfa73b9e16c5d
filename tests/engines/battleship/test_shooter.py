from random import Random

import numpy as np
import pytest

from benchmarks.battleship.best_play import every_layout
from benchmarks.battleship.seas import needed
from sinkdrop.engines.battleship.counter import count
from sinkdrop.engines.battleship.networks import trained
from sinkdrop.engines.battleship.position import HIT, MISS, UNNAMED, observe, position_after
from sinkdrop.engines.battleship.shooter import (
    answer_chances,
    choose,
    consider,
    luck_of,
    misses_after,
    new_workspace,
    search,
)
from sinkdrop.games.battleship.rules import Battleship
from tests.engines.battleship.brute_force import (
    answers_from,
    fleets_that_fit,
    position_of,
    water_outside,
)

CLASSIC = (5, 4, 3, 3, 2)


def shots_at(hulls, known=(), first=None):
    """Play on from some misses until the fleet is sunk."""
    position, workspace, probes = (
        position_of([h.bit_count() for h in hulls], known),
        new_workspace(),
        [],
    )
    while position.sunk.bit_count() < len(hulls):
        consider(position, workspace)
        square = (
            choose(position, workspace, trained(position), 0) if probes or first is None else first
        )
        probes.append((square, True))
        *_, answer = answers_from(hulls, probes, named=False)
        observe(position, *answer)
    return len(probes)


def test_the_shooter_needs_about_44_shots():
    rng = Random(1)
    assert 42 < np.mean([shots_at(Battleship().random_fleet(rng)) for _ in range(150)]) < 45.5


def test_the_shooter_beats_density_on_a_tiny_sea():
    rules = Battleship(rows=5, columns=5, fleet="3,2")
    density, hard = needed(rules, every_layout(rules) * 4)
    assert hard.mean() < min(density.mean(), 11.4)


def test_only_the_full_sea_with_a_classic_fleet_gets_the_classic_weights():
    classic = trained(position_after(Battleship(), []))
    for options in ({"fleet": "mobile"}, {"fleet": "russian"}, {"fleet": "2,3,3,4,5"}):
        assert trained(position_after(Battleship(**options), [])) is classic
    for options in ({"rows": 9}, {"islands": "A1"}, {"fleet": "5,4"}):
        assert trained(position_after(Battleship(**options), [])) is not classic


@pytest.mark.parametrize("hits", [[], [44], [44, 45], [11, 45, 87]])
def test_the_quick_estimate_is_near_the_exact_count(hits):
    position, workspace = position_of(CLASSIC, [(s, HIT, UNNAMED) for s in hits]), new_workspace()
    consider(position, workspace)
    exact = count(position).chances
    exact[hits] = 0
    assert workspace.survey.chance[:100] == pytest.approx(exact, abs=0.1 if len(hits) > 2 else 0.02)


def test_a_full_search_equals_playing_out_every_fleet():
    known = water_outside([0, 1, 2, 3, 10, 11, 12, 13, 20, 21])
    fleets = fleets_that_fit((3, 2), known)
    played = np.mean([shots_at(hulls, known, first=11) for hulls in fleets]) - 5
    position = position_of((3, 2), known)
    searched = misses_after(position, 11, new_workspace(), trained(position), 1e-4, 0)
    assert searched == pytest.approx(played, abs=0.01)


def test_the_search_tests_the_square_that_settles_most():
    position, workspace = position_of((2,), water_outside([0, 1, 2, 3, 4])), new_workspace()
    consider(position, workspace)
    assert search(position, workspace, trained(position), 0) in (1, 3)


@pytest.mark.parametrize("named", [False, True])
def test_luck_averages_to_nothing(named):
    position = position_of(CLASSIC, [(44, HIT, 4 if named else UNNAMED)], named=named)
    counted, workspace = count(position), new_workspace()
    chances = answer_chances(position, counted, 45)
    luck = {answer: luck_of(position, counted, answer, workspace) for answer in chances}
    for answer, chance in chances.items():
        after = position_of(CLASSIC, [(44, HIT, 4 if named else UNNAMED), answer])
        assert chance == pytest.approx(count(after).layouts / counted.layouts)
    assert sum(chances[answer] * luck[answer] for answer in chances) == pytest.approx(0, abs=1e-9)
    assert luck[45, MISS, UNNAMED] < 0
