"""The screen of a match. It follows the snapshots, and gives the middle to the scene that suits."""

import time
from functools import partial

from sinkdrop.matches.snapshot import Snapshot
from sinkdrop.terminal import words
from sinkdrop.terminal.art import furniture, posters
from sinkdrop.terminal.art.canvas import Area, Canvas, Spot
from sinkdrop.terminal.art.furniture import KEYPAD_WIDTH, Button
from sinkdrop.terminal.art.palette import GOLD, GREEN, ORANGE
from sinkdrop.terminal.scenes import messages
from sinkdrop.terminal.scenes.battle import Battle
from sinkdrop.terminal.scenes.dropping import Dropping
from sinkdrop.terminal.scenes.interludes import Cover, Invitation
from sinkdrop.terminal.scenes.placing import Placing
from sinkdrop.terminal.scenes.scene import Scene
from sinkdrop.terminal.scenes.sitting import Sitting
from sinkdrop.terminal.screens.offers import Offers
from sinkdrop.terminal.screens.stage import Stage
from sinkdrop.terminal.table import Table, computer_to_move, is_battle


class MatchScreen(Stage):
    def __init__(self, table: Table, first: Snapshot) -> None:
        super().__init__()
        self.sitting = Sitting(self, table, first)
        self._offers = Offers(self.sitting, lambda move: self._scene.point_at(move))
        self._scene: Scene = Cover(self.sitting, self._set_scene)
        self._shown_at = time.monotonic()
        self._ending = 0
        """The chosen button, once the game is over."""
        self._confetti: float | None = None

    def on_mount(self) -> None:
        if not self.sitting.guarded or self.sitting.view["outcome"]:
            self._set_scene()
        self.attempt(self._follow)
        self.set_interval(0.5, self._tick)

    def paint(self, canvas: Canvas) -> None:
        sitting, room = self.sitting, canvas.area.inset(0, 1)
        corner = self._scene.paint(canvas, room)
        if corner:
            self._paint_corner(canvas, corner)
        if self._confetti is not None:
            posters.draw_confetti(canvas, room, self._confetti)
        waited, newest = time.monotonic() - self._shown_at, sitting.shown is sitting.snapshot
        messages.draw_status(canvas, sitting.shown, waited, newest=newest)
        furniture.bottom_bar(canvas, self._bar())

    def press(self, key: str) -> None:
        action = self.action_for(key, "battleship" if is_battle(self.sitting.shown) else "connect4")
        named = {each.key.lower(): each for each in self._bar() if each.key in tuple("*?STU")}
        endings = self._endings()
        if key in ("escape", "m"):
            self._offers.open_menu()
        elif key == "q":
            self.app.exit()
        elif key in named:
            named[key].press()
        elif endings and action in ("left", "right"):
            self._ending = (self._ending + (1 if action == "right" else -1)) % len(endings)
        elif endings and self.action_for(key) == "confirm":
            endings[self._ending].press()
        elif action:
            self._scene.act(action, key)

    @property
    def _passing(self) -> bool:
        """Whether this player's turn at a shared screen is over."""
        view = self.sitting.view
        return self.sitting.guarded and not view["can_move"] and not view["outcome"]

    def _endings(self) -> list[Button]:
        """The buttons that follow the end of the game, or of a turn at a shared screen."""
        if self.sitting.view["outcome"]:
            return self._offers.at_the_end()
        return [Button("Pass the keyboard", self._pass_on)] if self._passing else []

    def _bar(self) -> list[Button]:
        scene, offers = self._scene, self._offers
        if isinstance(scene, Cover | Invitation):
            return [*scene.buttons(), *offers.always()]
        chosen = [each._replace(key="Enter") for each in self._endings()[self._ending :][:1]]
        return [*chosen, *scene.buttons(), *offers.in_play(), *offers.always()]

    def _paint_corner(self, canvas: Canvas, corner: Area) -> None:
        sitting = self.sitting
        if endings := self._endings():
            self._paint_endings(canvas, corner._replace(height=1), endings)
            corner = corner.below(2)
        elif self.house.preferences.scheme == "keypad":
            furniture.keypad(canvas, corner.right - KEYPAD_WIDTH, corner.bottom - 4, self.press)
            corner = corner._replace(width=corner.width - KEYPAD_WIDTH - 1)
        leads = (
            (self.notice, ORANGE),
            (sitting.hint.get("reason"), GREEN),
            (sitting.view["outcome"] and words.tally(sitting.shown), GOLD),
        )
        lead, ink = next(((text, ink) for text, ink in leads if text), (self._scene.prompt(), GOLD))
        messages.draw_notes(canvas, corner, lead, ink, sitting.notes)

    def _paint_endings(self, canvas: Canvas, line: Area, endings: list[Button]) -> None:
        width = (line.width + 1) // len(endings)
        for at, each in enumerate(endings):
            area = Area(line.x + at * width, line.row, width - 1, 1)
            furniture.button(canvas, area, each.label, chosen=at == self._ending)
            canvas.spots.append(Spot(area, each.press))

    def _set_scene(self) -> None:
        shown, view = self.sitting.shown, self.sitting.view
        kind: type[Invitation | Placing | Battle | Dropping]
        if shown["invite"] and not view["outcome"]:
            kind = Invitation
        elif is_battle(shown):
            kind = Placing if view["phase"] == "placing" and view["can_move"] else Battle
        else:
            kind = Dropping
        if not isinstance(self._scene, kind):
            self._scene = kind(self.sitting)

    def _pass_on(self) -> None:
        self.attempt(partial(self.house.sit_at, self.sitting.table))

    def _tick(self) -> None:
        if computer_to_move(self.sitting.shown) or self.sitting.shown["clock"]:
            self.redraw()

    async def _follow(self) -> None:
        sitting = self.sitting
        if words.question(sitting.snapshot):
            self._offers.ask()
        async with sitting.follower.watching():
            while not sitting.snapshot["next"]:
                await self._show(await sitting.follower.next())
        await self.house.sit_at(sitting.table._replace(id=sitting.snapshot["next"]))

    async def _show(self, after: Snapshot) -> None:
        sitting, before = self.sitting, self.sitting.shown
        sitting.snapshot = after
        if after["version"] != before["version"]:
            sitting.hint, self.notice = {}, ""
        moves = len(after["view"]["moves"]) - len(before["view"]["moves"])
        if moves == after["version"] - before["version"] == 1:
            self.hurry(False)
            await self._scene.animate(after["view"])
        sitting.shown, self._shown_at = after, time.monotonic()
        sitting.notes.extend(words.news(before, after))
        if self._passing and isinstance(self._scene, Placing | Cover):
            await self.house.sit_at(sitting.table)
        elif not isinstance(self._scene, Cover) or after["view"]["outcome"]:
            self._set_scene()
        if words.question(after) and not words.question(before):
            self._offers.ask()
        if messages.has_won(after) and not before["view"]["outcome"]:
            self.attempt(self._celebrate)
        self.redraw()

    async def _celebrate(self) -> None:
        self.hurry(False)
        async for progress in self.frames(2.2):
            self._confetti = progress
        self._confetti = None
