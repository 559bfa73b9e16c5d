"""Someone at the keyboard: of the full-screen mode, through Pilot, and of the plain mode."""

import asyncio
import io
import os
import re
import time
from contextlib import asynccontextmanager, nullcontext

import httpx
import pytest
from click.testing import CliRunner
from textual import events

from sinkdrop.cli import main
from sinkdrop.terminal.lobby import Lobby
from sinkdrop.terminal.plain import menu
from sinkdrop.terminal.plain.console import Console
from sinkdrop.terminal.screens.app import SinkdropApp
from sinkdrop.terminal.setup import Setup
from sinkdrop.terminal.wording import shown
from sinkdrop.words import msg

_CHARACTERS = {"enter": "\r", "space": " "}
_DEEDS = {
    "yes": "Accept",
    "no": "Decline",
    "withdraw": "Withdraw",
    "rematch": "Rematch",
    "undo": "Undo",
    "hint": "Hint",
    "help": "Help",
}


def typed(arguments, *lines):
    """The result of a `sinkdrop` command that is piped these lines."""
    script = "".join(f"{line}\n" for line in lines)
    return CliRunner().invoke(main, arguments.split(), input=script, catch_exceptions=False)


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def segments(self):
        with self.app._context():
            return list(map(list, self.app.screen._compositor.render_strips()))

    @property
    def lines(self):
        return ["".join(segment.text for segment in row) for row in self.segments]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def snapshot(self):
        return self.app.screen.shown

    async def until(self, condition, every=0.02):
        deadline = time.monotonic() + 25
        while not condition():
            assert self.app.is_running, self.app.return_value
            assert time.monotonic() < deadline, self.text
            await asyncio.sleep(every)

    async def sees(self, text):
        """Even if it is wrapped beside the board."""

        def shows():
            lines = self.lines
            return text in "\n".join(lines) or text in self._beside(lines)

        await self.until(shows)

    @property
    def beside(self):
        return self._beside(self.lines)

    def _beside(self, lines):
        edges = [side.region.x for side in self.app.screen.query(".side")]
        return " ".join(" ".join(line[x:] for x in edges for line in lines).split())

    async def press(self, *keys):
        """Like Pilot's own, without its wait for an idle processor after each key."""
        for key in keys:
            screen, focused = self.app.screen, self.app.focused
            self.app.post_message(events.Key(key, key if len(key) == 1 else _CHARACTERS.get(key)))
            await self._drained(self.app)
            for handler in (focused or screen).ancestors_with_self:
                await self._drained(handler)
            await self._drained(self.app.screen)

    async def _drained(self, handler):
        reached = asyncio.Event()
        if handler.call_later(reached.set):
            await self.until(lambda: reached.is_set() or not handler.is_running, every=0.001)

    async def move(self, *keys):
        """Press keys that make a move, and wait until it shows."""
        screen = self.app.screen
        version = screen.shown["version"]
        await self.press(*keys)
        await self.until(lambda: screen.shown["version"] > version)

    async def click(self, label):
        await self.sees(label)
        row, line = next(each for each in enumerate(self.lines) if label in each[1])
        await self.click_at(line.index(label), row)

    async def click_at(self, x, y, times=1):
        """As a terminal reports it, and without Pilot's wait for an idle processor."""
        for kind in (events.MouseDown, events.MouseUp) * times:
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        await self._drained(self.app)

    async def do(self, deed):
        """One of the words of the plain mode, by this mode's keys."""
        await self.until(lambda: _DEEDS[deed] in self.lines[-1])
        await self.press(re.search(rf"(\S+) {_DEEDS[deed]}", self.lines[-1])[1].lower())

    async def play(self, move):
        await self.press(*move.lower(), *["enter"] * move[0].isalpha())

    async def lacks(self, text):
        await self.until(lambda: text not in self.text)

    async def place(self):
        """Take the fleet that is offered."""
        await self.has_a_fleet()
        await self.move("/")

    async def has_a_fleet(self):
        await self.sees("Shuffle")
        await self.until(lambda: "Shuffle" in self.text and self.app.screen.board._berths)

    async def pass_the_keyboard(self):
        await self.sees("No peeking")
        await self.press("enter")
        await self.until(lambda: "No peeking" not in self.text and "Esc " in self.text)

    async def has_the_turn(self, seat):
        """Until a shared screen has come to this seat by itself."""

        def has_come():
            now = getattr(self.app.screen, "shown", None)
            return now and now["seat"] == seat and now["view"]["can_move"] and "Esc " in self.text

        await self.until(has_come)


def square_at(name):
    """Where a square of the large grid is, at 80 by 24."""
    return 4 * int(name[1:]), 3 + 2 * (ord(name[0]) - ord("A"))


def _lobby(given):
    return nullcontext(given) if given else Lobby(os.environ["SINKDROP_DB"])


@asynccontextmanager
async def playing(
    game="", opponent="same-device", *, size=(80, 24), pace="off", keys=None, lobby=None, **setup
):
    async with _lobby(lobby) as lobby:
        asked = Setup(game, opponent, **setup).checked()
        app = SinkdropApp(lobby, asked)
        app.preferences.pace = pace
        app.animation_level = "none" if pace == "off" else "full"
        app.preferences.scheme = keys or app.preferences.scheme
        async with app.run_test(size=size, notifications=True) as pilot:
            player = Player(pilot)
            await player.sees("Esc " if asked.settled or asked.course else shown(msg("Puzzles")))
            yield player


class Typist:
    """Someone at a terminal in the plain mode. What they have seen is not seen again."""

    def __init__(self, keyboard):
        self._keyboard, self.screen, self._seen = keyboard, io.StringIO(), 0
        self.running = None

    @property
    def text(self):
        return self.screen.getvalue()

    async def sees(self, text):
        deadline = time.monotonic() + 25
        while (at := self.text.find(text, self._seen)) < 0:
            assert not self.running.done(), (self.running.result(), self.text)
            assert time.monotonic() < deadline, self.text
            await asyncio.sleep(0.005)
        self._seen = at + len(text)

    async def do(self, line):
        os.write(self._keyboard, f"{line}\n".encode())

    play = do

    async def place(self):
        await self.sees("Type ok to play.")
        await self.do("ok")

    async def pass_the_keyboard(self):
        await self.sees("type go")
        await self.do("go")


@asynccontextmanager
async def typing(game="", opponent="same-device", *, lobby=None, **setup):
    source, keyboard = os.pipe()
    typist = Typist(keyboard)
    async with _lobby(lobby) as lobby:
        console = Console(
            io.FileIO(source), typist.screen, lobby.players.preferences, lobby.warnings
        )
        console.interactive = True
        asked = Setup(game, opponent, **setup).checked()
        typist.running = asyncio.create_task(menu.play(lobby, asked, console))
        try:
            await typist.sees("> ")
            typist._seen = 0
            yield typist
        finally:
            os.close(keyboard)
            await asyncio.wait_for(typist.running, 60)


in_both_modes = pytest.mark.parametrize("mode", [playing, typing])


class Friend:
    """The other player, speaking HTTP to the server."""

    def __init__(self, server, game="connect4", **body):
        self._http = httpx.Client(base_url=f"{server.url}/api", verify=False, timeout=30)
        seating = self._http.post(
            "/games", json={"game": game, "opponent": "friend", **body}
        ).json()
        self._http.headers["Authorization"] = f"Bearer {seating['token']}"
        self._http.headers["Connection"] = "close"
        self._path = f"/games/{seating['id']}"
        self.invite = f"{server.url}/#/join/{seating['invite']}"
        self.watch_link = f"{server.url}/#/watch/{seating['id']}"

    def look(self):
        return self._http.get(self._path).json()

    def post(self, route, **body):
        return self._http.post(f"{self._path}/{route}", json=body).raise_for_status().json()

    def move(self, move):
        return self.post("moves", move=move, version=self.look()["version"])

    def go_to(self, game_id):
        self._path = f"/games/{game_id}"
