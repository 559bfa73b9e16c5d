import json
import stat
import threading
from contextlib import aclosing
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from sinkdrop.games import InvalidOption
from sinkdrop.terminal import feed, files, keyring, remote
from sinkdrop.terminal.links import Link, read_link, read_server
from sinkdrop.terminal.lobby import Lobby
from sinkdrop.terminal.setup import Setup
from tests.serving import free_port
from tests.terminal.network import Relay
from tests.terminal.player import Friend, playing, typed

pytestmark = pytest.mark.anyio


async def test_a_game_with_a_friend_to_its_rematch(server):
    friend = Friend(server, nickname="[red]Bo[/]")
    async with playing(link=friend.invite, nickname="Ada") as player:
        await player.sees("[red]Bo[/]'s turn.")
        friend.move("7")
        friend.post("undo", version=1)
        await player.click("Accept")
        await player.sees("taken back")
        friend.post("reactions", reaction="oops")
        await player.sees("[red]Bo[/]: Oops!")
        for theirs in "1122":
            friend.move(theirs)
            await player.sees("Your turn.")
            await player.move("4")
        await player.sees("You won")
        friend.post("rematch")
        await player.click("Accept")
        await player.sees("Your turn.")
        assert player.snapshot["id"] == friend.look()["next"]


async def test_inviting_a_friend(server, tmp_path, monkeypatch):
    async with playing("connect4", "friend", server=server.url) as host:
        await host.sees("/#/join/")
        link = next(line.strip() for line in host.lines if "/#/join/" in line)
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "friend"))
        async with aclosing(Lobby(None)) as lobby:
            guest = await lobby.open(Setup(link=link))
            await host.sees("Your turn.")
            await host.move("4")
            assert (await guest.move({"move": "5", "version": 1}))["seat"] == 1
            await host.sees("Player 2 dropped")


def test_joining_again_returns_to_the_seat(server):
    friend = Friend(server)
    friend.move("4")
    assert (
        "You dropped a chip in column 5." in typed(f"join {friend.invite}", "5", "say hello").output
    )
    assert friend.move("4")["reaction"]["key"] == "hello"
    assert "You dropped a chip in column 6." in typed(f"join {friend.invite.lower()}", "6").output
    friend.move("4")
    assert "You dropped a chip in column 7." in typed("play --continue", "7").output
    assert stat.S_IMODE(files.path_of(keyring.FILE).stat().st_mode) == 0o600


def test_a_piped_move_waits_for_its_turn_and_a_spectator_for_the_end(server):
    friend = Friend(server)
    for link, lines, theirs, last in (
        (friend.invite, ["5"], "4", "You dropped a chip in column 5."),
        (friend.watch_link, [], "resign", "Player 2 won. Player 1 resigned."),
    ):
        later = threading.Timer(0.5, friend.move, [theirs])
        later.start()
        assert last in typed(f"join {link}", *lines).output
        later.join()


def test_your_own_invite_opens_your_game(server):
    link = (
        typed(f"play connect4 --vs friend --server {server.url}")
        .output.split("friend: ")[1]
        .split()[0]
    )
    told = typed(f"join {link}").output
    assert "for your friend" in told.splitlines()[0]
    assert "Send this to your friend" in told


def test_a_watching_link_follows_the_series(server):
    friend = Friend(server)
    friend.move("4")
    typed(f"join {friend.invite}", "4", "resign", "rematch")
    following = friend.post("rematch")["next"]
    friend.go_to(following)
    typed("play --continue", "4")
    friend.move("4")
    friend.move("resign")
    told = typed(f"join {friend.watch_link}").output
    assert "You are watching." in told
    assert "Player 2 won. Player 1 resigned." in told


def test_a_used_invite_and_an_absent_server(server):
    friend = Friend(server)
    typed(f"join {friend.invite}")
    files.path_of(keyring.FILE).unlink()
    assert "used or out of date" in typed(f"join {friend.invite}").output
    assert "does not answer" in typed(f"play connect4 --server 127.0.0.1:{free_port()}").output


@pytest.mark.parametrize("content", ["{", '{"http://127.0.0.1": 3}'])
def test_a_damaged_keyring_is_named_and_kept(server, content):
    path = files.path_of(keyring.FILE)
    path.parent.mkdir(parents=True)
    path.write_text(content)
    assert f"{path} is damaged" in typed(f"join {Friend(server).invite}").output
    assert path.read_text() == content


async def test_a_move_made_while_the_server_is_out_of_reach_is_played_once(server):
    friend, line = Friend(server, options={"first": 1}), Relay(server.port)
    await line.open()
    async with playing(link=friend.invite.replace(f":{server.port}", f":{line.port}")) as player:
        await player.until(lambda: player.snapshot["players"][1]["present"])
        line.cut()
        await player.sees("The connection is lost.")
        await player.press("4", "4")
        await player.sees("waiting to be sent")
        await line.open()
        await player.sees("You dropped")
        assert friend.move("5")["view"]["moves"] == ["4", "5"]
        await player.sees("Your turn.")
    line.cut()


async def test_a_lost_update_is_made_good(server, monkeypatch):
    friend, receive = Friend(server), remote.ClientConnection.recv

    async def lossy(socket):
        message = await receive(socket)
        if json.loads(message).get("version") == 1 and not lost:
            lost.append(message)
            return await receive(socket)
        return message

    lost = []
    monkeypatch.setattr(remote.ClientConnection, "recv", lossy)
    monkeypatch.setattr(feed, "PING_SECONDS", 0.2)
    async with playing(link=friend.invite) as player:
        await player.until(lambda: player.snapshot["players"][1]["present"])
        friend.move("4")
        await player.sees("Your turn.")
        assert lost


@pytest.mark.parametrize(
    ("status", "body", "told"),
    [
        (404, {"detail": "\x1b]0;gotcha\x07No.", "code": "not-found"}, "]0;gotchaNo."),
        (200, {"games": [], "opponents": []}, "runs an older Sinkdrop"),
        (200, {"key": "a\r\nb"}, "does not answer like a Sinkdrop server"),
        (200, "<html>", "does not answer like a Sinkdrop server"),
        (502, "", "is away"),
    ],
)
def test_a_strange_server(status, body, told):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as strange:
        threading.Thread(target=strange.handle_request, daemon=True).start()
        assert told in typed(f"play connect4 --server 127.0.0.1:{strange.server_port}").output


@pytest.mark.parametrize(
    "text",
    [
        "http://localhost:8420/#/join/K7QM-2XPD",
        " <HTTP://LocalHost:8420/#/join/k7qm2xpd/>. ",
        "localhost:8420#/join/K7QM-2XPD?from=chat",
        "http://localhost:8420/%23/join/K7QM-2XPD",
    ],
)
def test_links_as_people_paste_them(text):
    assert read_link(text) == Link("http://localhost:8420", invite="K7QM-2XPD")


def test_addresses():
    assert read_server("games.example/play/") == "https://games.example/play"
    assert read_server("192.168.1.5") == "http://192.168.1.5"
    assert read_server("[::1]:8420") == "http://[::1]:8420"
    for bad in ("", "http://", "a b", "host:port", "http://me:pw@host", "\x1b[2J", "x" * 600):
        with pytest.raises(InvalidOption):
            read_server(bad)
