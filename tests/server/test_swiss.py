"""A class plays a Swiss from one address, under the default limits, and its server is killed."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import count
from random import Random

import pytest

from tests.server.clients import Api, bearer
from tests.server.crashing import insist
from tests.serving import Server

pytestmark = pytest.mark.slow

CHILDREN, ROUNDS = 31, 5
WON_BY = {0: "1212121", 1: "12121232"}
KILLED_AFTER_MOVES = 320
"""Late in the third round, when some games have ended and others have not."""


class Class:
    """Each request goes to the next server in turn, and is sent again while that one is down."""

    def __init__(self, apis, half_way):
        self.apis, self.half_way, self.requests, self.moves = apis, half_way, count(), count()
        room = self.send("POST", "/api/rooms", None, {"game": "connect4", "format": "swiss"})
        self.room, self.host, self.invite = (
            f"/api/rooms/{room['id']}",
            room["token"],
            room["invite"],
        )

    def send(self, method, path, token, body=None):
        api = self.apis[next(self.requests) % len(self.apis)]
        request = partial(api.request, method, path, json=body, headers=bearer(token))
        return insist(lambda: request().raise_for_status().json())

    def join(self, name):
        body = {"invite": self.invite, "nickname": name}
        return self.send("POST", f"{self.room}/join", None, body)["token"]

    def play(self, game_id, names, tokens):
        """Gives the winner's name."""
        if self.send("GET", f"/api/games/{game_id}", tokens[names[0]])["seat"] == 1:
            names = names[::-1]
        winner = Random(" ".join(names)).randrange(2)
        for version, move in enumerate(WON_BY[winner]):
            body = {"move": move, "version": version}
            self.send("POST", f"/api/games/{game_id}/moves", tokens[names[version % 2]], body)
            if next(self.moves) == KILLED_AFTER_MOVES:
                self.half_way()
        assert self.send("GET", self.room, tokens[names[0]])["game"] is None
        return names[winner]


def check_a_swiss_survives_a_kill(servers):
    killed = threading.Event()

    def kill():
        servers[0].kill()
        servers[0].start()
        killed.set()

    with ExitStack() as stack:
        school = Class([stack.enter_context(Api(server.url)) for server in servers], kill)
        each = stack.enter_context(ThreadPoolExecutor(CHILDREN)).map
        names = [f"Child {number}" for number in range(CHILDREN)]
        tokens = dict(zip(names, each(school.join, names), strict=True))
        points, met, rested = Counter(), [], []
        for _ in range(ROUNDS):
            school.send("POST", f"{school.room}/rounds", school.host)
            shown, games = each(partial(school.send, "GET", school.room), tokens.values()), {}
            for name, room in zip(names, shown, strict=True):
                games.setdefault(room["game"], []).append(name)
            rested += games.pop(None)
            met += map(tuple, games.values())
            points.update(each(partial(school.play, tokens=tokens), games, games.values()))
        end = school.send("GET", school.room, None)
    assert killed.is_set()
    assert end["over"]
    assert (len(set(met)), len(set(rested))) == (ROUNDS * (CHILDREN // 2), ROUNDS)
    expected = {name: points[name] + rested.count(name) for name in names}
    assert {each["name"]: each["points"] for each in end["standings"]} == expected
    assert not any("Traceback" in server.log for server in servers)


def test_on_sqlite(tmp_path):
    with Server(tmp_path / "games.db", ["serve"]) as server:
        check_a_swiss_survives_a_kill([server])


def test_on_two_servers_with_postgresql(postgres):
    database = postgres.new_database()
    with Server(database, ["serve"]) as one, Server(database, ["serve"]) as two:
        check_a_swiss_survives_a_kill([one, two])
