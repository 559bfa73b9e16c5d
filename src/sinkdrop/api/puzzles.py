"""Puzzles. `day` is the player's own date, as in 2027-01-31; without it, the date in UTC."""

from sinkdrop.api.routing import route
from sinkdrop.contract.study import (
    Posed,
    PuzzleAnswer,
    PuzzleHints,
    PuzzleMenu,
    PuzzleStep,
    PuzzleTry,
)
from sinkdrop.matches.visitors.visitor import Visitor


@route("GET", "/puzzles")
async def puzzle_menu(visitor: Visitor, day: str = "") -> PuzzleMenu:
    return await visitor.puzzler.menu(day)


@route("GET", "/courses/{course}")
async def next_puzzle(
    visitor: Visitor, course: str, day: str = "", puzzle: str = "", after: str = ""
) -> Posed:
    """The course's next puzzle, once `after` is left; or to come back to one, that `puzzle`."""
    return await visitor.puzzler.pose(course, day, puzzle, after)


@route("POST", "/puzzles/{puzzle_id}/moves")
async def try_move(visitor: Visitor, puzzle_id: str, body: PuzzleTry) -> PuzzleAnswer:
    return await visitor.puzzler.attempt(puzzle_id, body["move"], body["step"])


@route("POST", "/puzzles/{puzzle_id}/hint")
async def puzzle_hint(visitor: Visitor, puzzle_id: str, body: PuzzleStep) -> PuzzleHints:
    return await visitor.puzzler.hints(puzzle_id, body["step"])


@route("POST", "/puzzles/{puzzle_id}/solution")
async def puzzle_solution(visitor: Visitor, puzzle_id: str) -> PuzzleAnswer:
    return await visitor.puzzler.solution(puzzle_id)
