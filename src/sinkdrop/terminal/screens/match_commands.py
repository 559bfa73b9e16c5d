"""What a player can do in a match besides moving: exactly what the snapshot's `can` allows."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from sinkdrop.contract.menus import Catalogue
from sinkdrop.contract.play import Snapshot
from sinkdrop.contract.terms import Ability, Stage
from sinkdrop.games import SinkdropError
from sinkdrop.games.terms import Family, Phase
from sinkdrop.terminal import snapshots
from sinkdrop.terminal.client import Room
from sinkdrop.terminal.coaching import Hints, Moments
from sinkdrop.terminal.feed import Feed
from sinkdrop.terminal.players import language_setting
from sinkdrop.terminal.screens.board import BoardScreen
from sinkdrop.terminal.screens.dialogs import LogSheet, Menu, Sheet, confirmation
from sinkdrop.terminal.screens.players import open_languages
from sinkdrop.terminal.screens.room import from_a_game
from sinkdrop.terminal.screens.sheets import GuideSheet, ReportSheet
from sinkdrop.terminal.snapshots import is_over, open_offer
from sinkdrop.terminal.widgets import Command
from sinkdrop.words import msg, sentences

_BUTTONS = {
    Ability.ACCEPT: (msg("Accept"), "Y"),
    Ability.DECLINE: (msg("Decline"), "N"),
    Ability.WITHDRAW: (msg("Withdraw"), "W"),
    Ability.REMATCH: (msg("Rematch"), "Y"),
    Ability.CLAIM: (msg("Claim the win"), ""),
}


class MatchCommands:
    def __init__(self, screen: BoardScreen, feed: Feed, catalogue: Catalogue) -> None:
        self._screen, self._catalogue = screen, catalogue
        self._feed, self._seat = feed, feed.seat
        self.hints, self.hinting = Hints(), False
        self._step_up: Command | None = None
        room = feed.newest["seat"] is not None and feed.newest["room"]
        self.room = Room(feed.seat.client, room) if room else None

    def always(self) -> list[Command]:
        guide = Command(msg("Help"), partial(self._screen.attempt, self._guide), "?")
        return [guide, Command(msg("Menu"), self._open_menu, "Esc")]

    def in_play(self, shown: Snapshot) -> list[Command]:
        """Those with a key of their own."""
        hint = Command(msg("Hint"), partial(self._screen.attempt, self._hint), "T")
        undo = self._using(Ability.UNDO, shown, msg("Undo"), "U")._replace(spare=True)
        keyed = {Ability.HINT: self._warning(hint, shown), Ability.UNDO: self._warning(undo, shown)}
        report = [Command(msg("Report"), self.report, "*", spare=True)] * _has_report(shown)
        return [*report, *_allowed(shown, keyed), Command(msg("Log"), self._log, "L", spare=True)]

    def invite(self, shown: Snapshot) -> list[Command]:
        return _allowed(shown, {Ability.CALL_OFF: Command(msg("Call it off"), self._call_off, "X")})

    def buttons(self, shown: Snapshot) -> list[Command]:
        """The answers to an offer, and what follows the end of the game."""
        seat = self._seat
        asked = {each: self._using(each, shown, *label) for each, label in _BUTTONS.items()}
        if open_offer(shown):
            del asked[Ability.REMATCH]
        if not is_over(shown):
            return _allowed(shown, asked)
        if shown["stage"] == Stage.OVER:
            review = partial(self._screen.attempt, self._review)
            asked[Ability.RECORD] = Command(msg("Review"), review, "R")
        if self.room:
            room = partial(self._screen.open_game, self.room)
            back = Command(msg("Back to the room"), room, "Enter", urgent=True)
            return [back, *_allowed(shown, asked)]
        onward = shown["next"] and partial(self._screen.open_game, seat.next(shown["next"]))
        following = [Command(msg("Next game"), onward)] if onward else []
        # There is room for only one of these, and the menu leads to the games too.
        last = self._step_up or Command(msg("Games"), self._screen.app.go_home)
        return [*following, *_allowed(shown, asked), last]

    async def look_up_the_ladder(self) -> None:
        """After a result, offer the suggested opponent if that is now someone else."""
        shown, seat = self._feed.newest, self._seat
        due = is_over(shown) and snapshots.against_computer(shown)
        if due and (opponent := await seat.next_opponent()) and opponent["changed"]:
            create = partial(seat.client.create, opponent["game"])
            self._step_up = Command(opponent["label"], partial(self._screen.open_game, create), "N")

    def report(self) -> None:
        async def fetch() -> None:
            report = await self._seat.report(reveal=False)
            covered = self._feed.newest["discreet"] and self._feed.newest["view"]["can_move"]
            reveal = partial(self._seat.report, reveal=True) if covered else None
            self._screen.open(ReportSheet(report, reveal))

        if _has_report(self._feed.newest):
            self._screen.attempt(fetch)

    def _open_menu(self) -> None:
        """Everything is here too, for a keypad that has no letters."""
        screen, shown = self._screen, self._feed.newest
        more = {
            Ability.REACT: Command(msg("Say something…"), self._react),
            Ability.CALL_OFF: Command(msg("Call the game off…"), self._call_off),
            Ability.RESIGN: Command(msg("Resign…"), self._resign),
        }
        playing = not is_over(shown) and not shown["invite"]
        options = [
            Command(msg("Back to the game"), bool),
            *(self.buttons(shown) if playing else []),
            *(each for each in self.in_play(shown) if each.key != "*" and not shown["invite"]),
            self.always()[0],
            *_allowed(shown, more),
            *(from_a_game(screen, self.room) if self.room else []),
            *(each._replace(run=partial(self._set, each)) for each in self._screen.app.settings()),
            Command(language_setting(), partial(open_languages, screen, self._reword)),
            Command(msg("Save and choose another game"), screen.app.go_home),
            Command(msg("Save and quit"), screen.app.exit),
        ]
        self._screen.open(Menu(msg("Menu"), options))

    def _using(self, ability: Ability, shown: Snapshot, label: str, key: str = "") -> Command:
        return self._asking(label, partial(self._seat.use, ability, shown), key)

    def _asking(self, label: str, ask: Callable[[], Awaitable[Snapshot]], key: str = "") -> Command:
        async def request() -> None:
            self._feed.take(await ask())

        return Command(label, partial(self._screen.attempt, request), key)

    def _warning(self, command: Command, shown: Snapshot) -> Command:
        """A command that asks first, if the help that it gives has a cost."""
        if not (warning := shown["help_warning"]):
            return command
        yes = Command(command.label, command.run)
        ask = partial(confirmation, warning["question"], msg("Cancel"), yes, warning["text"])
        return command._replace(run=lambda: self._screen.open(ask()))

    def _set(self, setting: Command) -> None:
        setting.run()
        now = self._screen.app.settings()
        self._screen.history.add(each.label for each in now if each.key == setting.key)

    def _reword(self) -> None:
        if self._seat.client.server:  # which words its answers itself, and must be asked again
            self._screen.open_game(self._seat)
        else:
            self._screen.history.add([language_setting()])

    def _log(self) -> None:
        self._screen.open(LogSheet(self._screen.history.lines))

    def _react(self) -> None:
        reactions = [
            self._asking(each["text"], partial(self._seat.react, each["key"]))
            for each in self._catalogue["reactions"]
        ]
        self._screen.open(Menu(msg("Say something"), reactions))

    def _resign(self) -> None:
        yes = self._using(Ability.RESIGN, self._feed.newest, msg("Yes, resign"))
        self._screen.open(confirmation(msg("Resign?"), msg("No, keep playing"), yes))

    def _call_off(self) -> None:
        yes = self._using(Ability.CALL_OFF, self._feed.newest, msg("Yes, call it off"))
        question = sentences(msg("Call the game off?"), msg("This game counts for nobody."))
        self._screen.open(confirmation(question, msg("No, keep it"), yes))

    async def _guide(self) -> None:
        view = self._feed.newest["view"]
        self._screen.open(GuideSheet(view, await self._seat.client.guide(view)))

    async def _hint(self) -> None:
        if self.hinting:
            return
        self.hinting = True
        self._screen.redraw()
        try:
            await self.hints.advance(self._feed.newest["version"], self._seat.hint)
        finally:
            self.hinting = False
        if hint := self.hints.given_away(self._feed.newest["version"]):
            self._screen.board.hint = hint
            self._screen.board.point_at(hint["move"])

    async def _review(self) -> None:
        from sinkdrop.terminal.screens.coaching import ReviewScreen, whole_game

        looking = msg("Looking over the game…")
        sheet = Sheet(msg("Review"), [looking])
        self._screen.open(sheet)
        try:
            asking = Moments.of(self._seat, self._feed.newest)
            moments = await self._seat.client.patiently(
                asking, lambda why: sheet.write([why]), looking
            )
        except SinkdropError as refusal:
            sheet.write([refusal.message])
            return
        if sheet.on_top:
            self._screen.app.switch_screen(
                (whole_game if moments.finished else ReviewScreen)(moments)
            )


def _allowed(shown: Snapshot, commands: Mapping[Ability, Command]) -> list[Command]:
    return [command for ability, command in commands.items() if ability in shown["can"]]


def _has_report(shown: Snapshot) -> bool:
    view = shown["view"]
    return view["family"] == Family.BATTLESHIP and view["phase"] != Phase.PLACING
