import time

import sinkdrop
from tests.app.tablet import AppPlayer, Tab, new_device
from tests.browser.looks import barriers, misfits
from tests.browser.player import NARROW
from tests.browser.test_players import add


def test_a_player_and_their_puzzle_outlast_a_reload_and_come_back_from_a_backup(offline):
    player, puzzle = AppPlayer(offline), sinkdrop.puzzles("connect4")[0]
    add(player, "Ann", "Frog")
    player.sees(".who [aria-pressed=true]", "Ann")
    player.go(f"puzzle/connect4?id={puzzle.id}").sees(".status", puzzle.task)
    player.keys(";")
    player.sees(".dialog", "Diagonals")  # the board in words
    player.keys("Escape", puzzle.solution[0])
    player.sees(".status", "Well done!")
    player.go("puzzles").page.reload()
    offline.sees("1 solved")

    # Each time the screen is left in the same instant, before the referee can have answered.
    player.go("players").sees(".player-list")
    with player.page.expect_download() as saving:
        player.control("Save a backup").evaluate("el => (el.click(), location.hash = '#/')")
    player.sees("#notice", "Saved")
    player.click("Players", "Erase Ann", "Erase")
    offline.sees("Each player has their own games")
    player.page.evaluate("addEventListener('change', () => (location.hash = '#/'), {once: true})")
    player("input[type=file]").set_input_files(saving.value.path())
    player.sees(".who [aria-pressed=true]", "Ann")
    player("#notice button").click()
    player.go("puzzles").sees(".puzzles", "1 solved")
    player.go("players").click("Erase Ann", "Erase")
    offline.sees("Each player has their own games")


IPHONE = """
  Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
  navigator.standalone = location.search === "?home-screen";
  navigator.storage.persist = async () => !(localStorage.asked = +(localStorage.asked ?? 0) + 1);
"""


def test_an_iphone_is_told_that_the_home_screen_starts_empty_and_a_backup_carries_the_games(
    device, host
):
    device.add_init_script(IPHONE)
    safari = AppPlayer(Tab(device, host.url))
    safari.resize(NARROW)
    safari.create("connect4", "same-device", "4")
    safari.sees("#notice", "Want Sinkdrop on your home screen?")
    assert [*misfits(safari), *barriers(safari)] == []
    safari("#notice").get_by_text("Yes").click()
    safari.sees(".dialog", "It starts with no games")
    with safari.page.expect_download() as saving:
        safari.click("Save a backup")

    with new_device(device.browser) as apart:
        apart.add_init_script(IPHONE)
        icon = AppPlayer(Tab(apart, host.url + "?home-screen"))
        icon.tab.sees("Did you play in Safari before?")
        icon("#notice").get_by_text("Yes").click()
        icon("input[type=file]").set_input_files(saving.value.path())
        icon.sees(".listed", "1 move")


def test_a_refused_persist_is_asked_again_the_next_day(device, host):
    host.release({"static/offline/referee.js": b""})  # Python plays no part in this
    device.add_init_script(IPHONE)
    tab = Tab(device, host.url)
    for days, times in [(0, "1"), (1, "2")]:
        tab.page.clock.set_system_time(time.time() + days * 24 * 3600)
        tab.page.reload()
        tab(".games").wait_for()
        assert tab.page.evaluate("localStorage.asked") == times
