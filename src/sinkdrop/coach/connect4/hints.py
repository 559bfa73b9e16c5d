"""A hint for the Connect 4 family."""

from sinkdrop.coach.advice import Explanation, Hint, Mark, Step
from sinkdrop.coach.connect4.judges import best_move, continued, judge_for
from sinkdrop.coach.connect4.reasons import explain
from sinkdrop.coach.connect4.tactics import Connect4Game, column_of, frame_of, mover
from sinkdrop.coach.terms import MarkKind, Prospect
from sinkdrop.coach.wording import in_steps, in_words
from sinkdrop.games import Game
from sinkdrop.games.connect4.view import Connect4View
from sinkdrop.words import msg

_BAND = 3
"""How many columns the second step narrows the choice to."""


def hint(view: Connect4View) -> Hint:
    """The best move, why, and what every move is worth."""
    game, judge = Game.from_view(view), judge_for(view.rules)
    values, move = judge.values(game), best_move(game, judge)
    why = explain(game, move, judge)
    exact = all(value.verdict.proven for value in values.values())
    steps = steps_to(game, why)
    # A reason shows only the start of a draw, but the analysis board steps through all of it.
    drawn = values[move].verdict == Prospect.DRAW
    line = continued(game, why.line, judge, proven=True) if drawn else why.line
    found = Hint(move, why.sentence, exact, values, {}, why.theme, line, why.marks, steps)
    if not exact and len({value.label for value in values.values()}) == 1:
        return found  # the same guess on every column would compare nothing
    return found.with_comparison(
        msg("Here is what each move leads to, if both sides play their best.")
    )


def steps_to(game: Game, why: Explanation) -> list[Step]:
    move = why.line[0]
    where = _where(game, column_of(game, move), why.marks)
    return in_steps(why.theme, where, in_words(game.rules, move), why.sentence, why.marks)


def _where(game: Connect4Game, column: int, marks: list[Mark]) -> Step:
    """Some columns, with the answer not always in the middle, and the chips that matter."""
    frame, board = frame_of(game), game.state
    first = min(max(column - (len(game.history) // 2 + 1) % _BAND, 0), frame.columns - _BAND)
    band = frame.slots(sum(frame.shafts[first : first + _BAND]) & ~board.filled)
    lined = {
        (mark.seat, slot) for mark in marks if mark.kind == MarkKind.LINE for slot in mark.slots
    }
    clues = [
        Mark(MarkKind.CLUE, seat, slots)
        for seat, chips in enumerate(board.chips)
        if (slots := tuple(slot for slot in frame.slots(chips) if (seat, slot) in lined))
    ]
    text = msg("Look in columns {first} to {last}.", first=first + 1, last=first + _BAND)
    return Step(text, [Mark(MarkKind.AREA, mover(game), band), *clues])
