"""Filling a database with games in mid-play, and with finished ones."""

from itertools import cycle, islice
from random import Random
from time import time
from typing import NamedTuple

import sinkdrop
from sinkdrop.contract.terms import OfferKind, OfferState
from sinkdrop.games import GAMES
from sinkdrop.games.game import rewind
from sinkdrop.matches import keys
from sinkdrop.matches.match import Match, Offer, Player
from sinkdrop.matches.rows import row_of
from sinkdrop.storage.database import open_database
from sinkdrop.storage.schema import matches
from tests.playing import random_game

SCRIPTS_A_GAME = 10


class LiveGame(NamedTuple):
    id: str
    tokens: tuple[str, str]
    version: int
    script: tuple
    """The plies still to play."""


def stock(database, live, finished, moves_each):
    """Store games, a quarter of each kind. A live one starts at a random point of its play."""
    rng = Random(1)
    scripts = [_long_game(name, rng, moves_each) for _ in range(SCRIPTS_A_GAME) for name in GAMES]
    starts = [
        (game, rewind(game, rng.randint(0, len(game.moves) - moves_each))) for game in scripts
    ]
    games, rows = [], [_row(game, ("", "")) for game in islice(cycle(scripts), finished)]
    for whole, game in islice(cycle(starts), live):
        tokens, version = (keys.new_secret(), keys.new_secret()), len(game.history)
        rows.append(_row(game, tokens))
        games.append(
            LiveGame(rows[-1]["id"], tokens, version, whole.history[version:][:moves_each])
        )
    rng.shuffle(rows)
    engine = open_database(database)
    with engine.begin() as connection:
        connection.execute(matches.insert(), rows)
    engine.dispose()
    return games


def _long_game(name, rng, moves):
    while len((game := random_game(sinkdrop.new_game(name, seed=1), rng)).moves) < moves:
        pass
    return game


def _row(game, tokens):
    now, version = time(), len(game.history)
    players = tuple(
        Player((keys.digest(token),), keys.digest(keys.new_secret()), nickname=keys.new_id()[:8])
        for token in tokens
    )
    invite = Offer(OfferKind.INVITE, 0, 1, now, OfferState.ACCEPTED)
    match = Match(keys.new_id(), game, {}, "friend", players, now, now, version=version)
    return row_of(match._replace(offer=invite))._asdict()
