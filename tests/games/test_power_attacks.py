import pytest

import sinkdrop
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.narration import narrate
from tests.playing import SHIPS, kinds, play


def battle(commander, *moves, rate=100):
    game = sinkdrop.new_game("power-attacks", rates={commander: rate})
    return play(game, f"fleet {commander} {SHIPS}", f"fleet {commander} {SHIPS}", *moves)


def fired(game):
    return " ".join(event.square for event in game.events if event.kind in ("miss", "hit", "sunk"))


def test_the_commander_is_secret_until_both_have_placed():
    game = sinkdrop.new_game("power-attacks").play(f"fleet scout {SHIPS}")
    assert (game.view(1).target.commander, game.view(1).moves) == (None, ["fleet"])
    assert game.play(f"fleet bomber {SHIPS}").view(1).target.commander == "scout"


def test_a_fleet_needs_a_commander():
    with pytest.raises(sinkdrop.InvalidMove, match="bomber"):
        sinkdrop.new_game("power-attacks").play(f"fleet {SHIPS}")


def test_the_gauge_charges_each_turn_and_for_a_lost_ship_up_to_200():
    def gauges(game):
        return [ocean.gauge for ocean in game.view(None).oceans]

    assert gauges(battle("bomber", rate=10)) == [10, 0]
    assert gauges(battle("bomber", "E1", "J1", "E2", rate=10)) == [20, 45]
    assert gauges(battle("bomber", "J1", "J1", rate=150)) == [200, 150]
    assert gauges(battle("bomber", "power J1", rate=150)) == [50, 150]


@pytest.mark.parametrize("commander", COMMANDERS)
def test_a_power_waits_for_the_gauge(commander):
    with pytest.raises(sinkdrop.IllegalMove, match="99 of 100"):
        battle(commander, "power H5", rate=99)


@pytest.mark.parametrize(
    ("commander", "aim", "squares"),
    [
        ("bomber", "H5", "G4 G5 G6 H4 H5 H6 I4 I5 I6"),
        ("bomber", "A1", "A1 A2 B1 B2"),
        ("bomber", "J10", "I9 I10 J9 J10"),
        ("bomber", "E10", "D9 D10 E9 E10 F9 F10"),
        ("rocketeer", "H5", "G4 G6 H5 I4 I6"),
        ("rocketeer", "A10", "A10 B9"),
        ("rocketeer", "H1", "G2 H1 I2"),
        ("submariner", "A", "A1"),
        ("submariner", "J", "J1 J2 J3 J4 J5 J6 J7 J8 J9 J10"),
        ("submariner", "10", "A10 B10 C10 D10 E10 F10 G10 H10 I10 J10"),
    ],
)
def test_a_pattern_is_clipped_fires_in_reading_order_and_ends_the_turn(commander, aim, squares):
    game = battle(commander, f"power {aim}")
    assert (fired(game), game.turn) == (squares, 1)


@pytest.mark.parametrize(
    ("commander", "earlier", "aim", "squares"),
    [
        ("bomber", "A2", "A1", "A1 B1 B2"),
        ("rocketeer", "A1", "A1", "B2"),
        ("submariner", "A1", "A", "A2"),
        ("submariner", "A5", "5", "B5 C5 D5 E5 F5 G5 H5 I5 J5"),
    ],
)
def test_a_pattern_passes_over_squares_already_shot(commander, earlier, aim, squares):
    assert fired(battle(commander, earlier, "J1", f"power {aim}")) == squares


def test_the_preview_of_a_torpedo_does_not_show_where_it_stops():
    assert len(battle("submariner").view(0).footprints["power A"]) == 10


@pytest.mark.parametrize("commander", ["bomber", "rocketeer", "scout"])
def test_a_power_that_could_affect_nothing_is_illegal(commander):
    game = battle(commander, *(square for square in ("J10", "J9", "I9", "I10") for _ in range(2)))
    assert "power J10" not in game.legal_moves()
    with pytest.raises(sinkdrop.IllegalMove, match="Aim somewhere else"):
        game.play("power J10")


def test_a_barrage_is_three_shots_and_a_power_comes_once_a_turn():
    game = battle("gunner", "power", rate=200)
    assert game.view(0).shots_left == 3
    with pytest.raises(sinkdrop.IllegalMove, match="once a turn"):
        game.play("power")
    assert [play(game, *["A1", "J1", "J2"][:count]).turn for count in (1, 2, 3)] == [0, 0, 1]


def test_radar_tells_only_its_owner_and_does_no_damage():
    game = battle("scout", "power F1")
    assert (game.turn, game.view(0).target.shots) == (0, ())
    assert game.view(0).target.detected == ("E1", "E2")
    assert narrate(game.view(0))[-1] == "The radar found a ship at E1, E2."
    watched = game.view(None)
    assert watched.oceans[1].scanned == ("E1", "E2", "F1", "F2", "G1", "G2")
    assert (watched.oceans[1].detected, kinds(watched), kinds(game.view(1))) == (
        (),
        ["power"],
        ["power"],
    )


def test_radar_passes_over_squares_already_shot():
    assert battle("scout", "A1", "J1", "power A1").view(0).target.detected == ("A2", "B1", "B2")


def test_a_mine_is_secret_until_a_shot_sets_it_off():
    game = battle("minelayer", "power J10")
    assert (game.view(0).own.mines, game.view(0).moves[-1]) == (("J10",), "power J10")
    for seat in (1, None):
        assert "J10" not in str(game.view(seat).to_dict())
    game = play(game, "H1", "J10")
    assert (kinds(game), game.view(0).own.mines, game.view(0).shots_left) == (
        ["miss", "mine"],
        (),
        3,
    )
    with pytest.raises(sinkdrop.IllegalMove, match="before any shot"):
        play(game, "H2", "power J9")


@pytest.mark.parametrize("square", ["A1", "J1", "J10"], ids=["ship", "shot", "mined"])
def test_a_mine_needs_open_water(square):
    with pytest.raises(sinkdrop.IllegalMove, match="open water"):
        battle("minelayer", "power J10", "H1", "J1", f"power {square}")


def test_a_record_keeps_its_own_rates():
    game = sinkdrop.loads(sinkdrop.dumps(battle("scout", rate=123)))
    assert (game.options["rates"]["scout"], game.view(0).own.gauge) == (123, 123)
