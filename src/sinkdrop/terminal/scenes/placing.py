"""Placing the fleet, starting from a shuffled one. The referee says what is wrong with it."""

from functools import partial

from sinkdrop.games.battleship.grid import NAMES
from sinkdrop.terminal.art import furniture, portraits
from sinkdrop.terminal.art.canvas import Area, Canvas, Spot
from sinkdrop.terminal.art.furniture import Button
from sinkdrop.terminal.art.palette import EMBER, FAINT, GOLD, GREEN, HOME_WATER, RED, SKY
from sinkdrop.terminal.scenes.berth import Berth
from sinkdrop.terminal.scenes.charts import large_ocean
from sinkdrop.terminal.scenes.commanders import Commanders
from sinkdrop.terminal.scenes.scene import STEPS, Cursor, Scene
from sinkdrop.terminal.scenes.sitting import Sitting
from sinkdrop.terminal.table import Json


class Placing(Scene):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._ships: list[Json] = sitting.view["oceans"][sitting.view["seat"]]["ships"]
        self._berths: list[Berth] = []
        self._faults: list[Json] = []
        self._cursor = Cursor("A1")
        self._button: int | None = 0
        """The chosen button, or None while the cursor is on the grid."""
        self._held: int | None = None
        self._grip, self._dragged = 0, False
        self._commander: Json | None = None
        self._choosing: Commanders | None = None
        if sitting.view["game"] == "power-attacks":
            self._choose_commander()
        self.shuffle()

    def paint(self, canvas: Canvas, room: Area) -> Area | None:
        if self._choosing:
            self._choosing.paint(canvas, room)
            return None
        ocean, panel = large_ocean(canvas, room, HOME_WATER)
        cursor = self._cursor.square if self._button is None else None
        ocean.draw_labels(cursor)
        blamed = {at for fault in self._faults for at in fault["ships"]}
        for at in sorted(range(len(self._berths)), key=lambda at: at == self._held):
            squares = self._berths[at].squares
            ocean.draw_ship(self._ships[at]["hull"], squares)
            ocean.tint(squares if at in blamed else (), EMBER, 0.5)
            if at in blamed or at == self._held:
                ocean.outline(squares[0], squares[-1], RED if at in blamed else GREEN)
        if cursor:
            ocean.outline(cursor, cursor, GOLD)
        for square in NAMES:
            click, hover, grab = (
                partial(f, square) for f in (self._release, self._hover, self._grab)
            )
            canvas.spots.append(Spot(ocean.area(square), click, hover, grab, repeats=True))
        return self._paint_panel(canvas, panel)

    def act(self, action: str, key: str) -> None:
        if self._choosing:
            self._choosing.act(action, key)
        elif action == "rotate" or (action == "softkey" and self._held is not None):
            self._rotate()
        elif action == "softkey":
            self._play()
        elif self._button is not None:
            self._act_on_buttons(self._button, action, key)
        elif action == "right" and self._held is None and self._cursor.square.endswith("10"):
            self._button = 0
        elif self._cursor.steer(action, key):
            self._carry()
        elif action == "confirm":
            self._lift_or_set_down()

    def buttons(self) -> list[Button]:
        if self._choosing:
            return self._choosing.buttons()
        shuffle = Button("Shuffle", self.shuffle, "S")
        if self._held is None:
            return [Button("Play", self._play, "/"), shuffle]
        set_down = Button("Set down", self._lift_or_set_down, "Enter")
        return [set_down, Button("Rotate", self._rotate, "/"), shuffle]

    def prompt(self) -> str:
        if self._faults:
            return str(self._faults[0]["message"])
        if self._held is not None:
            return (
                f"Move the {self._ships[self._held]['name']}. / turns it, and Enter sets it down."
            )
        if self._button is None:
            return "Enter picks up a ship. When you are ready, / starts the battle."
        return "Drag a ship to move it, and click it to turn it. Or press ← to use the keys."

    def shuffle(self) -> None:
        async def deal() -> None:
            ships = await self.sitting.seat.shuffle()
            self._held, self._faults = None, []
            self._berths = [
                Berth.read(text, s["length"]) for text, s in zip(ships, self._ships, strict=True)
            ]

        self.sitting.stage.attempt(deal)

    def _paint_panel(self, canvas: Canvas, panel: Area) -> Area:
        if commander := self._commander:
            canvas.blit(panel.x + 1, 2 * panel.row + 2, portraits.portrait(commander["key"]))
            canvas.text(panel.x + 13, panel.row + 2, commander["name"], bold=True)
            canvas.text(panel.x + 13, panel.row + 3, commander["power"], SKY)
            panel = panel.below(portraits.SIZE // 2 + 1)
        else:
            canvas.centre(panel.below(1), "Your fleet is ready!", GOLD, bold=True)
            canvas.centre(panel.below(2), "Play, or move the ships first.", FAINT)
            panel = panel.below(3)
        for at, each in enumerate(self._panel_buttons()):
            area = panel.below(1 + 2 * at)._replace(height=1).inset(1, 0)
            furniture.button(canvas, area, each.label, chosen=at == self._button)
            canvas.spots.append(Spot(area, each.press, partial(self._point, at), repeats=at == 1))
        return panel.below(2 + 2 * len(self._panel_buttons()))

    def _panel_buttons(self) -> list[Button]:
        another = [Button("Another commander", self._choose_commander)] if self._commander else []
        return [Button("Play", self._play), Button("Shuffle", self.shuffle), *another]

    def _act_on_buttons(self, at: int, action: str, key: str) -> None:
        buttons = self._panel_buttons()
        if action == "confirm":
            buttons[at].press()
        elif action in ("up", "down"):
            self._button = (at + STEPS[action][0]) % len(buttons)
        elif action == "type" or (action in STEPS and self._berths):
            self._button = None
            if action == "type":
                self._cursor.steer(action, key)
            else:
                self._cursor.square = self._berths[0].squares[0]

    def _point(self, button: int) -> None:
        self._held, self._button = None, button

    def _choose_commander(self) -> None:
        def appoint(commander: Json) -> None:
            self._commander, self._choosing, self._button = commander, None, 0

        self._choosing = Commanders(self.sitting, appoint)

    def _grab(self, square: str) -> None:
        self._dragged = self._held is not None
        self._hover(square)
        if self._held is None:
            self._lift()

    def _hover(self, square: str) -> None:
        self._dragged |= square != self._cursor.square and self._held is not None
        self._cursor.square, self._button = square, None
        self._carry()

    def _release(self, square: str) -> None:
        self._hover(square)
        if not self._dragged:
            self._rotate()
        self._held = None

    def _lift(self) -> None:
        for at, berth in enumerate(self._berths):
            if self._cursor.square in berth.squares:
                self._held, self._grip = at, berth.squares.index(self._cursor.square)

    def _lift_or_set_down(self) -> None:
        if self._held is not None:
            self._held = None
            return
        self._lift()
        if self._held is None:
            self._button = 0

    def _rotate(self) -> None:
        if self._held is None and self._button is None:
            self._lift()
        if self._held is not None:
            berth = self._berths[self._held]
            self._moor(self._held, berth._replace(down=not berth.down))

    def _carry(self) -> None:
        if self._held is not None:
            self._moor(self._held, self._berths[self._held])

    def _moor(self, at: int, berth: Berth) -> None:
        async def check() -> None:
            ships = self._spelled()
            faults = await self.sitting.seat.faults(ships)
            if ships == self._spelled():
                self._faults = faults

        berth = berth.held_at(self._cursor.square, self._grip)
        self._grip = berth.squares.index(self._cursor.square)
        if berth != self._berths[at]:
            self._berths[at] = berth
            self.sitting.stage.attempt(check)

    def _spelled(self) -> list[str]:
        return [berth.spelled for berth in self._berths]

    def _play(self) -> None:
        commander = [self._commander["key"]] if self._commander else []
        if self._berths:
            self.sitting.send(" ".join(["fleet", *commander, *self._spelled()]))
