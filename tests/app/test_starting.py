"""Starting from a snapshot of Python's memory, and without the engines until they are needed."""

from tests.app.tablet import Tab

# Gives the snapshot's layout, with any changes made to it first.
LAYOUT = """async (changes) => {
  const shelf = await caches.open((await caches.keys())[0]);
  const kept = await shelf.match("./?snapshot");
  const layout = { ...JSON.parse(kept.headers.get("layout")), ...changes };
  const headers = { layout: JSON.stringify(layout) };
  if (changes) await shelf.put("./?snapshot", new Response(await kept.blob(), { headers }));
  return layout;
}"""
# An older browser cannot compile the little module through which Python otherwise calls C.
AS_AN_OLDER_BROWSER = """async () => {
  const shelf = await caches.open((await caches.keys())[0]);
  const key = (await shelf.keys()).find(({ url }) => url.includes("pyodide.asm.js"));
  const code = await (await shelf.match(key)).text();
  const older = code.replace("function getPyEMTrampolinePtr(){", "$&return 0;");
  await shelf.put(key, new Response(older, { headers: { "Content-Type": "text/javascript" } }));
  return older !== code;
}"""


def plays(tab):
    game = tab.api("POST", "/games", game="connect4", opponent="same-device")["id"]
    return tab.api("POST", f"/games/{game}/moves", move="4", version=0)["view"]["moves"] == ["4"]


def starts_from_snapshot(tab, **changes):
    tab.page.evaluate(LAYOUT, {"marked": True, **changes})
    tab.page.reload()
    assert plays(tab)
    return "marked" in tab.page.evaluate(LAYOUT)


def test_a_snapshot_is_used_unless_it_is_damaged_or_of_another_release(device, host):
    tab = Tab(device, host.url)
    assert plays(tab)
    assert len(tab.page.workers) == 1
    assert tab.page.evaluate(AS_AN_OLDER_BROWSER)
    assert starts_from_snapshot(tab)
    assert not starts_from_snapshot(tab, header=[0] * 48)
    assert not starts_from_snapshot(tab, source="another")
