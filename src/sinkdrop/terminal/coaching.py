"""Hints, reviews and puzzles, as both modes step through them."""

from collections.abc import Awaitable, Callable
from datetime import date
from itertools import accumulate
from typing import NamedTuple, Self, TypeVar
from urllib.parse import quote

from sinkdrop.coach.contract import GradeData, HintData, MomentData, ReviewData, StepData
from sinkdrop.coach.wording import line_in_words
from sinkdrop.contract.play import Snapshot
from sinkdrop.contract.study import (
    Course,
    Posed,
    PuzzleAnswer,
    PuzzleData,
    PuzzleHints,
    PuzzleMenu,
    PuzzleShelf,
    PuzzleStep,
    PuzzleTry,
    SceneData,
)
from sinkdrop.games import Game, IllegalMove, loads
from sinkdrop.games.game import rewind
from sinkdrop.games.narration import called
from sinkdrop.terminal import snapshots
from sinkdrop.terminal.client import Client, Seat
from sinkdrop.terminal.snapshots import names_of, reader_of
from sinkdrop.words import msg, sentences

T = TypeVar("T")


class Hints:
    def __init__(self) -> None:
        self._hint: HintData | None = None
        self._version = self._shown = 0

    async def advance(
        self, version: int, ask: Callable[[], Awaitable[HintData]], *, to_the_end: bool = False
    ) -> None:
        if not self._hint or version != self._version:
            self._hint, self._version, self._shown = await ask(), version, 0
        last = len(self._hint["steps"])
        self._shown = last if to_the_end else min(self._shown + 1, last)

    def step(self, version: int) -> StepData:
        """The one that has been reached. It is empty if no hint was asked for at this version."""
        if not self._hint or version != self._version:
            return {"text": "", "marks": [], "more": "", "gives_move": False}
        step = self._hint["steps"][self._shown - 1]
        if step["gives_move"] and not self._hint["exact"]:  # The page says so as it compares moves.
            return {**step, "text": sentences(step["text"], msg("(An estimate.)"))}
        return step

    def given_away(self, version: int) -> HintData | None:
        """The whole hint, once a step has named the move."""
        return self._hint if self.step(version)["gives_move"] else None


class Reply(NamedTuple):
    found: bool
    text: str
    games: list[Game]
    """After the move, and after each move that would punish it."""
    line: str
    """Those moves in words."""


class Moments:
    def __init__(self, game: Game, review: ReviewData, snapshot: Snapshot) -> None:
        self._game, self._review = game, review
        self.names = names_of(snapshot)
        self._for_both = reader_of(snapshot) is None
        self._number = self._hints = 0

    @classmethod
    async def of(cls, seat: Seat, snapshot: Snapshot) -> Self:
        record = await seat.ask(str, "GET", "/record")
        review = await seat.client.ask(
            ReviewData,
            "POST",
            "/review",
            record.encode(),
            seat=reader_of(snapshot),
            opening=snapshot["opening"],
        )
        return cls(loads(record), review, snapshot)

    @property
    def finished(self) -> bool:
        return self._number >= len(self._review["moments"])

    @property
    def moment(self) -> MomentData:
        return self._review["moments"][self._number]

    @property
    def position(self) -> Game:
        """The game before the moment's move."""
        return rewind(self._game, self.moment["ply"])

    @property
    def place(self) -> str:
        return msg(
            "{number} of {count}: {place}, {name}",
            number=self._number + 1,
            count=len(self._review["moments"]),
            place=self.moment["place"],
            name=self.names[self.moment["seat"]],
        )

    @property
    def solution(self) -> str:
        return self.moment["steps"][-1]["text"]

    def advance(self) -> None:
        self._number, self._hints = self._number + 1, 0

    def hint(self) -> StepData:
        steps = self.moment["steps"]
        self._hints = min(self._hints + 1, len(steps))
        return steps[self._hints - 1]

    def answer(self, typed: str) -> Reply:
        """Raises the rules' own refusal of a move that cannot be played."""
        after = self.position.play(typed)
        move = after.moves[-1]
        if move not in self.moment["replies"]:
            raise IllegalMove(msg("Here the coach asks for an ordinary move. Try another."))
        reply = self.moment["replies"][move]
        line = [] if reply["right"] else reply["line"]
        return Reply(
            reply["right"],
            sentences(reply["verdict"], reply["sentence"]),
            list(accumulate(line, Game.play, initial=after)),
            line_in_words(line) if line else "",
        )

    def summaries(self) -> list[str]:
        unsure = [] if self._review["exact"] else [msg("Some of these grades rest on estimates.")]
        return [*map(snapshots.said, self.names, self._review["summaries"]), *unsure]

    def in_short(self) -> list[str]:
        moments = self._review["moments"]
        named = (snapshots.said(self.names[each["seat"]], each["brief"]) for each in moments)
        own = (each["brief"] for each in moments)
        return [*self.summaries(), *(named if self._for_both else own)]

    def every_move(self) -> list[str]:
        return [self._graded(grade) for grade in self._review["grades"]]

    def _graded(self, grade: GradeData) -> str:
        number, name = grade["ply"] + 1, self.names[grade["seat"]]
        move = msg(
            "Move {number}, {name}. {heading}.", number=number, name=name, heading=grade["heading"]
        )
        return sentences(move, grade["comment"])


class Entry(NamedTuple):
    """A line of the menu: a course, or a game's lessons."""

    label: str
    course: str = ""
    lessons: "tuple[Entry, ...]" = ()


async def entries(client: Client) -> list[Entry]:
    menu = await client.ask(PuzzleMenu, "GET", "/puzzles", day=date.today())
    courses = [menu["daily"], *(shelf["level"] for shelf in menu["shelves"]), menu["mistakes"]]
    return [*map(_course, courses), *map(_lessons, menu["shelves"])]


async def pose(client: Client, course: str, after: str = "") -> Posed:
    path = f"/courses/{quote(course, safe='')}"
    return await client.ask(Posed, "GET", path, day=date.today(), after=after)


async def pose_next(client: Client, last: Posed) -> Posed:
    return await pose(client, last["then"], last["puzzle"]["id"] if last["puzzle"] else "")


class PuzzleAttempt:
    def __init__(self, client: Client, puzzle: PuzzleData) -> None:
        self._client, self.puzzle = client, puzzle
        self.position: PuzzleData | SceneData = puzzle
        """After the right moves so far."""
        self.over = False
        self._step = self._hints = 0

    @property
    def names(self) -> list[str]:
        return called([msg("The other side")] * 2, self.puzzle["view"]["seat"])

    async def attempt(self, move: str) -> PuzzleAnswer:
        told = await self._ask(PuzzleAnswer, "moves", PuzzleTry(move=move, step=self._step))
        if told["right"]:
            self.position, self.over = told["scenes"][-1], told["solved"]
            self._step, self._hints = self._step + 1, 0
        return told

    async def hint(self) -> StepData:
        """Each says more than the last."""
        steps = (await self._ask(PuzzleHints, "hint", PuzzleStep(step=self._step)))["steps"]
        self._hints += 1
        return steps[: self._hints][-1]

    async def reveal(self) -> PuzzleAnswer:
        told = await self._ask(PuzzleAnswer, "solution")
        self.position, self.over = told["scenes"][-1], True
        return told

    async def _ask(self, kind: type[T], route: str, body: object = None) -> T:
        return await self._client.ask(kind, "POST", f"/puzzles/{self.puzzle['id']}/{route}", body)


def _course(course: Course) -> Entry:
    return Entry(snapshots.said(course["title"], course["progress"]), course["key"])


def _lessons(shelf: PuzzleShelf) -> Entry:
    lessons = shelf["lessons"]
    title = msg("{game} lessons", game=shelf["level"]["title"])
    learned = sum(each["done"] for each in lessons)
    progress = msg("{solved} of {total}", solved=learned, total=len(lessons))
    return Entry(snapshots.said(title, progress), lessons=tuple(map(_course, lessons)))
