"""One game as a conversation: tell what happened, read a line, act on it."""

import asyncio

from sinkdrop.contract.errors import Unavailable
from sinkdrop.contract.menus import Catalogue
from sinkdrop.contract.play import Snapshot
from sinkdrop.games import SinkdropError
from sinkdrop.games.terms import Family, Phase
from sinkdrop.terminal import facts, news
from sinkdrop.terminal.client import PATIENCE_SECONDS, Seat
from sinkdrop.terminal.feed import Feed
from sinkdrop.terminal.plain import telling
from sinkdrop.terminal.plain.commands import Commands, Run
from sinkdrop.terminal.plain.console import Console
from sinkdrop.terminal.plain.placing import Placing
from sinkdrop.terminal.plain.targets import target_of
from sinkdrop.terminal.room import Room
from sinkdrop.terminal.vocabulary import LEAVING, as_move, in_english
from sinkdrop.terminal.wording import shown
from sinkdrop.words import msg, sentences

SCRIPT_SECONDS = 30
"""How long a piped move is sent again. A typed one is sent until the player leaves."""
_COVER_LINES = 100


class Dialogue:
    def __init__(self, seat: Seat, first: Snapshot, catalogue: Catalogue, console: Console) -> None:
        self._seat, self._snapshot, self._catalogue, self._console = seat, first, catalogue, console
        self._feed, self._commands = Feed(seat, first), Commands(seat, catalogue, console)
        self._placing: Placing | None = None
        self._offline = self._sending = False
        self._warned: tuple[int, str] | None = None
        self._standing = telling.Standing()

    async def hold(self) -> Seat | Room:
        """Play until another game or a room follows, and give that. Raises EOFError on leaving."""
        try:
            async with self._feed.watching():
                await self._open()
                while not self._snapshot["next"] and not self._commands.moved_on_to:
                    await self._step()
            return self._commands.moved_on_to or self._seat.next(self._snapshot["next"] or "")
        except (EOFError, asyncio.CancelledError):
            if facts.is_unfinished(self._snapshot):
                self._console.say(news.NOT_SENT if self._sending else news.SAVED)
            raise

    async def _open(self) -> None:
        opening = telling.opening(self._snapshot, drawn=self._console.draws)
        self._console.say(*filter(None, (self._seat.note, *opening)))
        if code := self._snapshot["invite"]:
            link, caution = await self._seat.invite(code)
            self._console.say(
                msg("Send this to your friend: {link}", link=link), *filter(None, [caution])
            )
        await self._brief()
        self._console.say(*telling.answers(self._snapshot))

    async def _step(self) -> None:
        """Take whichever comes first: news of the game, or a line that can be acted on."""
        update = asyncio.create_task(self._feed.next())
        try:
            if facts.computer_to_move(self._snapshot):
                await self._commands.patiently(update, msg("The computer is thinking."))
            elif not self._feed.behind:
                line = self._console.upcoming()
                if await self._console.until(update) and not self._must_wait(line.result()):
                    update.cancel()
                    await self._obey(await self._console.read())
                    return
            await self._tell(await update)
        finally:
            update.cancel()

    def _must_wait(self, line: str | None) -> bool:
        """Piped moves wait for their turn, and a spectator with no input watches to the end."""
        snapshot = self._snapshot
        if self._console.interactive or facts.is_over(snapshot):
            return False
        if line is None:
            return snapshot["seat"] is None
        return not snapshot["view"]["can_move"] and not self._command_in(line)

    def _command_in(self, line: str) -> Run | None:
        return self._commands.find(
            line, self._snapshot, self._placing.ships if self._placing else []
        )

    async def _obey(self, line: str) -> None:
        try:
            if command := self._command_in(line):
                if answer := await command():
                    self._feed.take(answer)
            elif (move := await self._move_in(line)) is not None:
                await self._play(move)
        except SinkdropError as refusal:
            self._sending = False
            self._console.say(refusal.message)
        except TimeoutError:
            raise Unavailable(news.NOT_SENT) from None

    async def _move_in(self, line: str) -> str | None:
        """A line that names none of the view's targets is the rules' to read."""
        if self._placing:
            return await self._placing.hear(line)
        move = as_move(line)
        if not (target := target_of(move, self._snapshot["view"])):
            return move
        warned, self._warned = self._warned, (self._snapshot["version"], target["move"])
        # A script cannot answer a question, and its next line is for the next turn.
        if "warning" in target and self._console.interactive and warned != self._warned:
            self._console.say(sentences(target["warning"], msg("Type it again if you are sure.")))
            return None
        return target["move"]

    async def _play(self, move: str) -> None:
        self._sending = True
        sending = asyncio.ensure_future(self._feed.play(move, self._snapshot))
        try:
            async with asyncio.timeout(None if self._console.interactive else SCRIPT_SECONDS):
                if not (await asyncio.wait([sending], timeout=PATIENCE_SECONDS))[0]:
                    self._console.say(news.WAITING)
                    await self._leave_if_asked(until=sending)
                await sending
        finally:
            sending.cancel()
        self._sending = False

    async def _leave_if_asked(self, until: asyncio.Future[None]) -> None:
        typed = self._console.interactive and await self._console.until(until)
        if typed and in_english(self._console.upcoming().result() or "quit") in LEAVING:
            raise EOFError

    async def _tell(self, after: Snapshot) -> None:
        before, self._snapshot = self._snapshot, after
        if self._offline != self._feed.offline:
            self._offline = self._feed.offline
            self._console.say(news.OFFLINE if self._offline else news.ONLINE)
        told = list(news.since(before, after, by_ear=not self._console.draws))
        # A result ends with its cause, such as a resignation, which need not be said twice.
        result = (
            shown(after["status"]) if facts.is_over(after) and not facts.is_over(before) else ""
        )
        self._console.say(*(line for line in told if not result.endswith(shown(line))))
        if after["seat"] != before["seat"]:
            self._placing = None
            if after["discreet"] and self._console.interactive:
                await self._hand_over(told)
        if _moment(after) != _moment(before):
            await self._brief()
        self._console.say(
            *(line for line in telling.answers(after) if line not in telling.answers(before))
        )
        if facts.is_over(after) and not facts.is_over(before):
            await self._feed.look()
            await self._commands.suggest(after)

    async def _hand_over(self, told: list[str]) -> None:
        """With no way to clear the screen, scroll one player's secrets off it."""
        console, name = self._console, facts.names(self._snapshot)[self._snapshot["seat"] or 0]
        console.say(*[""] * _COVER_LINES, *told)
        line = ""
        while line != "go":  # not just Enter, which a double press would give
            console.say(msg("Pass to {name}. {name}, type go when you are ready.", name=name))
            if (line := in_english(await console.read())) in LEAVING:
                raise EOFError

    async def _brief(self) -> None:
        snapshot = self._snapshot
        view = snapshot["view"]
        if (
            view["family"] == Family.BATTLESHIP
            and view["phase"] == Phase.PLACING
            and view["can_move"]
            and not snapshot["paused"]
        ):
            if self._placing is None:
                self._console.say(snapshot["status"])
                self._placing = Placing(self._seat, view, self._catalogue, self._console)
                await self._placing.open()
            return
        self._placing = None
        if not facts.computer_to_move(snapshot):
            await self._commands.show_board_if_wanted(snapshot)
            self._console.say(*self._standing.told(snapshot))


def _moment(snapshot: Snapshot) -> object:
    return snapshot["version"], snapshot["stage"], snapshot["paused"]
