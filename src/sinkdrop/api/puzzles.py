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
from sinkdrop.puzzles.solving import Solving


@route("GET", "/puzzles")
async def puzzle_menu(solving: Solving, day: str = "") -> PuzzleMenu:
    return await solving.menu(day)


@route("GET", "/courses/{course}")
async def next_puzzle(
    solving: Solving, course: str, day: str = "", puzzle: str = "", after: str = ""
) -> Posed:
    """The course's next puzzle, once `after` is left; or to come back to one, that `puzzle`."""
    return await solving.pose(course, day, puzzle, after)


@route("POST", "/puzzles/{puzzle_id}/moves")
async def try_move(solving: Solving, puzzle_id: str, body: PuzzleTry) -> PuzzleAnswer:
    return await solving.attempt(puzzle_id, body["move"], body["step"])


@route("POST", "/puzzles/{puzzle_id}/hint")
async def puzzle_hint(solving: Solving, puzzle_id: str, body: PuzzleStep) -> PuzzleHints:
    return await solving.hints(puzzle_id, body["step"])


@route("POST", "/puzzles/{puzzle_id}/solution")
async def puzzle_solution(solving: Solving, puzzle_id: str) -> PuzzleAnswer:
    return await solving.solution(puzzle_id)
