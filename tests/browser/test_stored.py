"""What the page stored in a browser still opens. The server holds the first sample backup."""

import json
from pathlib import Path

from playwright.sync_api import expect

SAMPLES = Path(__file__).parents[1] / "compatibility"


def come_back(player, sample):
    stored = json.loads((SAMPLES / sample / "storage.json").read_bytes())
    player.go().sees(".games")
    for name, value in stored.items():
        player.store(name, value)
    player.client.headers["Authorization"] = f"Bearer {stored['key']}"
    return stored


def test_the_key_settings_and_choices_of_the_first_release(player):
    come_back(player, "browser-1")
    player.create("connect4", "easy")
    player.page.reload()
    player.sees("html[data-theme=dark][data-sound=false][data-speed=fast] .listed", "Against Pip")
    player.go("new/connect4").click("Start")
    player.sees(".game")
    game = player.snapshot()
    assert [each["name"] for each in game["players"]] == ["Zoë", "Gran"]
    assert game["view"]["options"].items() >= {"popout": True, "first": 1}.items()


def test_players_their_rooms_and_an_unsent_move(player):
    stored = come_back(player, "browser-2")
    backup = (SAMPLES / "backup-1" / "backup.json").read_bytes()
    player.client.post("/backup", content=backup).raise_for_status()
    with player.page.expect_response("**/moves?*"):
        player.page.reload()
    [unsent] = stored["outbox"]
    assert player.snapshot(unsent)["version"] == 4

    def token_for(shelf):
        room_id = stored[shelf][0]["id"]
        with player.page.expect_request(f"**/rooms/{room_id}?*") as asked:
            player.go(f"room/{room_id}")
        player.sees(".cover")
        player.forgive("401")
        return asked.value.headers["authorization"]

    player.sees(".who [aria-pressed=true]", "Zoë")
    assert token_for(f"rooms.{stored['player']}") == "Bearer a-player-token"
    player.go("new/connect4")
    expect(player.control("A guest")).to_be_checked()
    player.go().click("Mia")
    assert token_for("rooms") == "Bearer a-host-token"

    player.go().click("Players", "Erase Mia", "Erase")
    expect(player(".player-list li")).to_have_count(1)
    player.page.wait_for_function("() => !JSON.parse(localStorage['sinkdrop.rooms'] ?? null)")
