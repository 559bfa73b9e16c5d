"""What is sent to the screens around a game."""

from typing import Any

from typing_extensions import TypedDict

from sinkdrop.contract.requests import GameClock
from sinkdrop.contract.terms import Attention, Format, Helper, Stage
from sinkdrop.controls import Controls
from sinkdrop.games.describing.contract import Legend
from sinkdrop.games.terms import Family, Trait

OptionValue = bool | int | str


class ValueChoice(TypedDict):
    value: OptionValue
    label: str


class HouseRule(TypedDict):
    name: str
    label: str
    default: OptionValue
    choices: list[ValueChoice]


class Preset(TypedDict):
    name: str
    options: dict[str, Any]


class Solved(TypedDict):
    options: dict[str, Any]
    sentence: str
    """Who wins with perfect play."""


class GameInfo(TypedDict):
    name: str
    title: str
    blurb: str
    family: Family
    traits: list[Trait]
    """With the usual options."""
    by_calls: bool
    """Whether it can be played with an unseen fleet."""
    house_rules: list[HouseRule]
    presets: list[Preset]
    solved: list[Solved]


class SeaInfo(TypedDict):
    code: str
    """A ready-drawn sea's key, or else the query of this one's link."""
    name: str
    about: str
    """As in "6×6, 3 ships"."""
    options: dict[str, OptionValue]
    """They go over the house rules. The full game has none."""
    rows: int
    columns: int
    islands: list[str]
    lengths: list[int]


class ShipInfo(TypedDict):
    name: str
    length: int
    hull: str


class Seas(TypedDict):
    drawn: list[SeaInfo]
    """The full game, Quick, and then those with islands."""
    sides: list[int]
    """How many rows or columns a sea may have."""
    ships: list[ShipInfo]
    """One of each length, the shortest first."""
    most_ships: int


class OpponentInfo(TypedDict):
    key: str
    name: str
    blurb: str


class CommanderInfo(TypedDict):
    key: str
    name: str
    power: str
    sentence: str
    rate: int
    """On the full sea. A game has the rates for its own sea among its options."""
    at_home: bool


class Gauge(TypedDict):
    cost: int
    full: int


class ChipInfo(TypedDict):
    kind: str
    name: str
    sentence: str
    dealt: int


class ReactionInfo(TypedDict):
    key: str
    text: str


class HelperInfo(TypedDict):
    key: Helper
    name: str
    blurb: str


class FormatInfo(TypedDict):
    key: Format
    name: str
    blurb: str


class Lengths(TypedDict):
    nickname: int
    record: int


class Catalogue(TypedDict):
    games: list[GameInfo]
    seas: Seas
    opponents: list[OpponentInfo]
    commanders: list[CommanderInfo]
    power: Gauge
    chips: list[ChipInfo]
    reactions: list[ReactionInfo]
    helpers: list[HelperInfo]
    formats: list[FormatInfo]
    game_clocks: list[GameClock]
    clocks: list[int]
    controls: Controls
    legend: Legend
    limits: Lengths


class Invitation(TypedDict):
    id: str
    game: str
    options: dict[str, Any]
    house_rules: list[str]
    clock: int | None
    game_clock: GameClock | None
    host: str
    yours: bool
    """Whether you sent it."""
    seat: int | None
    """Your seat, if you have one already. Then open the game, and say the note."""
    note: str


class ListedGame(TypedDict):
    id: str
    game: str
    title: str
    """As in "Battleship (Quick)"."""
    opponent: str
    seat: int
    names: list[str]
    moves: int
    over: bool
    winner: int | None
    waiting: bool
    your_turn: bool
    updated: float
    """In Unix seconds."""
    stage: Stage
    practice: bool
    """It had a set-up position, an undo, a hint or a helper, so it is in no record."""
    damaged: bool
    """It cannot be opened, only deleted."""
    attention: Attention | None
    urgency: list[float]
    """Sort by this, least first, to merge the waiting games of several servers."""
    against: str
    """As in "Against Ana"."""
    progress: str
    """As in "Placing ships" or "12 moves"."""
    standing: str
    """As in "Your turn" or "You won"."""
    if_deleted: str
    """What to tell someone who is about to delete it."""


class Result(TypedDict):
    game: str
    opponent: str
    won: int
    lost: int
    drawn: int


class RecordLine(Result):
    against: str
    """As in "Pip", or the name of the other player at this device."""


class Listing(TypedDict):
    games: list[ListedGame]
    """Unfinished, then newest first."""
    more: bool
    results: list[Result]
    record: list[RecordLine]
    """The results as they are shown, with each other player at this device apart."""


class ListedRoom(TypedDict):
    id: str
    game: str
    title: str
    is_host: bool
    over: bool


class Home(TypedDict):
    games: list[ListedGame]
    """Those that are unfinished or need you, the most pressing first."""
    rooms: list[ListedRoom]


class DeviceKey(TypedDict):
    key: str


class Address(TypedDict):
    site: str
    caution: str
    """Who cannot open it, and what to do about it. Empty if anybody can."""


class Readiness(TypedDict):
    progress: float
    """From 0 to 1, as the strong engines are compiled after an install."""
