import pytest

from sinkdrop.referee.referee import Referee
from sinkdrop.storage.store import SqlStore
from tests.matches.fakes import FakeClock, InlineJobs, LockableStore


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture(params=["memory", "sqlite", "postgresql"])
def store(request, tmp_path):
    if request.param == "memory":
        return LockableStore()
    if request.param == "sqlite":
        return SqlStore(str(tmp_path / "games.db"))
    return SqlStore(request.getfixturevalue("postgres").new_database())


@pytest.fixture
async def referee(store, clock):
    async with Referee(store, InlineJobs(), clock).on_duty() as on_duty:
        yield on_duty
