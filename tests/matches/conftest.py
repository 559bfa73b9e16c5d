import pytest

from sinkdrop.matches.referee import Referee
from tests.matches.tables import Clock


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def referee(database, clock):
    async with Referee(database, now=clock).on_duty() as on_duty:
        yield on_duty
