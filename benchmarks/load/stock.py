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
from sinkdrop.matches.match import Match, Offer, Seat
from sinkdrop.matches.rows import row_of, seat_rows
from sinkdrop.storage.sql import SqlStore
from sinkdrop.storage.tables import DeviceRow, KeyRow, PlayerRow
from tests.playing import random_game

SCRIPTS_A_GAME = 10


class LiveGame(NamedTuple):
    id: str
    tokens: tuple[str, str]
    version: int
    script: tuple
    """The plies still to play."""


async def stock(database, live, finished, moves_each):
    """Store games, a quarter of each kind. A live one starts at a random point of its play."""
    rng = Random(1)
    scripts = [_long_game(name, rng, moves_each) for _ in range(SCRIPTS_A_GAME) for name in GAMES]
    starts = [
        (game, rewind(game, rng.randint(0, len(game.moves) - moves_each))) for game in scripts
    ]
    games, rows = [], [_rows(game, ("", "")) for game in islice(cycle(scripts), finished)]
    for whole, game in islice(cycle(starts), live):
        tokens, version = (keys.new_secret(), keys.new_secret()), len(game.history)
        rows.append(_rows(game, tokens))
        games.append(
            LiveGame(rows[-1][0].id, tokens, version, whole.history[version:][:moves_each])
        )
    rng.shuffle(rows)
    store = SqlStore(database)
    await store.transaction(lambda tables: tables.put(*(row for each in rows for row in each)))
    await store.close()
    return games


def _long_game(name, rng, moves):
    while len((game := random_game(sinkdrop.new_game(name, seed=1), rng)).moves) < moves:
        pass
    return game


def _rows(game, tokens):
    now, version = time(), len(game.history)
    people, seats, match_id = [], [], keys.new_id()
    for token in tokens:
        device, player = keys.digest(keys.new_secret()), keys.new_id()
        people += [DeviceRow(device, now), KeyRow(device, player)]
        people.append(PlayerRow(player, device, keys.new_id(), now, name=player[:8]))
        seats.append(Seat(player, keys.digest(token)))
    invite = Offer(OfferKind.INVITE, 0, 1, now, OfferState.ACCEPTED)
    match = Match(match_id, match_id, game, {}, "friend", tuple(seats), now, now, version=version)
    return [row_of(match._replace(offer=invite)), *seat_rows(match), *people]
