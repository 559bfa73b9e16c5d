"""One player at the puzzles: setting them one, judging their moves, and keeping their progress."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import partial
from operator import methodcaller

from sinkdrop.contract.errors import Damaged, InvalidRequest, NotFound
from sinkdrop.contract.study import Posed, PuzzleAnswer, PuzzleHints, PuzzleMenu
from sinkdrop.games import View
from sinkdrop.games.narration import YOU, Names, narrate, status
from sinkdrop.matches.jobs import Queue
from sinkdrop.matches.ledger import Transaction
from sinkdrop.matches.rows import MatchRows, match_of
from sinkdrop.players.player import Player
from sinkdrop.puzzles import answers, courses
from sinkdrop.puzzles.answers import Answer
from sinkdrop.puzzles.collection import PUZZLE_GAMES, with_id
from sinkdrop.puzzles.making import from_mistakes
from sinkdrop.puzzles.progress import Progress
from sinkdrop.puzzles.puzzle import Puzzle
from sinkdrop.storage import values
from sinkdrop.storage.tables import PlayerRow, progress_of
from sinkdrop.words import msg

_RECENT_GAMES = 10


class Solving:
    def __init__(self, player: Player) -> None:
        self._player, self._services = player, player.services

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
        if answer.solved or not answer.right:
            await self._amend(lambda progress: progress.tried(puzzle, solved=answer.solved))
        return _sent(puzzle, answer)

    async def hints(self, puzzle_id: str, step: int) -> PuzzleHints:
        puzzle = await self._puzzle(puzzle_id)
        steps = answers.hints(puzzle, step)
        await self._amend(lambda progress: progress.helped(puzzle))
        return {"steps": [step.to_json() for step in steps]}

    async def solution(self, puzzle_id: str) -> PuzzleAnswer:
        puzzle = await self._puzzle(puzzle_id)
        await self._amend(lambda progress: progress.tried(puzzle, solved=False))
        return _sent(puzzle, answers.shown_solution(puzzle))

    async def _search(self, after: str) -> str:
        """Go back through recent games until there is a puzzle. New ones come before `after`."""
        progress = await self._progress()
        games = await self._player.read(lambda tx, me: tx.tables.games_of(me.id))
        played = [g for g in games if g.game in PUZZLE_GAMES and g.finished and not g.called_off]
        for each in reversed(played[-_RECENT_GAMES:]):
            if courses.unsolved_mistake(progress, after):
                break
            if each.id not in progress.searched:
                rows = await self._services.ledger.transaction(methodcaller("rows", [each.id]))
                job = partial(_mistakes_in, rows, each.side)
                found = await self._services.jobs.run(Queue.REVIEW, job)
                change = partial(Progress.with_mistakes, match_id=each.id, found=found)
                progress = await self._amend(change)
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
        row = await self._player.read(lambda tx, me: progress_of(tx.tables, me.id))
        return values.loads(row.puzzles, Progress)

    async def _amend(self, change: Callable[[Progress], Progress]) -> Progress:
        def amend(tx: Transaction, me: PlayerRow) -> Progress:
            row = progress_of(tx.tables, me.id)
            after = change(before := values.loads(row.puzzles, Progress))
            if after != before:
                tx.tables.put(row._replace(puzzles=values.dumps(after)))
            return after

        return await self._player.write(amend)

    def _date(self, day: str) -> date:
        if not day:
            return datetime.fromtimestamp(self._services.clock.now(), UTC).date()
        try:
            return date.fromisoformat(day)
        except ValueError:
            raise InvalidRequest(msg("Give the day as in 2027-01-31.")) from None


def _mistakes_in(rows: list[MatchRows], seat: int) -> list[Puzzle]:
    try:
        return [
            puzzle
            for match in map(match_of, rows)
            for puzzle in from_mistakes(match.game.view(seat), opening=match.opening)
        ]
    except Damaged:
        return []


def _told(view: View, names: Names) -> list[str]:
    """A game for points can end level and still be won, so the result is said too."""
    result = [status(view, names, view.seat)] if view.outcome else []
    return [*narrate(view, names, view.seat), *result]


def _sent(puzzle: Puzzle, answer: Answer) -> PuzzleAnswer:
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
    }
