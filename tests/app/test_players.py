import time

from tests.app.tablet import AppPlayer, Tab
from tests.browser.looks import barriers, misfits
from tests.browser.player import NARROW


def test_players_and_their_ladder_outlast_a_reload(offline):
    offline.go("players")
    offline.page.get_by_role("button", name="Add a player").click()
    offline.page.get_by_label("Name").fill("Ann")
    offline.page.keyboard.press("Enter")
    offline(".who [aria-pressed=true]").wait_for()
    offline.page.reload()
    offline.go("new/connect4")
    offline.sees("or pick anyone")
    offline.go("players")
    with offline.page.expect_download() as saving:
        offline.page.get_by_role("button", name="Save a backup").click()
    assert "Ann" in saving.value.path().read_text()
    offline.page.get_by_role("button", name="Erase Ann").click()
    offline.page.get_by_role("button", name="Erase", exact=True).click()
    offline.sees("Each player has their own games")


IPHONE = """
  Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
  navigator.standalone = location.search === "?home-screen";
  navigator.storage.persist = async () => !(localStorage.asked = +(localStorage.asked ?? 0) + 1);
"""


def test_an_iphone_is_told_that_the_home_screen_starts_empty_and_a_backup_carries_the_games(
    device, plain_host
):
    device.add_init_script(IPHONE)
    safari = AppPlayer(Tab(device, plain_host.url))
    safari.resize(NARROW)
    safari.create("connect4", "same-device", "4")
    safari.sees("#notice", "Want Sinkdrop on your home screen?")
    assert [*misfits(safari), *barriers(safari)] == []
    safari("#notice").get_by_text("Yes").click()
    safari.sees(".dialog", "It starts with no games")
    with safari.page.expect_download() as saving:
        safari.click("Save a backup")

    with device.browser.new_context(reduced_motion="reduce") as apart:
        apart.add_init_script(IPHONE)
        icon = AppPlayer(Tab(apart, plain_host.url + "?home-screen"))
        icon.tab.sees("Did you play in Safari before?")
        icon("#notice").get_by_text("Yes").click()
        icon("input[type=file]").set_input_files(saving.value.path())
        icon.sees(".listed", "1 move")


def test_a_key_that_a_server_left_hides_no_game_and_a_refused_persist_is_asked_again(
    device, plain_host
):
    device.add_init_script(IPHONE)
    player = AppPlayer(Tab(device, plain_host.url))
    player.create("connect4", "same-device", "4")
    assert player.page.evaluate("localStorage.asked") == "1"
    # As a server on this origin left things, while both used storage format 2.
    player.page.evaluate("""() => {
      for (const name of Object.keys(localStorage))
        if (/ (key|format|players?)$/.test(name)) delete localStorage[name];
      localStorage["sinkdrop.key"] = '"the-key-that-a-server-gave"';
    }""")
    player.page.clock.set_system_time(time.time() + 24 * 3600)
    player.page.reload()
    player(".continue a").wait_for()
    assert player.page.evaluate("localStorage.asked") == "2"
    assert player.page.evaluate("localStorage['sinkdrop.key']") == '"the-key-that-a-server-gave"'
