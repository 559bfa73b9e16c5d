"""What to say and show when a player tries a move."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from sinkdrop.coach.advice import Explanation, Mark, Step
from sinkdrop.coach.connect4.hints import steps_to
from sinkdrop.coach.connect4.reasons import reason_against, reason_for
from sinkdrop.coach.connect4.tactics import for_points, move_mark
from sinkdrop.coach.terms import MarkKind
from sinkdrop.coach.wording import in_steps
from sinkdrop.games import Game, IllegalMove
from sinkdrop.games.battleship.grid import INDEX, NAMES, ROWS, SIZE
from sinkdrop.puzzles.battleship import TARGET, Clues, why_certain, why_uncertain
from sinkdrop.puzzles.puzzle import Fate, Goal, Puzzle, Refutation
from sinkdrop.words import msg, sentences

_BAND = 3
_FATES = {
    Fate.LOSS: msg("Now the other side can win, if it makes no mistake."),
    Fate.DRAW: msg("After this, the other side can hold out for a draw."),
    Fate.SLOWER: msg("This can still win, but not in time."),
}


class Scene(NamedTuple):
    """A board to show, and what to draw on it."""

    game: Game
    marks: Sequence[Mark] = ()


class Answer(NamedTuple):
    right: bool
    solved: bool
    sentence: str
    line: tuple[str, ...]
    """The move that was tried, and the play that follows it."""
    scenes: list[Scene]


def answer(puzzle: Puzzle, move: str, step: int = 0) -> Answer:
    """Judge a move, once the player has found `step` right ones. An illegal one is refused."""
    game = _at(puzzle, step)
    after = game.play(move)
    move, best = after.moves[-1], puzzle.solution[2 * step]
    if move not in game.legal_moves():
        raise IllegalMove(msg("A puzzle cannot be resigned. Ask for the answer instead."))
    if puzzle.goal is Goal.HIT:
        return _shot(puzzle, move)
    if refutation := puzzle.wrong[step].get(move):
        return _refuted(game, move, refutation, best)
    line = puzzle.solution[2 * step :] if move == best else (move,)
    if step + 1 < puzzle.steps:
        return Answer(True, False, msg("Right! Keep going."), line[:2], _scenes(game, line[:2]))
    why = _why(puzzle, 0)
    praise = msg("Solved! Your first move was the key.") if step else msg("Solved!")
    scenes = _scenes(game, line, () if step else why.marks)
    return Answer(True, True, sentences(praise, why.sentence), line, scenes)


def shown_solution(puzzle: Puzzle) -> Answer:
    """The whole solution from its start, and why it works."""
    why = _why(puzzle, 0)
    scenes = [Scene(puzzle.game, why.marks), *_scenes(puzzle.game, puzzle.solution)]
    if puzzle.goal is not Goal.WIN:
        scenes[-1] = Scene(scenes[-1].game, why.marks)
    return Answer(True, True, why.sentence, puzzle.solution, scenes)


def hints(puzzle: Puzzle, step: int = 0) -> list[Step]:
    """What to look for, then where, then the move."""
    game, why = _at(puzzle, step), _why(puzzle, step)
    if puzzle.goal is not Goal.HIT:
        return steps_to(game, why)
    square = puzzle.solution[0]
    row, column = divmod(INDEX[square], SIZE)
    top = min(max(row - column % _BAND, 0), SIZE - _BAND)  # so the answer's row varies
    band = Mark(MarkKind.AREA, TARGET, squares=NAMES[top * SIZE : (top + _BAND) * SIZE])
    where = msg("Look in rows {first} to {last}.", first=ROWS[top], last=ROWS[top + _BAND - 1])
    return in_steps(why.theme, Step(where, [band]), square, why.sentence, why.marks)


def _at(puzzle: Puzzle, step: int) -> Game:
    if not 0 <= step < puzzle.steps:
        raise IllegalMove(msg("This puzzle has no such move to find."))
    return puzzle.at(step)


def _why(puzzle: Puzzle, step: int) -> Explanation:
    game, line = puzzle.at(step), list(puzzle.solution[2 * step :])
    if puzzle.goal is Goal.HIT:
        return why_certain(Clues.of(game), line[0])
    only = msg("This is the only move that works.")
    return reason_for(game, line) or Explanation(None, only, [move_mark(game, line[0])], line)


def _shot(puzzle: Puzzle, square: str) -> Answer:
    """A wrong square is not fired at, since a lucky hit would teach the wrong thing."""
    game = puzzle.game
    if square not in puzzle.solution:
        why = why_uncertain(Clues.of(game), square)
        return Answer(False, False, why.sentence, (square,), [Scene(game, why.marks)])
    why = _why(puzzle, 0)
    told = sentences(msg("Solved!"), why.sentence)
    return Answer(True, True, told, (square,), [Scene(game.play(square), why.marks)])


def _refuted(game: Game, move: str, refutation: Refutation, best: str) -> Answer:
    line, ending = (move, *refutation.line), game.play(move).outcome
    why = reason_against(game, list(line), best)
    if ending and ending.winner is None:
        told: str = msg("This ends the game in a draw.")
    elif why and why.theme and for_points(game) and not ending:
        told = sentences(why.sentence, _FATES[refutation.fate])
    else:
        told = why.sentence if why else _FATES[refutation.fate]
    scenes = _scenes(game, line)
    scenes[0] = Scene(scenes[0].game, why.marks if why else ())
    return Answer(False, False, told, line, scenes)


def _scenes(game: Game, line: Sequence[str], marks: Sequence[Mark] = ()) -> list[Scene]:
    """The board after each move. The marks go on the first, unless its chips may have moved."""
    _, first, *rest = accumulate(line, Game.play, initial=game)
    return [Scene(first, () if for_points(game) else marks), *map(Scene, rest)]
