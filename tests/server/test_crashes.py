"""Two kills each; benchmarks/crashes.py does fifty."""

import resource

import pytest

from tests.server.clients import Api, received
from tests.server.crashing import survive_kills
from tests.serving import Server

pytestmark = pytest.mark.slow


def test_one_server_on_sqlite_loses_and_doubles_no_move(tmp_path):
    with Server(tmp_path / "games.db") as server:
        assert survive_kills([server], kills=2) > 0
        assert "Traceback" not in server.log


def test_two_servers_on_postgresql_lose_and_double_no_move(postgres):
    database = postgres.new_database()
    with Server(database) as one, Server(database) as two:
        assert survive_kills([one, two], kills=2, postgres=postgres) > 0
        assert "Traceback" not in one.log + two.log


def test_a_full_disk_refuses_the_move_and_keeps_the_game(tmp_path):
    with Server(tmp_path / "games.db") as server, Api(server.url) as api:
        game_id, (ann, ben) = api.friends()
        api.move(game_id, ann, "4", 0).raise_for_status()
    # Where no file may grow, SQLite cannot write its journal, just as on a full disk.
    server.start(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024)))
    try:
        with Api(server.url) as api, api.live(game_id, ben) as socket:
            refused = api.move(game_id, ben, "5", 1)
            assert (refused.status_code, "full" in refused.json()["detail"]) == (503, True)
            assert received(socket)["view"]["moves"] == ["4"]
    finally:
        server.kill()
    with server, Api(server.url) as api:
        assert api.move(game_id, ben, "5", 1).json()["view"]["moves"] == ["4", "5"]
