import pytest

from sinkdrop import api, threaded_referee
from sinkdrop.games.battleship.grid import parse_ships
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.storage.memory import MemoryStore
from sinkdrop.terminal import client, feed
from sinkdrop.terminal.plain import menu
from sinkdrop.terminal.screens import base, home, match
from tests.matches.fakes import FakeClock
from tests.playing import SHIPS
from tests.seeded import SEEDED
from tests.serving import Server
from tests.terminal.network import Network


@pytest.fixture(autouse=True)
def _in_colour(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(feed, "PAUSES", (0.1,))
    monkeypatch.setattr(client, "ROOM_SECONDS", 0.2)
    for module in (home, menu):
        monkeypatch.setattr(module, "LISTING_SECONDS", 0.1)
    monkeypatch.setattr(base, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(match, "HANDOVER_SECONDS", 0.01)


@pytest.fixture(autouse=True)
def tables(request, monkeypatch):
    """The games on this computer. They stay in memory, unless the test asks for `on_disk`."""
    kept = MemoryStore()

    def open_store(database):
        store = MemoryStore()
        store.tables = kept.tables
        return store

    if "on_disk" not in request.fixturenames:
        monkeypatch.setattr(threaded_referee, "SqlStore", open_store)
    return kept.tables


@pytest.fixture
def on_disk():
    return


@pytest.fixture
def clock(monkeypatch):
    fake = FakeClock()
    monkeypatch.setattr(threaded_referee, "SystemClock", lambda: fake)
    return fake


@pytest.fixture
def network(monkeypatch):
    """What lies between the terminal and its referee."""
    between = Network()
    monkeypatch.setattr(api, "Local", between.to)
    return between


@pytest.fixture
def known_fleets(monkeypatch):
    """Every shuffle gives tests.playing.SHIPS, so that a test knows where to fire."""
    monkeypatch.setattr(Battleship, "random_fleet", lambda rules, rng: tuple(parse_ships(SHIPS)))


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "games.db", program=SEEDED) as running:
        yield running
