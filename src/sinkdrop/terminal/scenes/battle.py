"""The battle: one large grid, one small one, and a cursor to aim with."""

from functools import partial

from sinkdrop.games.battleship.grid import INDEX, NAMES
from sinkdrop.terminal import words
from sinkdrop.terminal.art.canvas import Area, Canvas, Spot
from sinkdrop.terminal.art.furniture import Button
from sinkdrop.terminal.art.ocean import Ocean
from sinkdrop.terminal.art.palette import FAR_WATER, GOLD, HOME_WATER, ORANGE
from sinkdrop.terminal.scenes import charts
from sinkdrop.terminal.scenes.gunfire import Gunfire
from sinkdrop.terminal.scenes.scene import Cursor, Scene
from sinkdrop.terminal.scenes.sitting import Sitting
from sinkdrop.terminal.table import Json, commander_of


class Battle(Scene):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._own: int = sitting.view["seat"] or 0
        self._cursor = Cursor(sitting.view["oceans"][1 - self._own]["last_shot"] or "E5")
        self._swapped = False
        self._aim: int | None = None
        """While a power is armed, which of its ways to aim at the cursor is chosen."""
        self._gunfire: Gunfire | None = None

    def paint(self, canvas: Canvas, room: Area) -> Area:
        view, own = self.sitting.view, self._own
        large = own if self._at_home else 1 - own
        waters = {own: HOME_WATER, 1 - own: FAR_WATER}
        ocean, panel = charts.large_ocean(canvas, room, waters[large])
        small, beside = charts.small_ocean(canvas, panel, waters[1 - large], self._title(1 - large))
        aiming = view["can_move"] and (large != own or self._laying)
        ocean.draw_labels(self._cursor.square if aiming else None)
        small.draw_labels()
        self._paint_ocean(small, 1 - large)
        self._paint_ocean(ocean, large)
        if aiming and not self._gunfire:
            self._paint_aim(ocean)
        for square in NAMES:
            point = partial(self._point, square)
            canvas.spots.append(Spot(ocean.area(square), partial(self._click, square), point))
        canvas.spots.append(Spot(panel._replace(height=beside.height), self._swap))
        sides = [view["oceans"][seat] for seat in (own, 1 - own)]
        damage = not self.sitting.guarded or self._in_sight(own)
        charts.draw_fleets(canvas, beside, self._sides(), sides, damage=damage)
        panel = panel.below(beside.height)
        for name, side in zip(self._sides(), sides, strict=True):
            if side["commander"] and not view["outcome"]:
                charts.draw_gauge(canvas, panel, name, side, self.sitting.catalogue)
                panel = panel.below(1)
        return panel.below(1)

    def act(self, action: str, key: str) -> None:
        mistyped = self._cursor.mistyped
        if self._cursor.steer(action, key):
            self._swapped = False
        elif action == "confirm" and mistyped:
            self.sitting.send(mistyped)  # the refusal says what a square looks like
        elif action == "confirm":
            self._confirm()
        elif action == "softkey":
            self._swap()
        elif action == "power":
            self._arm()
        elif action == "rotate" and self._aim is not None:
            self._aim = (self._aim + 1) % max(1, len(self._powers(self._cursor.square)))

    def buttons(self) -> list[Button]:
        view = self.sitting.view
        fire = [Button("Fire", self._confirm, "Enter")] if view["can_move"] else []
        power = [Button("Power", self._arm, "0")] if view["footprints"] else []
        return [*fire, *power, Button("Grids", self._swap, "/")]

    def prompt(self) -> str:
        view, square = self.sitting.view, self._cursor.square
        if not view["can_move"] or self._gunfire:
            return ""
        if self._aim is not None:
            again = "turns it" if self._aim + 1 < len(self._powers(square)) else "puts it away"
            return f"{self._commander['sentence']} Enter uses it, 0 {again}."
        if self._swapped:
            return "This is your ocean. / goes back."
        ready = f" 0: {self._commander['power']}!" if view["footprints"] else ""
        free = square in view["legal_moves"]
        return (f"Enter fires at {square}." if free else "Pick a square.") + ready

    def point_at(self, move: str) -> None:
        self._swapped, self._aim = False, None
        if move in INDEX:
            self._cursor.square = move
        for square in NAMES if move.startswith("power") else ():
            if move in (powers := self._powers(square)):
                self._cursor.square, self._aim = square, powers.index(move)
                return

    async def animate(self, after: Json) -> None:
        self._gunfire = Gunfire(self.sitting.view, after)
        await self._gunfire.play(self.sitting.stage)
        self._gunfire = None

    @property
    def _commander(self) -> Json:
        return commander_of(self.sitting.view["oceans"][self._own], self.sitting.catalogue)

    @property
    def _laying(self) -> bool:
        return self._aim is not None and bool(self._commander["at_home"])

    @property
    def _at_home(self) -> bool:
        return self._swapped or self._laying

    def _in_sight(self, seat: int) -> bool:
        """On a shared screen, a player's own fleet shows only on request."""
        over = bool(self.sitting.view["outcome"])
        return over or seat != self._own or not self.sitting.guarded or self._at_home

    def _sides(self) -> tuple[str, str]:
        shown = self.sitting.shown
        if shown["seat"] is None or (self.sitting.guarded and shown["view"]["outcome"]):
            names = [name.replace("Player ", "P") for name in words.names(shown)]
            return names[self._own], names[1 - self._own]
        return "You", "Them"

    def _title(self, seat: int) -> str:
        if self._sides()[0] != "You":
            return f"{words.names(self.sitting.shown)[seat]}'s ocean"
        if seat != self._own:
            return "Target grid"
        return "Your ocean" if self._in_sight(seat) else "/ shows your ships"

    def _paint_ocean(self, ocean: Ocean, seat: int) -> None:
        view, gunfire = self.sitting.view, self._gunfire
        known = gunfire.ocean(seat) if gunfire else view["oceans"][seat]
        heat = self.sitting.hint.get("heat", {}) if seat != self._own else {}
        for square, chance in heat.items():
            ocean.tint([square], ORANGE, 0.75 * chance / (max(heat.values()) or 1))
        swept = view["seat"] == 1 - seat and not view["outcome"]
        ocean.draw_known(known, afloat=self._in_sight(seat), swept=swept)
        if gunfire and seat == gunfire.target:
            gunfire.draw(ocean)
        elif last := known["last_shot"]:
            ocean.draw_last_shot(last, known["pegs"][last])

    def _paint_aim(self, ocean: Ocean) -> None:
        square = self._cursor.square
        if self._aim is not None:
            for covered in self.sitting.view["footprints"].get(self._power_move(self._aim), ()):
                ocean.tint([covered], ORANGE, 0.45)
                ocean.outline(covered, covered, ORANGE)
        ocean.outline(square, square, GOLD)

    def _powers(self, square: str) -> list[str]:
        """The legal power moves that aim at this square, its row, its column or nowhere."""
        moves = (f"power {square}", f"power {square[0]}", f"power {square[1:]}", "power")
        return [move for move in moves if move in self.sitting.snapshot["view"]["footprints"]]

    def _power_move(self, aim: int) -> str:
        """If none is legal here, one whose refusal will say why."""
        powers = self._powers(self._cursor.square) or [f"power {self._cursor.square}"]
        return powers[min(aim, len(powers) - 1)]

    def _arm(self) -> None:
        view = self.sitting.snapshot["view"]
        if self._aim is not None:
            more = self._aim + 1 < len(self._powers(self._cursor.square))
            self._aim = self._aim + 1 if more else None
        elif view["footprints"]:
            self._aim, self._swapped = 0, False
        elif view["game"] == "power-attacks":
            self.sitting.send("power")  # the refusal says why it is not ready

    def _point(self, square: str) -> None:
        self._cursor.square = square

    def _click(self, square: str) -> None:
        self._point(square)
        self._confirm()

    def _confirm(self) -> None:
        if self._swapped:
            self._swap()
        elif self._aim is None:
            self.sitting.send(self._cursor.square)
        else:
            move = self._power_move(self._aim)
            self.sitting.send(move)
            if move in self.sitting.snapshot["view"]["footprints"]:
                self._aim = None

    def _swap(self) -> None:
        self._swapped, self._aim = not self._swapped, None
