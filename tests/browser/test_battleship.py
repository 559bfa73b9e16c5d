import json

import pytest
from playwright.sync_api import expect

from sinkdrop.games.battleship.commanders import COMMANDERS
from tests.browser.player import PHONE, hidden_fleet
from tests.playing import FLEET, SHIPS

APART = ["A1-A5", "C1-C4", "E1-E3", "G1-G3", "I1-I2"]


def placing(player, **options):
    game_id = player.create("battleship", options=options)
    name, draft = f"sinkdrop.draft.{game_id}.0", json.dumps({"ships": APART})
    player.go().page.evaluate("pair => localStorage.setItem(...pair)", [name, draft])
    player.go(f"game/{game_id}").sees(".placing")
    return lambda square: player.cell(square, "placing")


def placed(player):
    player.click("Ready")
    player.sees(".battle")
    return next(move for move in player.snapshot()["view"]["moves"] if " " in move).split()[1:]


def test_ships_are_dragged_and_turned_and_a_reload_keeps_them(player):
    cell = placing(player)
    cell("A3").drag_to(cell("B10"))
    cell("I1").click()
    player.page.reload()
    assert placed(player) == ["B6-B10", *APART[1:4], "I1-J1"]


def test_a_finger_moves_a_ship_with_two_taps(arrive):
    player = arrive(PHONE, has_touch=True)
    cell = placing(player)
    cell("I1").tap()
    cell("C9").tap()
    assert placed(player) == [*APART[:4], "C9-D9"]


def test_a_bad_position_says_why_and_is_not_played(player):
    cell = placing(player, touching=False)
    cell("C1").drag_to(cell("B1"))
    player.sees(".guide", "The Carrier and the Battleship touch")
    expect(player(".ship.faulty")).to_have_count(2)
    player.click("Ready")
    player.sees("#toast", "touch")
    assert not player.snapshot()["view"]["oceans"][0]["placed"]
    player.forgive("422")


def test_select_then_shuffle_then_click_leaves_five_ships(player):
    cell = placing(player)
    cell("A1").click()
    player.click("Shuffle")
    player.sees("#announcer", "Shuffled")
    player('#placing [role=gridcell]:not([aria-label*=","])').first.click()
    expect(player(".ship")).to_have_count(5)
    assert len(placed(player)) == 5


def test_a_double_click_fires_once_and_a_second_shot_there_is_refused(player):
    player.start("battleship", "easy", FLEET)
    player.awaits_turn()
    player.cell("E5").dblclick(delay=150)
    assert player.awaits_turn(2) == 4
    player.sees("#announcer", "You fired at E5")
    player.cell("E5").click()
    player.sees("#toast", "E5")
    assert player.snapshot()["version"] == 4
    player.forgive("422")


def test_one_tap_only_aims(arrive):
    player = arrive(PHONE, has_touch=True)
    player.start("battleship", "easy", FLEET)
    player.awaits_turn()
    for square in ("B2", "C3", "C3"):
        player.cell(square).tap()
    player.awaits_turn(2)
    assert player.snapshot()["view"]["moves"][2::2] == ["C3"]


def test_the_cover_holds_no_fleet_and_the_own_one_shows_only_on_request(player):
    def covered(name):
        player.sees(".cover", f"Pass to {name}")
        player.misses(".ocean, .ship, [role=gridcell], #screen [href^='#hull']")
        assert "Carrier" not in player("body").text_content()
        player.click("I'm ready")

    player.start("battleship", "same-device", nickname="Ada", guest_nickname="Bo")
    for name in ("Ada", "Bo"):
        covered(name)
        player.sees(".placing")
        player.keys("Enter", "Enter", "/")
    covered("Ada")
    player.sees(".battle")
    player.misses(".ship, [role=gridcell][aria-label*=Carrier]")
    player.click("My fleet")
    expect(player(".own .ship")).to_have_count(5)
    player.cell("A1").click()
    player.sees(".cover")
    player.page.reload()
    covered("Bo")
    player.sees(".own .last")
    player.misses(".ship")


def test_the_russian_preset_marks_the_water_beside_a_wreck(player, database):
    player.go("new/battleship")
    player("summary").click()
    player.click("Russian", "Start", "Ready")
    player.sees(".battle")
    version = player.awaits_turn()
    player.cell(hidden_fleet(database, player.game_id)[-1]).click()
    assert player.awaits_turn(version) == version + 1
    clear = player.snapshot()["view"]["oceans"][1]["clear"]
    assert player(".foe .clear").count() == len(clear) >= 3
    player.sees(".foe .ship.sunk")


def test_a_salvo_waits_for_its_answers(player):
    player.start("battleship", "easy", FLEET, options={"shots": "salvo"})
    player.awaits_turn()
    player.cell("A1").click()
    player.sees(".status", "4 shots")
    player.sees(".foe .aimed")


def test_the_report_has_four_pages(player, database):
    game_id = player.create("battleship", "easy", FLEET)
    player.go(f"game/{game_id}").awaits_turn()
    player.submit(game_id, *hidden_fleet(database, game_id)[-2:])
    player.shows(6)
    player.click("Report")
    pages = {"Fleets": "Destroyer sunk", "Shooting": "100%", "Log": "sank the", "Chart": "2 turns"}
    for page, text in pages.items():
        player.click(page)
        player.sees(".sheet", text)


def test_a_torpedo_turns_from_a_row_to_a_column(player):
    options = {"rates": {"submariner": 100}}
    player.start("power-attacks", "easy", f"fleet submariner {SHIPS}", options=options)
    player.awaits_turn()
    player.click("Torpedo", "Torpedo")
    player.cell("C7").click()
    player.awaits_turn(2)
    assert player.snapshot()["view"]["moves"][2] == "power 7"


@pytest.mark.parametrize("commander", COMMANDERS)
def test_each_power_has_an_animation_that_ends(arrive, commander):
    player = arrive(PHONE, reduced_motion="no-preference")
    player.go().click("Settings", "Fast")
    fleet, rates = f"fleet {commander} {SHIPS}", {"rates": {commander: 100}}
    game_id = player.start("power-attacks", "same-device", fleet, fleet, options=rates)
    player.click("I'm ready")
    player.sees(".battle")
    player.page.evaluate(
        """new MutationObserver(changes => changes.forEach(({target, addedNodes}) => {
             if (target.matches('.effects')) window.drawn = (window.drawn ?? 0) + addedNodes.length
           })).observe(document.body, {childList: true, subtree: true})"""
    )
    player.submit(game_id, next(iter(player.snapshot()["view"]["footprints"])))
    player.shows(3)
    assert player.page.evaluate("window.drawn") > 0
    player.misses(".effects > *, .banner")


def test_a_shared_device_shows_neither_the_ship_that_was_hit_nor_the_last_report(player):
    game_id = player.start("battleship", "same-device", FLEET, FLEET)
    player.click("I'm ready", "Report")
    player.sees(".sheet")
    player.submit(game_id, "C2")
    player.sees(".cover")
    player.misses(".dialog")
    player.click("I'm ready")
    player.sees(".own .last")
    player.misses(".damaged")
    player.click("My fleet")
    player.sees(".own .model.damaged")
