"""The full-screen terminal, on a pseudo-terminal, against the page, over a real server."""

import pytest

from tests.terminal.pseudo import Terminal


@pytest.fixture
def terminal(tmp_path):
    return lambda *arguments: Terminal(
        *arguments, XDG_DATA_HOME=str(tmp_path), TEXTUAL_ANIMATIONS="none"
    )


def test_a_terminal_joins_a_browser_and_wins_connect4(player, terminal):
    game_id = player.start("connect4", "friend", nickname="[b]Bo")
    link = player.api("GET", f"/games/{game_id}/share")["link"]
    with terminal("join", link, "--nickname", "Ada") as ada:
        ada.expect("[b]Bo's turn.")
        for turn, column in enumerate("1122"):
            player.awaits_turn(2 * turn - 1)
            player.column(column).click()
            ada.expect("Your turn.")
            ada.type("4")
        ada.expect("You won with 4 chips lined up!")
        player.sees("body", "Ada won with 4 chips lined up!")
