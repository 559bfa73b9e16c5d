from playwright.sync_api import expect

from sinkdrop.games.battleship.commanders import COMMANDERS
from tests.browser.player import PHONE, hidden_fleet
from tests.playing import FLEET, SHIPS

APART = ["A1-A5", "C1-C4", "E1-E3", "G1-G3", "I1-I2"]
BUSY_AFTER_A_TAP = """addEventListener("pointerup", () => {
  for (const until = Date.now() + 450; Date.now() < until; );
}, { once: true })"""


def placing(player, **options):
    game_id = player.create("battleship", options=options)
    player.go().store(f"draft.{game_id}.0", {"ships": APART})  # as the first release kept it
    player.opens(game_id)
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


def test_a_finger_moves_a_ship_with_two_taps(phone):
    player = phone
    cell = placing(player)
    # A slow tablet hears of a tap's click long after the finger was lifted.
    player.page.evaluate(BUSY_AFTER_A_TAP)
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


def test_select_then_shuffle_then_click_leaves_five_ships(player):
    cell = placing(player)
    cell("A1").click()
    player.click("Shuffle")
    player.sees("#announcer", "Shuffled")
    player("#placing [role=gridcell][aria-label$=water]").first.click()
    expect(player(".ship")).to_have_count(5)
    assert len(placed(player)) == 5


def test_a_double_click_fires_once_and_a_second_shot_there_is_refused(player):
    player.start("battleship", "easy", FLEET)
    player.awaits_turn()
    player.cell("E5").dblclick(delay=150)
    assert player.awaits_turn(2) == 4
    player.sees("#announcer", "You fired at E5")
    player.cell("E5").click()
    player.sees(".tip[data-tone=refusal]", "E5")
    assert player.snapshot()["version"] == 4


def test_one_tap_only_aims_or_says_why_it_cannot(phone):
    phone.start("battleship", "easy", FLEET)
    phone.awaits_turn()
    for square in ("B2", "C3", "C3"):
        phone.cell(square).tap()
    phone.awaits_turn(2)
    assert phone.moves()[2::2] == ["C3"]
    phone.cell("C3").tap()
    expect(phone(".tip")).to_have_text(
        phone.snapshot()["view"]["choices"][0]["targets"][22]["refusal"]
    )


def test_a_wide_screen_shows_which_grid_has_the_keys(player):
    player.start("battleship", "easy", FLEET)
    player.awaits_turn()
    for active, idle in [("own", "foe"), ("foe", "own")]:
        player.keys("/")
        expect(player(f".{active} .case")).not_to_have_css("stroke", "none")
        expect(player(f".{idle} .case")).to_have_css("stroke", "none")


def test_the_russian_preset_marks_the_water_beside_a_wreck_and_warns_of_a_shot_there(
    player, database
):
    player.go("new/battleship")
    player("summary").filter(has_text="House rules").click()
    player.click("Russian", "Start", "Ready")
    player.sees(".battle")
    version = player.awaits_turn()
    player.cell(hidden_fleet(database, player.game_id)[-1]).click()
    assert player.awaits_turn(version) == version + 1
    clear = player.snapshot()["view"]["oceans"][1]["clear"]
    assert player(".foe .clear").count() == len(clear) >= 3
    player.sees(".foe .ship.sunk")
    player.cell(clear[0]).click()
    player.sees(".tip[data-tone=warning]", f"No ship can be on {clear[0]}")
    assert player.snapshot()["version"] == version + 1
    player.keys("Enter")
    player.awaits_turn(version + 1)
    assert player.moves()[version + 1] == clear[0]


def test_a_salvo_waits_for_its_answers_and_an_aim_can_be_lifted(player):
    player.start("battleship", "easy", FLEET, options={"shots": "salvo"})
    player.awaits_turn()
    player.cell("A1").click()
    player.sees(".status", "4 shots")
    player.sees(".foe .aimed")
    player.awaits_turn()
    player.keys("Enter")
    player.sees(".status", "5 shots")
    player.misses(".aimed")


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


def test_each_power_has_an_animation_that_ends(arrive):
    player = arrive(PHONE, reduced_motion="no-preference")
    player.go().click("Settings", "Fast")
    player.page.evaluate(
        """new MutationObserver(changes => changes.forEach(({target, addedNodes}) => {
             if (target.matches('.effects')) window.drawn += addedNodes.length
           })).observe(document.body, {childList: true, subtree: true})"""
    )
    for commander in COMMANDERS:
        fleet, rates = f"fleet {commander} {SHIPS}", {"rates": {commander: 100}}
        game_id = player.create("power-attacks", "same-device", fleet, fleet, options=rates)
        player.opens(game_id, "watch")
        player.page.evaluate("window.drawn = 0")
        player.submit(game_id, next(iter(player.snapshot()["view"]["footprints"])))
        player.shows(3)
        assert player.page.evaluate("window.drawn") > 0, commander
        player.misses(".effects > *, .banner")


STEP_ON_AND_BACK = """async () => {
  const [back, , next] = document.querySelectorAll(".stepper button");
  next.click();
  back.click();
  const running = () =>
    document.getAnimations().filter(({ effect }) => effect.getTiming().iterations < Infinity);
  do {
    await Promise.allSettled(running().map(({ finished }) => finished));
    await new Promise((later) => setTimeout(later, 300));
  } while (running().length);
}"""


def test_a_move_that_is_stepped_back_from_in_mid_flight_leaves_no_peg(first_visit):
    player = first_visit(reduced_motion="no-preference")
    fleet, rates = f"fleet bomber {SHIPS}", {"rates": {"bomber": 100}}
    game_id = player.create("power-attacks", "same-device", fleet, fleet, options=rates)
    player.submit(game_id, next(iter(player.snapshot(game_id)["view"]["footprints"])), "resign")
    player.go(f"replay/{game_id}?at=2").sees(".stepper")
    player("body").evaluate(STEP_ON_AND_BACK)
    player.misses(".pegs > *")
    expect(player(".stepper input")).to_have_value("2")
