"""Shows that every mission's three stars are within reach, and how others fare at it.

    python -m benchmarks.voyage [--tries 200] [MISSION ...]

With nothing hidden, three stars are proved against any defence. At sea a scripted player earns
them, who counts the ways that ships can lie, and is also tried without the mission's own idea.
It ends with an error if a mission is out of reach, too easy by luck, or too hard for its place.
"""

import argparse
import sys
from functools import cache, partial
from random import Random
from statistics import mean

from benchmarks.opponents.beginners import BEGINNERS
from sinkdrop.bots import move_for
from sinkdrop.bots.battleship import random_fleet_move
from sinkdrop.bots.opponents import CAST, Leaning
from sinkdrop.bots.strength import strength_of
from sinkdrop.engines.connect4 import Solver
from sinkdrop.engines.plain.battleship import rate_moves
from sinkdrop.games.battleship.grid import SIZE, spell_fleet, squares_in
from sinkdrop.games.terms import Trait
from sinkdrop.voyage.goals import GOALS, PLAYER
from sinkdrop.voyage.missions import MOST_STARS, missions

IN_REACH, SELDOM = 0.3, 0.1
"""The share of tries with three stars: at least this for who knows how, at most this by luck."""
SUITS_A_BEGINNER = 0.4
"""The share of tries that are won. The beginner overlooks half of all threats, so where a block
comes first it can win only half."""
FIRST = 10
_LAYOUTS = 300


def stars(mission, player, seed):
    """From one try against the mission's opponent."""
    rng = Random(f"{mission.key} {seed}")
    game = mission.set_up(rng)
    opening, strength = len(game.history), strength_of(mission.opponent, game.rules)
    while not game.outcome:
        view = game.view(game.turn)
        game = game.play(
            player(view, rng) if game.turn == PLAYER else move_for(view, strength, rng)
        )
    won = game.outcome.winner == PLAYER
    return mission.stars_for(mission.goal.measure(game, opening)) if won else 0


def at_random(view, rng):
    return rng.choice(view.legal_moves) if view.legal_moves else random_fleet_move(view.rules, rng)


def sailor(mission, view, rng, *, knows_idea=True):
    """Without the idea, it hides its fleet anywhere and never uses its power."""
    if not view.legal_moves:
        return _hidden(mission, view.rules, rng) if knows_idea else at_random(view, rng)
    rated = {m: r for m, r in rate_moves(view).items() if knows_idea or m not in view.footprints}
    best = max(rated.values())
    return rng.choice([move for move in rated if rated[move] == best])


def _hidden(mission, rules, rng):
    """Of many layouts, the furthest from where the opponent likes to fire."""
    middle = (rules.rows - 1) / 2, (rules.columns - 1) / 2

    def outwardness(hulls):
        places = (divmod(square, SIZE) for square in squares_in(sum(hulls)))
        return sum(max(abs(row - middle[0]), abs(column - middle[1])) for row, column in places)

    furthest = min if CAST[mission.opponent].leaning == Leaning.EDGES else max
    return spell_fleet(
        furthest((rules.random_fleet(rng) for _ in range(_LAYOUTS)), key=outwardness)
    )


def is_proved(mission):
    """Whether the player can force three stars, in a game with nothing hidden."""
    game, mark = mission.set_up(Random()), mission.marks[-1]
    if Trait.HANDS in game.rules.traits:
        return _forces_a_lead(game.rules, game.state, mark)
    score = Solver().solve(mission.moves)  # 1 for a win with the last chip, 2 with the one before…
    return score > 0 and (43 - len(mission.moves)) // 2 - score + 1 <= mark


@cache
def _forces_a_lead(rules, board, lead):
    def goes_well(move):
        after, _, outcome = rules.play(board, board.turn, move)
        if outcome:
            return after.scores[PLAYER] - after.scores[1 - PLAYER] >= lead
        return _forces_a_lead(rules, after, lead)

    return (any if board.turn == PLAYER else all)(map(goes_well, rules.legal_moves(board)))


def share(mission, player, tries, least=MOST_STARS):
    return mean(stars(mission, player, seed) >= least for seed in range(tries))


def row(number, mission, tries):
    """The cells of a mission's row, and whether it passes."""
    without = beginner = None
    if mission.set_up(Random()).rules.has_secrets:
        reach = share(mission, partial(sailor, mission), tries)
        reached, shown = reach >= IN_REACH, f"{reach:.0%}"
        if mission.commander or mission.goal is GOALS["hits"]:
            without = share(mission, partial(sailor, mission, knows_idea=False), tries)
    else:
        reached = is_proved(mission)
        shown = "proved" if reached else "NOT PROVED"
    luck = share(mission, at_random, tries)
    if number <= FIRST:
        beginner = share(mission, BEGINNERS["beginner"], tries, least=1)
    figures = ["" if each is None else f"{each:.0%}" for each in (without, luck, beginner)]
    passes = reached and luck <= SELDOM and (beginner is None or beginner >= SUITS_A_BEGINNER)
    return [str(number), f"`{mission.key}`", shown, *figures], passes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("missions", nargs="*", metavar="MISSION")
    parser.add_argument("--tries", type=int, default=200)
    asked, failed = parser.parse_args(), []
    if unknown := set(asked.missions) - set(missions()):
        parser.error(f"There is no mission {min(unknown)}.")
    print("| | Mission | Three stars | Without its idea | At random | A beginner wins |")
    print("|--:|---|--:|--:|--:|--:|")
    for number, mission in enumerate(missions().values(), 1):
        if mission.key in (asked.missions or missions()):
            cells, passes = row(number, mission, asked.tries)
            print("|", " | ".join(cells), "|", flush=True)
            failed += [] if passes else [mission.key]
    sys.exit(f"These fall short: {', '.join(failed)}." if failed else 0)


if __name__ == "__main__":
    main()
