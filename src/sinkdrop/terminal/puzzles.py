"""The courses of puzzles, and one puzzle as it is being solved. Both modes go through these."""

from datetime import date
from typing import NamedTuple, TypeVar
from urllib.parse import quote

from sinkdrop.coach.contract import StepData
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
from sinkdrop.games.narration import YOU
from sinkdrop.terminal.client import Client
from sinkdrop.words import msg

T = TypeVar("T")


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


class Solving:
    def __init__(self, client: Client, puzzle: PuzzleData) -> None:
        self._client, self.puzzle = client, puzzle
        self.position: PuzzleData | SceneData = puzzle
        """After the right moves so far."""
        self.over = False
        self._step = self._hints = 0

    @property
    def names(self) -> list[str]:
        other = msg("The other side")
        return [other, YOU] if self.puzzle["view"]["seat"] else [YOU, other]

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
    return Entry(_label(course["title"], course["progress"]), course["key"])


def _lessons(shelf: PuzzleShelf) -> Entry:
    lessons = shelf["lessons"]
    title = msg("{game} lessons", game=shelf["level"]["title"])
    learned = sum(each["done"] for each in lessons)
    progress = msg("{solved} of {total}", solved=learned, total=len(lessons))
    return Entry(_label(title, progress), lessons=tuple(map(_course, lessons)))


def _label(title: str, progress: str) -> str:
    return msg("{name}: {text}", name=title, text=progress)
