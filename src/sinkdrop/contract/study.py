"""What is sent about a record, a position or a puzzle."""

from typing_extensions import TypedDict

from sinkdrop.coach.contract import AdviceData, HintData, MarkData, StepData
from sinkdrop.contract.play import AnswerChoice
from sinkdrop.games.contract import AnyView, BattleView, FrameView, Report


class Frame(TypedDict):
    view: AnyView
    status: str
    narration: list[str]
    known: list[str] | None
    """The answers that the shooter had before this move, if the advice board can hold them."""


class Replay(TypedDict):
    frames: list[Frame]
    """The start, then after each move."""
    opening: int
    """How many of the moves set a position up."""
    report: Report | None
    position: str | None
    """For the analysis board: the moves of Connect 4 or Power Chips, close together."""
    rules: str
    """With `position`: what differs from plain Connect 4, as a link's query."""


class Branch(TypedDict):
    views: list[AnyView]
    """Where a line begins, then after each of its moves. Each is for the seat to move."""
    moves: list[str]
    """The line's moves in words."""


class Analysis(TypedDict):
    position: str
    view: FrameView
    status: str
    hint: HintData | None
    threats: list[MarkData]


class AdviceBoard(TypedDict):
    view: BattleView
    advice: AdviceData
    fleets: str
    """How many layouts fit, in words."""
    answers: list[AnswerChoice]
    given: list[str]
    """The answers that were sent, each as `B7 miss` is spelled."""


class Pasted(TypedDict):
    position: str
    rules: str
    note: str


class Course(TypedDict):
    """A run of puzzles: the day's, a game's at the player's level, a lesson, or their mistakes."""

    key: str
    title: str
    progress: str
    done: bool


class PuzzleShelf(TypedDict):
    game: str
    level: Course
    rating: int | None
    """None before the first try."""
    lessons: list[Course]


class PuzzleMenu(TypedDict):
    daily: Course
    daily_game: str
    shelves: list[PuzzleShelf]
    mistakes: Course


class PuzzleData(TypedDict):
    id: str
    view: AnyView
    board: str
    """As text."""
    task: str
    clue: str
    """What must be known that the board does not show, if anything."""
    about: str
    """The game and the difficulty, in words."""


class Posed(TypedDict):
    title: str
    text: str
    """A lesson's idea; with no puzzle, why there is none."""
    puzzle: PuzzleData | None
    then: str
    """The course to go on with."""


class PuzzleStep(TypedDict):
    step: int
    """How many right moves have been found."""


class PuzzleTry(PuzzleStep):
    move: str


class SceneData(TypedDict):
    view: AnyView
    board: str
    marks: list[MarkData]
    narration: list[str]


class PuzzleAnswer(TypedDict):
    right: bool
    solved: bool
    sentence: str
    scenes: list[SceneData]
    """To show in turn. After a wrong move, go back to the board as it was."""


class PuzzleHints(TypedDict):
    steps: list[StepData]
