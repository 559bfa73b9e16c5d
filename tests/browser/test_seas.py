"""Seas other than the full one."""

from playwright.sync_api import expect

from sinkdrop.games.battleship.seas import SEAS

QUICK, STRAIT = SEAS["quick"].options, SEAS["strait"].options
QUICK_FLEET = "fleet A1-A4 B1-B3 C1-C2"
STRAIT_SHIPS = ["A1-A4", "B1-B3", "C1-C3", "D1-D2"]


def test_a_ship_is_placed_on_an_oblong_sea_and_kept_off_its_islands(player):
    game_id = player.create("battleship", "same-device", options=STRAIT)
    player.go().store(f"draft.{game_id}.0", {"ships": STRAIT_SHIPS})
    player.opens(game_id)
    player.click("I'm ready")
    expect(player("[role=gridcell]")).to_have_count(50)
    expect(player.cell("B5", "placing")).to_have_attribute("aria-label", "B5, island")
    player.cell("A1", "placing").drag_to(player.cell("A2", "placing"))
    player.sees(".guide", "The Battleship is on the island at A5.")
    player.cell("A2", "placing").drag_to(player.cell("D10", "placing"))
    player.cell("D10", "placing").click()  # there is no room below, so it slides up as it turns
    expect(player.cell("E10", "placing")).to_have_attribute("aria-label", "E10, water")
    for square in ("A10", "D10"):
        expect(player.cell(square, "placing")).to_have_attribute(
            "aria-label", f"{square}, Battleship"
        )


def test_a_square_that_the_sea_lacks_is_refused_in_its_words(player):
    player.start("battleship", "easy", QUICK_FLEET, options=QUICK)
    version = player.awaits_turn()
    for keys in ("a7", "g1", "a10", "7a"):
        player.keys(*keys, "Enter")
        player.sees(".tip", "a letter from A to F and a number from 1 to 6, such as B6.")
    player.keys(*"f6", "ArrowRight", "ArrowDown", "ArrowLeft", "Enter")
    player.awaits_turn(version)
    assert list(player.snapshot()["view"]["oceans"][1]["pegs"]) == ["F5"]


def test_a_sea_of_ones_own_is_checked_shared_and_remembered(arrive):
    maker, friend = arrive(), arrive()
    maker.go("new/battleship").click("Quick", "More seas", "Make your own sea", "Fewer rows")
    maker.cell("C3", "drawn").click()
    maker.keys(*"d4", "Enter")
    maker.click("Add a ship of length 5", "Add a ship of length 1")
    maker.sees(".sea-editor .guide", "These ships cover 15 of the 28 squares of water")
    maker.click("Take away a ship of length 5", "Share")
    maker.forgive("422")
    friend.page.goto(maker(".copyable input").input_value())
    friend.click("Start")
    friend.sees("#placing")
    sea = {"rows": 5, "columns": 6, "fleet": "4,3,2,1", "islands": "C3 D4"}
    assert sea.items() <= friend.snapshot()["view"]["options"].items()
    friend.go("new/power-attacks")
    expect(friend.control("Own sea")).to_be_checked()
    friend.go("new/battleship?rows=5&columns=5").sees("#toast", "may cover only half")
    friend.forgive("422")


def test_one_tap_fires_and_a_double_tap_plays_one_move(phone):
    phone.go().click("Settings", "One tap", "Close")
    phone.start("battleship", "easy", QUICK_FLEET, options={**QUICK, "shots": "salvo"})
    version = phone.awaits_turn()
    # The taps are all made at one time, however late a busy page hears of them.
    phone.page.evaluate(
        "time => void Object.defineProperty(MouseEvent.prototype, 'timeStamp', time)",
        {"value": 1e9, "configurable": True},
    )
    for square in ("A1", "A1", "F6"):  # a second tap that counted would take the aim back
        phone.cell(square).tap()
        phone.awaits_turn(version)
        phone.page.wait_for_timeout(500)
    phone.page.evaluate("delete MouseEvent.prototype.timeStamp")
    phone.shows(version + 2)
    assert phone.snapshot()["view"]["oceans"][1]["aimed"] == ["A1", "F6"]
