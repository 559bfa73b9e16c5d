"""The page's own tests and whole games, over the app's transport and with its host stopped."""

import pytest

from sinkdrop.games import GAMES
from sinkdrop.games.battleship.seas import SEAS
from tests.app.conftest import SERVER
from tests.app.tablet import AppPlayer
from tests.browser import test_connect4
from tests.browser.looks import barriers
from tests.browser.test_whole_games import turns

SHORT_DEAL = {"deal": [*["plain"] * 5, "paint", "knock", "lock", "anvil", "bomb"]}

LEAVING = """async (request) => {
  const { transport } = await import("./static/core/transport.js");
  let settled = 0;
  for (let count = 0; count < 50; count++) transport.request(request).finally(() => settled++);
  location.hash = "#/history";
  await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  await transport.request(request);
  return settled;
}"""


@pytest.fixture
def player(offline):
    offline.go()
    return AppPlayer(offline)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_against_master_is_played_out_and_reviewed(player, game):
    """Power Attacks is played to the last ship, so Classic Battleship need not be."""
    options = {"power-chips": SHORT_DEAL, "power-attacks": SEAS["quick"].options}
    player.start(game, "master", options=options.get(game, {}))
    for turn, view in enumerate(turns(player)):
        plain = [move for move in view["legal_moves"] if len(move) <= 3]
        if game == "battleship" and turn > 3:
            player.submit(player.game_id, "resign")
        elif view.get("phase") == "placing":
            if "commanders" in view["traits"]:
                player("[data-commander=bomber]").click()
            player.click("Ready")
        elif view["family"] == "battleship":
            player.cell(plain[0]).click()
        else:
            player.submit(player.game_id, view["legal_moves"][0])
    snapshot = player.snapshot()
    # In the power games a lucky fleet or a short deal can beat even `master`.
    assert snapshot["view"]["outcome"]["winner"] == 1 or game.startswith("power")
    player.sees(".status", snapshot["status"])
    player.go(f"grades/{snapshot['id']}")
    player(".chart").wait_for()


@pytest.mark.parametrize(
    "test",
    [
        test
        for name, test in vars(test_connect4).items()
        if name.startswith("test_")
        and test.__code__.co_varnames[: test.__code__.co_argcount] == ("player",)
    ],
)
def test_as_when_served(player, test):
    test(player)


def test_playing_online_leads_to_the_server(player):
    player.click("Play online")
    player.sees(".dialog", "needs a computer that runs Sinkdrop")
    assert player.control("Go to the server").get_attribute("href") == SERVER
    assert barriers(player) == []
    player.click("Close")


def test_settings_say_that_the_app_is_kept_and_lead_to_the_backup(player):
    player.click("Settings")
    player.sees(".about", "ready to play with no network")
    assert barriers(player) == []
    player.click("Backup", "Save a backup")


def test_a_job_that_never_ends_is_stopped_and_the_next_one_runs(offline):
    drawing = "import random; result = random.random()"
    first = offline.python(drawing)
    offline.interrupts("while True: pass")
    assert offline.python(drawing) != first  # though both workers began from one snapshot


def test_leaving_a_screen_gives_up_its_thinking(offline):
    offline.go()
    assert offline.page.evaluate(LEAVING, {"method": "GET", "path": "/analysis?pos=4453"}) < 50
