"""A hint for Battleship: a good move, why, and a heat map."""

from sinkdrop.coach.advice import Explanation, Hint, Mark, Step
from sinkdrop.coach.battleship.judges import Judge
from sinkdrop.coach.battleship.reasons import commander_of, named, why_power, why_shot
from sinkdrop.coach.terms import MarkKind
from sinkdrop.coach.wording import in_steps
from sinkdrop.engines.support import Engine, engine_of
from sinkdrop.games.battleship.grid import INDEX, NAMES, SIZE, mask_of, names_in
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.words import msg, sentences

_BLOCK = 4
"""The side of the block of squares that the second step narrows the choice to, on a big sea."""


def hint(view: BattleshipView, *, shared_device: bool) -> Hint:
    judge = judge_for(view)
    shots = judge.shots(view)
    may_use_power = view.footprints and not (shared_device and commander_of(view).at_home)
    move = judge.best_move(view) if may_use_power else shots.best
    why = why_power(view, move) if move in view.footprints else why_shot(view, shots.best, shots)
    move, heat, steps = why.line[0], shots.chances, steps_to(view, why)
    found = Hint(move, why.sentence, shots.exact, {}, heat, why.theme, why.line, why.marks, steps)
    if not heat or (move not in heat and commander_of(view).at_home):
        return found  # the chances are of the other ocean, and say nothing of where to hide a mine
    key: str = msg("The bigger the patch, the likelier a ship. The numbers are chances in 100.")
    if move in heat and not shots.is_likeliest(move):
        key = sentences(key, msg("The hint also allows for the shots that are already aimed."))
    return found.with_comparison(key)


def judge_for(view: BattleshipView) -> Judge:
    """The strongest that knows the view's rules and commanders."""
    if engine_of(view) == Engine.PLAIN:
        return Judge(view.rules)
    from sinkdrop.coach.battleship.counting import CountingJudge

    return CountingJudge(view.rules)


def steps_to(view: BattleshipView, why: Explanation) -> list[Step]:
    move = named(view, why.line[0])
    return in_steps(why.theme, _where(view, why.marks), move, why.sentence, why.marks)


def _where(view: BattleshipView, marks: list[Mark]) -> Step:
    """A block of squares, with the answer not always in the same part of it."""
    if not marks:
        return Step(msg("This power needs no aiming."))
    aim, sea = marks[-1], view.rules.sea
    side = min(_BLOCK, min(sea.rows, sea.columns) // 2 + 1)
    row, column = divmod(INDEX[aim.squares[len(aim.squares) // 2]], SIZE)
    down, across = divmod(7 * len(view.history) // 2 % side**2, side)
    top = min(max(row - down, 0), sea.rows - side)
    left = min(max(column - across, 0), sea.columns - side)
    block = [(top + below) * SIZE + left + right for below in range(side) for right in range(side)]
    text = (
        msg("Look in your own ocean, from {first} to {last}.")
        if aim.seat == view.seat
        else msg("Look in the block from {first} to {last}.")
    )
    clues = [mark for mark in marks if mark.kind == MarkKind.CLUE]
    area = Mark(MarkKind.AREA, aim.seat, squares=names_in(mask_of(block) & sea.water))
    return Step(text.fill(first=NAMES[block[0]], last=NAMES[block[-1]]), [area, *clues])
