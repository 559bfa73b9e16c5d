"""What is sent about one match. A list of two is by seat, and text is for the seat that asks."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from sinkdrop.contract.terms import Ability, Avatar, Code, OfferKind, OfferState, Stage
from sinkdrop.games.contract import AnyView, OceanData, ShipData
from sinkdrop.games.terms import EventKind


class PlayerData(TypedDict):
    name: str
    label: str
    """What to show: the name, a computer opponent's own name, or "You"."""
    avatar: Avatar | None
    helper: str | None
    """What help they have, in words. Both see it."""
    computer: bool
    present: bool | None
    """None unless the game is between friends."""
    left: bool
    """Whether they have deleted the game."""


class TallyData(TypedDict):
    """The series so far, this game included."""

    wins: list[int]
    points: list[int]
    draws: int


class ClockData(TypedDict):
    seconds: int
    """For a turn, or if turns are not timed, for the whole game."""
    per_turn: bool
    """Whether turns are timed."""
    totals: list[float] | None
    """What each has left for the whole game, if that is timed."""
    remaining: float | None
    """None while it stands still: until both are there and have placed, and after the end."""
    turn_spent: float
    """How much of this turn's time had gone when its room was last paused."""


class OfferData(TypedDict):
    """The latest invite, takeback or rematch, and what became of it."""

    kind: OfferKind
    seat: int
    state: OfferState
    serial: int
    text: str


class ReactionData(TypedDict):
    seat: int
    key: str
    text: str
    serial: int


class Discreet(TypedDict):
    """What to show unasked on a shared device, in place of what only this seat may know."""

    ocean: OceanData
    """This seat's own, as the other knows it."""
    narration: list[str]
    headline: list[str]
    cover: bool
    """Whether the seat to move is to place a fleet or can lay a mine, and so needs a cover."""


NoticeKind = Literal[
    "presence",
    "move",
    "offer",
    "reaction",
    "help",
    "practice",
    "mission",
    "remark",
    "won",
    "lost",
    "drawn",
]


class Notice(TypedDict):
    """Something to tell the player, when its id was not in the snapshot before."""

    id: str
    kind: NoticeKind
    seat: int | None
    """Whom it is about: the mover, the speaker or the winner."""
    lines: list[str]
    """Anyone who can see the screen may read them. There may be none."""
    on_opening: bool
    """Whether to tell it to someone who has only just opened the game."""


class AnswerChoice(TypedDict):
    answer: str
    """To play as it is, or after `correct` and a square."""
    kind: EventKind
    words: str
    ship: ShipData | None
    used: bool
    """Whether its ship has sunk already."""


class GivenAnswer(TypedDict):
    square: str
    words: str


class Calls(TypedDict):
    """For a game in which a fleet is unseen."""

    ocean: int
    """The seat whose fleet that is."""
    answers: list[AnswerChoice]
    given: list[GivenAnswer]
    """That fleet's answers so far, any of which can be corrected."""
    say: list[GivenAnswer]
    """What the player should now tell the other side about their shots."""
    fired: list[GivenAnswer]
    """Against the computer, what the last shot or salvo of the player found."""


class MissionStanding(TypedDict):
    """How a mission of the voyage is going."""

    key: str
    title: str
    stars: int
    """The most that are still in reach, or at the end, those that this try earned."""
    stars_text: str
    text: str
    """What those take, or at the end, what the next one would."""
    so_far: str
    """As in "Shots: 4". It may be empty."""


class HelpWarning(TypedDict):
    question: str
    text: str
    """What the help would cost."""


class Snapshot(TypedDict):
    id: str
    seat: int | None
    """None for a spectator."""
    opponent: str
    version: int
    """Rises by one with each move or undo."""
    revision: int
    """Rises with any change. Drop a snapshot older than the one you show."""
    stage: Stage
    practice: bool
    """Whether the game is left out of the record and the rating."""
    help_warning: HelpWarning | None
    """What to ask before a hint or an undo, if it would cost a star or stop a win counting."""
    opening: int
    """How many moves set the position up. They are nobody's."""
    mission: MissionStanding | None
    view: AnyView
    title: str
    status: str
    narration: list[str]
    """The last move, a sentence an event, or that it was taken back."""
    headline: list[str]
    """All that is new since the seat last moved. In both, the most important comes first."""
    notices: list[Notice]
    discreet: Discreet | None
    """None unless two players who have secrets share the device."""
    calls: Calls | None
    players: list[PlayerData]
    waiting: bool
    invite: str | None
    can: list[Ability]
    tally: TallyData
    clock: ClockData | None
    offer: OfferData | None
    takeback: int | None
    """The seat that is asking for one."""
    rematch: int | None
    next: str | None
    """The id of the rematch."""
    reaction: ReactionData | None
    room: str | None
    """The id of the room that it is played in."""
    paused: bool
    """Whether the room's host has stopped play for now."""
    remark: str | None
    """What a computer opponent is saying to this seat. Mostly it says nothing."""
    charging: dict[str, str]
    """While commanders are being chosen: by key, how soon each one's power is ready."""


class Seating(TypedDict):
    """What someone is handed on taking a seat. This is the only copy of the token."""

    id: str
    token: str
    seat: int
    invite: str | None


class Berth(TypedDict):
    bow: int
    """The number of its top or left square, counting from 0 at A1 in reading order."""
    length: int
    down: bool


class FaultData(TypedDict):
    ships: list[int]
    """Places in the fleet."""
    message: str


class Layout(TypedDict):
    """A fleet that is not placed yet."""

    ships: list[str]
    berths: list[Berth]
    faults: list[FaultData]
    move: str
    """What to play, once it has no faults."""


class Links(TypedDict):
    watch_link: str
    local_only: bool
    """Whether only this computer can open the links."""
    caution: str
    """Who cannot open the links, and what to do about it. Empty if anybody can."""
    invite: NotRequired[str]
    link: NotRequired[str]
    qr: NotRequired[str]
    """An image, as a data URL."""


class CodeLinks(TypedDict):
    invite: str
    site: str
    """The address at which to type the code."""
    link: str
    qr: str
    local_only: bool
    caution: str
    """Who cannot open the links, and what to do about it. Empty if anybody can."""


class Board(TypedDict):
    text: str


class Done(TypedDict):
    pass


class Refusal(TypedDict):
    detail: str
    code: Code
    field: NotRequired[str]
    """The field of the request that is at fault."""
    squares: NotRequired[list[str]]
    """Those of the answers that clash, when an answer is impossible."""


class Pong(TypedDict):
    pong: Literal[True]


LiveAnswer = Snapshot | Refusal | Pong
