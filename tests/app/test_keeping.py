"""Games and releases on the device, when things go wrong."""

import json

import pytest
from playwright.sync_api import Error

from tests.app.hosting import SUB_PATH
from tests.app.tablet import AppPlayer, Tab
from tests.browser.test_screens import faults_of
from tests.compatibility.test_app_store import household

STORED = """async (texts) => {
  const store = await (await import("./static/offline/indexeddb.js")).openStore();
  if (texts) await store.save(texts);
  return store.contents;
}"""

QUOTA = 80_000_000
# The bytes are random, or the browser would compress them.
FILLING = """async (size) => {
  const filler = new Uint8Array(size);
  for (let at = 0; at < size; at += 65536) crypto.getRandomValues(filler.subarray(at, at + 65536));
  await (await (await import("./static/offline/indexeddb.js")).openStore()).save({ filler });
}"""

AS_RELEASED = """async ([texts, entries]) => {
  Object.assign(localStorage, entries);
  const opening = indexedDB.open("sinkdrop", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("texts");
    for (const [key, text] of Object.entries(texts)) store.put(text, key);
    opening.result.createObjectStore("counts").put(40, "writes");
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}"""


def begin(tab):
    game = "/games/" + tab.api("POST", "/games", game="connect4", opponent="same-device")["id"]
    tab.api("POST", f"{game}/moves", move="4", version=0)
    return game


def test_a_first_visit_fetches_each_large_file_once_and_only_from_its_own_folder(visited):
    _, host, urls = visited
    assert all(url.startswith(host.url) for url in urls)
    assert all(path.startswith(SUB_PATH) for path in host.asked)
    large = [name for name, size in host.sent if size > 500_000]
    assert "python/numpy.zip" in large
    assert len(large) == len(set(large))
    assert sum(size for _, size in host.sent) < 15e6


def test_a_full_device_says_so_and_loses_nothing_and_then_a_new_tab_takes_over(device, host):
    tools, origin = device.new_cdp_session(device.new_page()), host.url.removesuffix(SUB_PATH)
    # Chromium asks for the quota again only once a write would pass the one that it remembers.
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": QUOTA})
    first = Tab(device, host.url)
    game = begin(first)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    with pytest.raises(Error, match="QuotaExceeded"):
        first.page.evaluate(FILLING, QUOTA)
    assert "is full" in first.api("POST", f"{game}/moves", move="5", version=1)["refused"]
    first.sees("This device is full")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    assert first.api("POST", f"{game}/moves", move="6", version=1)["view"]["moves"] == ["4", "6"]

    second = Tab(device, host.url)
    first.sees("open in another tab")
    assert second.api("GET", game)["view"]["moves"] == ["4", "6"]

    # A tab that has missed another's write cannot write over it.
    note = {'["settings","name"]': "text"}
    before = first.page.evaluate(STORED, note) | note
    second.send("POST", f"{game}/moves", move="7", version=2)
    second.sees("open in another tab")
    assert first.page.evaluate(STORED) == before


def test_a_household_of_version_1_plays_on_though_a_server_left_its_key(device, host):
    texts, expected = household("app-1")
    mia, zoe = players = [each["player"] for each in expected]
    # Storage format 2 had one key for the whole origin, so a server there could replace the app's.
    kept = {"key": "the-key-that-a-server-gave", "players": players, "player": zoe["id"]}
    entries = {f"sinkdrop.{name}": json.dumps(value) for name, value in kept.items()}
    with device.new_page() as page:
        page.goto(host.url + "notices.txt")
        page.evaluate(AS_RELEASED, [texts, entries])

    player = AppPlayer(Tab(device, host.url))
    player(".continue a").click()
    player.awaits_turn()
    player.cell("J10").click()
    player.awaits_turn(4)
    player.go("new/connect4").sees(".star.won")
    player.go().sees(".who [aria-pressed=true]", zoe["name"])
    player.click(mia["name"])
    player.sees(".continue", "3 moves")
    player.click("Players", "Erase Mia", "Erase")
    player.misses(".player-list li:has-text('Mia')")
    stored = player.page.evaluate(STORED)
    assert "Mia" not in f"{stored} {player.page.evaluate('Object.values(localStorage)')}"
    assert zoe["id"] in str(stored)
    assert not stored.keys() & texts.keys()
    assert player.page.evaluate("indexedDB.databases()") == [{"name": "sinkdrop", "version": 2}]
    assert player.page.evaluate("localStorage['sinkdrop.key']") == entries["sinkdrop.key"]


def test_a_store_that_cannot_be_opened_is_not_taken_for_a_new_install(device, host):
    worker = "static/offline/referee.js"
    refusing = b'indexedDB.open = () => { throw new DOMException("", "SecurityError") };\n'
    never_used = b"export const compilePython = Object, importPython = Object;"
    host.release(
        {
            worker: refusing + (host.folder / worker).read_bytes(),
            "static/offline/python.js": never_used,
        }
    )
    tab = Tab(device, host.url, "players")
    tab.sees("cannot open its games")
    assert tab("button:visible").all_inner_texts() == ["Try again"]


def test_an_update_takes_over_between_games_and_only_once_it_is_whole(device, host):
    tab = Tab(device, host.url)
    tab.go("game/" + begin(tab).rpartition("/")[2])
    page = (host.folder / "index.html").read_bytes().replace(b"<body", b"<body data-new")
    host.release({"index.html": page, "static/new.js": b"new"})

    host.withheld.add("static/new.js")
    assert tab.looks_for_update() == "redundant"
    host.withheld.clear()
    host.sent.clear()
    assert tab.looks_for_update() == "installed"
    assert {name for name, _ in host.sent} <= {
        "service-worker.js",
        "index.html",
        "static/new.js",
    }

    host.stop()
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
