"""Battleship on seas of other sizes, with islands and with fleets of any lengths."""

from random import Random

import pytest

import sinkdrop
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.seas import SEAS
from sinkdrop.games.describing import describe
from sinkdrop.games.guides import house_rules

ISLES = {"rows": 6, "columns": 7, "fleet": "3,2", "islands": "C3 D4"}
SHIPS = "C5-C7 F1-F2"


def battle(commander=""):
    name, rates = (
        ("power-attacks", {"rates": {commander: 100}}) if commander else ("battleship", {})
    )
    game = sinkdrop.new_game(name, **ISLES | rates)
    return game.play(f"fleet {commander} {SHIPS}").play(f"fleet {commander} {SHIPS}")


@pytest.mark.parametrize(
    "fleet", ["4,3,2", "4 3 2", " 4, 3, 2 ", "[4, 3, 2]", [4, 3, 2], "４，３，２"]
)
def test_a_fleet_is_given_by_its_lengths(fleet):
    assert sinkdrop.new_game("battleship", fleet=fleet).options["fleet"] == "4,3,2"


@pytest.mark.parametrize("islands", ["C3 D4", "d4,c3", ["D4", "3C"], "c3; d4 C3"])
def test_islands_are_given_by_their_squares(islands):
    assert sinkdrop.new_game("battleship", islands=islands).options["islands"] == "C3 D4"


def test_every_ship_has_a_name_of_its_own():
    ships = sinkdrop.new_game("battleship", fleet="3,5,3,1").rules.ships
    assert [ship.name for ship in ships] == ["Cruiser 1", "Carrier", "Cruiser 2", "Patrol boat"]


def test_a_record_names_the_sea_only_if_it_is_not_the_usual():
    assert "rows" not in sinkdrop.dumps(sinkdrop.new_game("battleship"))
    assert "rows: 6\ncolumns: 7\nislands: C3 D4\n" in sinkdrop.dumps(battle())
    assert house_rules(battle().rules) == [
        "Fleet: 3, 2",
        "Rows: 6",
        "Columns: 7",
        "Islands: C3, D4",
    ]


def test_nothing_lies_or_lands_on_an_island_or_beyond_the_edge():
    with pytest.raises(sinkdrop.IllegalMove, match="Cruiser is on the island at C3"):
        sinkdrop.new_game("battleship", **ISLES).play("fleet C1-C3 F1-F2")
    with pytest.raises(sinkdrop.IllegalMove, match="D4 is an island"):
        battle().play("D4")
    with pytest.raises(sinkdrop.InvalidMove, match="from A to F and a number from 1 to 7"):
        battle().play("G1")
    assert len(battle().legal_moves()) == 40


def fired_at(game):
    return [event.square for event in game.events if event.square]


def test_a_pattern_passes_over_islands_and_a_torpedo_stops_at_one():
    assert fired_at(battle("rocketeer").play("power C3")) == ["B2", "B4", "D2"]
    assert fired_at(battle("bomber").play("power F7")) == ["E6", "E7", "F6", "F7"]
    assert fired_at(battle("submariner").play("power C")) == ["C1", "C2"]
    assert fired_at(battle("submariner").play("power 1")) == ["A1", "B1", "C1", "D1", "E1", "F1"]


def test_islands_are_drawn_and_told():
    view = battle().view(0)
    assert "\nC  .  .  ^  .  .  .  .     C  .  .  ^  .  #  #  #\n" in str(view)
    told = describe({"view": view.to_dict(), "names": ["A", "B"], "reader": 0})["grids"]
    assert told[0]["rows"][2] == "Row C: island at C3; the rest untried."
    assert (len(told[0]["rows"]), len(told[0]["columns"])) == (6, 7)
    assert "Islands: C3 and D4." in told[1]["whole"]


def test_a_fleet_is_shuffled_even_where_it_barely_fits():
    rules = sinkdrop.new_game(
        "battleship", rows=7, columns=7, fleet="3,3,3,3,2,2,1,1", touching=False
    ).rules
    layouts = {rules.random_fleet(Random(seed)) for seed in range(3)}
    assert len(layouts) == 3
    assert not any(rules.faults(list(hulls)) for hulls in layouts)


@pytest.mark.parametrize("sea", SEAS)
def test_every_ready_drawn_sea_works_with_ships_apart_too(sea):
    rules = sinkdrop.new_game("power-attacks", touching=False, **SEAS[sea].options).rules
    assert not rules.faults(list(rules.random_fleet(Random(1))))


def rates_on(**sea):
    return sinkdrop.new_game("power-attacks", **sea).options["rates"]


def test_rates_are_the_tuned_ones_on_the_full_sea_and_on_quick():
    assert rates_on() == {key: each.rate for key, each in COMMANDERS.items()}
    quick = rates_on(**SEAS["quick"].options)
    assert quick == {key: each.quick_rate for key, each in COMMANDERS.items()}


def test_islands_that_stop_torpedoes_make_them_charge_sooner():
    in_the_way, out_of_the_way = (
        rates_on(islands="A1 B2 C3 D4 E5 F6 G7 H8"),
        rates_on(islands="J10"),
    )
    assert in_the_way["submariner"] > 1.2 * out_of_the_way["submariner"]
    assert in_the_way["gunner"] == out_of_the_way["gunner"]


def test_the_rates_of_the_smallest_sea_can_be_recorded():
    land = [f"{row}{column}" for row in "ABCDE" for column in range(1, 6)][:-2]
    game = sinkdrop.new_game("power-attacks", rows=5, columns=5, fleet="1", islands=land)
    assert max(game.options["rates"].values()) == 100
    assert sinkdrop.loads(sinkdrop.dumps(game)) == game
