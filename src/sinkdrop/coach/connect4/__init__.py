"""The coach for the Connect 4 family.

`judge_for` says what moves are worth. `attacks`, `plans` and `points` find the idea behind a move
by trying moves in the rules, `reasons` picks among them, and `explaining` puts the two together.
"""

from sinkdrop.coach.connect4.hints import hint
from sinkdrop.coach.connect4.judges import Judge, best_line, judge_for
from sinkdrop.coach.connect4.reasons import explain, reason_against, reason_for, refute
from sinkdrop.coach.connect4.reviews import review
from sinkdrop.coach.connect4.tactics import threats

__all__ = [
    "Judge",
    "best_line",
    "explain",
    "hint",
    "judge_for",
    "reason_against",
    "reason_for",
    "refute",
    "review",
    "threats",
]
