from collections import defaultdict
from contextlib import ExitStack
from itertools import chain

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.friends import FRAIL_LINE
from tests.browser.player import DESKTOP, PHONE, Player, launch
from tests.seeded import SEEDED
from tests.serving import Server


@pytest.fixture(scope="package")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("page") / "games.db"


@pytest.fixture(scope="package")
def server(database):
    with Server(f"sqlite:///{database}", program=SEEDED) as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    # Not for the whole session: Playwright's event loop would be in the way of other tests'.
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def present():
    """The players of this test. None may see a console error."""
    players = []
    yield players
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def first_visit(browser, server, present):
    """Makes players whose browsers have loaded nothing yet, and may be changed in any way."""
    with ExitStack() as leaving:

        def new_player(*size, **settings):
            present.append(Player(browser, server.url, *size, **settings))
            leaving.callback(present[-1].close)
            return present[-1]

        yield new_player


@pytest.fixture(scope="package")
def idle(browser):
    """Pages that earlier tests are done with, by their browser's settings."""
    players = defaultdict(list)
    yield players
    for player in chain(*players.values()):
        player.close()


@pytest.fixture
def arrive(request, browser, server, present, idle):
    """Makes players, each on a device that the server has never seen.

    Loading the page costs more than most tests do, so an earlier test's page is used again. A test
    that adds a script, a listener or a clock to the page, or is about loading, needs `first_visit`.
    """
    taken, failures = [], request.session.testsfailed

    def new_player(size=DESKTOP, *, scheme="standard", **settings):
        pool = idle[frozenset(settings.items())]
        if pool:
            player = pool.pop().start_afresh(size, scheme)
        else:
            player = Player(browser, server.url, size, scheme=scheme, **settings)
        taken.append((player, pool))
        present.append(player)
        return player

    yield new_player
    for player, pool in taken:
        if request.session.testsfailed > failures:
            player.close()
        else:
            pool.append(player.leave())


@pytest.fixture
def player(arrive):
    return arrive()


@pytest.fixture
def friend(arrive):
    return lambda: arrive(PHONE, has_touch=True, script=FRAIL_LINE)


@pytest.fixture
def phone(arrive):
    return arrive(PHONE, has_touch=True)
