import pytest

from sinkdrop import api, native
from sinkdrop.games.battleship.grid import parse_ships
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.matches.memory import MemoryStore
from sinkdrop.terminal import feed, room
from sinkdrop.terminal.plain import menu
from sinkdrop.terminal.screens import base, home
from tests.matches.fakes import FakeClock
from tests.playing import SHIPS
from tests.serving import Server
from tests.terminal.network import Network


@pytest.fixture(autouse=True)
def _in_colour(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(feed, "PAUSES", (0.1,))
    monkeypatch.setattr(room, "ASK_SECONDS", 0.2)
    for module in (home, menu):
        monkeypatch.setattr(module, "LISTING_SECONDS", 0.1)
    monkeypatch.setattr(base, "PAUSE_SECONDS", 0)


@pytest.fixture(autouse=True)
def rows(request, monkeypatch):
    """The games on this computer. They stay in memory, unless the test asks for `on_disk`."""
    kept = MemoryStore()

    def open_store(database):
        store = MemoryStore()
        store.rows, store.notes = kept.rows, kept.notes
        return store

    if "on_disk" not in request.fixturenames:
        monkeypatch.setattr(native, "SqlStore", open_store)
    return kept.rows


@pytest.fixture
def on_disk():
    return


@pytest.fixture
def clock(monkeypatch):
    fake = FakeClock()
    monkeypatch.setattr(native, "SystemClock", lambda: fake)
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
    with Server(f"sqlite:///{tmp_path_factory.mktemp('server') / 'games.db'}") as running:
        yield running
