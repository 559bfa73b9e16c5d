import gc
import signal
from itertools import count
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from sinkdrop.referee.referee import Referee
from sinkdrop.storage.sql import SqlStore
from sinkdrop.terminal import wording
from sinkdrop.words import ENGLISH
from tests.matches.fakes import FakeClock, InlineJobs, LockableStore
from tests.postgres import Postgres
from tests.seeded import seeding_from

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A run started in the background ignores Ctrl-C, and so would the programs that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

SHARED_DATA = Path(__file__).parents[2] / "shared" / "data"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test is in a slow group by the fixtures that it uses, so none can be left unmarked."""
    for item in items:
        used = {*item.fixturenames, *(["postgres"] if "postgresql" in item.name else [])}
        for group in used & {"browser", "postgres"}:
            item.add_marker(group)
            item.add_marker("slow")


def pytest_collection_finish():
    """Left alone, Python would search all that has been imported for garbage, again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("the public reference data is not in ../shared/data")
    return SHARED_DATA


@pytest.fixture(autouse=True)
def _own_database(tmp_path, monkeypatch):
    """No test may touch the games of the person who runs it."""
    monkeypatch.setenv("SINKDROP_DB", f"sqlite:///{tmp_path / 'games.db'}")


@pytest.fixture(autouse=True)
def _same_chances(monkeypatch):
    monkeypatch.setattr(Random, "seed", seeding_from(count()))


@pytest.fixture(autouse=True)
def _in_english(tmp_path, monkeypatch):
    """Whatever the locale and the settings of that person, or of the test before."""
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(wording.reader, "asked", None)
    monkeypatch.setattr(wording.reader, "own", ENGLISH)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def store(request, tmp_path):
    """In memory, unless the test asks for others, as with `fakes.on_every_store`."""
    match getattr(request, "param", "memory"):
        case "sqlite":
            return SqlStore(str(tmp_path / "games.db"))
        case "postgresql":
            return SqlStore(request.getfixturevalue("postgres").new_database())
    return LockableStore()


@pytest.fixture
async def referee(store, clock):
    async with Referee(store, InlineJobs(), clock).on_duty() as on_duty:
        yield on_duty


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"
