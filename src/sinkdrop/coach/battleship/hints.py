"""A hint for Battleship: a good move, why, and a heat map."""

from sinkdrop.coach.advice import Explanation, Hint, Mark, Step
from sinkdrop.coach.battleship.judges import Judge
from sinkdrop.coach.battleship.reasons import commander_of, named, why_power, why_shot
from sinkdrop.coach.terms import MarkKind, Theme
from sinkdrop.coach.wording import in_steps
from sinkdrop.engines.support import Engine, engine_of
from sinkdrop.games.battleship.grid import INDEX, NAMES, SIZE
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.words import msg

_BLOCK = 4
"""The side of the block of squares that the second step narrows the choice to."""


def hint(view: BattleshipView, *, shared_device: bool) -> Hint:
    judge = judge_for(view)
    shots = judge.shots(view)
    may_use_power = view.footprints and not (shared_device and commander_of(view).at_home)
    move = judge.best_move(view) if may_use_power else shots.best
    why = why_power(view, move) if move in view.footprints else why_shot(view, shots.best, shots)
    return Hint(
        why.line[0],
        why.sentence,
        shots.exact,
        {},
        shots.chances,
        why.theme,
        why.line,
        why.marks,
        steps_to(view, why),
    )


def judge_for(view: BattleshipView) -> Judge:
    """The strongest that knows the view's rules and commanders."""
    if engine_of(view) == Engine.PLAIN:
        return Judge(view.rules)
    from sinkdrop.coach.battleship.counting import CountingJudge

    return CountingJudge(view.rules)


def steps_to(view: BattleshipView, why: Explanation) -> list[Step]:
    move = named(view, why.line[0])
    theme = why.theme or (Theme.ONLY_GAP if why.line[0] in INDEX else Theme.POWER)
    return in_steps(theme, _where(view, why.marks), move, why.sentence, why.marks)


def _where(view: BattleshipView, marks: list[Mark]) -> Step:
    """A block of squares, with the answer not always in the same part of it."""
    if not marks:
        return Step(msg("This power needs no aiming."))
    aim = marks[-1]
    row, column = divmod(INDEX[aim.squares[len(aim.squares) // 2]], SIZE)
    down, across = divmod(7 * len(view.history) // 2 % _BLOCK**2, _BLOCK)
    top, left = (min(max(at, 0), SIZE - _BLOCK) for at in (row - down, column - across))
    block = tuple(
        NAMES[(top + below) * SIZE + left + right]
        for below in range(_BLOCK)
        for right in range(_BLOCK)
    )
    text = (
        msg("Look in your own ocean, from {first} to {last}.")
        if aim.seat == view.seat
        else msg("Look in the block from {first} to {last}.")
    )
    clues = [mark for mark in marks if mark.kind == MarkKind.CLUE]
    area = Mark(MarkKind.AREA, aim.seat, squares=block)
    return Step(text.fill(first=block[0], last=block[-1]), [area, *clues])
