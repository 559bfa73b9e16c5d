"""Placing the fleet, starting from a shuffled one. The referee says what is wrong with it."""

from collections.abc import Callable
from functools import partial

from sinkdrop.contract.menus import CommanderInfo
from sinkdrop.contract.play import Berth, FaultData
from sinkdrop.contract.requests import Draft
from sinkdrop.controls import Action
from sinkdrop.games.terms import Family, Trait
from sinkdrop.terminal.art.canvas import Canvas, Spot, clipped
from sinkdrop.terminal.art.faces import portrait
from sinkdrop.terminal.art.palette import EMBER, GOLD, GREEN, HOME_WATER, RED, SKY
from sinkdrop.terminal.boards.base import BaseBoard, BoardHost, Fit, Scene
from sinkdrop.terminal.boards.oceans import Cursor, Scale, draw_grid
from sinkdrop.terminal.client import Seat
from sinkdrop.terminal.snapshots import sea_of
from sinkdrop.terminal.widgets import Command
from sinkdrop.words import msg


class PlacingBoard(BaseBoard):
    def __init__(
        self, host: BoardHost, scene: Scene, seat: Seat, pick_commander: Callable[[], None]
    ) -> None:
        super().__init__(host, scene)
        view = scene.view
        assert view["family"] == Family.BATTLESHIP
        self._seat, self._pick_commander = seat, pick_commander
        self._ships = view["oceans"][view["seat"] or 0]["ships"]
        self._sea = sea_of(view["oceans"][0])
        led = Trait.COMMANDERS in view["traits"]
        self._commander = host.catalogue["commanders"][0] if led else None
        self._berths: list[Berth] = []
        self._faults: list[FaultData] = []
        self._move: str | None = None
        """What places the fleet as it lies, once the referee has seen it."""
        self._scale, self._cursor = Scale(self._sea), Cursor(self._sea, "A1")
        self._on_grid = False
        """Until the cursor is on the grid, Enter plays."""
        self._held: int | None = None
        self._grip, self._dragged = 0, False

    def fit(self, width: int, height: int) -> Fit:
        self._scale = self._scale.within(width, height)
        return self._scale.fit(9 if self._commander else 3)

    def paint(self, canvas: Canvas) -> None:
        ocean = draw_grid(canvas, self._sea, self._scale.large, HOME_WATER)
        cursor = self._cursor.square if self._on_grid else None
        ocean.draw_labels(cursor)
        blamed = {at for fault in self._faults for at in fault["ships"]}
        for at in sorted(range(len(self._berths)), key=lambda at: at == self._held):
            squares = [self._sea.names[square] for square in self._squares(self._berths[at])]
            ocean.draw_ship(self._ships[at]["hull"], squares)
            ocean.tint(squares if at in blamed else (), EMBER, 0.5)
            if at in blamed or at == self._held:
                ocean.outline(squares[0], squares[-1], RED if at in blamed else GREEN)
        if cursor:
            ocean.outline(cursor, cursor, GOLD)
        for at, square in enumerate(self._sea.names):
            click, hover, grab = (partial(f, at) for f in (self._release, self._point, self._grab))
            canvas.spots.append(Spot(ocean.area(square), click, hover, grab, repeats=True))

    def paint_panel(self, canvas: Canvas) -> None:
        ready = msg("Your fleet is ready!")
        if self.scene.covered:
            ready = msg("{name}'s fleet", name=self.scene.names[self.scene.view["seat"] or 0])
        canvas.centre(canvas.area.below(1), ready, GOLD, bold=True)
        if commander := self._commander:
            canvas.blit(1, 6, portrait(commander["key"]))
            canvas.text(13, 4, clipped(commander["name"], canvas.area.width - 13), bold=True)
            canvas.text(13, 5, commander["power"], SKY)

    def act(self, action: Action, key: str) -> None:
        if self.waiting:
            return
        mistyped = self._cursor.mistyped
        if action == Action.REPORT or key == "s":
            self.shuffle()
        elif self._cursor.steer(action, key):
            if not self._on_grid and action != Action.TYPE and self._berths:
                self._cursor.index = self._berths[0]["bow"]
            self._on_grid = True
            self._carry()
        elif action == Action.CONFIRM and mistyped:
            self.host.say(mistyped)
        elif action == Action.ROTATE or (action == Action.SOFTKEY and self._held is not None):
            self._rotate()
        elif action == Action.SOFTKEY or (action == Action.CONFIRM and not self._on_grid):
            self._play()
        elif action == Action.CONFIRM:
            self._lift_or_set_down()
        elif action == Action.POWER and self._commander:
            self._pick_commander()

    def buttons(self) -> list[Command]:
        another = [Command(msg("Commander"), self._pick_commander)] if self._commander else []
        play = Command(msg("Play"), self._play, urgent=not self._on_grid)
        return [play, Command(msg("Shuffle"), self.shuffle), *another]

    def commands(self) -> list[Command]:
        shuffle = Command(msg("Shuffle"), self.shuffle, "*")
        another = [Command(msg("Commander"), self._pick_commander, "0")] if self._commander else []
        if self._held is None:
            return [Command(msg("Play"), self._play, "/"), shuffle, *another]
        set_down = Command(msg("Set down"), self._lift_or_set_down, "Enter")
        return [set_down, Command(msg("Rotate"), self._rotate, "/"), shuffle]

    def prompt(self) -> str:
        if self._faults:
            return self._faults[0]["message"]
        if self._held is not None:
            ship = self._ships[self._held]["name"]
            return msg("Move the {ship}. / turns it, and Enter sets it down.", ship=ship)
        if self._on_grid:
            return msg("Enter picks up a ship. When you are ready, / starts the battle.")
        return msg("Drag a ship to move it, and click it to turn it. Or use the arrow keys.")

    def shuffle(self) -> None:
        async def deal() -> None:
            leader = self._leader
            layout = await self._seat.shuffle(leader)
            self._berths, self._held, self._faults = layout["berths"], None, []
            self._move = layout["move"] if leader == self._leader else None

        if not self.waiting:
            self.host.attempt(deal)

    def appoint(self, commander: CommanderInfo) -> None:
        self._commander, self._move = commander, None

    @property
    def _leader(self) -> str | None:
        return self._commander["key"] if self._commander else None

    def _grab(self, square: int) -> None:
        self._dragged = self._held is not None
        self._point(square)
        if self._held is None:
            self._lift()

    def _point(self, target: int) -> None:
        self._dragged |= target != self._cursor.index and self._held is not None
        self._cursor.index, self._on_grid = target, True
        self._carry()

    def _release(self, square: int) -> None:
        self._point(square)
        if not self._dragged:
            self._rotate()
        self._held = None

    def _lift(self) -> None:
        for at, squares in enumerate(map(self._squares, self._berths)):
            if self._cursor.index in squares and not self.waiting:
                self._held, self._grip = at, squares.index(self._cursor.index)

    def _lift_or_set_down(self) -> None:
        if self._held is None:
            self._lift()
            self._on_grid = self._held is not None
        else:
            self._held = None

    def _rotate(self) -> None:
        if self._held is None and self._on_grid:
            self._lift()
        self._carry(turned=True)

    def _carry(self, *, turned: bool = False) -> None:
        """Keep the held ship under the cursor, as far as the edge allows."""
        if self._held is None:
            return
        old = self._berths[self._held]
        rows, columns = self._sea.rows, self._sea.columns
        row, column = divmod(self._cursor.index, columns)
        down, length = old["down"] != turned, old["length"]
        along, room = (row, rows) if down else (column, columns)
        start = max(0, min(room - length, along - self._grip))
        bow = start * columns + column if down else row * columns + start
        berth = Berth(bow=bow, length=length, down=down)
        self._grip = self._squares(berth).index(self._cursor.index)
        if berth != old:
            self._berths[self._held], self._move = berth, None
            self.host.attempt(self._check)

    async def _check(self) -> None:
        draft = Draft(berths=list(self._berths), commander=self._leader)
        layout = await self._seat.lay_out(draft)
        if draft == Draft(berths=self._berths, commander=self._leader):
            self._faults, self._move = layout["faults"], layout["move"]

    def _play(self) -> None:
        async def play() -> None:
            if self._move is None:
                await self._check()
            if self._move and not self._faults:
                self.host.play(self._move)

        if self._berths:
            self.host.attempt(play)

    def _squares(self, berth: Berth) -> range:
        step = self._sea.columns if berth["down"] else 1
        return range(berth["bow"], berth["bow"] + step * berth["length"], step)
