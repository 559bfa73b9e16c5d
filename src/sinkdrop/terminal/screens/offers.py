"""What a player can ask for in a match besides a move: a hint, the report, a rematch, and so on."""

from collections.abc import Callable, Sequence
from functools import partial

from sinkdrop.games import SinkdropError
from sinkdrop.terminal import words
from sinkdrop.terminal.art.furniture import Button
from sinkdrop.terminal.scenes.sitting import Sitting
from sinkdrop.terminal.screens.guide import Guide
from sinkdrop.terminal.screens.popups import Choices, Sheet
from sinkdrop.terminal.screens.report import Report
from sinkdrop.terminal.table import is_asked, is_battle


class Offers:
    def __init__(self, sitting: Sitting, point_at: Callable[[str], None]) -> None:
        self._sitting, self._stage, self._point_at = sitting, sitting.stage, point_at

    def in_play(self) -> list[Button]:
        """Those with a key of their own."""
        snapshot = self._sitting.snapshot
        fighting = is_battle(snapshot) and snapshot["view"]["phase"] != "placing"
        offers = [
            (Button("Report", partial(self._stage.attempt, self._report), "*"), fighting),
            (
                Button("Hint", partial(self._stage.attempt, self._hint), "T"),
                "hint" in snapshot["can"],
            ),
            (Button("Undo", self._undo, "U"), "undo" in snapshot["can"]),
        ]
        return [button for button, offered in offers if offered]

    def always(self) -> list[Button]:
        return [Button("Help", self._guide, "?"), Button("Menu", self.open_menu, "Esc")]

    def at_the_end(self) -> list[Button]:
        sitting = self._sitting
        label = "Accept" if is_asked(sitting.snapshot, "rematch") else "Rematch"
        rematch = Button(label, partial(sitting.request, sitting.seat.rematch))
        return [
            *([rematch] if "rematch" in sitting.snapshot["can"] else []),
            Button("Review", self._review),
            Button("Games", self._stage.house.go_home),
        ]

    def open_menu(self) -> None:
        sitting, house = self._sitting, self._stage.house
        abilities = {
            "react": Button("Say something…", self._react),
            "claim": Button("Claim the win", partial(sitting.request, sitting.seat.claim)),
            "resign": Button("Resign…", self._resign),
        }
        self._choose(
            "Menu",
            [
                Button("Back to the game", self._stage.redraw),
                *(
                    [Button("Answer your friend…", self.ask)]
                    if words.question(sitting.snapshot)
                    else []
                ),
                *(button for name, button in abilities.items() if name in sitting.snapshot["can"]),
                *(Button(each.label, partial(self._set, each)) for each in house.settings()),
                Button("Save and choose another game", house.go_home),
                Button("Save and quit", house.exit),
            ],
        )

    def ask(self) -> None:
        """Put the friend's request for a takeback to the player."""
        sitting = self._sitting
        self._choose(
            words.question(sitting.snapshot),
            [
                Button(
                    label, partial(sitting.request, partial(sitting.seat.answer_takeback, accept))
                )
                for label, accept in (("No, the move stands", False), ("Yes, take it back", True))
            ],
        )

    def _choose(self, title: str, buttons: Sequence[Button]) -> None:
        self._stage.app.push_screen(Choices(self._stage, title, buttons))

    def _set(self, setting: Button) -> None:
        setting.press()
        self._sitting.notes.extend(
            f"{each.label}." for each in self._stage.house.settings() if each.key == setting.key
        )

    def _guide(self) -> None:
        self._stage.app.push_screen(Guide(self._stage, self._sitting.view["game"]))

    def _undo(self) -> None:
        sitting = self._sitting
        sitting.request(partial(sitting.seat.undo, sitting.snapshot["version"]))

    def _react(self) -> None:
        sitting = self._sitting
        self._choose(
            "Say something",
            [
                Button(
                    each["text"], partial(sitting.request, partial(sitting.seat.react, each["key"]))
                )
                for each in sitting.catalogue["reactions"]
            ],
        )

    def _resign(self) -> None:
        sitting = self._sitting
        resign = partial(sitting.seat.move, "resign", sitting.snapshot["version"])
        stay = Button("No, keep playing", self._stage.redraw)
        self._choose(
            "Give up this game?", [stay, Button("Yes, resign", partial(sitting.request, resign))]
        )

    async def _report(self) -> None:
        report = await self._sitting.seat.report()
        if self._stage.on_top:
            self._stage.app.push_screen(Report(self._stage, report))

    async def _hint(self) -> None:
        sitting, version = self._sitting, self._sitting.snapshot["version"]
        if sitting.hint:
            return
        sitting.hint = {"reason": "Thinking of a hint…"}
        self._stage.redraw()
        try:
            hint = await sitting.seat.hint()
        finally:
            sitting.hint = {}
        if sitting.snapshot["version"] == version:
            sitting.hint = hint
            self._point_at(hint["move"])

    def _review(self) -> None:
        sheet = Sheet(self._stage, "Review", ["Looking over the game…"])

        async def review() -> None:
            try:
                found = await self._stage.house.lobby.review(self._sitting.table)
                lines = words.review_lines(found, words.names(self._sitting.snapshot))
            except SinkdropError as refusal:
                lines = [str(refusal)]
            sheet.paragraphs = [each for line in lines for each in ("", line)]
            sheet.redraw()

        self._stage.app.push_screen(sheet)
        self._stage.attempt(review)
