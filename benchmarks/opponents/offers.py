"""Players of fixed strength who always take the suggested opponent."""

from functools import cache
from random import Random
from statistics import mean

from benchmarks.opponents.beginners import BEGINNERS
from benchmarks.opponents.games import begin, opponent, points
from sinkdrop.ladder.ratings import Result, standing

CAREERS, GAMES = 500, 10
SKILLS = (1.5, 2.5, 3.5, 4.3)
"""Besides the beginners, players with these skills, which no opponent has."""


def players(name):
    return BEGINNERS | {f"skill {skill}": opponent("normal", name, skill) for skill in SKILLS}


def offered(name, player, games):
    """How often an even match is offered within ten games, and the win rate in the last five.

    The player meets each opponent in `games` real games, and the careers draw on those results.
    """

    @cache
    def results(key):
        return [points(name, player, opponent(key, name), number, 0.5) for number in range(games)]

    rules, rng, matched, late = begin(name).rules, Random(0), [], []
    for _ in range(CAREERS):
        career = []
        for _ in range(GAMES):
            key = standing(rules, career).suggested
            career.append(Result(key, rng.choice(results(key))))
        rates = [results(key).count(1) / games for key, _ in career]
        matched.append(any(0.35 <= rate <= 0.65 for rate in rates))
        late += rates[GAMES // 2 :]
    return mean(matched), mean(late)
