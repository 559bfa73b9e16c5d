"""Two games that differ only in hidden things look the same from outside, byte for byte."""

import json
import re
from contextlib import ExitStack

import pytest

import sinkdrop
from sinkdrop.server.openapi import api_schema
from tests.playing import SHIPS
from tests.server.clients import bearer

ELSEWHERE = "A1-A5 G1-G4 H1-H3 I1-I3 J1-J2"
WORLDS = (
    {"ships": SHIPS, "mine": "J10", "commander": "bomber"},
    {"ships": ELSEWHERE, "mine": "F10", "commander": "scout"},
)
GUESSES = ["C1", "J1", "J10", "lift C1", "power J10", f"fleet {SHIPS}", f"fleet minelayer {SHIPS}"]
"""Each would be right in just one of the worlds."""
CHARGED = {"rates": {"minelayer": 100, "scout": 100}}
AT_RANDOM = "/api/games/{game_id}/fleet"


@pytest.fixture(scope="module")
def routes():
    """Every route that reads a game or lists it, so that a new one is tried too."""
    paths = api_schema()["paths"]
    of_a_game = [path for path in paths if "{game_id}" in path and "get" in paths[path]]
    return [
        path + most_revealing(paths[path]["get"])
        for path in sorted({*of_a_game, "/api/games", "/api/home"} - {AT_RANDOM})
    ]


def most_revealing(operation):
    """A query that asks for the other seat, and for its secrets, wherever a route takes that."""
    taken = {parameter["name"] for parameter in operation["parameters"]}
    asked = {"seat": "0", "reveal": "true"}
    return "?" + "&".join(f"{name}={asked[name]}" for name in asked if name in taken)


class Eavesdropper:
    """Seat 1, or with no key a spectator, who keeps every byte that they can get."""

    def __init__(self, api, game_id, key, socket):
        self.api, self.game_id, self.key, self.socket = api, game_id, key, socket
        self.heard = []

    def listen(self):
        self.heard.append(self.socket.recv(timeout=30))

    def read(self, routes):
        for route in routes:
            url = route.format(game_id=self.game_id)
            self.heard.append(self.api.get(url, headers=bearer(self.key)).text)
            assert "no parameter" not in self.heard[-1]

    def guess(self, game):
        """Send what the rules refuse, as a new move and as a repeat of each of the other's."""
        theirs = [version for version, ply in enumerate(game.history) if ply.public]
        for move in GUESSES:
            if not (reason := refusal_of(game, move)):
                continue
            answer = self.api.move(self.game_id, self.key, move, len(game.history))
            self.heard.append(answer.text)
            assert answer.json()["code"] in ("illegal-move", "invalid-move")
            assert answer.json()["detail"] == reason or move.startswith("lift")
            for version in theirs:
                self.socket.send(json.dumps({"move": move, "version": version}))
                self.listen()

    def transcript(self):
        # The revision counts renewals of presence too, which come with time.
        varying = rf'{self.game_id}|"revision":\d+|\d{{10}}\.\d+'
        return [re.sub(varying, "", text) for text in self.heard]


def refusal_of(game, move):
    try:
        game.play(move, seat=1)
    except sinkdrop.SinkdropError as refusal:
        return str(refusal)
    return None


def overheard(api, routes, name, script):
    """All that seat 1 and a spectator can get out of the server while the script is played."""
    game = sinkdrop.new_game(name, **(CHARGED if "power" in name else {}))
    hosted, key = api.create(name, "friend", options=game.options), api.new_key()
    game_id = hosted["id"]
    api.post(f"/api/games/{game_id}/join", json={"invite": hosted["invite"]}, headers=bearer(key))
    with ExitStack() as sockets:
        spies = []
        for secret in (key, None):
            socket = sockets.enter_context(api.live(game_id, secret))
            spies.append(Eavesdropper(api, game_id, secret, socket))
            spies[-1].listen()
        for version, step in enumerate(script.split("|")):
            seat, move = int(step[0]), step[2:]
            api.move(game_id, (hosted["token"], key)[seat], move, version).raise_for_status()
            game = game.play(move, seat)
            for spy in spies:
                spy.listen()
                spy.read(routes)
            spies[0].guess(game)
    return [spy.transcript() for spy in spies]


def in_both_worlds(api, routes, name, script):
    return [overheard(api, routes, name, script.format(own=SHIPS, **world)) for world in WORLDS]


@pytest.mark.parametrize(
    ("name", "script"),
    [
        ("battleship", "0:fleet {ships}|1:fleet {own}|0:F1|1:A1"),
        ("power-attacks", "0:fleet {commander} {ships}"),
        (
            "power-attacks",
            "0:fleet minelayer {ships}|1:fleet minelayer {own}|0:power {mine}|0:F1|1:power J10",
        ),
    ],
)
def test_hidden_ships_mines_and_commanders_change_no_byte(api, routes, name, script):
    one, other = in_both_worlds(api, routes, name, script)
    assert one == other
    assert all(any("placed the fleet" in text for text in heard) for heard in one)


def test_what_a_radar_finds_reaches_its_owner_and_no_spectator(api, routes):
    script = "0:fleet scout {ships}|1:fleet scout {own}|0:F1|1:power C2"
    (owner, spectator), (other_owner, other_spectator) = in_both_worlds(
        api, routes, "power-attacks", script
    )
    assert owner != other_owner
    assert spectator == other_spectator
