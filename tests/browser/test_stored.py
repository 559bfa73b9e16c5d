"""What the page stored in a browser still opens, and each path of an origin has its own."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.player import STORED

SAMPLES = Path(__file__).parents[1] / "compatibility"
SHARED = "sinkdrop."
"""What the names of formats 1 and 2 begin with."""


def sample(name):
    return json.loads((SAMPLES / name / "storage.json").read_bytes())


def come_back(player, stored, prefix=SHARED):
    """Leaves the browser with these entries alone, before the page has run."""
    player.page.goto(f"{player.url}/static/manifest.json")
    entries = {prefix + name: json.dumps(value) for name, value in stored.items()}
    player.page.evaluate("all => (localStorage.clear(), Object.assign(localStorage, all))", entries)
    player.client.headers["Authorization"] = f"Bearer {stored['key']}"


def restore_sample_backup(player, key):
    player.client.headers["Authorization"] = f"Bearer {key}"
    backup = (SAMPLES / "backup-1" / "backup.json").read_bytes()
    player.client.post("/backup", content=backup).raise_for_status()


def test_the_key_settings_and_choices_of_format_1(first_visit):
    player = first_visit()
    come_back(player, sample("browser-1"))
    player.create("connect4", "easy")
    player.go()
    player.sees("html[data-theme=dark][data-sound=false][data-speed=fast] .listed", "Against Pip")
    player.go("new/connect4").click("Start")
    player.sees(".game")
    game = player.snapshot()
    assert [each["name"] for each in game["players"]] == ["Zoë", "Gran"]
    assert game["view"]["options"].items() >= {"popout": True, "first": 1}.items()


def test_the_players_rooms_and_unsent_move_of_format_2(first_visit):
    player = first_visit()
    stored = sample("browser-2")
    # Another device makes the sample's rooms and game, so that only the stored tokens open them.
    room = player.api("POST", "/rooms", game="connect4", format="swiss")
    place = player.api("POST", f"/rooms/{room['id']}/join", invite=room["invite"], nickname="Ana")
    game = player.api("POST", "/games", game="connect4", opponent="easy")
    stored["rooms"][0] |= {"id": room["id"], "host": room["token"]}
    stored[f"rooms.{stored['player']}"][0] |= {"id": room["id"], "player": place["token"]}
    stored[f"seat.{game['id']}"] = game["token"]
    restore_sample_backup(player, stored["key"])
    listed = player.api("GET", "/games")["games"]
    [unsent] = [each["id"] for each in listed if each["game"] == "battleship" and not each["over"]]
    [move] = stored["outbox"].values()
    come_back(player, stored | {"outbox": {unsent: move | {"id": unsent}}})
    with player.page.expect_response("**/moves?*"):
        player.go()
    assert player.snapshot(unsent)["version"] == 4

    player.sees("html[data-theme=dark] .who [aria-pressed=true]", "Zoë")
    player.go(f"room/{room['id']}").sees(".you", "Ana")
    player.go(f"game/{game['id']}").sees(".game[data-yours]")
    player.go("new/connect4")
    expect(player.control("A guest")).to_be_checked()
    player.go().click("Mia")
    player.go(f"room/{room['id']}").sees(".room .code", room["invite"])

    player.go().click("Players", "Erase Mia", "Erase")
    expect(player(".player-list li")).to_have_count(1)
    assert "Mia" not in player.page.evaluate("Object.values(localStorage).join()")
    player.forgive("401")


def test_each_players_own_choices_of_format_3(first_visit):
    player = first_visit()
    stored = sample("browser-3")
    restore_sample_backup(player, stored["key"])
    come_back(player, stored, STORED)
    player.go("new/connect4").sees(".house", "1 changed")
    expect(player.control("Them")).to_be_checked()
    player.go().sees("html[data-theme=dark] .who [aria-pressed=true]", "Zoë")
    player.click("Mia")
    player.go("new/connect4")
    expect(player.control("Me")).to_be_checked()


def test_two_paths_of_one_origin_both_open_what_was_shared_and_then_keep_their_own(first_visit):
    player = first_visit()

    def forward(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace("/other/", "/")))

    come_back(player, sample("browser-1") | {"key": "a-key-that-two-paths-shared"})
    player.create("connect4", "easy")
    player.page.route("**/other/**", forward)
    player.go().sees("html[data-theme=dark] .listed")
    player.click("Settings", "Light")
    player.store("key", "a-key-that-only-the-root-holds")
    player.page.goto(f"{player.url}/other/")
    player.sees("html[data-theme] .listed", "Against Pip")
    keys = "Object.keys(localStorage).filter(name => name.endsWith('key')).sort()"
    assert player.page.evaluate(f"{keys}.map(name => JSON.parse(localStorage[name]))") == [
        "a-key-that-only-the-root-holds",
        "a-key-that-two-paths-shared",
        "a-key-that-two-paths-shared",
    ]
    player.page.goto("about:blank")  # or it would go on asking for a path that is not served
    player.page.unroute_all(behavior="ignoreErrors")
