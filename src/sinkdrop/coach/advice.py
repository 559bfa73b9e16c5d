"""What the coach says. `to_json` gives any of it as `contract.py` describes."""

from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar, cast

from sinkdrop.coach.contract import (
    AdviceData,
    ExplanationData,
    HintData,
    MarkData,
    ReviewData,
    StepData,
)
from sinkdrop.coach.terms import MarkKind, MomentKind, Prospect, Theme, Verdict
from sinkdrop.games.events import Slot
from sinkdrop.words import msg, sentences

Data = TypeVar("Data")


class _Sendable(Generic[Data]):
    def to_json(self) -> Data:
        """In plain lists and dictionaries."""
        return cast(Data, _plain(self))


def _plain(value: object) -> object:
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    if isinstance(value, str | int | float | None):
        return value
    parts = value if isinstance(value, dict) else vars(value)
    return {name: _plain(part) for name, part in parts.items()}


@dataclass(frozen=True)
class Mark(_Sendable[MarkData]):
    """Something to draw on the board: slots in the Connect 4 family, squares in Battleship."""

    kind: MarkKind
    seat: int
    """Whose chips or threat it is; in Battleship, whose ocean it lies on."""
    slots: tuple[Slot, ...] = ()
    squares: tuple[str, ...] = ()


@dataclass(frozen=True)
class Step(_Sendable[StepData]):
    """Something to say, and what to show meanwhile."""

    text: str
    marks: list[Mark] = field(default_factory=list)
    more: str = ""
    """What to call the button that asks for the next step. Empty if there is none."""
    gives_move: bool = False


@dataclass(frozen=True)
class Explanation(_Sendable[ExplanationData]):
    """Why a move is good or bad."""

    theme: Theme | None
    """None when the coach knows no reason, and has only the line to show."""
    sentence: str
    marks: list[Mark] = field(default_factory=list)
    line: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Reply(Explanation):
    """The coach's answer to a move that is tried in a review."""

    right: bool
    verdict: str
    """To say before the sentence, such as "Yes!" or "Not quite."."""


@dataclass(frozen=True)
class Value:
    """What one legal move is worth to the seat that would play it."""

    verdict: Prospect
    label: str
    """A few words, such as "wins in 5"."""
    score: float
    """Higher is better."""
    moves: int | None = None
    """For a proven win or loss by a line: how many more moves the winner makes."""


@dataclass(frozen=True)
class Hint(_Sendable[HintData]):
    move: str
    reason: str
    """One sentence that a child can read."""
    exact: bool
    """False when the figures are estimates."""
    values: dict[str, Value] = field(default_factory=dict)
    """Connect 4 and Power Chips: by legal move."""
    heat: dict[str, float] = field(default_factory=dict)
    """Battleship: each unshot square's chance of holding a ship."""
    theme: Theme | None = None
    line: list[str] = field(default_factory=list)
    """The move, and the play that follows it."""
    marks: list[Mark] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    """What to look for, then where, then the move with its reason."""
    comparison: Step | None = None
    """A last step, with which to show `values` or `heat`. Asking again goes back to the move."""

    def with_comparison(self, key: str) -> "Hint":
        """`key` says how to read the figures."""
        text = sentences(key, "" if self.exact else msg("(An estimate.)"))
        *clues, answer = self.steps
        return replace(
            self,
            steps=[*clues, replace(answer, more=msg("Compare"))],
            comparison=Step(text, more=msg("Show me"), gives_move=True),
        )


@dataclass(frozen=True)
class Advice(_Sendable[AdviceData]):
    """Where to fire next on a real board."""

    fleets: int
    """How many layouts fit the answers. Ships of one length are told apart."""
    heat: dict[str, float]
    """Each unshot square's chance of holding a ship."""
    move: str | None
    """None once the whole fleet is sunk."""
    reason: str
    exact: bool
    """False when the figures come from a sample."""
    marks: list[Mark] = field(default_factory=list)


@dataclass(frozen=True)
class Grade:
    """The coach's word on one move."""

    ply: int
    """How many moves came before it."""
    seat: int
    move: str
    verdict: Verdict
    best: str
    comment: str
    """Empty for a sound move about which there is nothing useful to say."""
    standing: float
    """For the chart: after this move, from -1 (seat 1 is winning) to 1 (seat 0 is)."""
    lost_it: bool = False
    """Whether this is the move that lost the game."""
    theme: Theme | None = None
    line: list[str] = field(default_factory=list)
    """For a mistake in the Connect 4 family: the moves that punish it, the opponent's first."""
    marks: list[Mark] = field(default_factory=list)
    """For the board as it stands after the move."""
    heading: str = ""
    """The verdict and the move in words, such as "Weak move: an anvil chip in column 1"."""


@dataclass(frozen=True)
class Moment:
    """A move that mattered, set as a question on the board as it stood before it."""

    ply: int
    seat: int
    kind: MomentKind
    title: str
    task: str
    """What was played, if it was a mistake, and what to look for."""
    marks: list[Mark]
    """Where a mistake was played."""
    answers: list[str]
    """Every move that counts as finding it."""
    replies: dict[str, Reply]
    """What to say to each move that may be tried, with marks as a `Grade` has them."""
    steps: list[Step]
    """As a hint's."""
    place: str
    """When it was played, such as "move 7", or at sea the player's own "shot 4"."""
    brief: str
    """For the review's short form: the move and the coach's word on it, with nothing to find."""
    mistake: str | None
    """The move that was played, unless it was a good one."""


@dataclass(frozen=True)
class Shooting:
    """One seat's shots, and the luck in them."""

    hits: int
    expected_hits: float
    """The sum of each shot's chance. A long unlucky hunt takes it past the size of the fleet."""
    best_hits: float
    """The same for the likeliest squares."""
    luck: float
    """`hits` less `expected_hits`. It counts all hits alike, so players are told `shots_saved`."""
    shots: int = 0
    shots_saved: int = 0
    """By luck. Below zero, the shots that bad luck cost."""


@dataclass(frozen=True)
class Review(_Sendable[ReviewData]):
    grades: list[Grade]
    summaries: tuple[str, str]
    """For each seat, a sentence or two on how it played, with no name and no "you"."""
    exact: bool
    shooting: tuple[Shooting, Shooting] | None = None
    """Battleship only."""
    moments: list[Moment] = field(default_factory=list)
    """Up to three, mistakes first: the viewer's own, or for a spectator either seat's."""
