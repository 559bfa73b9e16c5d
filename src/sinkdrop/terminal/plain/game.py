"""One game as a conversation: tell what happened, read a line, act on it."""

import asyncio
from contextlib import suppress
from functools import reduce

from sinkdrop.contract.errors import Unavailable
from sinkdrop.contract.menus import Catalogue
from sinkdrop.contract.play import Layout, Snapshot
from sinkdrop.games import Game, SinkdropError, new_game
from sinkdrop.games.battleship.grid import parse_ships, parse_square
from sinkdrop.games.contract import AnyView, BattleView, FrameView, Target
from sinkdrop.games.terms import Family, Phase, Trait
from sinkdrop.games.text import tidy
from sinkdrop.terminal import snapshots
from sinkdrop.terminal.client import PATIENCE_SECONDS, Seat
from sinkdrop.terminal.feed import Feed
from sinkdrop.terminal.plain import narration
from sinkdrop.terminal.plain.commands import Commands, Run
from sinkdrop.terminal.plain.console import Console
from sinkdrop.terminal.room import Room
from sinkdrop.terminal.snapshots import computer_to_move, is_over, is_unfinished, names_of, said
from sinkdrop.terminal.typed_words import LEAVING, after, as_move, as_ships, in_english
from sinkdrop.terminal.wording import shown
from sinkdrop.words import laid_out, msg, sentences, series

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
        self._standing = narration.Standing()

    async def hold(self) -> Seat | Room:
        """Play until another game or a room follows, and give that. Raises EOFError on leaving."""
        try:
            async with self._feed.watching():
                await self._open()
                while not self._snapshot["next"] and not self._commands.moved_on_to:
                    await self._step()
            return self._commands.moved_on_to or self._seat.next(self._snapshot["next"] or "")
        except (EOFError, asyncio.CancelledError):
            if is_unfinished(self._snapshot):
                self._console.say(snapshots.NOT_SENT if self._sending else snapshots.SAVED)
            raise

    async def _open(self) -> None:
        opening = narration.opening(self._snapshot, drawn=self._console.draws)
        self._console.say(*filter(None, (self._seat.note, *opening)))
        if code := self._snapshot["invite"]:
            link, caution = await self._seat.invite(code)
            self._console.say(
                msg("Send this to your friend: {link}", link=link), *filter(None, [caution])
            )
        await self._brief()
        self._console.say(*narration.answers(self._snapshot))

    async def _step(self) -> None:
        """Take whichever comes first: news of the game, or a line that can be acted on."""
        update = asyncio.create_task(self._feed.next())
        try:
            if computer_to_move(self._snapshot):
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
        if self._console.interactive or is_over(snapshot):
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
            raise Unavailable(snapshots.NOT_SENT) from None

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
                    self._console.say(snapshots.WAITING)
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
            self._console.say(snapshots.OFFLINE if self._offline else snapshots.ONLINE)
        told = list(snapshots.since(before, after, by_ear=not self._console.draws))
        # A result ends with its cause, such as a resignation, which need not be said twice.
        result = shown(after["status"]) if is_over(after) and not is_over(before) else ""
        self._console.say(*(line for line in told if not result.endswith(shown(line))))
        if after["seat"] != before["seat"]:
            self._placing = None
            if after["discreet"] and self._console.interactive:
                await self._hand_over(told)
        if _moment(after) != _moment(before):
            await self._brief()
        self._console.say(
            *(line for line in narration.answers(after) if line not in narration.answers(before))
        )
        if is_over(after) and not is_over(before):
            await self._feed.look()
            await self._commands.suggest(after)

    async def _hand_over(self, told: list[str]) -> None:
        """With no way to clear the screen, scroll one player's secrets off it."""
        console, name = self._console, names_of(self._snapshot)[self._snapshot["seat"] or 0]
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
        if not computer_to_move(snapshot):
            await self._commands.show_board_if_wanted(snapshot)
            self._console.say(*self._standing.told(snapshot))


def _moment(snapshot: Snapshot) -> object:
    return snapshot["version"], snapshot["stage"], snapshot["paused"]


_READY = ("", "ok", "okay", "yes", "y", "play", "ready", "done", "random", "auto")


class Placing:
    def __init__(
        self, seat: Seat, view: BattleView, catalogue: Catalogue, console: Console
    ) -> None:
        self._seat, self._console = seat, console
        self._names = [ship["name"] for ship in view["oceans"][view["seat"] or 0]["ships"]]
        self._commanders = catalogue["commanders"] if Trait.COMMANDERS in view["traits"] else []
        self._commander = next((each["key"] for each in self._commanders), None)
        self.ships: list[str] = []

    async def open(self) -> None:
        self.ships = (await self._seat.shuffle(None))["ships"]
        for each in self._commanders:
            self._console.say(said(each["name"], each["sentence"]))
        self._describe()
        change = msg(
            "To change it, type shuffle, or one ship as in '{ship} {squares}', "
            "or the two ends of every ship in order.",
            ship=self._names[0],
            squares=self.ships[0],
        )
        another = msg("To change commander, type one from the list.") if self._commanders else ""
        self._console.say(sentences(change, another))

    async def hear(self, line: str) -> str | None:
        """The fleet's move, once the line settles it."""
        text = tidy(line).removeprefix("fleet").strip()
        rest = in_english(self._after_commander(as_ships(text)))
        if rest == "shuffle":
            self.ships = (await self._seat.shuffle(None))["ships"]
        elif not text or (rest and not await self._moved_one(rest)):
            layout = await self._checked(self.ships if rest in _READY else [rest])
            return None if layout["faults"] else layout["move"]
        self._describe()
        return None

    def _after_commander(self, text: str) -> str:
        """Take a commander's name off the front of the text, and appoint them."""
        for commander in self._commanders:
            surname = shown(commander["name"]).split()[-1]
            for name in (commander["key"], commander["name"], surname):
                if (rest := after(name, text)) is not None:
                    self._commander = commander["key"]
                    return rest
        return text

    async def _moved_one(self, text: str) -> bool:
        for at, name in enumerate(self._names):
            if squares := after(name, text):
                ships = self.ships.copy()
                ships[at] = squares.strip(" :")
                parse_ships(ships[at])  # so that a refusal quotes only what was typed
                layout = await self._checked(ships)
                if all(len(fault["ships"]) > 1 for fault in layout["faults"]):
                    self.ships = layout["ships"]  # the other ship may move next
                return True
        return False

    async def _checked(self, ships: list[str]) -> Layout:
        layout = await self._seat.lay_out({"ships": ships, "commander": self._commander})
        self._console.say(*(fault["message"] for fault in layout["faults"]))
        return layout

    def _describe(self) -> None:
        ships = zip(self._names, self.ships, strict=True)
        fleet = series(laid_out("{name} {squares}", name=name, squares=at) for name, at in ships)
        chosen = [each["name"] for each in self._commanders if each["key"] == self._commander]
        leader = msg("Commander: {name}.", name=chosen[0]) if chosen else ""
        self._console.say(
            sentences(msg("Your fleet: {ships}.", ships=fleet), leader, msg("Type ok to play."))
        )


def target_of(typed: str, view: AnyView) -> Target | None:
    with suppress(SinkdropError):
        if view["family"] == Family.CONNECT4:
            return _warned_column(typed, view)
        if view["choices"]:
            return view["choices"][0]["targets"][parse_square(typed)]
    return None


def _warned_column(typed: str, view: FrameView) -> Target | None:
    """A frame has no secrets, so the rules themselves can say how a move is spelled."""
    warned = {t["move"]: t for tool in view["choices"] for t in tool["targets"] if "warning" in t}
    if not warned:
        return None
    game = reduce(Game.play, [*view["moves"], typed], new_game(view["game"], **view["options"]))
    return warned.get(game.moves[-1])
