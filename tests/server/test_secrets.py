"""Two games that differ only in hidden things look the same from outside, byte for byte."""

import re

import pytest

from tests.playing import SHIPS
from tests.server.clients import bearer

ELSEWHERE = "A1-A5 G1-G4 H1-H3 I1-I3 J1-J2"
ROUTES = ["", "/board", "/report", "/record", "/hint", "/share"]
PROBES = ["C1", "J1", "power J10", "power F10", f"fleet {SHIPS}", "nonsense"]


def overheard(api, game_name, moves):
    """All that seat 1 and a spectator can get out of the server while these moves are played."""
    game, tokens = api.friends(
        game_name, options={"rates": {"minelayer": 100}} if "power" in game_name else {}
    )
    heard = []
    with api.live(game, tokens[1]) as opponent:
        heard.append(opponent.recv(timeout=30))
        with api.live(game) as spectator:
            heard.append(spectator.recv(timeout=30))
            for version, (seat, move) in enumerate(moves):
                api.move(game, tokens[seat], move, version).raise_for_status()
                heard += [socket.recv(timeout=30) for socket in (opponent, spectator)]
                for token in (tokens[1], None):
                    heard += [api.look(game, token, route + "?seat=0").text for route in ROUTES]
                heard += [api.move(game, tokens[1], probe, -1).text for probe in PROBES]
                heard += [api.move(game, None, probe, version).text for probe in PROBES]
                check = {"ships": SHIPS.split()}
                heard.append(
                    api.post(f"/api/games/{game}/fleet", json=check, headers=bearer(tokens[1])).text
                )
    # The revision counts presence renewals too, which come with time.
    return [re.sub(r'"revision":\d+', "", text.replace(game, "ID")) for text in heard]


@pytest.mark.parametrize(
    ("game", "script"),
    [
        ("battleship", "0:fleet {ships}|1:fleet {own}|0:F1|1:A1|0:F2|1:F9"),
        ("power-attacks", "0:fleet minelayer {ships}|1:fleet scout {own}|0:power {mine}|0:F1|1:A1"),
    ],
)
def test_hidden_ships_and_mines_change_no_byte(api, game, script):
    def moves(**secrets):
        steps = script.format(own=SHIPS, **secrets).split("|")
        return [(int(step[0]), step[2:]) for step in steps]

    one = overheard(api, game, moves(ships=SHIPS, mine="J10"))
    assert one == overheard(api, game, moves(ships=ELSEWHERE, mine="F10"))
    assert any("fired at A1: hit" in text for text in one)
