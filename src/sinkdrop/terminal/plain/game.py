"""One game as a conversation: tell what happened, read a line, act on it."""

import asyncio
import re
from collections.abc import Awaitable
from contextlib import suppress
from typing import cast

from sinkdrop.contract.errors import Unavailable
from sinkdrop.contract.menus import Catalogue
from sinkdrop.contract.play import Layout, Snapshot
from sinkdrop.games import SinkdropError
from sinkdrop.games.battleship.grid import parse_square, spell_ship
from sinkdrop.games.battleship.typed_fleets import parse_ship
from sinkdrop.games.connect4.rules import parse_move
from sinkdrop.games.contract import AnyView, BattleView, Target
from sinkdrop.games.terms import Family, Phase, Trait
from sinkdrop.games.text import tidy
from sinkdrop.terminal import snapshots
from sinkdrop.terminal.client import PATIENCE_SECONDS, Room, Seat
from sinkdrop.terminal.feed import Feed, Outbox
from sinkdrop.terminal.plain import narration
from sinkdrop.terminal.plain.commands import Commands, Run
from sinkdrop.terminal.plain.console import Console
from sinkdrop.terminal.snapshots import computer_to_move, is_over, is_unfinished, names_of, said
from sinkdrop.terminal.typed_words import after, as_move, as_ships, in_english, is_leaving
from sinkdrop.terminal.wording import shown
from sinkdrop.words import laid_out, msg, sentences, series

SCRIPT_SECONDS = 30
"""How long a piped move is sent again. A typed one is sent until the player leaves."""


class GameDialogue:
    def __init__(
        self,
        seat: Seat,
        first: Snapshot,
        catalogue: Catalogue,
        console: Console,
        outbox: Outbox,
        room: Room | None,
    ) -> None:
        """`room` is one that the player is in, whether or not this is a game of it."""
        self._outbox, self._room = outbox, room
        self._seat, self._snapshot, self._catalogue, self._console = seat, first, catalogue, console
        self._feed, self._commands = Feed(seat, first), Commands(seat, catalogue, console, room)
        self._placing: _PlacingDialogue | None = None
        self._offline = False
        self._warned: tuple[int, str] | None = None
        self._only_shots = False
        """Whether the screen holds nothing but shots and their answers since it was last wiped."""
        self._summary = narration.TurnSummary()

    async def hold(self) -> Seat | Room:
        """Play until another game or a room follows, and give that. Raises EOFError on leaving."""
        if not (self._room and self._console.interactive):
            return await self._play_on()
        playing = asyncio.create_task(self._play_on())
        called = asyncio.create_task(
            self._room.next_game(self._seat.id, lambda: snapshots.is_awaited(self._snapshot))
        )
        try:
            await asyncio.wait([playing, called], return_when=asyncio.FIRST_COMPLETED)
            return (called.done() and called.result()) or await playing
        finally:
            called.cancel()
            playing.cancel()
            await asyncio.wait([playing])

    async def _play_on(self) -> Seat | Room:
        try:
            async with self._feed.watching():
                await self._open()
                while not self._snapshot["next"] and not self._commands.moved_on_to:
                    await self._step()
            return self._commands.moved_on_to or self._seat.next(self._snapshot["next"] or "")
        except (EOFError, asyncio.CancelledError):
            self._console.close_private_screen()
            if is_unfinished(self._snapshot):
                self._console.say(snapshots.NOT_SENT if self._outbox.unsent else snapshots.SAVED)
            raise
        finally:
            self._console.close_private_screen()

    async def _open(self) -> None:
        if self._snapshot["discreet"] and self._console.interactive:
            self._console.open_private_screen()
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
        return not (snapshot["view"]["can_move"] or is_leaving(line) or self._command_in(line))

    def _command_in(self, line: str) -> Run | None:
        return self._commands.find(
            line, self._snapshot, self._placing.ships if self._placing else []
        )

    async def _obey(self, line: str) -> None:
        self._only_shots &= _target_named(line, self._snapshot["view"]) is not None
        try:
            if command := self._command_in(line):
                answer = await done if isinstance(done := command(), Awaitable) else done
                if isinstance(answer, dict):
                    self._feed.take(cast(Snapshot, answer))
                else:
                    await self._console.say_in_pages(answer)
            elif (move := await self._move_in(line)) is not None:
                await self._play(move)
        except SinkdropError as refusal:
            self._console.say(refusal.message)
        except TimeoutError:
            raise Unavailable(snapshots.NOT_SENT) from None

    async def _move_in(self, line: str) -> str | None:
        """A line that names none of the view's targets is the rules' to read."""
        if self._placing:
            return await self._placing.hear(line)
        move = as_move(line)
        if not (target := _target_named(move, self._snapshot["view"])):
            return move
        warned, self._warned = self._warned, (self._snapshot["version"], target["move"])
        # A script cannot answer a question, and its next line is for the next turn.
        if "warning" in target and self._console.interactive and warned != self._warned:
            self._console.say(sentences(target["warning"], msg("Type it again if you are sure.")))
            return None
        return target["move"]

    async def _play(self, move: str) -> None:
        """While the move has to wait, the player may still leave."""
        console, sending = self._console, self._outbox.send(self._feed, move, self._snapshot)
        async with asyncio.timeout(None if console.interactive else SCRIPT_SECONDS):
            if not (await asyncio.wait([sending], timeout=PATIENCE_SECONDS))[0]:
                console.say(snapshots.WAITING)
                typed = console.interactive and await console.until(sending)
                if typed and is_leaving(console.upcoming().result()):
                    raise EOFError
            await asyncio.shield(sending)

    async def _tell(self, after: Snapshot) -> None:
        before, self._snapshot = self._snapshot, after
        if self._offline != self._feed.offline:
            self._offline = self._feed.offline
            self._console.say(snapshots.OFFLINE if self._offline else snapshots.ONLINE)
        if not after["discreet"]:
            self._console.close_private_screen()
        told = list(snapshots.news(before, after, by_ear=not self._console.draws))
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
            if snapshots.against_computer(after) and (opponent := await self._seat.next_opponent()):
                self._console.say(sentences(opponent["summary"], msg("To do that, type next.")))

    async def _hand_over(self, told: list[str]) -> None:
        console, name = self._console, names_of(self._snapshot)[self._snapshot["seat"] or 0]
        cover = snapshots.needs_cover(self._snapshot)
        if cover or not self._only_shots:
            console.wipe()
            console.say(*told)
        self._only_shots, line = not cover, ""
        while cover and line != "go":  # not just Enter, which a double press would give
            console.say(msg("Pass to {name}. {name}, type go when you are ready.", name=name))
            line = in_english(await console.read())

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
                self._placing = _PlacingDialogue(self._seat, view, self._catalogue, self._console)
                await self._placing.open()
            return
        self._placing = None
        if not computer_to_move(snapshot):
            if self._commands.always_board:
                await self._console.say_in_pages(await self._commands.board(snapshot))
            self._console.say(*filter(None, self._summary.told(snapshot)))


def _moment(snapshot: Snapshot) -> object:
    return snapshot["version"], snapshot["stage"], snapshot["paused"]


_READY = ("", "ok", "okay", "yes", "y", "play", "ready", "done", "random", "auto")


class _PlacingDialogue:
    def __init__(
        self, seat: Seat, view: BattleView, catalogue: Catalogue, console: Console
    ) -> None:
        self._seat, self._console = seat, console
        self._sea = snapshots.sea_of(view["oceans"][0])
        fleet = view["oceans"][view["seat"] or 0]["ships"]
        self._names = [ship["name"] for ship in fleet]
        self._lengths = [ship["length"] for ship in fleet]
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
        english = {tidy(shown(name)): name for name in self._names}
        whole, named = re.subn("|".join(map(re.escape, english)), lambda n: english[n[0]], rest)
        if rest == "shuffle":
            self.ships = (await self._seat.shuffle(None))["ships"]
        elif not text or (rest and (named > 1 or not await self._moved_one(rest))):
            layout = await self._checked(self.ships if rest in _READY else [whole])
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
                ships[at] = spell_ship(parse_ship(squares, self._lengths[at], self._sea))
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


def _target_named(typed: str, view: AnyView) -> Target | None:
    """Which of the view's choices a typed move names, so that it gets that one's warning."""
    with suppress(SinkdropError):
        if view["family"] == Family.BATTLESHIP:
            sea = snapshots.sea_of(view["oceans"][0])
            square = sea.squares.index(parse_square(typed, sea))
            return view["choices"][0]["targets"][square] if view["choices"] else None
        word, column = parse_move(tidy(typed), view["columns"])
        tools = {tool["chip"] or "pop": tool for tool in view["choices"]}
        tool = tools.get(word or (next(iter(tools)) if len(tools) == 1 else "plain"))
        return tool["targets"][column] if tool else None
    return None
