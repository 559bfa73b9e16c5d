"""Advice on a real board."""

import itertools
import json
from collections import Counter
from random import Random

import pytest
from click.testing import CliRunner

import sinkdrop
from sinkdrop.cli import main
from sinkdrop.coach import advise
from sinkdrop.games.battleship.grid import NAMES, names_in

TINY = {"rows": 5, "columns": 6, "fleet": "3,2,2", "islands": "C3"}
HOUSE_RULES = [
    {"touching": touching, "announce": announce, "shots": shots}
    for touching, announce, shots in [
        (True, "sunk", "single"),
        (True, "hit", "salvo"),
        (False, "sunk", "streak"),
        (False, "hit", "single"),
    ]
]


def answer_of(rules, fleet, square, fired):
    for ship, hull in zip(rules.ships, fleet, strict=True):
        if hull >> square & 1 and not hull & ~fired:
            return f"sunk {ship.name}"
        if hull >> square & 1:
            return f"hit {ship.name}" if rules.announce == "hit" else "hit"
    return "miss"


@pytest.mark.parametrize("options", HOUSE_RULES)
def test_the_counts_and_chances_are_those_of_brute_force(options):
    rules, rng = sinkdrop.new_game("battleship", **TINY | options).rules, Random(3)
    ways = (rules.sea.placements(ship.length) for ship in rules.ships)
    fits = [each for each in itertools.product(*ways) if not rules.faults(list(each))]
    truth, told, fired = rng.choice(fits), [], 0
    while sum(truth) & ~fired:
        advice = advise(", ".join(told), **TINY | options)
        assert (advice.fleets, advice.exact) == (len(fits), True)
        under = Counter(name for fleet in fits for name in names_in(sum(fleet) & ~fired))
        open_water = names_in(rules.sea.water & ~fired)
        assert advice.heat == pytest.approx({at: under[at] / len(fits) for at in open_water})
        square = NAMES.index(rng.choice([advice.move, rng.choice(open_water)]))
        fired |= 1 << square
        answer = answer_of(rules, truth, square, fired)
        told.append(f"{NAMES[square]} {answer}")
        fits = [fleet for fleet in fits if answer_of(rules, fleet, square, fired) == answer]
    assert advise(", ".join(told), **TINY | options).move is None
    rng.shuffle(told)
    assert advise(", ".join(told), in_order=False, **TINY | options).fleets >= len(fits)


def test_the_empty_classic_ocean():
    advice = advise()
    assert (advice.fleets, advice.exact) == (30_093_975_536, True)
    assert sum(advice.heat.values()) == pytest.approx(17)


def test_a_true_answer_is_never_refused_where_the_counter_can_only_sample():
    options = {"fleet": "russian", "touching": False}
    rules, rng = sinkdrop.new_game("battleship", **options).rules, Random(1)
    fleet, told, fired = rules.random_fleet(rng), [], 0
    for square in rng.sample(range(100), 30):
        fired |= 1 << square
        told.append(f"{NAMES[square]} {answer_of(rules, fleet, square, fired)}")
    advice = advise(", ".join(told), **options)
    assert not advice.exact
    assert advice.heat[advice.move] > 0


@pytest.mark.parametrize(
    "answers",
    [
        "B7 miss, C3 hit, C4 sunk Destroyer",
        "B7 missed, C3 hit, C4 sunk (Destroyer)",
        "B7 miss, C3 hit, C4 sank my destroyer!",
        "b7: MISS; c-3 hit;\n4c sunk 2.\n",
        "B 7 - miss，C3 hit, C4 = sunk the destroyer,",
    ],
)
def test_answers_are_read_as_people_type_them(answers):
    assert advise(answers).fleets == advise("B7 miss, C3 hit, C4 sunk Destroyer").fleets


def test_the_order_matters_unless_it_is_forgotten():
    with pytest.raises(sinkdrop.SinkdropError, match=r"C4 sunk \(Destroyer\)"):
        advise("C4 sunk Destroyer, C3 hit")
    assert advise("C4 sunk 2, C3 hit", in_order=False) == advise("C3 hit, C4 sunk 2")


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ("A2 miss, F6 miss, B1 miss, A1 hit", "right: A2 miss, B1 miss and A1 hit."),
        ("C4 sunk 2", "other squares must be entered first"),
        ("B7 miss, b7 hit", "B7 is given twice"),
        ("B7", "not a square and its answer"),
        ("B7 miss C3 hit", "Put a comma"),
        ("K1 miss", "not a square"),
        ("C3 hit, C4 sunk Dinghy", "which ship"),
        ("J10 miss", "is an island"),
        (["B7 miss"], "as text"),
        ("B7 miss," * 600, "up to 4000"),
    ],
)
def test_bad_answers_are_refused_with_the_cause(answers, cause):
    with pytest.raises(sinkdrop.SinkdropError, match=cause):
        advise(answers, islands="J10")


def test_the_ships_to_choose_from_are_named_as_they_must_be_typed():
    refused = CliRunner().invoke(main, ["advise", "C4 sunk Zerstörer", "--language", "de"])
    assert "Submarine oder Destroyer" in refused.stderr


def test_the_command_prints_the_grid_or_json():
    asked = ["advise", "B2", "miss,", "C3 hit", "--rule", "rows=5", "--rule", "fleet=3,2"]
    advice = advise("B2 miss, C3 hit", rows=5, fleet="3,2")
    assert json.loads(CliRunner().invoke(main, [*asked, "--json"]).stdout) == advice.to_json()
    lines = CliRunner().invoke(main, asked).stdout.splitlines()
    assert (lines[2].split()[2], lines[3].split()[3]) == ("o", "X")
    assert lines[-1] == f"Fire at {advice.move}. {advice.reason}"
    refused = CliRunner().invoke(main, ["advise", "C4 sunk Destroyer"])
    assert (refused.exit_code, "cannot be right" in refused.stderr) == (1, True)
