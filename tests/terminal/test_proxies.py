import asyncio
from contextlib import aclosing

import pytest

from sinkdrop.terminal import remote
from sinkdrop.terminal.links import is_nearby
from sinkdrop.terminal.lobby import Lobby
from sinkdrop.terminal.setup import Setup
from tests.serving import free_port
from tests.terminal.network import copy
from tests.terminal.player import Friend, typed

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def _no_proxy_is_inherited(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture
def far_server(server, monkeypatch):
    """The test's own, taken for one on the internet."""
    monkeypatch.setattr(remote, "is_nearby", lambda host: False)
    return f"http://localhost:{server.port}"


def test_which_servers_are_nearby():
    assert all(map(is_nearby, ("localhost", "::1", "192.168.1.5", "attic", "attic.local")))
    assert not is_nearby("games.example")


@pytest.mark.parametrize("scheme", ["socks5", "socks4"])
def test_a_server_nearby_is_reached_without_the_proxy(server, monkeypatch, scheme):
    friend = Friend(server)
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:{free_port()}")
    assert "Player 1's turn." in typed(f"join {friend.invite}").output


@pytest.mark.parametrize(
    ("scheme", "cause"), [("socks4", "must begin with"), ("socks5h", "your proxy")]
)
def test_a_proxy_that_cannot_be_used_is_named(far_server, monkeypatch, scheme, cause):
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:{free_port()}")
    assert cause in typed(f"play connect4 --server {far_server}").output


async def test_requests_and_the_socket_go_through_a_socks_proxy(server, far_server, monkeypatch):
    asked = set()

    async def socks5(reader, writer):
        """Whatever name it is given, it leads to the test's server."""
        await reader.readexactly((await reader.readexactly(2))[1])
        writer.write(b"\5\0")
        asked.add((await reader.readexactly((await reader.readexactly(5))[4] + 2))[:-2])
        answers, requests = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(b"\5\0\0\1" + bytes(6))
        await asyncio.gather(copy(reader, requests), copy(answers, writer))

    async with await asyncio.start_server(socks5, "127.0.0.1", 0) as proxy:
        monkeypatch.setenv("ALL_PROXY", f"socks://127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
        async with aclosing(Lobby(None)) as lobby:
            seat = await lobby.open(Setup("connect4", "same-device", server=far_server))
            async with aclosing(seat.live().answers()) as answers:
                assert (await anext(answers))["id"] == seat.id
    assert asked == {b"localhost"}
