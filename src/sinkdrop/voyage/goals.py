"""What a mission can ask for besides a win, and how each is measured."""

from collections.abc import Callable, Mapping
from itertools import groupby
from math import inf
from typing import NamedTuple

from sinkdrop.games import Game
from sinkdrop.games.terms import EventKind
from sinkdrop.words import msg, plural

PLAYER = 0
"""The player's seat in every mission."""


class Goal(NamedTuple):
    measure: Callable[[Game, int], int]
    """From the game, and how many of its moves set the position up."""
    asks: Callable[[int], str]
    """Words a mark."""
    so_far: Callable[[int], str]
    """Words a measure."""
    yet_to_come: Callable[[Game], float]
    """At best, how much the measure of an unfinished game will still rise."""
    more_is_better: bool = False

    def meets(self, measured: float, mark: int) -> bool:
        return measured >= mark if self.more_is_better else measured <= mark


def _moves(game: Game, opening: int) -> int:
    return sum(ply.is_play and ply.seat == PLAYER for ply in game.history[opening:])


def _turns(game: Game, opening: int) -> int:
    seats = (ply.seat for ply in game.history[opening:] if ply.is_play)
    return sum(seat == PLAYER for seat, _ in groupby(seats))


def _is_in_mid_turn(game: Game) -> bool:
    return any(ply.is_play and ply.seat == PLAYER == game.turn for ply in game.history[-1:])


def _hits_taken(game: Game, opening: int) -> int:
    theirs = (event for ply in game.history[opening:] if ply.seat != PLAYER for event in ply.events)
    return sum(event.kind in (EventKind.HIT, EventKind.SUNK) for event in theirs)


def _lead(game: Game, opening: int) -> int:
    return game.scores[PLAYER] - game.scores[1 - PLAYER]


def _hardly_hit(most: int) -> str:
    if not most:
        return msg("Win without being hit.")
    return plural(
        "Win with at most {count} hit on you.", "Win with at most {count} hits on you.", most
    )


GOALS: Mapping[str, Goal] = {
    "moves": Goal(
        _moves,
        lambda most: plural("Win in {count} move.", "Win in {count} moves.", most),
        lambda count: msg("Moves: {count}", count=count),
        lambda game: 1,
    ),
    "shots": Goal(
        _moves,
        lambda most: plural("Win in {count} shot.", "Win in {count} shots.", most),
        lambda count: msg("Shots: {count}", count=count),
        lambda game: 1,
    ),
    "turns": Goal(
        _turns,
        lambda most: plural("Win in {count} turn.", "Win in {count} turns.", most),
        lambda count: msg("Turns: {count}", count=count),
        lambda game: 0 if _is_in_mid_turn(game) else 1,
    ),
    "hits": Goal(
        _hits_taken, _hardly_hit, lambda count: msg("Hits: {count}", count=count), lambda game: 0
    ),
    "lead": Goal(
        _lead,
        lambda least: plural("Win by {count} point.", "Win by {count} points.", least),
        lambda count: "",  # the score is on show already
        lambda game: inf,
        more_is_better=True,
    ),
}
