"""A Battleship battle: the large grid, which has the keys, and a small one beside it."""

from collections.abc import Callable
from functools import partial

from sinkdrop.controls import Action
from sinkdrop.games.contract import BattleTool, BattleView, OceanData, ShipData, SquareTarget
from sinkdrop.games.terms import EventKind, Family, ToolKind, Trait
from sinkdrop.terminal.art.canvas import Canvas, Spot
from sinkdrop.terminal.art.ocean import Ocean
from sinkdrop.terminal.art.palette import FAR_WATER, GOLD, GREEN, HOME_WATER, ORANGE, Colour
from sinkdrop.terminal.boards import oceans
from sinkdrop.terminal.boards.base import BaseBoard, BoardHost, Fit, Scene
from sinkdrop.terminal.boards.oceans import Cursor, Scale, commander_of, draw_grid
from sinkdrop.terminal.snapshots import ready_power, sea_of
from sinkdrop.terminal.widgets import Command
from sinkdrop.words import in_context, msg, sentences

_LOOK = "look"
"""In place of a move that was warned of: showing a fleet on a shared screen."""


class BattleshipBoard(BaseBoard):
    def __init__(self, host: BoardHost, scene: Scene) -> None:
        super().__init__(host, scene)
        self._own = self.view["seat"] or 0
        self._sea = sea_of(self.view["oceans"][0])
        last = self.view["oceans"][1 - self._own]["last_shot"]
        # One for each ocean, so that the crosshair never tells where a mine was laid.
        self._cursors = {self._own: Cursor(self._sea), 1 - self._own: Cursor(self._sea, last)}
        self._scale = Scale(self._sea)
        self._looking = False
        """Whether the player has asked to see their own ocean."""
        self._animation: ShotAnimation | None = None

    @property
    def view(self) -> BattleView:
        assert self.scene.view["family"] == Family.BATTLESHIP
        return self.scene.view

    def fit(self, width: int, height: int) -> Fit:
        self._scale = self._scale.within(width, height)
        if self.scene.target_only:
            return self._scale.fit(1)
        gauges = Trait.COMMANDERS in self.view["traits"] and not self.view["outcome"]
        return self._scale.fit(self._scale.small_rows + 2 * gauges + 1)

    def paint(self, canvas: Canvas) -> None:
        ocean = draw_grid(canvas, self._sea, self._scale.large, self._water(self._large))
        aiming = self._tool and self._tool["ocean"] == self._large and not self._animation
        ocean.draw_labels(self._cursor.square if aiming else None)
        self._paint_ocean(ocean, self._large)
        if self._large != self._own and not self._animation:
            ocean.draw_advice(self.scene.marks)
        if aiming:
            self._paint_aim(ocean)
        for at, square in enumerate(self._sea.names):
            canvas.spots.append(
                Spot(ocean.area(square), partial(self._click, at), partial(self._point, at))
            )

    def paint_panel(self, canvas: Canvas) -> None:
        if self.scene.target_only:
            return
        seat, rows = 1 - self._large, self._scale.small_rows
        ocean = draw_grid(
            canvas, self._sea, self._scale.small, self._water(seat), self._title(seat)
        )
        ocean.draw_labels()
        self._paint_ocean(ocean, seat)
        names, sides = self._sides(), [self._known(self._own), self._known(1 - self._own)]
        oceans.draw_fleets(canvas, rows, names, sides)
        for at, side in enumerate([] if self.view["outcome"] else sides):
            oceans.draw_gauge(canvas, rows + at, names[at], side, self.host.catalogue)
        canvas.spots.append(Spot(canvas.area, self._swap))

    def act(self, action: Action, key: str) -> None:
        mistyped = self._cursor.mistyped
        if self._warned == _LOOK and action != Action.SOFTKEY:
            self._warned = None
        if self._cursor.steer(action, key):
            self._looking &= self._at_home
        elif action == Action.CONFIRM and mistyped:
            self.host.say(mistyped)
        elif action == Action.CONFIRM:
            self._confirm()
        elif action == Action.SOFTKEY:
            self._swap()
        elif action == Action.POWER:
            self._arm()
        elif action == Action.ROTATE and self._picked:
            self._picked = self._picked % (len(self.view["choices"]) - 1) + 1

    def commands(self) -> list[Command]:
        fire = [Command(msg("Fire"), self._confirm, "Enter")] if self._tool else []
        power = [Command(msg("Power"), self._arm, "0")] if ready_power(self.view) else []
        return [*fire, *power, Command(msg("Grids"), self._swap, "/", spare=True)]

    def prompt(self) -> str:
        tool, target = self._tool, self._target
        if self._looking and not self._at_home:
            return "" if self.scene.by_name else msg("This is your ocean. / goes back.")
        if not tool or not target or self._animation:
            return ""
        if tool["kind"] == ToolKind.POWER:
            return self._power_prompt(tool)
        aim = msg("Enter fires at {square}.", square=self._cursor.square)
        if "lifts" in target:
            return msg("Enter takes back the aim at {square}.", square=self._cursor.square)
        if self.view["shots_left"] > 1 and self.view["options"].get("shots") == "salvo":
            aim = msg("Enter aims at {square}.", square=self._cursor.square)
        ready = msg("0: {power}!", power=power[0]) if (power := ready_power(self.view)) else ""
        return sentences(msg("Pick a square.") if "refusal" in target else aim, tool["tip"], ready)

    def point_at(self, move: str) -> None:
        self._looking = False
        super().point_at(move)

    async def animate(self, after: Scene) -> None:
        self.begin_move()
        if after.view["family"] == Family.BATTLESHIP and after.view["events"]:
            target = 1 - after.view["events"][0]["seat"]
            self._animation = ShotAnimation(self._known(target), after.view, self.host)
            await self._animation.play()
            self._animation = None

    def begin_move(self) -> None:
        super().begin_move()
        self._looking &= not self.scene.covered

    @property
    def _tool(self) -> BattleTool | None:
        choices = self.view["choices"]
        return choices[self._picked] if self._picked < len(choices) else None

    @property
    def _target(self) -> SquareTarget | None:
        tool = self._tool
        return tool and tool["targets"][self._cursor.index if tool["aimed"] else 0]

    @property
    def _at_home(self) -> bool:
        """Whether the tool in hand is aimed at the player's own ocean."""
        return self._tool is not None and self._tool["ocean"] == self._own

    @property
    def _cursor(self) -> Cursor:
        return self._cursors[self._own if self._at_home else 1 - self._own]

    @property
    def _large(self) -> int:
        return self._own if self._looking or self._at_home else 1 - self._own

    def _water(self, seat: int) -> Colour:
        return HOME_WATER if seat == self._own else FAR_WATER

    def _known(self, seat: int) -> OceanData:
        covered = self.scene.covered if seat == self._own and not self._looking else None
        return covered or self.view["oceans"][seat]

    def _sides(self) -> list[str]:
        if self.scene.by_name:
            return [self.scene.names[self._own], self.scene.names[1 - self._own]]
        return [msg("You"), in_context("over a column, in five letters", "Them")]

    def _title(self, seat: int) -> str:
        if self.scene.by_name:
            return msg("{name}'s ocean", name=self.scene.names[seat])
        if seat != self._own:
            return msg("Target grid")
        return msg("/ shows ships") if self.scene.covered else msg("Your ocean")

    def _power_prompt(self, tool: BattleTool) -> str:
        more = self._picked + 1 < len(self.view["choices"])
        keys = msg("Enter uses it, 0 turns it.") if more else msg("Enter uses it, 0 puts it away.")
        if self._at_home and self.scene.covered and not self._looking:
            return sentences(tool["tip"], msg("/ shows your ships."), keys)
        commander = commander_of(self._known(self._own)["commander"], self.host.catalogue)
        return sentences(commander["sentence"] if commander else tool["tip"], keys)

    def _paint_ocean(self, ocean: Ocean, seat: int) -> None:
        animation = self._animation if self._animation and self._animation.target == seat else None
        known = animation.ocean if animation else self._known(seat)
        heat = self.hint["heat"] if self.hint and seat != self._own else {}
        for square, chance in heat.items():
            ocean.tint([square], ORANGE, 0.75 * chance / (max(heat.values()) or 1))
        ocean.draw_known(known, swept=self.view["seat"] == 1 - seat and not self.view["outcome"])
        if animation:
            animation.draw(ocean)
        elif last := known["last_shot"]:
            ocean.draw_last_shot(last, known["pegs"][last])

    def _paint_aim(self, ocean: Ocean) -> None:
        tool, target = self._tool, self._target
        assert tool
        assert target
        # Where a mine fits would show where the ships are not.
        if not (self._at_home and self.scene.covered and not self._looking):
            for covered in target.get("footprint", ()):
                ocean.tint([covered], ORANGE, 0.45)
                ocean.outline(covered, covered, ORANGE)
        shots = zip(self._sea.names, self.view["choices"][0]["targets"], strict=True)
        ocean.mark((square for square, shot in shots if shot["move"] == self.waiting), "aimed")
        ocean.outline(self._cursor.square, self._cursor.square, GOLD)

    def _arm(self) -> None:
        choices = self.view["choices"]
        if ready_power(self.view):
            self._picked, self._looking = (self._picked + 1) % len(choices), False
        elif choices[1:]:
            self.choose(choices[1]["targets"][0])

    def _point(self, target: int) -> None:
        if not self._tool or self._tool["aimed"]:
            self._cursor.index = target

    def _click(self, square: int) -> None:
        self._point(square)
        self._confirm()

    def _confirm(self) -> None:
        if self._looking and not self._at_home:
            self._looking = False
        elif self._target:
            self._looking &= "refusal" in self._target
            self.choose(self._target)

    def _swap(self) -> None:
        if self.scene.covered and not self._looking and self._warned != _LOOK:
            self._warned = _LOOK
            away = msg("Look away, {name}!", name=self.scene.names[1 - self._own])
            self.host.say(sentences(away, msg("Press again to see your ships.")))
            self.host.expect_haste()
            return
        self._warned = None
        if not (self._at_home and self.scene.covered):
            self._picked = 0
        self._looking = not self._looking and not self.scene.target_only


_SHOTS = (EventKind.MISS, EventKind.HIT, EventKind.SUNK)


class ShotAnimation:
    def __init__(self, before: OceanData, after: BattleView, host: BoardHost) -> None:
        self._after, self._host = after, host
        self.target = 1 - after["events"][0]["seat"]
        self.ocean = before.copy()
        """The one that is fired at, as it stands at this point of the move."""
        self.ocean["pegs"] = dict(before["pegs"])
        self.draw: Callable[[Ocean], object] = bool
        """Draws what is happening to it now."""

    async def play(self) -> None:
        events = self._after["events"]
        shots = sum(event["kind"] in _SHOTS for event in events)
        for event in events:
            kind, square = event["kind"], event.get("square", "")
            commander = commander_of(event.get("commander"), self._host.catalogue)
            at_home = not commander or commander["at_home"]
            if kind == EventKind.POWER and not at_home and (squares := event.get("squares")):
                await self._run(0.45, partial(_sweep, squares, ORANGE if shots else GREEN))
            if kind in _SHOTS and shots == 1:
                await self._run(0.2, partial(_blast, square, EventKind.AIMED))
            if kind in _SHOTS:
                self.ocean["pegs"][square] = kind
            if kind in (*_SHOTS, EventKind.MINE):
                await self._run(0.35 if shots == 1 else 0.14, partial(_blast, square, kind))
        sunk = {event.get("ship") for event in events if event["kind"] == EventKind.SUNK}
        for ship in self._after["oceans"][self.target]["ships"]:
            if ship["squares"] and ship["name"] in sunk:
                await self._run(0.7, partial(_sink, ship))

    async def _run(self, seconds: float, effect: Callable[[float, Ocean], None]) -> None:
        async for progress in self._host.frames(seconds):
            self.draw = partial(effect, progress)


def _blast(square: str, kind: str, progress: float, ocean: Ocean) -> None:
    ocean.draw_blast(square, kind, progress)


def _sweep(squares: list[str], colour: Colour, progress: float, ocean: Ocean) -> None:
    ocean.tint(squares[: 1 + int(progress * len(squares))], colour, 0.7)


def _sink(ship: ShipData, progress: float, ocean: Ocean) -> None:
    ocean.draw_ship(ship["hull"], ship["squares"], progress**2)
