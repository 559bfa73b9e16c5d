"""The review of a finished game of the Connect 4 family."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from sinkdrop.coach.advice import Explanation, Grade, Review, Value
from sinkdrop.coach.connect4 import judges
from sinkdrop.coach.connect4.hints import steps_to
from sinkdrop.coach.connect4.judges import NODES, Judge, best_move, judge_for
from sinkdrop.coach.connect4.reasons import refute, remark, turn_down
from sinkdrop.coach.connect4.tactics import is_drop, move_mark, mover
from sinkdrop.coach.moments import Candidate, Question, moments_among
from sinkdrop.coach.terms import MarkKind, MomentKind, Prospect, Theme, Verdict
from sinkdrop.coach.wording import heading, in_words
from sinkdrop.games import Game, replay
from sinkdrop.games.connect4.view import Connect4View
from sinkdrop.words import msg, plural, sentences

_NODES = 3_000_000
"""For a whole game, so that a long one takes no longer."""
_MERITS: dict[Theme | None, float] = {Theme.THREAT: 0.5, Theme.WIN_IN_ONE: 1, Theme.BLOCK: 1.5}
_FINEST = 2
"""The merit of any other theme."""
_DEEP = (None, Theme.CENTRE, Theme.TRAP, Theme.ODD_EVEN, Theme.NO_SAFE_MOVES)
"""These pay off too late to be seen on the board."""


@dataclass
class _Turn:
    """A move that was played, and the game before it."""

    game: Game
    move: str
    judge: Judge

    @cached_property
    def values(self) -> dict[str, Value]:
        return self.judge.values(self.game)

    @cached_property
    def best(self) -> str:
        return best_move(self.game, self.judge)

    @property
    def made(self) -> Value:
        return self.values[self.move]

    @property
    def missed(self) -> Value:
        return self.values[self.best]

    @property
    def cost(self) -> float:
        return judges.cost(self.made, self.missed)

    @property
    def lost_already(self) -> bool:
        return self.missed.verdict == Prospect.LOSS

    def verdict(self, move: str) -> Verdict:
        return judges.verdict_on(self.values[move], self.missed)

    def comment(self, move: str) -> Explanation:
        """For the board after the move."""
        if self.verdict(move) != Verdict.BEST:
            return refute(self.game, move, self.judge)
        why = remark(self.game, move, self.judge)
        marks = [mark for mark in why.marks if mark.kind != MarkKind.PATH]
        return replace(why, marks=marks if is_drop(self.game, move) else [], line=[])

    def grade(self) -> Grade:
        seat, verdict, why = mover(self.game), self.verdict(self.move), self.comment(self.move)
        standing = judges.standing(self.made)
        return Grade(
            ply=len(self.game.history),
            seat=seat,
            move=self.move,
            verdict=verdict,
            best=self.move if verdict == Verdict.BEST else self.best,
            comment=why.sentence,
            standing=round(-standing if seat else standing, 3) + 0.0,
            theme=why.theme,
            line=why.line,
            marks=why.marks,
            heading=heading(verdict, in_words(self.game.rules, self.move)),
        )

    def question(self) -> Question:
        was_best = self.verdict(self.move) == Verdict.BEST
        answers = [
            move
            for move, value in self.values.items()
            if self.verdict(move) == Verdict.BEST
            or (not was_best and self.verdict(move).sound and value.score > self.made.score)
        ]
        why = remark(self.game, self.move if was_best else self.best, self.judge)
        replies = {
            move: self.comment(move) if move in answers else turn_down(self.game, move, self.judge)
            for move in self.values
        }
        played, spot = in_words(self.game.rules, self.move), move_mark(self.game, self.move)
        return Question(played, spot, answers, replies, steps_to(self.game, why))


def review(view: Connect4View) -> Review:
    """Grade every move but a resignation or a forfeit."""
    judge = judge_for(view.rules, min(NODES, _NODES // max(len(view.history), 1)))
    played = zip(replay(view.rules, view.history), view.moves, strict=False)
    turns = [_Turn(game, move, judge) for game, move in played if move in game.legal_moves()]
    judge.take_in([(turn.game, turn.move) for turn in turns])
    loser = None if not view.outcome or view.outcome.winner is None else 1 - view.outcome.winner
    losers = [turn for turn in turns if mover(turn.game) == loser]
    hopeless = bool(losers) and all(turn.lost_already for turn in losers)
    turning = _turning_point(turns, loser)
    grades = [replace(turn.grade(), lost_it=turn is turning) for turn in turns]
    candidates = [
        found
        for turn, grade in zip(turns, grades, strict=True)
        if (found := _candidate(turn, grade, hopeless and grade.seat == loser))
    ]
    first, second = (
        sentences(
            _summary([grade for grade in grades if grade.seat == seat]),
            _on_a_hopeless_game(losers) if hopeless and seat == loser else "",
        )
        for seat in (0, 1)
    )
    exact = all(value.verdict.proven for turn in turns for value in turn.values.values())
    return Review(grades, (first, second), exact, moments=moments_among(candidates, view.seat))


def _turning_point(turns: list[_Turn], loser: int | None) -> _Turn | None:
    """The big mistake that the loser never came back from. A slow decline has none."""

    def behind(turn: _Turn) -> bool:
        return turn.made.score < 0 if mover(turn.game) == loser else turn.made.score > 0

    for turn in takewhile(behind, reversed(turns)):
        fell = turn.missed.score >= 0 or turn.made.verdict == Prospect.LOSS
        if mover(turn.game) == loser and fell and turn.verdict(turn.move) == Verdict.BLUNDER:
            return turn
    return None


def _candidate(turn: _Turn, grade: Grade, hopeless: bool) -> Candidate | None:
    plain, place = grade.theme not in _DEEP, msg("move {number}", number=grade.ply + 1)
    if grade.verdict == Verdict.BEST:
        if all(value.score >= turn.made.score for value in turn.values.values()):
            return None
        traps = sum(not turn.verdict(move).sound for move in turn.values) / len(turn.values)
        merit = _MERITS.get(grade.theme, _FINEST) + traps
        return Candidate(grade, MomentKind.GOOD_MOVE, merit, plain, place, turn.question)
    if grade.verdict.sound and not hopeless:
        return None
    kind = MomentKind.TURNING_POINT if grade.lost_it else MomentKind.MISTAKE
    if turn.lost_already and turn.made.moves:
        kind = MomentKind.HOLD_OUT
    plain = plain and not grade.verdict.sound
    return Candidate(grade, kind, turn.cost, plain, place, turn.question, hopeless)


def _summary(grades: list[Grade]) -> str:
    if not grades:
        return msg("Made no moves.")
    best = sum(grade.verdict == Verdict.BEST for grade in grades)
    blunders = sum(grade.verdict == Verdict.BLUNDER for grade in grades)
    return sentences(
        msg("Best moves: {best} of {moves}.", best=best, moves=len(grades)),
        plural("{count} big mistake.", "{count} big mistakes.", blunders)
        if blunders
        else msg("No big mistakes."),
        *(
            msg("Move {number} lost the game.", number=each.ply + 1)
            for each in grades
            if each.lost_it
        ),
    )


def _on_a_hopeless_game(turns: list[_Turn]) -> str:
    costliest = max(turns, key=lambda turn: turn.cost)
    return sentences(
        msg("The game was lost from the start, as the other side never let the win slip."),
        msg(
            "The best chance to hold out was at move {number}.",
            number=len(costliest.game.history) + 1,
        )
        if costliest.cost
        else msg("No other moves would have held out longer."),
    )
