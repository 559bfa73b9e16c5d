"""In a database of many pages, SQLite moves rows about, and can leave copies of them behind."""

from random import Random

import pytest

from sinkdrop.storage import vacuum
from tests.household.household import NAME
from tests.household.server import Clock, Crash, Server

pytestmark = pytest.mark.anyio


@pytest.fixture
async def server(tmp_path):
    yield (server := Server(tmp_path / "server", Clock()))
    await server.close()


def names_in(server):
    return set(NAME.findall(b"".join(server.files().values()).decode("latin-1")))


async def crowd(server, random):
    """300 players, whose rows grow to as much as half a page. Gives each one's name and path."""
    players = []
    for number in range(300):
        key, name = f"device {number // 4}", f"Kid~{number:04}"
        added = await server.routes.request("POST", "/players", {"name": name}, key)
        players.append((name, f"/players/{added['id']}", key))
    for _, path, key in random.sample(players, len(players)):
        settings = {"note": "x" * random.choice((20, 100, 400, 1900))}
        await server.routes.request("POST", path, {"settings": settings}, key)
    return players


async def test_no_copy_of_an_erased_name_is_left_among_hundreds_of_players(server):
    players = await crowd(server, Random(1))
    stored = b"".join(server.files().values())
    copied = [each for each in players if stored.count(each[0].encode()) > 1]
    assert copied, "SQLite left no copy, so this seed tests nothing"
    erased = copied + [each for each in players[::15] if each not in copied]
    for name, path, key in erased:
        await server.routes.request("DELETE", path, None, key)
        assert name not in names_in(server)
    assert names_in(server) == {name for name, _, _ in set(players) - set(erased)}


async def test_a_crash_before_the_file_is_rebuilt_only_puts_that_off(server, monkeypatch):
    def crash(connection):
        server.wreck = server.files()
        raise Crash("The server has crashed.")

    added = await server.routes.request("POST", "/players", {"name": "Kid~0001"}, "tablet")
    with monkeypatch.context() as patch:
        patch.setattr(vacuum, "vacuum_if_marked", crash)
        with pytest.raises(Crash):
            await server.routes.request("DELETE", f"/players/{added['id']}", None, "tablet")
    server.restart()
    assert server.vacuums == 0
    for _ in range(2):
        await server.routes.request("GET", "/players", None, "tablet")
    assert server.vacuums == 1


async def test_a_large_file_is_not_rebuilt_after_every_erase(server, monkeypatch):
    monkeypatch.setattr(vacuum, "_SMALL_MB", 0)
    monkeypatch.setattr(vacuum, "monotonic", (clock := Clock()).now)
    for name in ("Ana", "Ben", "Cy"):
        added = await server.routes.request("POST", "/players", {"name": name}, "tablet")
        await server.routes.request("DELETE", f"/players/{added['id']}", None, "tablet")
    assert server.vacuums == 1
    clock.time += 1
    await server.routes.request("GET", "/players", None, "tablet")
    assert server.vacuums == 2
