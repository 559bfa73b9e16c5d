from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sinkdrop
from sinkdrop.games.battleship.fleets import Ship, random_fleet
from sinkdrop.games.battleship.grid import NAMES, halo, parse_square, placements
from sinkdrop.games.narration import narrate, status
from sinkdrop.games.report import battle_report
from tests.playing import FLEET, FLEET_SQUARES, WATER, battleship, kinds, play, random_move

APART = "fleet A1-A5 C1-C4 E1-E3 G1-G3 I1-I2"


def shelled(squares, **setup):
    """Seat 0 fires at these squares, and seat 1 at water."""
    return battleship(*(s for pair in zip(squares, WATER, strict=False) for s in pair), **setup)


@pytest.mark.parametrize("typed", ["B7", "b7", "B-7", "b 7", "B,7", "7B", " B07 ", "Ｂ７"])
def test_a_square_as_people_type_it(typed):
    assert battleship(typed).moves[-1] == "B7"


def test_a10_is_never_a1():
    assert NAMES[parse_square("a10")] == NAMES[parse_square("10 a")] == "A10"


@pytest.mark.parametrize("typed", ["", "a", "7", "A0", "A11", "K1", "В7", "A1 0"])
def test_what_is_not_a_square(typed):
    with pytest.raises(sinkdrop.InvalidMove, match="such as B7"):
        battleship(typed)


@pytest.mark.parametrize("carrier", ["F3-F7", "F7-F3", "f3–f7", "F3 - F7,", "f3 to f7", "3f-7f"])
def test_a_ship_as_people_type_it(carrier):
    game = sinkdrop.new_game("battleship").play(f"Fleet {carrier} B1-B4 C1-C3 D1-D3 E1-E2")
    assert game.moves == ["fleet F3-F7 B1-B4 C1-C3 D1-D3 E1-E2"]


@pytest.mark.parametrize(
    ("ships", "cause"),
    [
        ("A1-A5", "5 ships"),
        ("A1-A4 B1-B4 C1-C3 D1-D3 E1-E2", "Carrier is 5 long"),
        ("A1-E5 B1-B4 C1-C3 D1-D3 E1-E2", "slanted"),
        ("A1-A5 A1-D1 C2-C4 D2-D4 E1-E2", "Carrier and the Battleship overlap"),
        ("A1-A5 B6-B9 E1-E3 G1-G3 I1-I2", "Carrier and the Battleship touch"),
    ],
)
def test_a_bad_fleet_is_refused_with_the_reason(ships, cause):
    with pytest.raises(sinkdrop.IllegalMove, match=cause):
        sinkdrop.new_game("battleship", touching=False).play(f"fleet {ships}")


def test_either_seat_may_place_first_and_only_once():
    game = sinkdrop.new_game("battleship").play(FLEET, seat=1)
    assert (game.turn, game.legal_moves(), game.view(0).moves) == (0, [], ["fleet"])
    for move, seat in ((FLEET, 1), ("A1", 0)):
        with pytest.raises(sinkdrop.IllegalMove):
            game.play(move, seat=seat)
    with pytest.raises(sinkdrop.IllegalMove, match="already placed"):
        game.play(FLEET).play(FLEET)


def test_only_a_sinking_names_the_ship():
    answers = [(shot.kind, shot.ship) for shot in shelled(["F1", "E1", "E2"]).view(0).target.shots]
    assert answers == [("miss", None), ("hit", None), ("sunk", "Destroyer")]


def test_the_destroyer_of_the_mobile_fleet_is_three_long():
    view = shelled(["C1", "C2", "C3"], fleet="mobile").view(0)
    assert [shot.ship for shot in view.target.shots] == [None, None, "Destroyer"]


def test_every_hit_may_name_its_ship():
    assert battleship("A1").view(0).target.ships[0].status == "afloat"
    view = battleship("A1", announce="hit").view(0)
    assert (view.events[0].ship, view.target.ships[0].status) == ("Carrier", "damaged")


def test_firing_at_a_square_twice_is_refused():
    with pytest.raises(sinkdrop.IllegalMove, match="already fired at B7"):
        battleship("B7", "B7", "b7")


def test_sinking_the_fleet_wins_and_shows_both():
    game = shelled(FLEET_SQUARES[:-1]).play(FLEET_SQUARES[-1])
    assert (game.outcome, game.scores) == ((0, "fleet-sunk"), (5, 0))
    assert all(ship.squares for ocean in game.view(None).oceans for ship in ocean.ships)
    assert game.view(None).moves == game.moves
    assert status(game.view(0), ["You", "Sam"]) == "You won by sinking the whole fleet!"


def test_in_a_streak_a_hit_earns_another_shot():
    assert battleship("E1", "E2", shots="streak").turn == 0
    assert battleship("E1", "J1", shots="streak").turn == 1


def test_a_salvo_is_answered_after_its_last_shot_and_shrinks_with_the_fleet():
    game = battleship("E1", "E2", "J1", "J2", shots="salvo")
    assert (kinds(game), game.view(0).target.shots, game.view(0).shots_left) == (["aimed"], (), 1)
    with pytest.raises(sinkdrop.IllegalMove):
        game.play("E1")
    game = game.play("A1")
    assert kinds(game) == ["hit", "sunk", "miss", "miss", "hit"]
    assert (game.turn, game.view(1).shots_left) == (1, 4)


def test_a_wreck_is_drawn_only_once_the_answers_fix_it():
    game = shelled(["D1", "E2", "E1"])
    assert game.view(0).target.ships[4].squares == ()
    game = play(game, "D2", "F10", "D3")
    assert game.view(0).target.ships[4].squares == ("E1", "E2")


@settings(max_examples=15)
@given(seed=st.integers(0, 2**32), fleet=st.sampled_from(["classic", "russian"]))
def test_a_drawn_wreck_is_where_the_ship_really_lay(seed, fleet):
    game, rng = sinkdrop.new_game("battleship", fleet=fleet), Random(seed)
    while not game.outcome:
        for seen, real in zip(game.view(0).target.ships, game.view(1).own.ships, strict=True):
            assert seen.squares in ((), real.squares)
        game = game.play(random_move(game, rng))


def test_with_no_touching_the_water_beside_a_wreck_is_marked():
    view = shelled(["I1", "I2"], fleets=(APART, APART), touching=False).view(0)
    assert view.target.clear == ("H1", "H2", "H3", "I3", "J1", "J2", "J3")


def test_a_shuffle_is_even_over_whole_fleets():
    ships, rng = [Ship("Long", 10, ""), Ship("Longer", 10, "")], Random(1)
    layouts = [(a, b) for a in placements(10) for b in placements(10) if not halo(a) & b]
    drawn = Counter(random_fleet(ships, rng, touching=False) for _ in range(400 * len(layouts)))
    chi_squared = sum((drawn[layout] - 400) ** 2 / 400 for layout in layouts)
    assert set(drawn) == set(layouts)
    assert chi_squared < 1.25 * len(layouts)


def test_the_battle_report():
    game = shelled(["E1", "E2", "F1", "A1"])
    report = battle_report(game.view(0), ["You", "Sam"])
    assert [ship["status"] for ship in report["fleets"][1]] == ["afloat"] * 4 + ["sunk"]
    assert report["shooting"][0] == {"shots": 4, "hits": 3, "accuracy": 75, "best_run": 2}
    assert report["log"][2]["text"] == "You fired at E2 and sank the Destroyer!"
    assert report["hits_by_turn"] == [[1, 2, 2, 3], [0, 0, 0, 0]]
    assert battle_report(game.view(1), "ab")["fleets"][1][0]["status"] == "damaged"


def test_a_name_is_narrated_as_it_is():
    assert narrate(battleship("J1").view(0), ["{who}", "b"]) == ["{who} fired at J1: miss."]


def test_a_muddled_placing_is_told_what_to_do():
    game = sinkdrop.new_game("battleship")
    with pytest.raises(sinkdrop.InvalidMove, match="the word fleet"):
        game.play(FLEET.removeprefix("fleet"))
    with pytest.raises(sinkdrop.IllegalMove, match="already placed"):
        game.play(FLEET).play(FLEET, seat=0)
