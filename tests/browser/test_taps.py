"""A finger that stays where it is keeps meaning the same thing."""

from tests.browser.player import NARROW
from tests.browser.test_puzzles import on_show
from tests.playing import FLEET


def middle_of(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(player, spot):
    player.page.touchscreen.tap(*spot)
    player.sees(".tip", "ap again")
    player.page.touchscreen.tap(*spot)


def test_after_a_hint_two_taps_on_one_spot_fire_at_its_square(phone):
    phone.resize((390, 664))
    phone.start("battleship", "easy", FLEET, "A1")
    phone.awaits_turn(3)
    spot = middle_of(phone.cell("H7"))
    phone.click("Hint", "Hint")
    phone.sees("[data-hinting]")
    tap_twice(phone, spot)
    phone.awaits_turn(4)
    assert set(phone.snapshot()["view"]["oceans"][1]["pegs"]) == {"A1", "H7"}


def test_a_first_tap_shows_where_the_chip_would_land(phone):
    phone.start("connect4", "same-device", "4")
    phone.column(4).tap()
    phone.sees(".tapped[transform='translate(350,450)'] use")
    phone.column(4).tap()
    phone.shows(2)
    phone.misses(".tapped use")


def test_a_puzzle_and_a_review_stay_still_on_the_smallest_phone(phone):
    phone.resize(NARROW)
    phone.go("puzzle/battleship-room-for-all").sees(".battle .coach")
    square = on_show(phone).game.legal_moves()[-1]
    spot = middle_of(phone.cell(square))
    phone.click("Hint")
    with phone.page.expect_request("**/moves*") as sent:
        tap_twice(phone, spot)
    assert sent.value.post_data_json["move"] == square

    phone.start("connect4", "same-device", *"1212121")
    phone.click("Review")
    phone.sees("[data-moment]")
    spot = middle_of(phone.column(7))
    phone.click("Hint")
    tap_twice(phone, spot)
    phone.sees(".chips [data-slot='6,0']")
    assert middle_of(phone.column(7)) == spot


def test_a_double_click_on_delete_does_not_open_the_game_beneath(player):
    for _ in range(8):
        player.create("connect4", "same-device", "4")
    player.go("history").control("Delete").first.click()
    confirm = player(".dialog .primary")
    x, y = middle_of(confirm)
    rows = [each.bounding_box() for each in player("a.listed").all()]
    y = next(
        at for at in (y - 15, y + 15) if any(0 < at - row["y"] < row["height"] for row in rows)
    )
    player.page.mouse.dblclick(x, y)
    player.misses(".past li:nth-child(8)")
    assert player.page.url.endswith("#/history")
