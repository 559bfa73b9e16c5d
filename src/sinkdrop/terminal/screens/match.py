"""The screen of a match, with the invitation and the cover that may come before it."""

import asyncio
import time
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from sinkdrop.contract.menus import Catalogue
from sinkdrop.contract.play import Snapshot
from sinkdrop.contract.terms import SAME_DEVICE
from sinkdrop.controls import Action
from sinkdrop.games import SinkdropError
from sinkdrop.games.terms import Family, Phase, Trait
from sinkdrop.terminal import snapshots
from sinkdrop.terminal.art import posters
from sinkdrop.terminal.boards.base import BaseBoard, Scene
from sinkdrop.terminal.boards.battleship import BattleshipBoard
from sinkdrop.terminal.boards.connect4 import Connect4Board
from sinkdrop.terminal.boards.placing import PlacingBoard
from sinkdrop.terminal.client import PATIENCE_SECONDS, Room, Seat
from sinkdrop.terminal.feed import Feed
from sinkdrop.terminal.screens.base import BaseApp, BaseScreen
from sinkdrop.terminal.screens.board import BoardScreen
from sinkdrop.terminal.screens.match_commands import MatchCommands
from sinkdrop.terminal.screens.sheets import CommanderScreen
from sinkdrop.terminal.snapshots import computer_to_move, has_won, is_over, is_unfinished, names_of
from sinkdrop.terminal.widgets import Buttons, Command, Picture, Text, beside
from sinkdrop.words import laid_out, msg, sentences

HANDOVER_SECONDS = 0.9
"""How long a shot stays in sight before a shared screen changes hands."""


class MatchScreen(BoardScreen):
    def __init__(self, seat: Seat, first: Snapshot, catalogue: Catalogue) -> None:
        super().__init__()
        self.shown, self.catalogue = first, catalogue
        self._seat, self._feed = seat, Feed(seat, first)
        self._actions = MatchCommands(self, self._feed, catalogue)
        self._invitation = Invitation(seat, first["invite"]) if first["invite"] else None
        self.board = self._new_board()
        self.board.waiting = self.app.lobby.outbox.unsent.get(first["id"])
        self._gone = ""
        """Why the game can no longer be followed."""
        self._shown_at = self._asked_at = time.monotonic()
        self._compiling, self._offline = "", False

    def content(self) -> ComposeResult:
        yield from super().content()
        if self._invitation:
            yield self._invitation

    def on_mount(self) -> None:
        if self.shown["discreet"]:
            self.expect_haste()
        self.history.add([self._seat.note, *snapshots.news(None, self.shown)])
        self._begin_board()
        self.attempt(self._follow)
        self.attempt(self._mind_the_wait)
        self.attempt(self._actions.look_up_the_ladder)
        if (room := self._actions.room) and is_unfinished(self.shown):
            self.app.wait_for(room, self.shown["id"])

    @property
    def keeps_player(self) -> bool:
        return snapshots.is_awaited(self.shown)

    def play(self, move: str) -> None:
        lobby, shown = self.app.lobby, self.shown

        async def wait() -> None:
            try:
                await asyncio.shield(sending)
            except BaseException:
                self.board.waiting = None
                raise

        if shown["view"]["can_move"] and not self.board.waiting:
            self.board.waiting, self._asked_at = move, time.monotonic()
            sending = lobby.outbox.send(self._feed, move, shown)
            self.attempt(wait)

    @property
    def resting(self) -> bool:
        return is_over(self.shown) or snapshots.is_passing(self.shown)

    def heading(self) -> tuple[str, str, str]:
        shown, waited = self.shown, time.monotonic() - self._shown_at
        status, mood = shown["status"], "your-turn" if shown["view"]["can_move"] else ""
        if self._gone or self._feed.offline:
            status, mood = self._gone or snapshots.OFFLINE, "trouble"
        elif is_over(shown):
            mood = "won" if has_won(shown) else "over"
        elif computer_to_move(shown) and shown is self._feed.newest:
            status = laid_out(
                "{status} {dots}", status=status, dots="·" * (1 + int(2 * waited) % 3)
            )
        elif self._inviting and shown["offer"]:
            status, mood = shown["offer"]["text"], ""
        elif shown["paused"]:
            mood = "trouble"
        else:
            status = sentences(status, snapshots.countdown(shown, waited))
        title = beside(status, shown["title"], self.app.size.width)
        return status, snapshots.totals(shown, waited) or title, mood

    def buttons(self) -> list[Command]:
        return self._actions.buttons(self.shown) or super().buttons()

    def commands(self) -> list[Command]:
        offered = self._actions
        if self._inviting and self._invitation:
            return [self._invitation.copying, *offered.invite(self.shown), *offered.always()]
        keyed = [each._replace(spare=True) for each in self.buttons() if each.key]
        return [*keyed, *self.board.commands(), *offered.in_play(self.shown), *offered.always()]

    def prompt(self) -> tuple[str, str]:
        shown, offer = self.shown, snapshots.open_offer(self.shown)
        if self._compiling:
            return self._compiling, "$green"
        if shown["id"] in self.app.lobby.outbox.unsent and (
            self._feed.offline or self._kept_waiting
        ):
            return snapshots.WAITING, "$orange"
        if self._actions.hinting:
            return msg("Thinking of a hint…"), "$green"
        if step := self._actions.hints.step(shown["version"])["text"]:
            return step if self.board.hint else sentences(step, msg("T says more.")), "$green"
        if offer:
            return offer["text"], ""
        if snapshots.has_tally(shown):
            return snapshots.tally(shown["tally"], names_of(shown)), ""
        return (snapshots.WATCHING, "") if shown["seat"] is None else super().prompt()

    def press(self, key: str) -> bool:
        if key == "q":
            self.app.exit()
        return super().press("esc" if key == "m" else key)

    def act(self, action: Action, key: str) -> None:
        if self._inviting and self._invitation:
            if action == Action.CONFIRM:
                self._invitation.copying.run()
        elif action == Action.REPORT and not isinstance(self.board, PlacingBoard):
            self._actions.report()
        else:
            super().act(action, key)

    def carry_out(self, command: Command) -> None:
        if not (self.shown["discreet"] and self.is_hasty()):  # the last player's click
            super().carry_out(command)

    def redraw(self) -> None:
        self.set_class(self._inviting, "inviting")
        self.board.mark(self._actions.hints.step(self.shown["version"])["marks"])
        super().redraw()

    def say(self, text: str) -> None:
        super().say(text)
        if self._invitation:
            self._invitation.notice.show(text)

    @property
    def _inviting(self) -> bool:
        return bool(self.shown["invite"]) and not is_over(self.shown)

    @property
    def _kept_waiting(self) -> bool:
        return time.monotonic() - self._asked_at > PATIENCE_SECONDS

    async def _pass_on(self, *, at_once: bool) -> None:
        """Waits for any sheet to be closed, and tries until the other player's screen is up."""
        await asyncio.sleep(0 if at_once else HANDOVER_SECONDS)
        while snapshots.is_passing(self.shown):
            if self.on_top:
                self.open_game(replace(self._seat, side=None))
            await asyncio.sleep(HANDOVER_SECONDS)

    def _new_board(self) -> BaseBoard:
        view, scene = self.shown["view"], _scene(self.shown)
        if view["family"] == Family.CONNECT4:
            return Connect4Board(self, scene)
        if view["phase"] == Phase.PLACING and view["can_move"] and not self._inviting:
            return PlacingBoard(self, scene, self._seat, self._choose_commander)
        return BattleshipBoard(self, scene)

    def _begin_board(self) -> None:
        if isinstance(self.board, PlacingBoard):
            self.board.shuffle()
            if Trait.COMMANDERS in self.shown["view"]["traits"]:
                self._choose_commander()

    def _choose_commander(self) -> None:
        assert isinstance(self.board, PlacingBoard)
        shown, title = self.shown, msg("Choose your commander.")
        if shown["discreet"]:
            title = msg("{name}, choose your commander.", name=names_of(shown)[shown["seat"] or 0])
        commanders, charging = self.catalogue["commanders"], shown["charging"]
        screen = CommanderScreen(title, commanders, charging, self.board.appoint)
        if self.is_hasty():
            screen.expect_haste()
        self.app.push_screen(screen)

    async def _follow(self) -> None:
        try:
            async with self._feed.watching():
                while not self.shown["next"]:
                    await self._advance(await self._feed.next())
            self.open_game(self._seat.next(self.shown["next"]))
        except SinkdropError as refusal:
            self._gone, self.app.unfinished = refusal.message, False

    async def _advance(self, after: Snapshot) -> None:
        before, was_resting = self.shown, self.resting
        moves = len(after["view"]["moves"]) - len(before["view"]["moves"])
        if after["version"] != before["version"] or self._offline != self._feed.offline:
            self.say("")
        self._offline = self._feed.offline
        if after["version"] != before["version"]:
            self.board.hint, self._asked_at = None, time.monotonic()
            # The other's fleet leaves this player's own still on its way.
            if not isinstance(self.board, PlacingBoard):
                self.board.waiting = None
        await self.show(_scene(after), animated=moves == after["version"] - before["version"] == 1)
        if after is not before:
            self.shown, self._shown_at = after, time.monotonic()
        self.app.unfinished = is_unfinished(after)
        self.history.add(snapshots.news(before, after))
        if snapshots.is_passing(after) and not snapshots.is_passing(before):
            self.attempt(partial(self._pass_on, at_once=isinstance(self.board, PlacingBoard)))
        if type(board := self._new_board()) is not type(self.board):
            self.board = board
            self._begin_board()
        if self.resting and not was_resting:
            self.expect_haste()
        if is_over(after) and not is_over(before):
            self.attempt(self._feed.look)
            self.attempt(self._actions.look_up_the_ladder)
            if has_won(after):
                self.attempt(self.celebrate)
        self.catch_up()

    async def _mind_the_wait(self) -> None:
        """Keep the clock moving, and show how far an engine is from being compiled."""
        while True:
            await asyncio.sleep(PATIENCE_SECONDS / 2)
            thinking = computer_to_move(self.shown) or self._actions.hinting
            if not (thinking or self.shown["clock"] or self.board.waiting or self._compiling):
                continue
            self._compiling = (
                await self._seat.client.compiling() if thinking and self._kept_waiting else ""
            )
            self.redraw()


def _scene(snapshot: Snapshot) -> Scene:
    """Once a turn at a shared screen is over, it holds no secret that any key could show."""
    if snapshots.is_passing(snapshot):
        return Scene(snapshots.public_view(snapshot), names_of(snapshot), by_name=True)
    covered = snapshot["discreet"] and snapshot["discreet"]["ocean"]
    by_name = snapshot["seat"] is None or (snapshot["opponent"] == SAME_DEVICE and not covered)
    return Scene(snapshot["view"], names_of(snapshot), snapshot["tally"], covered, by_name)


class Invitation(Vertical):
    def __init__(self, seat: Seat, code: str) -> None:
        super().__init__(classes="page")
        self._seat, self._code, self._link = seat, code, code
        self._shown_link, self._caution = Text(classes="link"), Text(classes="faint")
        self.notice = Text(classes="notice")
        self.copying = Command(msg("Copy the link"), self._copy, "Enter")

    def compose(self) -> ComposeResult:
        yield Picture(posters.draw_logo, classes="logo")
        yield Text(msg("Send this link to your friend:"), classes="heading")
        yield self._shown_link
        yield Text(msg("They can open it in a browser, or give it to: sinkdrop join"))
        yield Text(msg("The code is {code}.", code=self._code))
        yield Text(self._seat.note) if self._seat.note else self._caution
        yield self.notice

    def on_mount(self) -> None:
        self.run_worker(self._fetch)  # type: ignore[arg-type]

    async def _fetch(self) -> None:
        self._link, caution = await self._seat.invite(self._code)
        self._shown_link.show(self._link)
        self._caution.show(caution)

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self._link)
        self.notice.show(msg("Copied, if your terminal allows it."))


class Cover(BaseScreen):
    def __init__(self, seat: Seat, first: Snapshot, catalogue: Catalogue) -> None:
        super().__init__()
        self._seat, self._first, self._catalogue = seat, first, catalogue
        names, own = names_of(first), first["seat"] or 0
        self._name, self._other = names[own], names[1 - own]
        self._buttons = Buttons()

    def content(self) -> ComposeResult:
        with Vertical(classes="page"):
            yield Picture(posters.draw_logo, classes="logo")
            yield Text(msg("Pass the keyboard to {name}.", name=self._name), classes="heading")
            yield Text(msg("No peeking, {name}!", name=self._other))
            yield self._buttons
            yield Text(
                sentences(*(self._first["discreet"] or self._first)["narration"]), classes="faint"
            )

    def commands(self) -> list[Command]:
        return [
            Command(msg("Ready"), self._lift, "Enter"),
            Command(msg("Games"), self.app.go_home, "Esc"),
            Command(msg("Quit"), self.app.exit, "Q"),
        ]

    def press(self, key: str) -> bool:
        if self.action_for(key) == Action.CONFIRM:
            self._lift()
        return super().press(key)

    def on_mount(self) -> None:
        self.expect_haste()
        lift = Command(msg("I am {name}", name=self._name), self._lift, urgent=True)
        self._buttons.offer([lift], self.app.size.width)

    def _lift(self) -> None:
        if not self.is_hasty():
            screen = MatchScreen(self._seat, self._first, self._catalogue)
            self.app.switch_screen(screen)


async def screen_for(app: BaseApp, seat: Seat | Room) -> BaseScreen:
    """On a shared device, each turn has its own screen, behind a cover if it has a secret."""
    if isinstance(seat, Room):
        from sinkdrop.terminal.screens.room import RoomScreen

        return RoomScreen(seat, await seat.look())
    seat, snapshot, catalogue = await app.lobby.enter(seat)
    app.unfinished = is_unfinished(snapshot)
    if snapshot["discreet"] and not is_over(snapshot):
        seat = replace(seat, side=snapshot["seat"])
        if snapshots.needs_cover(snapshot):
            return Cover(seat, snapshot, catalogue)
    return MatchScreen(seat, snapshot, catalogue)
