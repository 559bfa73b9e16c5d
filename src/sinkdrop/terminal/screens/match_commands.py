"""What a player can do in a match besides moving: exactly what the snapshot's `can` allows."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from sinkdrop.contract.menus import Catalogue
from sinkdrop.contract.play import Snapshot
from sinkdrop.contract.terms import Ability, Stage
from sinkdrop.games import SinkdropError
from sinkdrop.games.terms import Family, Phase
from sinkdrop.terminal import snapshots
from sinkdrop.terminal.coaching import Hints
from sinkdrop.terminal.feed import Feed
from sinkdrop.terminal.ladder import NextStep, next_step
from sinkdrop.terminal.players import language_setting
from sinkdrop.terminal.room import Room
from sinkdrop.terminal.screens.base import OpenGame
from sinkdrop.terminal.screens.board import BoardScreen
from sinkdrop.terminal.screens.dialogs import Dialog, LogSheet, Menu, Sheet, confirmation
from sinkdrop.terminal.screens.players import open_languages
from sinkdrop.terminal.screens.sheets import GuideSheet
from sinkdrop.terminal.snapshots import is_over, open_offer
from sinkdrop.terminal.widgets import Command
from sinkdrop.words import msg


class MatchCommands:
    def __init__(self, screen: BoardScreen, feed: Feed, catalogue: Catalogue) -> None:
        self._screen, self._session, self._catalogue = screen, screen.session, catalogue
        self._feed, self._seat = feed, feed.seat
        self.hints, self.hinting = Hints(), False
        self._step_up: Command | None = None

    def always(self) -> list[Command]:
        guide = Command(msg("Help"), partial(self._screen.attempt, self._guide), "?")
        return [guide, Command(msg("Menu"), self._open_menu, "Esc")]

    def in_play(self, shown: Snapshot) -> list[Command]:
        """Those with a key of their own."""
        undo = partial(self._request, partial(self._seat.undo, shown["version"]))
        keyed = {
            Ability.HINT: Command(msg("Hint"), partial(self._screen.attempt, self._hint), "T"),
            Ability.UNDO: Command(msg("Undo"), undo, "U", spare=True),
        }
        report = (
            [Command(msg("Report"), self.report, "*", spare=True)] if _has_report(shown) else []
        )
        return [*report, *_allowed(shown, keyed), Command(msg("Log"), self._log, "L", spare=True)]

    def invite(self, shown: Snapshot) -> list[Command]:
        return _allowed(shown, {Ability.CALL_OFF: Command(msg("Call it off"), self._call_off, "X")})

    def buttons(self, shown: Snapshot) -> list[Command]:
        """The answers to an offer, and what follows the end of the game."""
        seat, asked = self._seat, {}
        if offer := open_offer(shown):
            answer = partial(seat.answer, offer)
            asked = {
                Ability.ACCEPT: self._asking(msg("Accept"), partial(answer, "accept"), "Y"),
                Ability.DECLINE: self._asking(msg("Decline"), partial(answer, "decline"), "N"),
                Ability.WITHDRAW: self._asking(msg("Withdraw"), partial(answer, "withdraw"), "W"),
            }
        else:
            asked[Ability.REMATCH] = self._asking(msg("Rematch"), seat.rematch, "Y")
        asked[Ability.CLAIM] = self._asking(msg("Claim the win"), seat.claim)
        if not is_over(shown):
            return _allowed(shown, asked)
        if shown["stage"] == Stage.OVER:
            asked[Ability.RECORD] = Command(msg("Review"), self.review, "R")
        if shown["room"] and shown["seat"] is not None:
            room = partial(self._screen.open_game, Room(seat.client, shown["room"]))
            return [
                Command(msg("Back to the room"), room, "Enter", urgent=True),
                *_allowed(shown, asked),
            ]
        onward = shown["next"] and partial(self._screen.open_game, seat.next(shown["next"]))
        following = [Command(msg("Next game"), onward)] if onward else []
        # There is room for only one of these, and the menu leads to the games too.
        last = self._step_up or Command(msg("Games"), self._screen.go_home)
        return [*following, *_allowed(shown, asked), last]

    async def look_up_the_ladder(self) -> None:
        """After a result, offer the suggested opponent if that is now someone else."""
        shown, self._step_up = self._feed.newest, None
        step = await next_step(self._seat.client, shown, self._catalogue)
        if step and step.game["opponent"] != shown["opponent"]:
            self._step_up = Command(step.ladder["next_step"], partial(self._take, step), "N")

    def _take(self, step: NextStep) -> None:
        create = partial(self._seat.client.create, step.game)
        self._screen.app.post_message(OpenGame(create, self._screen))

    def report(self) -> None:
        async def fetch() -> None:
            from sinkdrop.terminal.screens.sheets import ReportSheet

            report = await self._seat.report(reveal=False)
            covered = self._feed.newest["discreet"] and self._feed.newest["view"]["can_move"]
            reveal = partial(self._seat.report, reveal=True) if covered else None
            self._open(ReportSheet(self._session, report, reveal))

        if _has_report(self._feed.newest):
            self._screen.attempt(fetch)

    def review(self) -> None:
        self._screen.attempt(self._review)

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
            *(each._replace(run=partial(self._set, each)) for each in self._session.settings()),
            Command(language_setting(), partial(open_languages, screen, self._reword)),
            Command(msg("Save and choose another game"), screen.go_home),
            Command(msg("Save and quit"), screen.app.exit),
        ]
        self._open(Menu(self._session, msg("Menu"), options))

    def _open(self, dialog: Dialog) -> None:
        if self._screen.on_top:
            self._screen.app.push_screen(dialog)

    def _asking(self, label: str, ask: Callable[[], Awaitable[Snapshot]], key: str = "") -> Command:
        return Command(label, partial(self._request, ask), key)

    def _request(self, ask: Callable[[], Awaitable[Snapshot]]) -> None:
        async def request() -> None:
            self._feed.take(await ask())

        self._screen.attempt(request)

    def _set(self, setting: Command) -> None:
        setting.run()
        now = self._session.settings()
        self._screen.history.add(each.label for each in now if each.key == setting.key)

    def _reword(self) -> None:
        if self._seat.client.server:  # which words its answers itself, and must be asked again
            self._screen.open_game(self._seat)
        else:
            self._screen.history.add([language_setting()])

    def _log(self) -> None:
        self._open(LogSheet(self._session, self._screen.history.lines))

    def _react(self) -> None:
        reactions = [
            self._asking(each["text"], partial(self._seat.react, each["key"]))
            for each in self._catalogue["reactions"]
        ]
        self._open(Menu(self._session, msg("Say something"), reactions))

    def _resign(self) -> None:
        yes = self._asking(msg("Yes, resign"), self._seat.resign)
        self._open(
            confirmation(self._session, msg("Give up this game?"), msg("No, keep playing"), yes)
        )

    def _call_off(self) -> None:
        yes = self._asking(msg("Yes, call it off"), self._seat.call_off)
        question = msg("Call this game off? It counts for nobody.")
        self._open(confirmation(self._session, question, msg("No, keep it"), yes))

    async def _guide(self) -> None:
        view = self._feed.newest["view"]
        self._open(GuideSheet(self._session, view, await self._seat.client.guide(view)))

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
        from sinkdrop.terminal.coaching import Moments
        from sinkdrop.terminal.screens.coaching import ReviewScreen, whole_game

        sheet = Sheet(self._session, msg("Review"), [msg("Looking over the game…")])

        def explain(readiness: float) -> None:
            if readiness < 1:
                sheet.write([snapshots.getting_ready(readiness)])

        self._open(sheet)
        try:
            asking = Moments.of(self._seat, self._feed.newest)
            moments = await self._seat.client.patiently(asking, explain)
        except SinkdropError as refusal:
            sheet.write([refusal.message])
            return
        if sheet.on_top:
            self._screen.app.switch_screen(
                whole_game(self._session, moments)
                if moments.finished
                else ReviewScreen(self._session, moments)
            )


def _allowed(shown: Snapshot, commands: Mapping[Ability, Command]) -> list[Command]:
    return [command for ability, command in commands.items() if ability in shown["can"]]


def _has_report(shown: Snapshot) -> bool:
    view = shown["view"]
    return view["family"] == Family.BATTLESHIP and view["phase"] != Phase.PLACING
