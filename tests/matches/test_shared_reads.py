import asyncio
from itertools import count

import pytest

from sinkdrop.matches.jobs import SharedReads


@pytest.mark.anyio
async def test_a_read_is_shared_only_by_those_who_asked_before_it_began():
    reads, numbers, begun, finish = SharedReads(), count(), asyncio.Event(), asyncio.Event()

    async def read():
        number = next(numbers)
        begun.set()
        await finish.wait()
        return number

    def ask(*keys):
        return [asyncio.create_task(reads.get(key, read)) for key in keys]

    gone, *early = ask("room", "room", "room")
    await begun.wait()
    late = ask("room", "other room", "room")
    gone.cancel()
    await asyncio.sleep(0.01)
    finish.set()
    assert await asyncio.gather(*early, *late) == [0, 0, 1, 2, 1]
