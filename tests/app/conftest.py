import shutil

import pytest
from click.testing import CliRunner
from playwright.sync_api import sync_playwright

from sinkdrop.cli import main
from tests.app.hosting import StaticHost
from tests.app.tablet import Tab, new_device
from tests.browser.player import launch

SERVER = "https://games.example.org/?from=app&to=server"


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("app") / "site"
    result = CliRunner().invoke(main, ["app", str(folder), "--server", SERVER])
    assert result.exit_code == 0, result.output
    return folder


@pytest.fixture(scope="package")
def browser():
    # Not for the whole session: Playwright's event loop would be in the way of other tests'.
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def host(built, tmp_path):
    with StaticHost(shutil.copytree(built, tmp_path / "site")) as running:
        yield running


@pytest.fixture
def device(browser):
    with new_device(browser) as context:
        yield context


@pytest.fixture(scope="package")
def visited(browser, built):
    """One visit, whose host has since been stopped. No test may cause an error in its tab."""
    with new_device(browser) as context:
        errors, urls = [], []
        context.on("weberror", lambda event: errors.append(str(event.error)))
        context.on("console", lambda said: said.type == "error" and errors.append(said.text))
        context.on("request", note := lambda request: urls.append(request.url))
        with StaticHost(built) as running:
            tab = Tab(context, running.url)
            tab.sees("ready to play with no network")
            tab.api("GET", "/analysis?pos=4455")  # Its hint needs NumPy and the engines.
        context.remove_listener("request", note)
        yield tab, running, urls
        assert errors == []


@pytest.fixture(scope="package")
def offline(visited):
    """The app, opened again with no network."""
    tab, *_ = visited
    tab.page.reload()
    return tab
