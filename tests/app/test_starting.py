"""Starting from a snapshot of Python's memory, and without the engines until they are needed."""

from io import BytesIO
from zipfile import ZipFile

from tests.app.tablet import Tab

# Gives the snapshot's layout, with these changes made to it first.
LAYOUT = """async (changes) => {
  const key = new URL("static/offline/snapshot", location).href;
  const shelf = await caches.open(key);
  const kept = await shelf.match(key);
  const layout = { ...JSON.parse(kept.headers.get("layout")), ...changes };
  const headers = { layout: JSON.stringify(layout) };
  if (changes) await shelf.put(key, new Response(await kept.blob(), { headers }));
  return layout;
}"""
# Safari before 18.2 cannot compile the little module through which Python calls C.
AS_AN_OLDER_SAFARI = b"return 0;"


def update(tab, host, changes):
    host.release(changes)
    tab.looks_for_update()
    with tab.page.expect_navigation():
        tab.page.evaluate("navigator.serviceWorker.controller.postMessage('')")


def plays(tab):
    game = tab.api("POST", "/games", game="connect4", opponent="same-device")["id"]
    return tab.api("POST", f"/games/{game}/moves", move="4", version=0)["view"]["moves"] == ["4"]


def test_a_snapshot_is_used_until_it_is_damaged_or_the_game_changes(device, host):
    tab = Tab(device, host.url)
    assert plays(tab)
    assert len(tab.page.workers) == 1

    tab.page.evaluate(LAYOUT, {"marked": True})
    script = "python/pyodide.asm.js"
    making = b"function getPyEMTrampolinePtr(){"
    code = (host.folder / script).read_bytes()
    assert making in code
    update(tab, host, {script: code.replace(making, making + AS_AN_OLDER_SAFARI)})
    assert plays(tab)
    assert "marked" in tab.page.evaluate(LAYOUT)

    source = tab.page.evaluate(LAYOUT, {"header": [0] * 48})["source"]
    tab.page.reload()
    assert plays(tab)
    assert "marked" not in tab.page.evaluate(LAYOUT)

    game = BytesIO((host.folder / "python" / "game.zip").read_bytes())
    with ZipFile(game, "a") as archive:
        archive.writestr("news.txt", "")
    update(tab, host, {"python/game.zip": game.getvalue()})
    assert plays(tab)
    assert tab.page.evaluate(LAYOUT)["source"] != source
