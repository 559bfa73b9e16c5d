"""Presence must not cost a busy server a burst of writes."""

import asyncio
from contextlib import AsyncExitStack, aclosing

import pytest

from sinkdrop.matches.life.presence import RENEW_SECONDS
from sinkdrop.matches.memory import MemoryStore
from sinkdrop.matches.sweeper import ROLL_CALL_SECONDS, SWEEP_SECONDS, Sweeper
from sinkdrop.referee.referee import Referee
from tests.matches.fakes import InlineJobs
from tests.matches.seating import friends

pytestmark = pytest.mark.anyio


@pytest.fixture
async def watched(clock):
    """Sixty games with both friends there, and a sweep that gives how many it has written."""
    referee = Referee(MemoryStore(), InlineJobs(), clock)
    sweeper, latest = Sweeper(referee.services), referee.services.feed.latest

    async def sweep():
        before = dict(latest)
        clock.time += SWEEP_SECONDS
        await sweeper.sweep()
        await asyncio.sleep(0.001)
        return sum(latest[each] is not before[each] for each in before)

    async with AsyncExitStack() as watches:
        games = [await friends(referee) for _ in range(60)]
        for seat in (seat for game in games for seat in game):
            await anext(await watches.enter_async_context(aclosing(seat.watch())))
        yield games, sweep
    await referee.services.chores.stop()


async def test_each_game_is_renewed_once_and_not_all_together(watched):
    games, sweep = watched
    sweeps = round((RENEW_SECONDS + ROLL_CALL_SECONDS) / SWEEP_SECONDS)
    written = [await sweep() for _ in range(sweeps)]
    assert sum(written) == len(games)
    assert max(written) < len(games) / 2


async def test_a_game_in_play_needs_no_write_to_renew_it(watched):
    games, sweep = watched
    for version, move in enumerate("123456"):
        for game in games:
            await game[version % 2].move(move, version)
        assert not any([await sweep() for _ in range(10)])
