import asyncio
import sqlite3
import time
from contextlib import closing

import pytest

from sinkdrop.contract.errors import Unavailable
from sinkdrop.storage import drivers
from sinkdrop.threaded_referee import open_referee
from tests.matches.seating import alone

TIMEOUT = 0.5


@pytest.mark.anyio
@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
async def test_a_locked_file_tells_everyone_after_one_wait(tmp_path, monkeypatch, lock):
    monkeypatch.setattr(drivers, "TIMEOUT_SECONDS", TIMEOUT)
    async with open_referee(str(tmp_path / "games.db")).on_duty() as referee:
        seats = [await alone(referee) for _ in range(15)]
        with closing(sqlite3.connect(tmp_path / "games.db", timeout=30)) as other:
            other.execute(f"BEGIN {lock}")
            began = time.monotonic()
            requests = [seat.move("4", 0) for seat in seats] + [alone(referee) for _ in seats]
            told = await asyncio.gather(*requests, return_exceptions=True)
            # One after another, they would take sixteen timeouts or more.
            assert time.monotonic() - began < 6 * TIMEOUT
            assert all(isinstance(each, Unavailable) and "locked" in str(each) for each in told)
            await asyncio.sleep(1.1)
            asyncio.get_running_loop().call_later(TIMEOUT / 5, other.rollback)
            assert (await seats[0].move("4", 0))["version"] == 1  # a short lock is waited out
