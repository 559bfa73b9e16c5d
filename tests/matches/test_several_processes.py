"""Two referees on one database, as two servers are, or the page and the terminal."""

import asyncio
import threading
from contextlib import aclosing

import pytest

from sinkdrop.contract.errors import Stale, TooMany
from sinkdrop.matches import sweeper
from sinkdrop.matches.computer import Computer
from sinkdrop.matches.life.presence import LAPSE_SECONDS
from sinkdrop.matches.seat import Seat
from sinkdrop.referee.referee import Referee
from sinkdrop.storage.store import SqlStore
from sinkdrop.threaded_referee import WorkQueue, open_referee
from tests.matches.fakes import InlineJobs
from tests.matches.seating import ANN, alone, first, friends, take_turns, until

pytestmark = pytest.mark.anyio


def process(database, clock):
    return Referee(SqlStore(database), InlineJobs(), clock)


@pytest.fixture
def store(database):
    return SqlStore(database)


@pytest.fixture
async def other(database, clock):
    async with process(database, clock).on_duty() as on_duty:
        yield on_duty


async def test_friends_on_different_processes_see_each_others_moves(referee, other):
    ann, ben = await friends(referee, bens_referee=other)
    async with aclosing(ben.watch()) as watch:
        await anext(watch)
        await ann.move("4", 0)
        await first(watch, lambda shown: shown["version"] == 1)
    await ben.move("5", 1)
    assert (await ann.move("4", 2))["view"]["moves"] == list("454")


async def test_two_processes_cannot_both_play_one_turn(referee, other):
    here = await alone(referee)
    there = other.seat((await take_turns([here], "4"))["id"], ANN)
    await there.look()
    answers = await asyncio.gather(here.move("1", 1), there.move("2", 1), return_exceptions=True)
    assert sum(isinstance(answer, Stale) for answer in answers) == 1
    assert await here.look() == await there.look()


async def test_an_undo_elsewhere_is_not_hidden_by_the_cache(referee, other):
    here = await alone(referee)
    there = other.seat((await take_turns([here], "44"))["id"], ANN)
    await there.undo(2)
    await there.move("7", 3)
    assert (await here.move("1", 4))["view"]["moves"] == list("471")


async def test_a_computer_turn_outlives_the_process_that_began_it(
    database, referee, clock, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(Computer, "prompt", lambda self, match: None)
        async with process(database, clock).on_duty() as dying:
            await (await alone(dying, opponent="easy")).move("4", 0)
    clock.time += 10
    async with asyncio.timeout(30):
        while (await referee.visitor(ANN).games())["games"][0]["moves"] < 2:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert (await referee.visitor(ANN).games())["games"][0]["your_turn"]


async def test_presence_lapses_when_its_process_dies(database, referee, clock, monkeypatch):
    async def never_told(self, seat):
        pass

    with monkeypatch.context() as patch:
        patch.setattr(Seat, "_depart", never_told)
        async with process(database, clock).on_duty() as dying:
            ann, ben = await friends(referee, bens_referee=dying)
            await until(ben, lambda shown: shown["players"][1]["present"])
    assert (await ann.look())["players"][1]["present"]
    clock.time += LAPSE_SECONDS
    await until(ann, lambda shown: not shown["players"][1]["present"])


async def test_postgresql_wakes_another_process_without_a_sweep(postgres, monkeypatch):
    monkeypatch.setattr(sweeper, "SWEEP_SECONDS", 3600)
    database = postgres.new_database()
    async with open_referee(database).on_duty() as one, open_referee(database).on_duty() as two:
        ann, ben = await friends(one, bens_referee=two)
        woken = asyncio.create_task(until(ben, lambda shown: shown["reaction"]))
        await asyncio.sleep(0.2)
        while not woken.done():  # the listener may still be connecting
            await ann.react("hello")
            await asyncio.wait([woken], timeout=0.2)
        assert woken.result()["reaction"]["seat"] == 0


async def test_engine_work_past_its_queue_is_refused_and_never_blocks():
    work, release = WorkQueue(threads=1, queue=1), threading.Event()
    jobs = [asyncio.create_task(work.run(release.wait)) for _ in range(2)]
    await asyncio.sleep(0)
    with pytest.raises(TooMany):
        await work.run(release.wait)
    release.set()
    assert await asyncio.gather(*jobs) == [True, True]
