"""Two players pass one device, and neither may learn the other's secrets."""

from playwright.sync_api import expect

from tests.playing import FLEET, SHIPS

NAMES = {"nickname": "Ada", "guest_nickname": "Bo"}


def uncover(player, name):
    player.sees(".cover", f"Pass to {name}")
    player.misses(".ocean, .ship, [role=gridcell], #screen [href^='#hull']")
    assert "Carrier" not in player("body").text_content()
    player.click("I'm ready")
    player.misses(".cover")
    player.sees(".status", name)


def test_the_cover_holds_no_fleet_and_the_own_one_shows_only_on_request(player):
    player.start("battleship", "same-device", **NAMES)
    for name in ("Ada", "Bo"):
        uncover(player, name)
        player.keys("Enter", "Enter", "/")
    player.awaits_turn(1)
    player.keys("/")
    player.sees(".own[data-front]")
    player.misses(".ship, [role=gridcell][aria-label*=Carrier]")
    player.keys("Enter")
    player.sees(".dialog", "Look away, Bo")
    player.misses(".ship")
    player.click("Show it")
    expect(player(".own .ship")).to_have_count(5)
    # Read in the same instant as the press, before any answer can have come.
    fire = "cell => (cell.click(), document.querySelectorAll('.ship').length)"
    assert player.cell("A1").evaluate(fire) == 0
    player.awaits_turn(2)
    player.sees(".own .last")
    player.misses(".ship")


def test_presses_that_run_on_do_not_fire_the_others_shot_and_damage_stays_covered(first_visit):
    player = first_visit()
    player.page.clock.install()
    player.start("battleship", "same-device", FLEET, FLEET, **NAMES)
    player.awaits_turn()
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 2"))
    player.keys("c", "2", "Enter")
    player.sees(".status", "Bo")
    for _ in range(3):
        player.page.clock.run_for(400)
        player.keys("Enter")
    player.sees(".game[data-yours] .own .last")
    for _ in range(3):
        player.keys("Enter")
        player.page.clock.run_for(400)
    player.sees(".tip", "Just a moment. Bo's turn.")
    player.page.clock.resume()
    assert player.awaits_turn() == 3
    player.misses(".damaged")
    player.click("Report")
    player.sees(".sheet", "afloat")
    player.misses(".damaged")
    player.click("Show my damage")
    player.sees(".sheet .model.damaged")
    player.submit(player.game_id, "J10")
    player.sees(".status", "Ada")
    player.misses(".dialog")


def test_neither_a_hint_nor_a_mine_gives_the_own_ocean_away(player):
    fleet, rates = f"fleet minelayer {SHIPS}", {"rates": {"minelayer": 100}}
    player.start("power-attacks", "same-device", fleet, fleet, options=rates, **NAMES)
    uncover(player, "Ada")
    player.click("Hint", "Hint", "Where?", "Show me")
    player.sees(".foe .mark-move")
    player.misses(".own .mark")
    player.click("Mine")
    player.sees(".dialog", "Look away, Bo")
    player.misses(".ship")
    player.click("Show it")
    expect(player(".own .ship")).to_have_count(5)
    player.cell("J9", "own").click()
    player.shows(3)
    assert player.moves()[2] == "power J9"
    player.misses(".ship, [href='#mine'], [data-aim=J9]")
    player.sees(".narration", "Ada")
    assert "J9" not in player("body").text_content()
