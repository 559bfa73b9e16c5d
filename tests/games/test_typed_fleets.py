import pytest

import sinkdrop

FLEET = "fleet F3-F7 A1-D1 J8-J10 B9-D9 I2-J2"


@pytest.mark.parametrize(
    "typed",
    [
        "F3 F7, A1 D1, J8 J10, B9 D9, I2 J2",
        "f3 f7 a1 d1 j8 j10 b9 d9 i2 j2",
        "F3,F7; A1,D1; J8,J10; B9,D9; I2,J2",
        "F3,F7,A1,D1,J8,J10,B9,D9,I2,J2",
        "F7F3, D1A1, J10J8, B9D9 and I2J2.",
        "(F3, F7) (A1, D1) (J8, J10) (B9, D9) (I2, J2)",
        "F3-7 A1..D1 J8:J10 B9 -> D9 I2 to J2",
        "3F 7F, 1A-1D, J 8 – J 10, B-9-D-9, I2 J2",
        "F3 across, A1 down, J10 left, D9 up, I2 v",
        "F3 h A1 v J8 h B9 v I2 v",
        "F3 F4 F5 F6 F7, A1 B1 C1 D1, J8 J9 J10, B9 C9 D9, I2 J2",
        "I2 J2, J8 J10, F3 F7, B9 D9, A1 D1",
        "Carrier F3 F7, Battleship A1-D1, Submarine: B9 down, Cruiser J8 J10, Destroyer I2-J2.",
    ],
)
def test_a_fleet_as_people_type_it(typed):
    assert sinkdrop.new_game("battleship").play(f"fleet {typed}").moves == [FLEET]


@pytest.mark.parametrize(
    "typed", ["A1-A3 C1 E1 G1", "A1 A3, C1, E1, G1", "A1 A3 C1 E1 G1", "C1 E1 A1-A3 G1"]
)
def test_squares_in_line_may_be_ships_of_one_square(typed):
    game = sinkdrop.new_game("battleship", fleet="3,1,1,1").play(f"fleet {typed}")
    assert game.moves == ["fleet A1-A3 C1-C1 E1-E1 G1-G1"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("F3 F7, A1 D1, J8 J10, B9 D9", "5 ships .* not 4"),
        ("F3 F6, A1 D1, J8 J10, B9 D9, I2 J2", "Carrier is 5 long, and F3-F6 is not"),
        ("F3 G7, A1 D1, J8 J10, B9 D9, I2 J2", "slanted"),
        ("F3 F5 F7, A1 D1, J8 J10, B9 D9, I2 J2", "not a ship"),
        ("F8 across, A1 D1, J8 J10, B9 D9, I2 J2", "wholly on the grid"),
        ("F3 F7, oops", "'oops' is not a ship"),
        ("", "not 0"),
    ],
)
def test_a_wrong_fleet_is_refused_with_its_cause(typed, cause):
    with pytest.raises(sinkdrop.SinkdropError, match=cause):
        sinkdrop.new_game("battleship").play(f"fleet {typed}")
