"""A finished battle, shot by shot."""

from functools import partial
from itertools import pairwise, takewhile
from math import tanh

from sinkdrop.coach.advice import Grade, Review
from sinkdrop.coach.battleship.faults import judgement
from sinkdrop.coach.battleship.hints import judge_for, steps_to
from sinkdrop.coach.battleship.judges import Appraisal
from sinkdrop.coach.battleship.reasons import named, shot_mark, why_shot
from sinkdrop.coach.battleship.summaries import summary
from sinkdrop.coach.judgement import without_filler
from sinkdrop.coach.moments import Candidate, Question, moments_among
from sinkdrop.coach.terms import MomentKind, Theme, Verdict
from sinkdrop.games import SEATS, Ply, replay
from sinkdrop.games.battleship.grid import INDEX
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.terms import EventKind
from sinkdrop.words import msg

_CLEAR_LEAD = 12  # shots
_HITS = (EventKind.HIT, EventKind.SUNK)
_MERITS: dict[Theme | None, int] = {Theme.ONLY_GAP: 3, Theme.WOUNDED_SHIP: 2, Theme.CHECKERBOARD: 1}
_LESSONS: dict[Theme | None, int] = {
    Theme.WOUNDED_SHIP: 2,
    Theme.RADAR: 1,
    Theme.NO_ROOM: 1,
    Theme.ONLY_GAP: 0,
    Theme.LITTLE_ROOM: 0,
}
"""The mistakes that can be seen on the grid, and how much there is to learn from each."""


def review(view: BattleshipView, opening: int) -> Review:
    judges, waited = [judge_for(view) for _ in SEATS], [0, 0]
    grades, candidates = [], []
    for at, (earlier, game) in enumerate(pairwise(replay(view.rules, view.history))):
        ply = game.history[-1]
        before, judge = earlier.view(ply.seat), judges[ply.seat]
        assert isinstance(before, BattleshipView)
        if ply.move not in before.legal_moves:  # a fleet, a resignation or a forfeit
            continue
        if before.called:  # an answer, which `_as_answered` gives to its shot
            continue
        ply = _as_answered(ply, before, view)
        appraisal = judge.shots(before) if ply.move in INDEX else judge.powers(before)
        judge.enter(ply, appraisal.chances)
        if at < opening:
            continue
        lead = tanh((judges[1].shots_left() - judges[0].shots_left()) / _CLEAR_LEAD)
        if game.outcome:
            lead = {0: 1.0, 1: -1.0, None: 0.0}[game.outcome.winner]
        said = judgement(before, ply.move, appraisal, hit=_hit(ply, view), salvo=_salvo(view, at))
        grades.append(said.grade(at, ply.seat, named(before, ply.move), lead))
        if ply.move in INDEX:
            waited[ply.seat] += bool(before.footprints)
            candidates.append(_candidate(before, grades[-1], appraisal))
    shooting = first, second = judges[0].shooting(), judges[1].shooting()
    one, other = (
        summary([g for g in grades if g.seat == seat], shooting[seat], waited[seat], ocean)
        for seat, ocean in enumerate(view.oceans)
    )
    return Review(
        without_filler(grades),
        (one, other),
        exact=all(judge.exact for judge in judges),
        shooting=(first, second) if first and second else None,
        moments=moments_among(list(filter(None, candidates)), view.seat),
    )


def _as_answered(ply: Ply, before: BattleshipView, ended: BattleshipView) -> Ply:
    """A called shot with the answers that it got in the end, after any corrections."""
    if ply.events[0].kind != EventKind.CALLED:
        return ply
    squares = (*before.target.aimed, ply.move)
    shots = ended.oceans[1 - ply.seat].shots
    return ply._replace(
        events=tuple(shot for shot in shots if shot.square in squares) or ply.events
    )


def _hit(ply: Ply, ended: BattleshipView) -> bool | None:
    """Whether a move found a ship. None for a salvo's shot that was never answered."""
    if ply.move not in INDEX:
        seen = any(event.kind == EventKind.DETECTED and event.squares for event in ply.events)
        return seen or any(event.kind in _HITS for event in ply.events)
    shots = ended.oceans[1 - ply.seat].shots
    return next((shot.kind in _HITS for shot in shots if shot.square == ply.move), None)


def _salvo(ended: BattleshipView, at: int) -> list[str]:
    """The moves that the same seat went on to make in that turn."""
    seat = ended.history[at].seat
    return [ply.move for ply in takewhile(lambda ply: ply.seat == seat, ended.history[at + 1 :])]


def _candidate(view: BattleshipView, grade: Grade, appraisal: Appraisal) -> Candidate | None:
    ask, worths = partial(_question, view, grade, appraisal), appraisal.worths
    place = msg("shot {number}", number=len(view.target.shots) + len(view.target.aimed) + 1)
    if not grade.verdict.sound and grade.theme in _LESSONS:
        cost = _LESSONS[grade.theme] + worths[grade.best] - worths[grade.move]
        return Candidate(grade, MomentKind.MISTAKE, cost, True, place, ask)
    if grade.verdict == Verdict.BEST and grade.theme in _MERITS:
        merit = _MERITS[grade.theme] + worths[grade.move]
        return Candidate(grade, MomentKind.GOOD_MOVE, merit, True, place, ask)
    return None


def _question(view: BattleshipView, grade: Grade, appraisal: Appraisal) -> Question:
    tries = [judgement(view, move, appraisal, secret=True) for move in appraisal.shares]
    steps = steps_to(view, why_shot(view, grade.best, appraisal))
    return Question(grade.move, shot_mark(view, grade.move), tries, steps)
