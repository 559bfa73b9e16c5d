from pathlib import Path

import pytest
from click.testing import CliRunner

from sinkdrop.cli import main
from tests.playing import FLEET_SQUARES, SHIPS, WATER
from tests.terminal.player import typed

TWO = "--vs same-device --nickname Ada --nickname Bo"
VOLLEYS = [square for pair in zip(FLEET_SQUARES, WATER, strict=False) for square in pair][:-1]


def test_connect4_to_the_end_and_a_rematch():
    told = typed(f"play connect4 {TWO}", *"112244553", "board", "rematch", "4").output
    assert "Ada won with 5 chips lined up!\nSeries: Ada, 1 win (5 points); Bo, 0 wins" in told
    assert "[X][X][X][X][X]" in told
    assert "Bo's turn.\nBo dropped a chip in column 4." in told.partition("[X]")[2]


def test_power_chips_to_the_end():
    deal = "--rule deal=plain,plain,plain,plain,anvil"
    told = typed(f"play power-chips {TWO} {deal}", *"11223347", "anvil 5", "Anvil 1").output
    assert "Ada holds Anvil. 1 chip left." in told
    assert "It crushed 1 chip.\nAda won, 4 points to 0!" in told


def test_ships_are_typed_as_people_type_them():
    named = "Destroyer I2 J2, Carrier F3 F7, Battleship A1 D1, Cruiser J8 J10, Submarine B9 D9"
    lines = ["Carrier F3 F7", "destroyer j1 across", named, "F3 F7, A1 D1, J8 J10, B9 D9, I2 J2"]
    told = typed(f"play battleship {TWO}", *lines, "F3").output
    assert "Carrier F3-F7" in told
    assert "Destroyer J1-J2" in told
    assert "Ada fired at F3: hit!" in told


def test_battleship_to_the_end():
    told = typed(f"play battleship {TWO}", SHIPS, f"fleet {SHIPS}", *VOLLEYS, "report").output
    assert "Ada fired at E2 and sank the Destroyer!\nAda won by sinking the whole fleet!" in told
    assert "Ada: 17 shots, 17 hits, accuracy 100%, best run 17." in told
    assert "\x1b" not in told
    assert "saved" not in told


@pytest.mark.usefixtures("known_fleets")
def test_power_attacks_to_the_end():
    lines = ["Captain Skye", "ok", "scout ok", "power b2", "J1", "power d2", "J2", "A4", "J3"]
    told = typed(f"play power-attacks {TWO} --rule rates=bomber=100", *lines, "power B5").output
    assert "Air strike is ready." in told
    assert "Ada used Air strike at B5!" in told
    assert "Ada won by sinking the whole fleet!" in told


def test_the_computer_answers_before_the_next_line_is_read():
    told = typed("play connect4 --vs easy --first them", "board", *"1234567" * 6).output
    assert told.index("Pip dropped") < told.index(" 7\n") < told.index("You dropped")
    assert "Series:" in told
    assert "not your turn" not in told


def test_squares_as_people_type_them():
    spellings = ["b7", "B-7", "b 7", "B,7", "7B", " B07 ", "Ｂ７"]
    told = typed(f"play battleship {TWO}", "ok", "", "B7", "A10", *spellings).output
    assert "Bo fired at A10" in told
    assert told.count("You have already fired at B7.") == len(spellings)


def test_a_bad_line_asks_again():
    bad = ["", "a", "7", "A0", "A11", "K1", "В7", "\x1b[2J"]
    told = typed(f"play battleship {TWO}", "ok", "ok", *bad, "B7" * 9000, "B7").output
    assert told.count("such as B7.") == len(bad)
    assert told.count("at most 200 characters") == 1
    assert "Ada fired at B7" in told
    assert "\x1b" not in told


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_script_saved_on_windows(encoding):
    script = "4\r\n5 \r\n".encode(encoding)
    told = CliRunner().invoke(main, f"play connect4 {TWO}".split(), input=script).output
    assert "Bo dropped a chip in column 5.\nAda's turn.\nYour game is saved" in told


@pytest.mark.usefixtures("known_fleets")
def test_moving_one_ship():
    lines = ["destroyer a1-a2", "carrier j1-j3", "Carrier j10–j6", "ok", "board"]
    told = typed("play battleship --vs easy", *lines).output
    assert "The Carrier and the Destroyer overlap." in told
    assert "The Carrier is 5 long, and J1-J3 is not." in told
    assert "J  .  .  .  .  .  #  #  #  #  #" in told


@pytest.mark.parametrize("ending", [[], ["QUIT", "6"]])
def test_leaving_saves_the_game(ending):
    left = typed(f"play connect4 {TWO}", "4", "5", *ending)
    assert left.exit_code == 0
    assert left.output.endswith("sinkdrop play --continue\n")
    assert "Bo dropped a chip in column 5.\nAda's turn." in typed("play --continue").output
    assert "no unfinished game of Battleship" in typed("play battleship --continue").output


def test_the_menu_starts_and_continues_games():
    told = typed("play --vs easy", "chess", "9", "Connect Four", "4").output
    assert "There is no game 'chess'" in told
    assert "Choose a number from 1 to 4." in told
    told = typed("play", "5", "undo", "resign").output
    assert "5. Your turn: Connect 4. Against Pip. 2 moves." in told
    assert "The move was taken back." in told
    assert "Pip won. You resigned." in told


def test_help_hint_review_and_the_board_every_turn():
    lines = ["help", "board on", *"112233", "board off", "hint", "answer", "review", "4", "review"]
    told = typed(f"play connect4 {TWO} --rule rows=4 --rule columns=4", *lines).output
    assert "type a column from 1 to 4" in told
    assert told.partition("Series")[0].count(" 1  2  3  4\n") == 7
    assert "\nHint: 4. " in told
    assert "Try column 4. This wins the game! To play it, type 4." in told
    assert "The review comes after the game." in told
    assert "\nBo: " in told.partition("Series")[2]


def test_your_own_bot(tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Lefty:\n    def choose(self, view):\n        return view.legal_moves[0]\n"
    )
    told = typed(f"play connect4 --vs {tmp_path}/mine.py:Lefty", *"4444").output
    assert told.count("Lefty dropped a chip in column 1.") == 3
    assert "You won" in told


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play chess", "There is no game 'chess'"),
        ("play connect4 --vs mastr", "master"),
        ("play connect4 --vs friend", "needs a server"),
        ("play connect4 --rule popout", "popout=yes"),
        ("play connect4 --rule rows=99", "from 4 to 10"),
        ("play connect4 --rule colour=red", "colour"),
        ("play --rule rows=5", "House rules are for a new game"),
        ("play connect4 --nickname \x1b[31m", "control characters"),
        ("play connect4 --nickname a --nickname b --nickname c", "at most twice"),
        ("play connect4 --server ftp://127.0.0.1", "not a server's address"),
        ("join K7QM-2XPD", "not a whole link"),
    ],
)
def test_a_bad_command_line_names_the_cause(arguments, cause):
    result = typed(arguments)
    assert result.exit_code
    assert cause in result.output


def test_continuing_on_one_device_does_not_tell_where_a_mine_is():
    fleets = [f"{commander} {SHIPS}" for commander in ("minelayer", "scout")]
    told = typed(f"play power-attacks {TWO} --rule rates=minelayer=100", *fleets, "power H8").output
    assert "used Mine!" in told
    assert "at H8" not in told
    assert "at H8" not in typed("play --continue").output


def test_continuing_asks_for_the_bot_of_the_latest_game():
    typed("play connect4 --vs easy", "1")
    bot = Path(__file__).parents[2] / "examples" / "kaggle_agent.py"
    typed(f"play connect4 --vs {bot}", "4")
    assert "against the bot kaggle_agent" in typed("play --continue", "4").output
