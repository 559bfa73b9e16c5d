"""Confidence intervals and ratings."""

from collections.abc import Mapping, Sequence
from math import log10, sqrt
from statistics import NormalDist, geometric_mean

_Z = NormalDist().inv_cdf(0.975)
_MOST_ROUNDS = 20_000
_SETTLED = 1e-7


def interval(successes: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate, which stays sound at 0% and 100%."""
    if not trials:
        return 0.0, 1.0
    middle = (successes + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * sqrt(successes * (1 - successes / trials) + _Z**2 / 4) / (trials + _Z**2)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def ratings(names: Sequence[str], points: Mapping[tuple[str, str], float]) -> dict[str, float]:
    """Bradley–Terry strengths on the Elo scale, averaging 0.

    `points[a, b]` is what `a` scored against `b`. Every pair is credited with one extra draw,
    so that a bot that never loses still has a rating.
    """
    rivals = {name: [other for other in names if other != name] for name in names}
    won = {(a, b): points.get((a, b), 0) + 0.5 for a in names for b in rivals[a]}
    strength = dict.fromkeys(names, 1.0)
    for _ in range(_MOST_ROUNDS):
        before = strength
        strength = {
            a: sum(won[a, b] for b in rivals[a])
            / sum((won[a, b] + won[b, a]) / (before[a] + before[b]) for b in rivals[a])
            for a in names
        }
        mean = geometric_mean(strength.values())
        strength = {name: value / mean for name, value in strength.items()}
        if all(abs(strength[name] / before[name] - 1) < _SETTLED for name in names):
            break
    return {name: 400 * log10(value) for name, value in strength.items()}
