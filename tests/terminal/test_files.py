"""What the terminal keeps between runs, and what happens when a server or a file is away."""

import asyncio
import json
import os
import shutil
import stat
from pathlib import Path

import httpx
import pytest

from sinkdrop.contract.errors import Unavailable
from sinkdrop.terminal import connections, files
from sinkdrop.terminal.files import Preferences
from sinkdrop.terminal.keyring import NOBODY, Keyring, UnsentMove
from sinkdrop.terminal.lobby import Lobby
from tests.serving import Server
from tests.terminal.network import Relay
from tests.terminal.player import Friend, in_both_modes, playing, typed

pytestmark = pytest.mark.anyio
SAMPLES = Path(__file__).parents[1] / "compatibility"
GAMES = "https://games.example"


def put(name, text):
    files.path_of(name).parent.mkdir(parents=True, exist_ok=True)
    files.path_of(name).write_text(text)


def kept():
    return sorted(path.name for path in files.data_folder().iterdir())


def stored():
    return Keyring(pytest.fail).read()


async def run(*arguments):
    """Off the loop, which a relay needs."""
    return (await asyncio.to_thread(typed, *arguments)).output


@pytest.fixture
async def line(server):
    relay = Relay(server.port)
    await relay.open()
    yield relay
    relay.cut()


def through(line, server, link):
    return link.replace(f":{server.port}", f":{line.port}")


@pytest.mark.parametrize(
    ("sample", "preferences", "keys"),
    [
        ("terminal-1", Preferences("keypad", "fast", "Zoë", GAMES), {"": "a-visitor-key"}),
        (
            "terminal-2",
            Preferences(pace="off", player="a-player-id", pictures="off", language="de"),
            {"": "a-visitor-key", "a-player-id": "a-players-key"},
        ),
        (
            "terminal-3",
            Preferences(pace="off", player="a-player-id", pictures="off", language="de"),
            {"a-player-id": "a-device-key"},
        ),
    ],
)
def test_every_version_of_the_files_opens_and_is_written_back_whole(sample, preferences, keys):
    shutil.copytree(SAMPLES / sample, files.data_folder())
    assert Preferences.load(pytest.fail) == preferences
    with Keyring(pytest.fail).changing() as before:
        assert {it.player: it.key for it in before.accounts if it.server == GAMES} == keys
    assert stored() == before
    assert kept() == ["servers.json", "terminal.json"]
    if sample == "terminal-3":
        assert [each.key for each in before.accounts if each.erasing] == ["a-key-to-erase"]
        assert before.unsent == [UnsentMove(GAMES, "a-players-key", "a-game-id", None, "4", 2)]


@pytest.fixture
def played(request, on_disk, clock, monkeypatch):
    """A release's data folder, beside the database of the server that it played on."""
    folder = shutil.copytree(SAMPLES / request.param, files.data_folder())
    clock.time = 1_798_704_400  # just after the samples were made

    def opening(self, server):
        return connections._local(
            f"sqlite:///{folder / ('server.db' if server else 'games.db')}", {}
        )

    monkeypatch.setattr(connections.Connections, "_opening", opening)


@pytest.mark.parametrize("played", ["terminal-2-played"], indirect=True)
async def test_the_old_keys_of_a_player_who_was_erased_in_the_page_go_to_nobody(played):
    async with Lobby(None) as lobby:
        # As the page erases her, which knows nothing of the terminal's keys.
        await lobby.players.erase(await lobby.players.find("Ann"))
        ben = await lobby.players.find("Ben")
    his = [each for each in stored().accounts if each.player == ben["id"]]
    assert "Against Cy" in await run("play --player Ben")
    assert [each for each in stored().accounts if each.player == ben["id"]] == his
    assert NOBODY in {each.player for each in stored().accounts}


@pytest.mark.parametrize(
    ("played", "waiting"),
    [
        ("terminal-1-played", {"": ["and Player 2. 1 move", "Against Bo. 1 move"]}),
        (
            "terminal-2-played",
            {
                "--player Ann": ["and Player 2. 1 move", "Against Bo. 1 move"],
                "--player Ben": ["Placing ships", "Power Chips. Against Cy", "Round robin"],
            },
        ),
    ],
    indirect=["played"],
)
def test_what_a_release_played_is_still_each_players_own(played, waiting):
    everyones = {game for games in waiting.values() for game in games}
    for player, games in waiting.items():
        told = typed(f"play {player}").output
        assert {game for game in everyones if game in told} == set(games), told
    told = typed(f"play {next(iter(waiting))} --continue", "board").output
    assert told.startswith("Connect 4 against Bo.")
    assert "O is You" in told


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("terminal.json", "{"),
        ("terminal.json", "[]"),
        ("servers.json", ""),
        ("servers.json", '{"http://127.0.0.1": 3}'),
        ("servers.json", '{"version": 3, "accounts": [{}]}'),
        ("servers-someone.json", "\0"),
    ],
)
def test_a_damaged_file_is_set_aside_and_named_once(name, content):
    for number in (1, 2):
        put(name, content)
        told = typed("play --pictures").output
        assert told.count(f"{files.path_of(name)} is damaged") == 1
        assert files.path_of(f"{name}.damaged-{number}").read_text() == content
    assert "damaged" not in typed("play").output


async def test_the_full_screen_names_a_damaged_file_too():
    put("terminal.json", "{")
    async with playing("connect4") as player:
        await player.sees("terminal.json.damaged-1")


def test_an_unknown_preference_costs_only_itself():
    put("terminal.json", '{"scheme": "morse", "pace": 3, "load": "x", "language": "de"}')
    assert Preferences.load(pytest.fail) == Preferences(language="de")


def test_a_newer_keyring_is_left_alone():
    put("servers.json", '{"version": 4}')
    assert "newer Sinkdrop" in typed("play").output
    assert files.path_of("servers.json").read_text() == '{"version": 4}'


def test_a_write_is_private_and_synced_or_else_changes_nothing(monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    files.write("terminal.json", {"pace": "off"})
    assert stat.S_IMODE(files.path_of("terminal.json").stat().st_mode) == 0o600
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Unavailable, match="No space left"):
        files.write("terminal.json", {"pace": "fast"})
    assert kept() == ["terminal.json"]
    assert Preferences.load().pace == "off"


@in_both_modes
async def test_a_move_waiting_at_quit_is_sent_next_time(server, line, mode):
    friend = Friend(server, options={"first": 1})
    async with mode(link=through(line, server, friend.invite)) as player:
        await player.sees("Your turn.")
        line.cut()
        await player.sees("The connection is lost.")
        await player.play("4")
        await player.sees("waiting to be sent")
    assert friend.look()["view"]["moves"] == []
    await line.open()
    assert "You dropped a chip in column 4." in await run("play --continue")
    assert (friend.look()["view"]["moves"], stored().unsent) == (["4"], [])


async def test_a_player_is_erased_on_a_server_that_was_away_once_it_is_back(server, line):
    friend = Friend(server)
    await run("play", "add Zebedee")
    await run(f"join {through(line, server, friend.invite)}")
    line.cut()
    assert "An erased player is still on http" in await run("play", "erase Zebedee", "yes")
    assert "Zebedee" in json.dumps(friend.look())
    assert len(stored().accounts) == 1
    await line.open()
    assert "still on" not in await run("play")
    assert "Zebedee" not in json.dumps(friend.look())
    assert stored().accounts == []


async def test_one_players_house_rules_and_nickname_are_not_the_next_ones():
    await run("play", "add Ann", "add Ben", "player Ann")
    async with playing() as player:
        await player.sees("P Ann")
        await player.press("3")
        await player.click("House rules")
        await player.sees("Columns")
        await player.press("right", "escape")
        await player.click("Pip")
        await player.sees("Esc Menu")
        assert player.snapshot["view"]["columns"] == 8
        player.app.rename("Annie")
        player.app.go_home()
        await player.click("P Ann")
        await player.click("Ben")
        await player.sees("P Ben")
        await player.press("3")
        await player.click("Pip")
        await player.sees("Esc Menu")
        assert player.snapshot["view"]["columns"] == 7
        assert player.snapshot["players"][0]["name"] == "Ben"
    assert "Annie" not in files.path_of("terminal.json").read_text()


def test_the_passcode_goes_only_to_the_server_that_it_is_for(server, tmp_path, monkeypatch):
    sent, send = set(), httpx.AsyncClient.send

    def noting(client, request, **rest):
        sent.add((request.url.netloc.decode(), request.headers.get("Sinkdrop-Passcode")))
        return send(client, request, **rest)

    monkeypatch.setattr(httpx.AsyncClient, "send", noting)
    with Server(
        f"sqlite:///{tmp_path / 'school.db'}", ["serve", "--passcode", "blue whale"]
    ) as school:
        start = f"play connect4 --vs same-device --server {school.url}"
        assert "set SINKDROP_PASSCODE" in typed(start).output
        monkeypatch.setenv("SINKDROP_PASSCODE", "blue whale")
        typed(f"join {Friend(server).invite}")
        typed(start, "4")
        assert "1 move" in typed("play").output
        stranger = f"localhost:{school.port}"  # by its address, another server with a passcode
        assert "If SINKDROP_PASSCODE is for it" in typed(f"join {stranger}/#/join/K7QM-2XPD").output
        monkeypatch.setenv("SINKDROP_PASSCODE", "another")
        assert "If SINKDROP_PASSCODE is for it" in typed("play").output
    assert {each for each in sent if each[1]} == {(f"127.0.0.1:{school.port}", "blue%20whale")}
    assert "blue whale" not in files.path_of("servers.json").read_text()
