from playwright.sync_api import expect

GAME = "4455362"


def at(player, position):
    player.sees(f'.analysis[data-position="{position}"]')


def test_back_forward_and_variations_outlast_a_reload(player):
    player.go(f"analysis?pos={GAME}&at=4").sees(".value")
    player.column(1).click()
    at(player, "44551")
    player.page.reload()
    player.click("Variation at move 5: column 3", "Forward", "Forward")
    at(player, GAME)
    player.sees(".coach", "That game is over")
    player.click("Move 4: column 5", "Best line")
    at(player, "44553")
    expect(player.control("Variation at move 5: column 1")).to_be_visible()


def test_no_press_is_lost_while_a_chip_falls(arrive):
    player = arrive(reduced_motion="no-preference")
    player.page.goto(f"{player.url}/?pos=4455")
    at(player, "4455")
    player.column(1).click()
    player.click("Back", "Back")
    at(player, "445")
    assert player.page.url.endswith("#/analysis?pos=44551&at=3")
    player.keys(*"1276")
    at(player, "4451276")


def test_the_paste_box_reads_a_picture_and_never_guesses_the_base(player):
    player.go("analysis").click("Open a position")
    player("textarea").fill("3302")
    player.click("Show")
    expect(player(".fault")).to_have_text("Columns count from 1 here, and this position has a 0.")
    player.click("Count from 0")
    at(player, "4413")
    player.click("Open a position")
    player.keys("Delete")
    player.page.keyboard.type(".......\n" * 4 + "...o...\n..oxx..")
    player.click("Show")
    at(player, "4453")
    player.forgive("422")


def test_a_failed_analysis_can_be_tried_again_and_played_on_against_anyone(player):
    player.page.route("**/analysis?*hint=true*", lambda route: route.abort(), times=1)
    player.go("analysis?pos=445").click("Try again")
    player.sees(".value")
    colours = player(".chips use").evaluate_all(drawn := "all => all.map(use => use.href.baseVal)")
    player.click("Play on")
    player(".play-on label").first.click()
    player.click("Start")
    player.awaits_turn()
    snapshot = player.snapshot()
    assert (snapshot["opponent"], snapshot["view"]["moves"]) == ("bubbles", list("445"))
    assert player(".chips use").evaluate_all(drawn) == colours == ["#chip-0", "#chip-1", "#chip-0"]
    player.forgive("ERR_FAILED")


def test_other_rules_come_from_a_review_and_stay_in_the_address(player):
    options = {"columns": 10, "popout": True}
    game_id = player.create("connect4", "same-device", "10", "1", "resign", options=options)
    player.go(f"replay/{game_id}?at=1").click("Analyse this move")
    player.sees(".narration", "Some of these figures are estimates.")
    player.click("Best line")
    expect(player(".moves [aria-label^='Move ']")).to_have_count(2)  # a guess goes one move on
    player.go("away").go(f"replay/{game_id}?at=1").click("Analyse this move", "Back")
    at(player, "")
    player.keys("1")
    at(player, "1")
    player.click("Variation at move 1: column 10", "Forward")
    at(player, "101")
    player.click("Pop out")
    player.column(10).click()
    at(player, "101pop10")
    assert player.page.url.endswith("#/analysis?columns=10&popout=true&pos=101pop10&also=1")
    player.page.reload()
    player.sees('[aria-current=step][aria-label="Move 3: column 10, Pop out"]')
    player.click("Play on", "Start")
    player.awaits_turn()
    assert player.moves() == ["10", "1", "pop 10"]
