"""What every board has, and what it needs of the screen that it is on."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from typing import NamedTuple, Protocol

from sinkdrop.coach.contract import HintData, MarkData
from sinkdrop.contract.menus import Catalogue
from sinkdrop.contract.play import TallyData
from sinkdrop.controls import Action
from sinkdrop.games.contract import AnyView, BattleTool, FrameTool, OceanData, Target
from sinkdrop.games.terms import Family
from sinkdrop.terminal.art.canvas import Canvas
from sinkdrop.terminal.widgets import Command
from sinkdrop.words import msg, sentences

SIDE_WIDTH = 35
"""The least room beside a board."""


class Scene(NamedTuple):
    """What a board shows."""

    view: AnyView
    names: list[str]
    tally: TallyData | None = None
    covered: OceanData | None = None
    """On a shared device, what to show of the player's own ocean unless they ask."""
    by_name: bool = False
    """Whether the oceans go by their owners' names, since neither is "yours"."""
    target_only: bool = False
    """In a puzzle, the player's own ocean plays no part."""
    marks: Sequence[MarkData] = ()
    """What the coach points at."""


class Fit(NamedTuple):
    board: tuple[int, int]
    panel_height: int
    side: tuple[int, int]
    """The column that holds the panel, and the words under it."""


class BoardHost(Protocol):
    catalogue: Catalogue

    def play(self, move: str) -> None: ...
    def say(self, text: str) -> None: ...
    def expect_haste(self) -> None: ...
    def attempt(self, job: Callable[[], Awaitable[object]]) -> None: ...
    def frames(self, seconds: float) -> AsyncIterator[float]: ...


class BaseBoard(ABC):
    def __init__(self, host: BoardHost, scene: Scene) -> None:
        self.host, self.scene = host, scene
        self.hint: HintData | None = None
        self.waiting: str | None = None
        """The move that has been chosen, until it shows in a view."""
        self._picked = 0
        """Which of the view's choices is in hand."""
        self._warned: str | None = None

    @property
    def family(self) -> Family:
        return self.scene.view["family"]

    @abstractmethod
    def fit(self, width: int, height: int) -> Fit:
        """Choose the largest scale that fits this room."""

    @abstractmethod
    def paint(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def paint_panel(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def act(self, action: Action, key: str) -> None: ...

    @abstractmethod
    def commands(self) -> list[Command]:
        """For the key bar."""

    @abstractmethod
    def prompt(self) -> str:
        """What the player can do now."""

    @abstractmethod
    def _point(self, target: int) -> None:
        """Put the cursor on a square or a column."""

    def buttons(self) -> list[Command]:
        return []

    def point_at(self, move: str) -> None:
        """Set the cursor so that confirming would play this move."""
        tools: Sequence[BattleTool | FrameTool] = self.scene.view["choices"]
        for picked, tool in enumerate(tools):
            if move in (moves := [target["move"] for target in tool["targets"]]):
                self._picked = picked
                self._point(moves.index(move))

    async def animate(self, after: Scene) -> None:
        """Play the events that lead from the shown scene to this one."""
        return

    def show(self, scene: Scene) -> None:
        if scene.view["moves"] != self.scene.view["moves"]:
            self._warned = None
            self.begin_move()
        self.scene = scene

    def mark(self, marks: Sequence[MarkData]) -> None:
        self.scene = self.scene._replace(marks=marks)

    def begin_move(self) -> None:
        """Forget what was picked for the move before. Other news leaves an aim alone."""
        self._picked = 0

    def choose(self, target: Target) -> None:
        if "refusal" in target:
            self.host.say(target["refusal"])
        elif "warning" in target and self._warned != target["move"]:
            self._warned = target["move"]
            self.host.say(sentences(target["warning"], msg("Press again if you are sure.")))
        else:
            self.host.play(target["move"])
