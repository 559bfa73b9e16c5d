"""One visitor at the puzzles. What they have done is one note in the store."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import partial

from sinkdrop.contract.errors import Damaged, InvalidRequest, NotFound
from sinkdrop.contract.study import Posed, PuzzleAnswer, PuzzleHints, PuzzleMenu
from sinkdrop.games import View
from sinkdrop.games.narration import YOU, Names, narrate, status
from sinkdrop.matches import notes
from sinkdrop.matches.ports import Queue
from sinkdrop.matches.rows import Row, match_of
from sinkdrop.matches.services import Services
from sinkdrop.matches.visitors import courses
from sinkdrop.puzzles import answers
from sinkdrop.puzzles.answers import Answer
from sinkdrop.puzzles.collection import PUZZLE_GAMES, with_id
from sinkdrop.puzzles.making import from_mistakes
from sinkdrop.puzzles.progress import Progress
from sinkdrop.puzzles.puzzle import Puzzle
from sinkdrop.words import msg

_RECENT_GAMES = 10


class Puzzler:
    def __init__(self, services: Services, owner: str) -> None:
        self._services, self._owner = services, owner

    async def menu(self, day: str) -> PuzzleMenu:
        return courses.menu(await self._progress(), self._date(day))

    async def pose(self, course: str, day: str, puzzle_id: str, after: str) -> Posed:
        wanted = await self._puzzle(puzzle_id) if puzzle_id else None
        if course == courses.MISTAKES and not wanted:
            after = await self._search(after)
        return courses.posed(await self._progress(), course, self._date(day), wanted, after)

    async def attempt(self, puzzle_id: str, move: str, step: int) -> PuzzleAnswer:
        puzzle = await self._puzzle(puzzle_id)
        judged = partial(answers.answer, puzzle, move, step)
        answer = await self._services.jobs.run(Queue.REPLAY, judged)
        going_on = answer.right and not answer.solved
        rated = "" if going_on else await self._count(puzzle, solved=answer.solved)
        return _sent(puzzle, answer, rated)

    async def hints(self, puzzle_id: str, step: int) -> PuzzleHints:
        puzzle = await self._puzzle(puzzle_id)
        steps = answers.hints(puzzle, step)
        await self._amend(lambda progress: progress.helped(puzzle))
        return {"steps": [step.to_json() for step in steps]}

    async def solution(self, puzzle_id: str) -> PuzzleAnswer:
        puzzle = await self._puzzle(puzzle_id)
        return _sent(
            puzzle, answers.shown_solution(puzzle), await self._count(puzzle, solved=False)
        )

    async def _count(self, puzzle: Puzzle, *, solved: bool) -> str:
        before, after = await self._amend(lambda progress: progress.tried(puzzle, solved=solved))
        changed = solved and before.ratings != after.ratings  # a fall is not pointed out
        return courses.rating_in_words(after, puzzle.rules.name) if changed else ""

    async def _search(self, after: str) -> str:
        """Go back through recent games until there is a puzzle. New ones come before `after`."""
        store, progress = self._services.store, await self._progress()
        played = [
            each for each in await store.finished_by(self._owner) if each.game in PUZZLE_GAMES
        ]
        for each in reversed(played[-_RECENT_GAMES:]):
            if courses.unsolved_mistake(progress, after):
                break
            if each.id not in progress.searched:
                job = partial(_mistakes_in, await store.fetch([each.id]), each.seat)
                found = await self._services.jobs.run(Queue.REVIEW, job)
                change = partial(Progress.with_mistakes, match_id=each.id, found=found)
                _, progress = await self._amend(change)
                after = "" if found else after
        return after

    async def _puzzle(self, puzzle_id: str) -> Puzzle:
        if shipped := with_id(puzzle_id):
            return shipped
        for own in (await self._progress()).own_puzzles:
            if own.id == puzzle_id:
                return own
        raise NotFound(msg("There is no such puzzle."))

    async def _progress(self) -> Progress:
        return Progress.loads(await self._services.store.note(self._owner, notes.PUZZLES))

    async def _amend(self, change: Callable[[Progress], Progress]) -> tuple[Progress, Progress]:
        """Before and after. If another window wrote first, the change is made to what it wrote."""
        before = Progress()

        def rewrite(text: str | None) -> str | None:
            nonlocal before
            after = change(before := Progress.loads(text))
            return text if after == before else after.dumps()

        kept = await notes.amend(self._services.store, self._owner, notes.PUZZLES, rewrite)
        return before, Progress.loads(kept)

    def _date(self, day: str) -> date:
        if not day:
            return datetime.fromtimestamp(self._services.clock.now(), UTC).date()
        try:
            return date.fromisoformat(day)
        except ValueError:
            raise InvalidRequest(msg("Give the day as in 2027-01-31.")) from None


def _mistakes_in(rows: list[Row], seat: int) -> list[Puzzle]:
    try:
        return [puzzle for row in rows for puzzle in from_mistakes(match_of(row).game.view(seat))]
    except Damaged:
        return []


def _told(view: View, names: Names) -> list[str]:
    """A game for points can end level and still be won, so the result is said too."""
    result = [status(view, names, view.seat)] if view.outcome else []
    return [*narrate(view, names, view.seat), *result]


def _sent(puzzle: Puzzle, answer: Answer, progress: str) -> PuzzleAnswer:
    seat, other = puzzle.seat, msg("The other side")
    names = (other, YOU) if seat else (YOU, other)
    return {
        "right": answer.right,
        "solved": answer.solved,
        "sentence": answer.sentence,
        "scenes": [
            {
                "view": (view := game.view(seat)).to_dict(),
                "board": courses.in_text(view),
                "marks": [mark.to_json() for mark in marks],
                "narration": [] if game == puzzle.game else _told(view, names),
            }
            for game, marks in answer.scenes
        ],
        "progress": progress,
    }
