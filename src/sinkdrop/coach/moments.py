"""Which moves of a game are worth a second look."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from sinkdrop.coach.advice import Grade, Mark, Moment, Reply, Step
from sinkdrop.coach.judgement import Judgement
from sinkdrop.coach.terms import MarkKind, MomentKind
from sinkdrop.words import msg

MOST = 3

_FIND_BETTER = msg("The move played was {move}. Can you find a better one?")
_HOPELESS = msg(
    "This game was lost from the start, but {move} made it easier for them. Find a tougher move."
)
_WORDS = {
    MomentKind.TURNING_POINT: (msg("The turning point"), _FIND_BETTER),
    MomentKind.MISTAKE: (msg("A costly move"), _FIND_BETTER),
    MomentKind.HOLD_OUT: (
        msg("A chance to hold out"),
        msg("They already had a way to win, and {move} made it easier. Find a tougher move."),
    ),
    MomentKind.GOOD_MOVE: (
        msg("A good move"),
        msg("A good move was played here. Can you find it again?"),
    ),
}


class Question(NamedTuple):
    played: str
    """In words."""
    spot: Mark
    """Where it was played."""
    tries: list[Judgement]
    """Of each move that may be tried, without giving a better one away."""
    steps: list[Step]


class Candidate(NamedTuple):
    grade: Grade
    kind: MomentKind
    weight: float
    """How costly a mistake was, or how fine a good move."""
    plain: bool
    """Whether it has a reason that a child could find."""
    place: str
    ask: Callable[[], Question]
    """Called only for the few that are chosen."""
    hopeless: bool = False
    """Whether the mover's game was lost from the start."""


def moments_among(candidates: list[Candidate], seat: int | None) -> list[Moment]:
    """Up to two mistakes, the plain ones first, and then the finest move to end on.

    Of the slips that only an engine sees, just the turning point is asked beside a plain one.
    """
    own = [each for each in candidates if seat in (None, each.grade.seat)]
    own.sort(key=lambda each: (each.kind != MomentKind.TURNING_POINT, -each.weight))
    good = _varied([each for each in own if each.kind == MomentKind.GOOD_MOVE and each.plain])
    bad = [each for each in own if each.kind != MomentKind.GOOD_MOVE]
    plain = _varied([each for each in bad if each.plain])
    deep = [each for each in bad if not each.plain and (each.grade.lost_it or not plain)]
    in_order = sorted(plain[: MOST - 1], key=lambda each: each.grade.ply)
    mistakes = (in_order + _varied(deep))[: MOST - 1]
    return [_asked(each) for each in mistakes + good[: 1 if mistakes else MOST - 1]]


def _asked(candidate: Candidate) -> Moment:
    grade, (title, task) = candidate.grade, _WORDS[candidate.kind]
    played, spot, tries, steps = candidate.ask()
    mistake = None if candidate.kind == MomentKind.GOOD_MOVE else grade.move
    marks = [replace(spot, kind=MarkKind.AVOID)] if mistake else []
    task = (_HOPELESS if candidate.hopeless else task).fill(move=played)
    brief = msg(
        "{title}: {place}, {move}. {comment}",
        title=title,
        place=candidate.place,
        move=played,
        comment=grade.comment,
    )
    return Moment(
        grade.ply,
        grade.seat,
        candidate.kind,
        title,
        task,
        marks,
        [each.move for each in tries if each.verdict.sound],
        {each.move: _reply(each, grade) for each in tries},
        steps,
        candidate.place,
        brief,
        mistake,
    )


def _reply(tried: Judgement, played: Grade) -> Reply:
    same = tried.move == played.move
    if not tried.verdict.sound:
        verdict = msg("That is the move that was played.") if same else msg("Not quite.")
    else:
        verdict = msg("That is good too!") if played.verdict.sound and not same else msg("Yes!")
    return Reply(**vars(tried.why), right=tried.verdict.sound, verdict=verdict)


def _varied(ranked: list[Candidate]) -> list[Candidate]:
    """What was overlooked turn after turn is one lesson, so its repeats go last."""
    lessons = [(each.grade.seat, each.grade.theme or each.grade.best) for each in ranked]
    order = sorted(range(len(ranked)), key=lambda at: lessons[at] in lessons[:at])
    return [ranked[at] for at in order]
