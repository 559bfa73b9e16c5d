"""What the coach puts on the wire. `scripts.generate` writes it from `advice.py`."""

from typing_extensions import TypedDict

from sinkdrop.coach.terms import MarkKind, MomentKind, Prospect, Theme, Verdict


class MarkData(TypedDict):
    kind: MarkKind
    seat: int
    slots: list[list[int]]
    squares: list[str]


class StepData(TypedDict):
    text: str
    marks: list[MarkData]
    more: str
    gives_move: bool


class ExplanationData(TypedDict):
    theme: Theme | None
    sentence: str
    marks: list[MarkData]
    line: list[str]


class ReplyData(ExplanationData):
    right: bool
    verdict: str


class ValueData(TypedDict):
    verdict: Prospect
    label: str
    score: float
    moves: int | None


class HintData(TypedDict):
    move: str
    reason: str
    exact: bool
    values: dict[str, ValueData]
    heat: dict[str, float]
    theme: Theme | None
    line: list[str]
    marks: list[MarkData]
    steps: list[StepData]
    comparison: StepData | None


class AdviceData(TypedDict):
    fleets: int
    heat: dict[str, float]
    move: str | None
    reason: str
    exact: bool
    marks: list[MarkData]


class GradeData(TypedDict):
    ply: int
    seat: int
    move: str
    verdict: Verdict
    best: str
    comment: str
    standing: float
    lost_it: bool
    theme: Theme | None
    line: list[str]
    marks: list[MarkData]
    heading: str


class MomentData(TypedDict):
    ply: int
    seat: int
    kind: MomentKind
    title: str
    task: str
    marks: list[MarkData]
    answers: list[str]
    replies: dict[str, ReplyData]
    steps: list[StepData]
    place: str
    brief: str
    mistake: str | None


class ShootingData(TypedDict):
    hits: int
    expected_hits: float
    best_hits: float
    luck: float
    shots: int
    shots_saved: int


class ReviewData(TypedDict):
    grades: list[GradeData]
    summaries: list[str]
    exact: bool
    shooting: list[ShootingData] | None
    moments: list[MomentData]
