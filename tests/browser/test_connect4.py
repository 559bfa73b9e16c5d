from playwright.sync_api import expect

from tests.browser.player import PHONE


def test_a_double_click_against_the_computer_is_one_move(player):
    player.start("connect4")
    player.column(4).hover()
    mouse = player.page.mouse
    mouse.down()
    mouse.up()
    player.awaits_turn(0)  # the computer is back before the second click
    mouse.down(click_count=2)
    mouse.up(click_count=2)
    player.keys("1")
    player.awaits_turn(2)
    assert player.snapshot()["view"]["moves"][::2] == ["4", "1"]


def test_all_five_chips_of_a_line_light_up_and_the_result_stays(player):
    game_id = player.start("connect4", "same-device", *"11224455")
    player.keys("ArrowLeft", "Enter")
    expect(player(".marks .won")).to_have_count(5)
    player.sees(".tally", "Points: 5 – 0")
    player.sees(".status:focus", "Player 1 won with 5 chips")
    player.keys("Enter", "/", "Space", "/", "ArrowDown", "ArrowRight")
    player.has_focus(player.control("Rematch"))
    assert player.snapshot(game_id)["next"] is None


def test_a_full_column_is_refused_and_another_works(player):
    player.start("connect4", "same-device", *"111111")
    player.column(1).click()
    player.sees(".tip", "Column 1 is full")
    player.column(2).click()
    player.shows(7)


def test_undo_then_resign(player):
    player.start("connect4", "easy", "4")
    player.awaits_turn(1)
    player.click("Undo", "Undo")
    player.misses(".chips > g")
    player.click("Menu", "Resign", "Resign")
    player.sees(".status", "You resigned")


def test_popout_on_another_board(player):
    player.go("new/connect4").click("Two players")
    player("summary").filter(has_text="House rules").click()
    player("[name=Columns][value='5']").click()
    player("[name^=PopOut][value=true]").click()
    player.click("How to play")
    player.sees(".dialog", "pop one of yours")
    player.click("Close", "Start")
    for version in range(2):
        player.shows(version)
        player.column(1).click()
    player.shows(2)
    player.click("Pop out")
    player.column(1).click()
    player.shows(3)
    assert player.snapshot()["view"]["board"] == [[1], [], [], [], []]
    player.click("Menu", "How to play")
    player.sees(".terms", "Columns: 5")
    player.start("connect4", options={"connect": 5})
    player.click("Menu", "How to play")
    player.sees(".steps", "A line of 5")
    expect(player(".steps [href='#scene-line-5']")).to_be_attached()


def test_house_rules_that_make_no_sense_are_refused_with_the_reason(player):
    player.go("new/connect4")
    player("summary").filter(has_text="House rules").click()
    for rule, value in [("Columns", 4), ("Rows", 4), ("Chips", 6)]:
        player(f"[name^={rule}][value='{value}']").click()
    player.click("Start")
    player.sees("#toast", "does not fit")
    player.forgive("422")


def test_a_power_chip_shows_what_it_will_reach_and_a_lock_shows(player):
    deal = {"deal": ["plain", "lock", "bomb", "plain"]}
    player.start("power-chips", "same-device", "4", "4", options=deal)
    player.click("Bomb")
    player.sees(".tip", "Blows up")
    player.sees(".narration", "column 4")
    player.column(3).hover()
    expect(player(".footprint")).to_have_count(3)
    player.click("Lock")
    player.column(2).click()
    player.sees(".padlock")


def test_every_effect_plays_out_with_animation_on(arrive):
    player = arrive(PHONE, reduced_motion="no-preference")
    player.go().click("Settings", "Fast")
    deal = {"deal": ["plain"] * 3 + ["paint", "knock", "lock", "anvil", "bomb"]}
    game_id = player.start("power-chips", "same-device", *"112233", options=deal)
    player.keys("4")
    player.sees(".player[data-seat='0'] .score", "4")
    moves = ["paint 1", "knock 2", "knock 1", "lock 5", "lock 6", "anvil 1", "anvil 2", "bomb 2"]
    player.submit(game_id, *moves, "bomb 7")
    player.sees(".game[data-over]:not([data-busy])")
    player.misses(".effects > *, .banner, .confetti")
    assert player(".chips > g").count() == sum(map(len, player.snapshot()["view"]["board"]))


def test_all_that_happened_in_a_turn_can_be_read(phone):
    deal = {"deal": ["plain"] * 3 + ["paint", "plain"]}
    phone.start("power-chips", "same-device", *"112233", "paint 4", options=deal, nickname="W" * 20)
    told = phone.snapshot()["narration"]
    assert len(told) > 1
    phone(".more").tap()
    expect(phone(".happened li")).to_have_text(told)


def test_a_tap_aims_afresh_once_the_game_has_changed(phone):
    player = phone
    player.start("connect4", "same-device", "4")
    player.column(6).tap()
    player.control("Undo").tap()
    player(".dialog .primary").tap()
    player.shows(2)
    player.column(6).tap()
    player.sees(".tip", "Tap again")
    assert player.snapshot()["view"]["moves"] == []


def test_setting_up_a_board_says_who_wins_it(arrive):
    player = arrive()  # a new one, who has no house rules remembered
    player.go("new/connect4")
    player("summary").click()
    player.sees(".solved", "With perfect play, whoever goes first wins.")
    player.page.get_by_role("group", name="Columns").get_by_role("radio", name="6").click()
    player.sees(".solved", "With perfect play, whoever goes second wins.")
    player.click("Yes")
    expect(player(".solved")).to_be_empty()
