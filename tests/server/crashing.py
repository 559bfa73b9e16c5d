"""Players who keep moving while servers die under them, and who remember what was acknowledged."""

import threading
import time
from functools import partial
from random import Random

import httpx

import sinkdrop
from sinkdrop.referee.catalogue import CLOCKS
from tests.playing import random_move
from tests.server.clients import Api

TURN_SECONDS = min(CLOCKS)


class Crowd:
    """Pairs of friends in timed games, with seat 0 on the first server and seat 1 on the last."""

    def __init__(self, servers, pairs=4):
        self._urls = (servers[0].url, servers[-1].url)
        self._stop = threading.Event()
        self._threads = [threading.Thread(target=self._play, args=[n]) for n in range(pairs)]
        self.acknowledged, self.faults, self.moves = {}, [], 0
        self.timed_moves = 0

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *error):
        self._stop.set()
        for thread in self._threads:
            thread.join()

    def wait_for_moves(self, count):
        wanted, deadline = self.moves + count, time.monotonic() + 60
        while self.moves < wanted:
            assert not self.faults
            assert time.monotonic() < deadline, "play has stopped"
            time.sleep(0.005)

    def check(self):
        """Every game must hold exactly its acknowledged moves, and so no loss on time."""
        assert not self.faults
        assert self.timed_moves > self.moves / 2, "the clocks were not running"
        with Api(self._urls[0]) as api:
            for game_id, (game, token) in self.acknowledged.items():
                assert api.look(game_id, token).json()["view"] == game.view(0).to_dict()

    def _play(self, seed):
        rng = Random(seed)
        with Api(self._urls[0]) as one, Api(self._urls[1]) as other:
            try:
                while not self._stop.is_set():
                    self._play_a_game((one, other), rng)
            except (AssertionError, httpx.HTTPError) as fault:
                self.faults.append(fault)

    def _play_a_game(self, apis, rng):
        game = sinkdrop.new_game(rng.choice(list(sinkdrop.games.GAMES)), seed=1)
        game_id, tokens = insist(
            lambda: apis[0].friends(game.name, options=game.options, clock=TURN_SECONDS)
        )
        while not game.outcome and not self._stop.is_set():
            seat, move, version = game.turn, random_move(game, rng), len(game.moves)
            shown = insist(partial(_send, apis[seat], game_id, tokens[seat], move, version))
            game = game.play(move)
            assert (shown["version"], shown["view"]) == (version + 1, game.view(seat).to_dict())
            self.acknowledged[game_id] = (game, tokens[0])
            self.moves += 1
            self.timed_moves += shown["clock"]["remaining"] is not None
            time.sleep(0.005)


def _send(api, *move):
    return api.move(*move).raise_for_status().json()


def insist(request):
    """Send it again, unchanged, for as long as the server or its database is away."""
    deadline = time.monotonic() + 180
    while True:
        try:
            return request()
        except httpx.HTTPError as error:
            refused = isinstance(error, httpx.HTTPStatusError) and error.response.status_code != 503
            if refused or time.monotonic() > deadline:
                raise
            time.sleep(0.1)


def survive_kills(servers, kills, postgres=None, outage=0):
    """Kill -9 the servers in turn, and crash PostgreSQL halfway. Gives the moves acknowledged.

    Last, all servers stay down together for `outage` seconds.
    """
    rng = Random(1)
    with Crowd(servers) as crowd:
        for kill in range(kills):
            crowd.wait_for_moves(rng.randrange(10, 40))
            server = servers[kill % len(servers)]
            server.kill()
            server.start()
            if postgres and kill == kills // 2:
                crowd.wait_for_moves(20)
                postgres.crash()
                postgres.start()
        if outage:
            crowd.wait_for_moves(40)
            for server in servers:
                server.kill()
            time.sleep(outage)
            for server in servers:
                server.start()
        crowd.wait_for_moves(20)
    crowd.check()
    return crowd.moves
