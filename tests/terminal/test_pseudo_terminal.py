import re
import signal

import pytest

from tests.terminal.player import typed
from tests.terminal.pseudo import Terminal

ALTERNATE_SCREEN, MAIN_SCREEN, CURSOR_ON = b"\x1b[?1049h", b"\x1b[?1049l", b"\x1b[?25h"
WIPE = b"\x1b[2J"
COLOUR = re.compile(rb"\x1b\[(?:\d+;)*(?:[34][0-8]|9[0-7]|10[0-7])[;m]")


def assert_restored(terminal):
    assert terminal.wait() == 0
    assert terminal.modes == terminal.modes_before
    last_screen = terminal.output.rpartition(ALTERNATE_SCREEN)[2]
    assert MAIN_SCREEN in last_screen
    assert CURSOR_ON in last_screen
    assert b"Traceback" not in terminal.output


def test_a_whole_game_from_the_menu():
    with Terminal("play", "--vs", "same-device", TEXTUAL_ANIMATIONS="none") as terminal:
        terminal.expect("Join a friend")
        terminal.type("3")
        terminal.expect("Who will you play?")
        terminal.type("\r")
        for number, column in enumerate("1122334"):
            terminal.expect(f"Player {number % 2 + 1}'s turn.")
            terminal.type(column)
        terminal.expect("Player 1 won with 4 chips lined up!")
        terminal.resize(40, 10)
        terminal.expect("Make this window")
        terminal.type("\x03")
        assert_restored(terminal)
        assert COLOUR.search(terminal.output)


def test_no_color_and_being_told_to_stop(on_disk):
    with Terminal("play", "connect4", "--vs", "easy", NO_COLOR="1") as terminal:
        terminal.expect("Your turn.")
        terminal.type("4")
        terminal.expect("Pip dropped")
        terminal.process.send_signal(signal.SIGTERM)
        terminal.expect("Your game is saved.")
        assert_restored(terminal)
        assert not COLOUR.search(terminal.output)
    assert "Your turn: Connect 4. Against Pip. 2 moves." in typed("play").output


@pytest.mark.parametrize("ending", ["quit", "resign"])
def test_two_players_in_plain_mode_leave_no_secret_in_the_scrollback(ending):
    fleets = "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2", "F1-F5 G1-G4 H1-H3 I1-I3 J1-J2"
    with Terminal("play", "battleship", "--vs", "same-device", "--plain") as terminal:
        for fleet, then in zip(fleets, ("type go", "Player 1's turn."), strict=True):
            terminal.expect("Type ok to play.")
            terminal.type(f"{fleet}\n")
            terminal.expect(then)
            assert not re.search(rb"[A-J]\d", terminal.output.rpartition(WIPE)[2])
            terminal.type("go\n" if then == "type go" else "")
        terminal.resize(80, 16)  # too short for the help
        for line, answer in (("my ships", "A1"), ("help", "Enter for more."), ("", "quit: leave")):
            terminal.type(f"{line}\n")
            terminal.expect(answer)
        terminal.type(f"{ending}\nquit\n")
        assert terminal.wait() == 0
    before, _, rest = terminal.output.partition(ALTERNATE_SCREEN)
    _, back, after = rest.partition(MAIN_SCREEN)
    assert back
    assert not re.search(rb"[A-J]\d", before + after)
    assert (b"is saved" if ending == "quit" else b"Player 2 won") in after


@pytest.mark.parametrize("leave", ["\x04", signal.SIGINT])
def test_a_dumb_terminal_gets_plain_lines_and_a_cover(leave):
    with Terminal("play", "battleship", "--vs", "same-device", TERM="dumb") as terminal:
        terminal.expect("cannot be wiped")
        terminal.expect("Type ok to play.")
        terminal.type("ok\n")
        terminal.expect("\r\n" * 100 + "Player 1 placed the fleet.\r\nPass to Player 2")
        if leave == signal.SIGINT:
            terminal.process.send_signal(leave)
        else:
            terminal.type(leave)
        terminal.expect("Your game is saved.")
        assert terminal.wait() == 0
        assert b"\x1b" not in terminal.output
