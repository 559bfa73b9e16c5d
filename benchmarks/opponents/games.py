"""Seeded games between players, each a function from a view and a Random to a move."""

from functools import partial
from math import log10
from random import Random

from sinkdrop import new_game
from sinkdrop.bots import move_for
from sinkdrop.bots.strength import strength_of
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import INDEX, names_in, spell_fleet
from sinkdrop.games.battleship.seas import SEAS
from sinkdrop.games.terms import Trait

GAMES = ("connect4", "power-chips", "battleship", "power-attacks")
ON_OTHER_SEAS = tuple(f"{name}/{sea}" for name in GAMES[2:] for sea in SEAS if sea != "full")
_HARMLESS = "scout"


def begin(name, seed=None):
    """A new game of one of `GAMES`, or of `ON_OTHER_SEAS`, such as `battleship/quick`."""
    game, _, sea = name.partition("/")
    return new_game(game, seed=seed, **(SEAS[sea].options if sea else {}))


def opponent(key, name, skill=None):
    strength = strength_of(key, begin(name).rules)
    return partial(_move, strength if skill is None else strength._replace(skill=skill))


def _move(strength, view, rng):
    return move_for(view, strength, rng)


def _played(name, player, other, number):
    """A finished game, and `player`'s seat. Games 2n and 2n + 1 share a deal, seats swapped."""
    game, rng, seat = begin(name, number // 2), Random(number), number % 2
    while not game.outcome:
        mover = player if game.turn == seat else other
        game = game.play(mover(game.view(game.turn), rng))
    return game, seat


def points(name, player, other, number, draw):
    """What `player` takes from one game."""
    game, seat = _played(name, player, other, number)
    return draw if game.outcome.winner is None else float(game.outcome.winner == seat)


def shots_fired(name, player, other, number):
    """How many shots `player` takes in a whole game, won or lost."""
    game, seat = _played(name, player, other, number)
    return len(game.view(seat).target.shots)


def share(name, player, other, games, start=0, draw=0.5):
    return sum(points(name, player, other, start + n, draw) for n in range(games)) / games


def shots(name, player, number):
    """The turns that `player` needs to sink a uniform fleet, whose owner fires at water first."""
    game, rng = begin(name, number), Random(number)
    fleets = [game.rules.random_fleet(rng) for _ in range(2)]
    powers = Trait.COMMANDERS in game.rules.traits
    commanders = [list(COMMANDERS)[number % len(COMMANDERS)], _HARMLESS] if powers else [None] * 2
    for fleet, commander in zip(fleets, commanders, strict=True):
        game = game.play(spell_fleet(fleet, commander))
    water = names_in(game.rules.sea.water)
    replies = sorted(rng.sample(water, len(water)), key=lambda at: sum(fleets[0]) >> INDEX[at] & 1)
    for fired, reply in enumerate(replies, 1):
        while game.turn == 0:
            game = game.play(player(game.view(0), rng))
        if game.outcome:
            return fired
        if looks := game.view(1).footprints:
            game = game.play(next(iter(looks)))
        game = game.play(reply)
    raise AssertionError


def gap(share, games):
    """A share of points as a difference of Elo ratings. A clean sweep counts half a game less."""
    share = min(max(share, 0.5 / games), 1 - 0.5 / games)
    return 400 * log10(share / (1 - share))
