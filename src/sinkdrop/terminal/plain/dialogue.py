"""One game as a conversation: tell what happened, read a line, act on it."""

import asyncio

from sinkdrop.games import SinkdropError
from sinkdrop.matches.snapshot import Snapshot
from sinkdrop.terminal import words
from sinkdrop.terminal.follower import Follower
from sinkdrop.terminal.lobby import Lobby
from sinkdrop.terminal.plain import telling
from sinkdrop.terminal.plain.commands import Commands
from sinkdrop.terminal.plain.console import Console
from sinkdrop.terminal.plain.shipyard import Shipyard
from sinkdrop.terminal.table import Table, computer_to_move, shares_secrets

_PATIENCE_SECONDS = 2
_COVER_LINES = 100


class Dialogue:
    def __init__(self, lobby: Lobby, table: Table, first: Snapshot, console: Console) -> None:
        self._lobby, self._console, self._snapshot = lobby, console, first
        self._table, self._seat = table, table.seat()
        self._follower = Follower(self._seat, first)
        self._commands = Commands(lobby, table, self._seat, console)
        self._shipyard: Shipyard | None = None

    async def hold(self) -> str:
        """Play until a rematch is agreed, and give its id. Raises EOFError on leaving."""
        try:
            async with self._follower.watching():
                if not self._snapshot["next"]:
                    await self._open()
                while not self._snapshot["next"]:
                    await self._step()
            return str(self._snapshot["next"])
        except (EOFError, asyncio.CancelledError):
            if "resign" in self._snapshot["can"]:
                self._console.say(words.SAVED)
            raise

    async def _open(self) -> None:
        self._console.say(*telling.opening(self._snapshot))
        if code := self._snapshot["invite"]:
            link, caution = await self._lobby.invitation(self._table, code)
            self._console.say(f"Send this to your friend: {link}", *filter(None, [caution]))
        await self._brief()

    async def _step(self) -> None:
        """Take whichever comes first: news of the game, or a line that can be acted on."""
        news = asyncio.create_task(self._follower.next())
        try:
            if computer_to_move(self._snapshot):
                if not (await asyncio.wait([news], timeout=_PATIENCE_SECONDS))[0]:
                    self._console.say("The computer is thinking.")
            elif not self._follower.behind:
                line = self._console.upcoming()
                either: list[asyncio.Future[Snapshot] | asyncio.Future[str | None]] = [news, line]
                await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
                if not news.done() and not self._must_wait(line.result()):
                    news.cancel()
                    await self._obey(await self._console.read())
                    return
            await self._tell(await news)
        finally:
            news.cancel()

    def _must_wait(self, line: str | None) -> bool:
        """Piped moves wait for their turn, and a spectator with no input watches to the end."""
        view = self._snapshot["view"]
        if self._console.interactive or view["outcome"]:
            return False
        if line is None:
            return self._snapshot["seat"] is None
        return not view["can_move"] and not self._commands.knows(line, self._snapshot)

    async def _obey(self, line: str) -> None:
        snapshot = self._snapshot
        try:
            if self._commands.knows(line, snapshot):
                answer = await self._commands.run(line, snapshot)
            else:
                move = await self._shipyard.hear(line) if self._shipyard else line
                answer = None if move is None else await self._seat.move(move, snapshot["version"])
            if answer:
                self._follower.offer(answer)
        except SinkdropError as refusal:
            self._console.say(str(refusal))

    async def _tell(self, after: Snapshot) -> None:
        before, self._snapshot = self._snapshot, after
        told = list(words.news(before, after))
        self._console.say(*told)
        if after["seat"] != before["seat"] and not after["view"]["outcome"]:
            self._shipyard = None
            await self._hand_over(told)
        if after["version"] != before["version"]:
            await self._brief()
        elif after["takeback"] != before["takeback"] and words.question(after):
            self._console.say(f"{words.question(after)} Type yes or no.")

    async def _hand_over(self, told: list[str]) -> None:
        """With no way to clear the screen, scroll one player's secrets off it."""
        snapshot, console = self._snapshot, self._console
        if shares_secrets(snapshot) and console.interactive:
            name = words.names(snapshot)[snapshot["seat"]]
            console.say(*[""] * _COVER_LINES, *told, f"Pass to {name}, then press Enter.")
            line = await console.read()
            if self._commands.knows(line, snapshot):
                await self._obey(line)

    async def _brief(self) -> None:
        snapshot = self._snapshot
        view = snapshot["view"]
        if view.get("phase") == "placing" and view["can_move"]:
            if self._shipyard is None:
                self._console.say(snapshot["status"])
                self._shipyard = Shipyard(
                    self._seat, snapshot, self._lobby.catalogue, self._console
                )
                await self._shipyard.open()
            return
        self._shipyard = None
        if not computer_to_move(snapshot):
            await self._commands.show_board_if_wanted()
            self._console.say(*telling.standing(snapshot, self._lobby.catalogue))
