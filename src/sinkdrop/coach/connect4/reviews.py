"""The review of a finished game of the Connect 4 family."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from sinkdrop.coach.advice import Grade, Review, Value
from sinkdrop.coach.connect4 import judges
from sinkdrop.coach.connect4.hints import steps_to
from sinkdrop.coach.connect4.judges import NODES, Judge, judge_for
from sinkdrop.coach.connect4.reasons import SLOW, explain, judgement
from sinkdrop.coach.connect4.tactics import move_mark, mover
from sinkdrop.coach.judgement import without_filler
from sinkdrop.coach.moments import Candidate, Question, moments_among
from sinkdrop.coach.terms import GENERAL, MomentKind, Prospect, Theme, Verdict
from sinkdrop.coach.wording import in_words
from sinkdrop.games import Game, replay
from sinkdrop.games.connect4.view import Connect4View
from sinkdrop.words import msg, plural, sentences

_NODES = 3_000_000
"""For a whole game, so that a long one takes no longer."""
_MERITS: dict[Theme | None, float] = {Theme.THREAT: 0.5, Theme.WIN_IN_ONE: 1, Theme.BLOCK: 1.5}
_FINEST = 2
"""The merit of any other theme."""


@dataclass
class _Turn:
    """A move that was played, and the game before it."""

    game: Game
    move: str
    judge: Judge

    @cached_property
    def grade(self) -> Grade:
        seat, standing = mover(self.game), judges.standing(self.made)
        return judgement(self.game, self.move, self.judge).grade(
            len(self.game.history), seat, self.in_words, -standing if seat else standing
        )

    @property
    def in_words(self) -> str:
        return in_words(self.game.rules, self.move)

    @property
    def values(self) -> dict[str, Value]:
        return self.judge.values(self.game)

    @property
    def made(self) -> Value:
        return self.values[self.move]

    @property
    def missed(self) -> Value:
        return self.values[self.grade.best]

    @property
    def cost(self) -> float:
        return judges.cost(self.made, self.missed)

    @property
    def lost_already(self) -> bool:
        return self.missed.verdict == Prospect.LOSS

    def question(self) -> Question:
        game, judge = self.game, self.judge
        tries = [judgement(game, move, judge, secret=True) for move in self.values]
        steps = steps_to(game, explain(game, self.grade.best, judge))
        return Question(self.in_words, move_mark(game, self.move), tries, steps)


def review(view: Connect4View, opening: int) -> Review:
    """Grade every move after the opening, but a resignation or a forfeit."""
    judge = judge_for(view.rules, min(NODES, _NODES // max(len(view.history), 1)))
    played = list(zip(replay(view.rules, view.history), view.moves, strict=False))[opening:]
    turns = [_Turn(game, move, judge) for game, move in played if move in game.legal_moves()]
    judge.take_in([(turn.game, turn.move) for turn in turns])
    loser = None if not view.outcome or view.outcome.winner is None else 1 - view.outcome.winner
    losers = [turn for turn in turns if mover(turn.game) == loser]
    hopeless = bool(losers) and all(turn.lost_already for turn in losers)
    if turning := _turning_point(turns, loser):
        turning.grade = replace(turning.grade, lost_it=True)
    grades = without_filler([turn.grade for turn in turns])
    candidates = [_candidate(turn, hopeless and turn.grade.seat == loser) for turn in turns]
    first, second = (
        sentences(
            _summary([grade for grade in grades if grade.seat == seat]),
            _on_a_hopeless_game(losers) if hopeless and seat == loser else "",
        )
        for seat in (0, 1)
    )
    exact = all(value.verdict.proven for turn in turns for value in turn.values.values())
    moments = moments_among(list(filter(None, candidates)), view.seat)
    return Review(grades, (first, second), exact, moments=moments)


def _turning_point(turns: list[_Turn], loser: int | None) -> _Turn | None:
    """The big mistake that the loser never came back from. A slow decline has none."""

    def behind(turn: _Turn) -> bool:
        return turn.made.score < 0 if mover(turn.game) == loser else turn.made.score > 0

    for turn in takewhile(behind, reversed(turns)):
        fell = turn.missed.score >= 0 or turn.made.verdict == Prospect.LOSS
        if mover(turn.game) == loser and fell and turn.grade.verdict == Verdict.BLUNDER:
            return turn
    return None


def _candidate(turn: _Turn, hopeless: bool) -> Candidate | None:
    grade = turn.grade
    plain, place = grade.theme not in GENERAL + SLOW, msg("move {number}", number=grade.ply + 1)
    if grade.verdict.sound:
        verdicts = [judges.verdict_on(value, turn.missed) for value in turn.values.values()]
        traps = sum(not verdict.sound for verdict in verdicts) / len(verdicts)
        if grade.verdict != Verdict.BEST or not traps:
            return None
        merit = _MERITS.get(grade.theme, _FINEST) + traps
        return Candidate(grade, MomentKind.GOOD_MOVE, merit, plain, place, turn.question)
    kind = MomentKind.TURNING_POINT if grade.lost_it else MomentKind.MISTAKE
    if turn.lost_already and turn.made.moves:
        kind = MomentKind.HOLD_OUT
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
    slips = sorted((turn for turn in turns if not turn.grade.verdict.sound), key=lambda t: -t.cost)
    return sentences(
        msg("The game was lost from the start, as the other side never let the win slip."),
        *(
            msg("The best chance to hold out was at move {number}.", number=turn.grade.ply + 1)
            for turn in slips[:1]
        ),
    )
