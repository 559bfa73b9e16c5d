"""The coach's one word on a move. Its label, sentence, marks and summary all come from this."""

from dataclasses import replace
from typing import NamedTuple

from sinkdrop.coach.advice import Explanation, Grade
from sinkdrop.coach.terms import GENERAL, MarkKind, Theme, Verdict
from sinkdrop.words import msg

_HEADINGS = {
    Verdict.BEST: msg("Best move: {move}"),
    Verdict.GOOD: msg("Good move: {move}"),
    Verdict.WEAK: msg("Weak move: {move}"),
    Verdict.BLUNDER: msg("Big mistake: {move}"),
}
_LUCKY = msg("Lucky hit: {move}")


class Judgement(NamedTuple):
    move: str
    verdict: Verdict
    best: str
    why: Explanation
    """What is good about a sound move, which may be nothing, or what is wrong with any other."""

    def grade(self, ply: int, seat: int, in_words: str, standing: float) -> Grade:
        """`in_words` names the move, and `standing` is from seat 0's side."""
        heading = _LUCKY if self.why.theme == Theme.LUCKY_HIT else _HEADINGS[self.verdict]
        return Grade(
            ply=ply,
            seat=seat,
            move=self.move,
            verdict=self.verdict,
            best=self.move if self.verdict == Verdict.BEST else self.best,
            comment=self.why.sentence,
            standing=round(standing, 3) + 0.0,
            theme=self.why.theme,
            line=self.why.line,
            marks=self.why.marks,
            heading=heading.fill(move=in_words),
        )


def without_filler(grades: list[Grade]) -> list[Grade]:
    """Praise that would fit many moves is given to each seat once."""
    said, kept = set(), []
    for grade in grades:
        general = grade.theme in GENERAL
        praise = grade.seat, (general and grade.theme) or grade.comment
        if praise in said and grade.verdict.sound and (general or grade.theme == Theme.POWER):
            marks = [mark for mark in grade.marks if mark.kind == MarkKind.MOVE]
            kept.append(replace(grade, comment="", theme=None, marks=marks))
            continue
        kept.append(grade)
        if grade.verdict.sound:
            said.add(praise)
    return kept
