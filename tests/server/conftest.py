import pytest

from tests.seeded import SEEDED
from tests.server.clients import Api
from tests.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "games.db", program=SEEDED) as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture
def api(server):
    with Api(server.url) as client:
        yield client
