"""What the games put on the wire, as JSON holds it. The page's types are generated from these.

A slot is a column from the left and a row from the bottom, both from 0. A pair is by seat.
"""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict  # pydantic cannot read the standard one before Python 3.12

from sinkdrop.games.terms import EventKind, Family, Phase, Reason, ShipStatus, ToolKind, Trait


class EventData(TypedDict):
    kind: EventKind
    seat: int
    square: NotRequired[str]
    ship: NotRequired[str]
    commander: NotRequired[str]
    squares: NotRequired[list[str]]
    chip: NotRequired[str]
    slots: NotRequired[list[list[int]]]
    landings: NotRequired[list[list[int]]]
    points: NotRequired[list[int]]


class OutcomeData(TypedDict):
    winner: int | None
    reason: Reason


class Target(TypedDict):
    """Somewhere to use a tool. A front end picks one, and sends its move back unread."""

    move: str
    refusal: NotRequired[str]
    """Why it cannot be chosen."""
    warning: NotRequired[str]
    """It is legal, but say this and ask again first."""


class SquareTarget(Target):
    footprint: NotRequired[list[str]]
    lifts: NotRequired[bool]
    """Whether it takes back an aim of the salvo."""


class ColumnTarget(Target):
    footprint: NotRequired[list[list[int]]]


class Tool(TypedDict):
    """One thing that the seat to move can play: a shot, a power aimed one way, a chip or a pop."""

    kind: ToolKind
    name: str
    tip: str


class BattleTool(Tool):
    ocean: int
    """The seat at whose ocean it is aimed."""
    aimed: bool
    targets: list[SquareTarget]
    """One for each square of the sea in reading order; or if it is not aimed, just one."""


class FrameTool(Tool):
    chip: str | None
    targets: list[ColumnTarget]
    """One for each column."""


class ViewData(TypedDict):
    game: str
    traits: list[Trait]
    options: dict[str, Any]
    seat: int | None
    turn: int | None
    can_move: bool
    legal_moves: list[str]
    moves: list[str]
    events: list[EventData]
    scores: list[int]
    outcome: OutcomeData | None


class ReportedShip(TypedDict):
    name: str
    length: int
    hull: str
    status: ShipStatus


class ShipData(ReportedShip):
    squares: list[str]


class OceanData(TypedDict):
    rows: int
    columns: int
    islands: list[str]
    placed: bool
    unseen: bool
    ships: list[ShipData]
    pegs: dict[str, EventKind]
    last_shot: str | None
    aimed: list[str]
    clear: list[str]
    scanned: list[str]
    detected: list[str]
    mines: list[str]
    commander: str | None
    gauge: int
    extra_shots: int


class BattleView(ViewData):
    family: Literal[Family.BATTLESHIP]
    phase: Phase
    oceans: list[OceanData]
    shots_left: int
    footprints: dict[str, list[str]]
    choices: list[BattleTool]
    """The shot, then the power in each way to aim it. Empty unless this seat is to fire."""
    called: str | None


class FrameView(ViewData):
    family: Literal[Family.CONNECT4]
    columns: int
    rows: int
    board: list[list[int]]
    line: list[list[int]]
    hands: list[list[str]]
    unplayed: list[list[str]]
    locked: int | None
    footprints: dict[str, list[list[int]]]
    choices: list[FrameTool]
    """Each chip of the hand, or the drop and the pop. Empty unless this seat is to move."""


AnyView = BattleView | FrameView


class Marksmanship(TypedDict):
    shots: int
    hits: int
    accuracy: int
    best_run: int


class LogEntry(TypedDict):
    seat: int
    move: str
    text: str


class Report(TypedDict):
    names: list[str]
    fleets: list[list[ReportedShip]]
    shooting: list[Marksmanship]
    log: list[LogEntry]
    hits_by_turn: list[list[int]]
    brief: list[str]
    """The short form: a sentence for each seat."""


class GuideStep(TypedDict):
    picture: str
    heading: str
    text: str


class Guide(TypedDict):
    """How to play one game with the options chosen."""

    title: str
    traits: list[Trait]
    steps: list[GuideStep]
    house_rules: list[str]
    """Those that differ from the usual."""
    brief: str
    """For Battleship, all that two sides must agree on, worded alike on every device."""
    ocean: OceanData | None
    """For Battleship, an empty one, to draw on paper."""
