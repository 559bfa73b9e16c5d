"""The runs of puzzles that a player can choose from, and what comes next in each."""

from collections.abc import Sequence
from datetime import date

from sinkdrop.contract.errors import NotFound
from sinkdrop.contract.study import Course, Posed, PuzzleData, PuzzleMenu, PuzzleShelf
from sinkdrop.games import GAMES, View
from sinkdrop.games.battleship.view import BattleshipView, one_as_text
from sinkdrop.games.connect4.view import MARKS
from sinkdrop.games.terms import ShipStatus
from sinkdrop.puzzles.collection import PUZZLE_GAMES, daily, nearest, puzzles
from sinkdrop.puzzles.lessons import Lesson, lessons
from sinkdrop.puzzles.progress import Progress
from sinkdrop.puzzles.puzzle import DIFFICULTIES, Puzzle
from sinkdrop.words import laid_out, lines, msg, plural, series

DAILY, MISTAKES = "daily", "mistakes"
_DAILY_TITLE, _MISTAKES_TITLE = msg("Today's puzzle"), msg("From my own games")


def menu(progress: Progress, day: date) -> PuzzleMenu:
    today, own = daily(day), progress.own_puzzles
    solved, waiting = bool(progress.solved([today])), len(own) - progress.solved(own)
    left = plural("{count} to put right", "{count} to put right", waiting)
    return {
        "daily": _course(DAILY, _DAILY_TITLE, msg("Solved") if solved else _about(today), solved),
        "daily_game": today.rules.name,
        "shelves": [_shelf(progress, game) for game in PUZZLE_GAMES],
        "mistakes": _course(
            MISTAKES, _MISTAKES_TITLE, left if waiting else msg("Find the moves that you missed")
        ),
    }


def posed(progress: Progress, course: str, day: date, wanted: Puzzle | None, after: str) -> Posed:
    """The `wanted` puzzle, or else the course's next, once the one with the id `after` is left."""
    if course == DAILY:
        puzzle = wanted or daily(day)
        return _posed(_DAILY_TITLE, "", puzzle, puzzle.rules.name)
    if course == MISTAKES:
        return _put_right(progress, wanted or unsolved_mistake(progress, after))
    if course in PUZZLE_GAMES:
        puzzle = wanted or nearest(
            puzzles(course), progress.suited(course), progress.results, after
        )
        return _posed(msg("At my level"), "", puzzle, course)
    for game in PUZZLE_GAMES:
        keys = [lesson.key for lesson in lessons(game)]
        if course in keys:
            at = keys.index(course)
            return _taught(progress, lessons(game)[at], wanted, after, [*keys, game][at + 1])
    raise NotFound(
        msg(
            "There are no such puzzles. Choose from: {courses}. The lessons are in the menu.",
            courses=series([DAILY, *PUZZLE_GAMES, MISTAKES]),
        )
    )


def unsolved_mistake(progress: Progress, after: str) -> Puzzle | None:
    return _unsolved(progress, _following(progress.own_puzzles, after))


def in_text(view: View) -> str:
    """The board, and what else there is to know. The player's own ocean is no part of a puzzle."""
    if not isinstance(view, BattleshipView):
        return lines(view.__str__(), msg("You are {mark}.", mark=MARKS[view.seat or 0]))
    return lines(one_as_text(view.target), _clue(view))


def _clue(view: View) -> str:
    if not isinstance(view, BattleshipView):
        return ""
    afloat = series(
        laid_out("{ship} ({length})", ship=ship.name, length=ship.length)
        for ship in view.target.ships
        if ship.status is not ShipStatus.SUNK
    )
    return msg("Still afloat: {ships}. Ships may touch.", ships=afloat)


def _put_right(progress: Progress, own: Puzzle | None) -> Posed:
    """After the last puzzle, those that were passed over come round again."""
    if own:
        return _posed(_MISTAKES_TITLE, "", own, MISTAKES)
    if waiting := len(progress.own_puzzles) - progress.solved(progress.own_puzzles):
        left = plural(
            "That was the last one. You still have {count} to put right.",
            "That was the last one. You still have {count} to put right.",
            waiting,
        )
        return _posed(_MISTAKES_TITLE, left, None, MISTAKES)
    none = msg("There is nothing to put right. Play a game, and look here again.")
    return _posed(_MISTAKES_TITLE, none, None, PUZZLE_GAMES[0])


def _taught(
    progress: Progress, lesson: Lesson, wanted: Puzzle | None, after: str, then: str
) -> Posed:
    """A lesson is taken up where it was left, and once it is learned it starts again."""
    left = _following(lesson.puzzles, after)
    if puzzle := wanted or (not after and _unsolved(progress, left)) or next(iter(left), None):
        return _posed(lesson.title, lesson.text, puzzle, lesson.key)
    ending = msg("That is the end of this lesson. You have solved {solved} of its {total} puzzles.")
    solved, total = progress.solved(lesson.puzzles), len(lesson.puzzles)
    return _posed(lesson.title, ending.fill(solved=solved, total=total), None, then)


def _following(among: Sequence[Puzzle], after: str) -> Sequence[Puzzle]:
    return among[next((at for at, each in enumerate(among, 1) if each.id == after), 0) :]


def _unsolved(progress: Progress, among: Sequence[Puzzle]) -> Puzzle | None:
    return next((each for each in among if not progress.solved([each])), None)


def _shelf(progress: Progress, game: str) -> PuzzleShelf:
    solved = progress.solved(puzzles(game))
    so_far = plural("{count} solved", "{count} solved", solved) if solved else msg("Start here")
    return {
        "game": game,
        "level": _course(game, GAMES[game].title, so_far),
        "rating": progress.rating(game).shown if game in progress.ratings else None,
        "lessons": [_lesson(progress, lesson) for lesson in lessons(game)],
    }


def _lesson(progress: Progress, lesson: Lesson) -> Course:
    solved, total = progress.solved(lesson.puzzles), len(lesson.puzzles)
    so_far = msg("{solved} of {total}", solved=solved, total=total)
    return _course(
        lesson.key, lesson.title, msg("Learned") if solved == total else so_far, solved == total
    )


def _course(key: str, title: str, progress: str, done: bool = False) -> Course:
    return {"key": key, "title": title, "progress": progress, "done": done}


def _about(puzzle: Puzzle) -> str:
    about = msg("{game}, difficulty {difficulty} of {most}")
    return about.fill(game=puzzle.rules.title, difficulty=puzzle.difficulty, most=DIFFICULTIES[-1])


def _posed(title: str, text: str, puzzle: Puzzle | None, then: str) -> Posed:
    return {"title": title, "text": text, "puzzle": _data(puzzle) if puzzle else None, "then": then}


def _data(puzzle: Puzzle) -> PuzzleData:
    view = puzzle.game.view(puzzle.seat)
    return {
        "id": puzzle.id,
        "view": view.to_dict(),
        "board": in_text(view),
        "task": puzzle.task,
        "clue": _clue(view),
        "about": _about(puzzle),
    }
