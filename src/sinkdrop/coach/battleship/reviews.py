"""A finished battle, shot by shot."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from math import tanh

from sinkdrop.coach.advice import Grade, Review, Shooting
from sinkdrop.coach.battleship import reasons
from sinkdrop.coach.battleship.hints import judge_for, steps_to
from sinkdrop.coach.battleship.judges import Appraisal
from sinkdrop.coach.battleship.reasons import shot_mark
from sinkdrop.coach.moments import Candidate, Question, moments_among
from sinkdrop.coach.terms import MomentKind, Theme, Verdict
from sinkdrop.coach.wording import heading
from sinkdrop.games import SEATS, Ply, replay
from sinkdrop.games.battleship.grid import INDEX
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.terms import EventKind
from sinkdrop.words import msg, plural, sentences

_CLEAR_LEAD = 12  # shots
_NOTICEABLE = 2  # shots of luck
_MERITS: dict[Theme | None, int] = {Theme.ONLY_GAP: 3, Theme.WOUNDED_SHIP: 2, Theme.CHECKERBOARD: 1}


def review(view: BattleshipView) -> Review:
    judges = [judge_for(view) for _ in SEATS]
    grades, candidates = [], []
    for earlier, game in pairwise(replay(view.rules, view.history)):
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
        lead = tanh((judges[1].shots_left() - judges[0].shots_left()) / _CLEAR_LEAD)
        if game.outcome:
            lead = {0: 1.0, 1: -1.0, None: 0.0}[game.outcome.winner]
        grades.append(_owning_to_luck(_grade(before, ply, appraisal, lead), view))
        if ply.move in INDEX and (found := _candidate(before, grades[-1], appraisal)):
            candidates.append(found)
    first, second = (judge.shooting() for judge in judges)
    return Review(
        grades,
        (_summary(grades, 0, first), _summary(grades, 1, second)),
        exact=all(judge.exact for judge in judges),
        shooting=(first, second) if first and second else None,
        moments=moments_among(candidates, view.seat),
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


def _grade(view: BattleshipView, ply: Ply, appraisal: Appraisal, standing: float) -> Grade:
    verdict = reasons.verdict_on(ply.move, appraisal)
    why = (reasons.on_shot if ply.move in INDEX else reasons.on_power)(view, ply.move, appraisal)
    return Grade(
        ply=len(view.history),
        seat=ply.seat,
        move=ply.move,
        verdict=verdict,
        best=reasons.better_than(ply.move, appraisal),
        comment=why.sentence,
        standing=round(standing, 3) + 0.0,
        theme=why.theme,
        marks=why.marks,
        heading=heading(verdict, reasons.named(view, ply.move)),
    )


def _owning_to_luck(grade: Grade, ended: BattleshipView) -> Grade:
    """A poor shot that hit would otherwise seem wrongly graded."""
    shots = ended.oceans[1 - grade.seat].shots
    hit = any(shot.square == grade.move and shot.kind != EventKind.MISS for shot in shots)
    if grade.verdict.sound or not hit:
        return grade
    return replace(grade, comment=sentences(msg("A lucky hit."), grade.comment))


def _candidate(view: BattleshipView, grade: Grade, appraisal: Appraisal) -> Candidate | None:
    ask, worths = partial(_question, view, grade, appraisal), appraisal.chances or appraisal.shares
    place = msg("shot {number}", number=len(view.target.shots) + len(view.target.aimed) + 1)
    if not grade.verdict.sound:
        cost = worths[grade.best] - worths[grade.move]
        return Candidate(grade, MomentKind.MISTAKE, cost, True, place, ask)
    if grade.verdict != Verdict.BEST or grade.theme not in _MERITS:
        return None
    merit = _MERITS[grade.theme] + worths[grade.move]
    return Candidate(grade, MomentKind.GOOD_MOVE, merit, True, place, ask)


def _question(view: BattleshipView, grade: Grade, appraisal: Appraisal) -> Question:
    answers = [move for move in appraisal.shares if reasons.verdict_on(move, appraisal).sound]
    replies = {
        move: (reasons.on_shot if move in answers else reasons.turn_down)(view, move, appraisal)
        for move in appraisal.shares
    }
    steps = steps_to(view, reasons.why_shot(view, grade.best, appraisal))
    return Question(grade.move, shot_mark(view, grade.move), answers, replies, steps)


def _summary(grades: list[Grade], seat: int, shooting: Shooting | None) -> str:
    verdicts = [grade.verdict for grade in grades if grade.seat == seat]
    if not verdicts:
        return msg("No shots were fired.")
    sound = sum(verdict.sound for verdict in verdicts)
    skill = msg("Good moves: {sound} of {moves}.", sound=sound, moves=len(verdicts))
    return sentences(skill, _luck(shooting.shots_saved) if shooting else "")


def _luck(saved: int) -> str:
    if saved >= _NOTICEABLE:
        return plural(
            "Good luck saved about {count} shot.", "Good luck saved about {count} shots.", saved
        )
    if saved <= -_NOTICEABLE:
        return plural(
            "Bad luck cost about {count} shot.", "Bad luck cost about {count} shots.", -saved
        )
    return msg("Luck made little difference.")
