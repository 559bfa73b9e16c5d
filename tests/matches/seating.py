"""Seating people at a match, for the referee's tests."""

import asyncio
from contextlib import aclosing

from sinkdrop.api import Local
from sinkdrop.matches.turns import resigned

ANN, BEN = "key-of-ann", "key-of-ben"


async def get(referee, path, key=ANN):
    return await Local(referee).request("GET", path, secret=key)


async def alone(referee, game="connect4", opponent="same-device", **setup):
    seating = await referee.create(dict(game=game, opponent=opponent, **setup), ANN)
    return referee.seat(seating["id"], seating["token"])


async def friends(referee, game="connect4", bens_referee=None, **setup):
    hosted = await referee.create(dict(game=game, opponent="friend", nickname="Ann", **setup), ANN)
    other = bens_referee or referee
    joined = await other.join(hosted["id"], {"invite": hosted["invite"], "nickname": "Ben"}, BEN)
    return referee.seat(hosted["id"], hosted["token"]), other.seat(hosted["id"], joined["token"])


async def wait(referee, seconds):
    """Let time pass as it does while a server runs, and not in one jump."""
    clock, time = referee.services.clock, referee.services.time
    await time.beat()
    for _ in range(seconds):
        clock.time += 1
        await time.beat()
        await time.beat()  # the first may have shared one that the sweeper began a second ago


async def take_turns(seats, moves):
    for number, move in enumerate(moves):
        seat = seats[number % len(seats)]
        shown = await seat.move(move, (await seat.look())["version"])
    return shown


async def first(snapshots, wanted):
    async with asyncio.timeout(60):
        async for snapshot in snapshots:
            if wanted(snapshot):
                return snapshot
    raise AssertionError("the watch ended")


async def until(seat, wanted):
    async with aclosing(seat.watch()) as snapshots:
        return await first(snapshots, wanted)


async def earn_a_star(referee, key):
    """From the weakest opponent, who resigns."""
    game_id = (await referee.create({"game": "connect4", "opponent": "bubbles"}, key))["id"]
    now = referee.services.time.now()
    await referee.services.ledger.amend(game_id, lambda match: resigned(match, 1, now))
    return game_id


async def stars_of(referee, key):
    return sum(rung["stars"] for rung in (await get(referee, "/ladders/connect4", key))["rungs"])
