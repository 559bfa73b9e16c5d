"""Games and releases on the device, when things go wrong."""

import json
from pathlib import Path
from secrets import token_hex

import pytest
from playwright.sync_api import Error

from sinkdrop.app.builder import site
from tests.app.hosting import SUB_PATH
from tests.app.tablet import AppPlayer, Tab
from tests.browser.test_screens import faults_of

STORED = """async (texts) => {
  const shelf = await (await import("./static/offline/shelf.js")).openShelf();
  for (const [key, text] of Object.entries(texts)) await shelf.save(key, text);
  return shelf.contents;
}"""


@pytest.fixture
def plain_host(host):
    """Its release starts no engines, which would double the time of a test that needs none."""
    release(host, {"static/offline/engines-worker.js": b""})
    return host


def begin(tab):
    game = "/games/" + tab.api("POST", "/games", game="connect4", opponent="same-device")["id"]
    tab.api("POST", f"{game}/moves", move="4", version=0)
    return game


def test_a_first_visit_fetches_each_large_file_once_and_only_from_its_own_folder(device, host):
    asked = []
    device.on("request", lambda request: asked.append(request.url))
    tab = Tab(device, host.url)
    analysis = tab.api("GET", "/analysis?pos=4455")  # Its hint needs NumPy and the engines.
    assert analysis["position"] == "4455"
    assert analysis["hint"]["move"] in ("3", "6")
    assert all(url.startswith(host.url) for url in asked)
    assert all(path.startswith(SUB_PATH) for path in host.asked)
    large = [name for name, size in host.sent if size > 500_000]
    assert "python/numpy.zip" in large
    assert len(large) == len(set(large))
    assert sum(size for _, size in host.sent) < 15e6


def test_a_full_device_says_so_and_loses_nothing_and_then_a_new_tab_takes_over(device, plain_host):
    first = Tab(device, plain_host.url)
    tools, origin = device.new_cdp_session(first.page), plain_host.url.removesuffix(SUB_PATH)
    first.is_kept()
    # Chromium asks for the quota again only once a write would pass the one that it remembers.
    used = first.page.evaluate("navigator.storage.estimate()")["usage"]
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": used + 200_000})
    game = begin(first)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    with pytest.raises(Error, match="QuotaExceeded"):
        first.page.evaluate(STORED, {"filler": token_hex(500_000)})
    assert "is full" in first.api("POST", f"{game}/moves", move="5", version=1)["refused"]
    first.sees("This device is full")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    assert first.api("POST", f"{game}/moves", move="6", version=1)["view"]["moves"] == ["4", "6"]

    second = Tab(device, plain_host.url)
    first.sees("open in another tab")
    assert second.api("GET", game)["view"]["moves"] == ["4", "6"]

    # A tab that has missed another's write cannot write over it.
    note = {'["note", "someone", "name"]': "text"}
    before = first.page.evaluate(STORED, note) | note
    second.send("POST", f"{game}/moves", move="7", version=2)
    second.sees("open in another tab")
    assert first.page.evaluate(STORED, {}) == before


def test_stored_games_of_the_first_format_open_beside_a_damaged_one(device, plain_host):
    sample = json.loads((Path(__file__).parents[1] / "compatibility/app-1/shelf.json").read_bytes())
    tab = Tab(device, plain_host.url)
    tab.is_kept()
    tab.page.evaluate(STORED, sample | {'["game", "torn"]': '{"id": "to'})
    tab.page.reload()
    [game] = tab.api("GET", "/games")["games"]
    assert tab.api("GET", f"/games/{game['id']}")["view"]["moves"] == ["4"]


def test_a_refused_store_says_so(device, plain_host):
    worker = plain_host.folder / "static" / "offline" / "shelf.js"
    refusing = b'indexedDB.open = () => { throw new DOMException("", "SecurityError") };\n'
    release(plain_host, {"static/offline/shelf.js": refusing + worker.read_bytes()})
    refusal = Tab(device, plain_host.url).api("POST", "/games", game="connect4", opponent="easy")
    assert "refuses to save" in refusal["refused"]


def release(host, changes):
    paths = [path for path in host.folder.rglob("*") if path.is_file()]
    files = {path.relative_to(host.folder).as_posix(): path.read_bytes() for path in paths}
    del files[site.SERVICE_WORKER]
    site.write(host.folder, files | changes)


def looks_for_update(tab):
    """The state that the new release's service worker ends in."""
    return tab.page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((changed) => installing.addEventListener("statechange", changed));
      return installing.state;
    }""")


def test_an_update_takes_over_between_games_and_only_once_it_is_whole(device, plain_host):
    tab = Tab(device, plain_host.url)
    tab.go("game/" + begin(tab).rpartition("/")[2])
    page = (plain_host.folder / "index.html").read_bytes().replace(b"<body", b"<body data-new")
    release(plain_host, {"index.html": page, "static/new.js": b"new"})

    plain_host.withheld.add("static/new.js")
    assert looks_for_update(tab) == "redundant"
    plain_host.withheld.clear()
    plain_host.sent.clear()
    assert looks_for_update(tab) == "installed"
    assert {name for name, _ in plain_host.sent} <= {
        "service-worker.js",
        "index.html",
        "static/new.js",
    }

    plain_host.stop()
    tab.page.reload()
    tab.sees_game()
    assert not tab("body[data-new]").count()
    tab.go()
    tab("body[data-new]").wait_for()
    assert len(tab.api("GET", "/games")["games"]) == 1


def test_a_browser_that_is_too_old_is_told_so(device, host):
    device.add_init_script("WebAssembly.validate = () => false")
    tab = Tab(device, host.url)
    tab.sees("too old")
    assert list(faults_of(AppPlayer(tab))) == []


def test_a_first_visit_that_is_slow_says_so_and_if_cut_off_can_be_tried_again(device, host):
    host.withheld.add("python/pyodide.asm.wasm")
    host.flowing.clear()
    tab = Tab(device, host.url)
    tab.sees("Downloading the games")
    host.flowing.set()
    tab.sees("could not start")
    assert tab(".stopped").count() == 1
    host.withheld.clear()
    tab.page.get_by_role("button", name="Try again").click()
    tab.sees("ready to play with no network")
