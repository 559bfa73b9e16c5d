from playwright.sync_api import expect

from sinkdrop.coach.connect4.judges import _GUESSES
from tests.playing import FLEET

PLAIN = {"deal": "plain " * 6}
LATE = "2252576253462244111563365343671351441"
"""Few slots are left, so that the solver answers at once."""


def test_a_hint_says_what_then_where_then_the_move_and_last_every_value(player):
    player.start("connect4", "same-device", *"172737", options={"rows": 8})
    player.click("Hint")
    player.sees(".dialog", "counts for neither of you")
    assert not player.snapshot()["practice"]
    player.click("Hint")
    player.sees(".coach", "You can win right now")
    player.misses(".mark, .value")
    player.sees(".tag", "Practice")
    player.click("Where?")
    expect(player(".mark-clue > g")).to_have_count(3)
    player.misses(".mark-move")
    player.click("Show me")
    player.sees(".coach", "Try column 4. This wins the game!")
    expect(player(".mark-line, .mark-move")).to_have_count(2)
    player.click("Compare")
    expect(player(".value")).to_have_count(7)
    assert player(".value.best.win use").get_attribute("href") == "#icon-up"
    assert player(".value.loss use").first.get_attribute("href") == "#icon-down"
    player.keys("Enter")
    player.sees(".status", "Player 1 won")
    player.misses(".value, .mark, .coach")


def test_every_value_fits_its_badge(player):
    labels = [*(label for _, label, _ in _GUESSES), "loses in 50", "draws"]
    game_id = player.start("connect4", "same-device", options={"columns": len(labels)})
    hint = player.api("GET", f"/games/{game_id}/hint")
    for value, label in zip(hint["values"].values(), labels, strict=True):
        value["label"] = label
    player.page.route("**/hint", lambda route: route.fulfill(json=hint))
    player.sees(".tag", "Practice")  # after the hint above, so nothing is asked
    player.click("Hint", "Where?", "Show me", "Compare")
    expect(player(".value")).to_have_count(len(labels))
    widths = "all => all.map(each => each.getBBox().width)"
    [badge] = set(player(".value rect").evaluate_all(widths))
    assert max(player(".value text").evaluate_all(widths)) < badge


def test_a_review_asks_for_the_better_move_and_plays_out_a_wrong_one(player):
    names = {"nickname": "Ada", "guest_nickname": "Bo"}
    game_id = player.start("connect4", "same-device", *"4455362", options={"rows": 8}, **names)
    player.click("Review")
    player.sees(".status", "The turning point")
    player.sees(".coach", "The move played was column 5.")
    player.column(7).click()
    player.sees(".coach", "This lets the other side play column 3")
    player.click("Watch")
    expect(player(".won")).to_have_count(4)
    player.click("Try again")
    expect(player(".chips > g")).to_have_count(3)
    player.click("Hint")
    player.keys("3")
    player.sees(".coach", "Yes!")
    player.has_focus(player.control("Next"))
    player.keys("Enter")
    player.sees('[data-moment="2"]')
    player.page.reload()
    player.sees('[data-moment="2"]')

    player.go(f"grades/{game_id}?at=4").sees(".coach", "This move lost the game.")
    player.sees(".chart .lost-it")
    player.click("Watch what could follow")
    player.sees('[data-line="over"] .won')
    player.click("Try again from here")
    player.awaits_turn()
    again = player.snapshot()
    assert (again["view"]["moves"], again["opponent"]) == (list("445"), "same-device")
    assert [each["name"] for each in again["players"]] == ["Ada", "Bo"]


def test_trying_again_keeps_the_side_and_the_opponent_and_is_only_practice(player):
    game_id = player.create("connect4", "master", "1", "1", "resign", options={"first": 1})
    player.go(f"grades/{game_id}").sees(".coach", "lost from the start")
    player("input[type=range]").fill("3")
    assert player.control("Analyse this move").get_attribute("href").endswith("&at=3&first=1")
    player.click("Try again from here")
    player.awaits_turn()
    again = player.snapshot()
    assert (again["opponent"], again["view"]["options"]["first"]) == ("master", 1)
    assert (player.moves(), again["view"]["turn"]) == (["4"], 0)
    before = player.api("GET", "/games")["results"]
    player.submit(again["id"], "resign")
    assert player.api("GET", "/games")["results"] == before


def test_a_review_leaves_a_set_up_position_out_and_keeps_its_place(player):
    game_id = player.create("connect4", "easy", "4", moves=list("41414725"))
    player.go(f"review/{game_id}").sees(".status", "A good move")
    player.click("Finish")
    player.sees('.replay[data-step="9"] .coach', "Best moves: 1 of 1. No big mistakes.")
    player.click("Previous move")
    player.sees(".coach", "It is nobody's.")
    player.click("Analyse this move")
    player.sees(".moves")
    player.page.go_back()
    player.sees('.replay[data-step="8"]')


def test_a_phone_shows_the_score_in_a_replay(phone):
    game_id = phone.create("power-chips", "same-device", *"1727364", "resign", options=PLAIN)
    phone.go(f"replay/{game_id}?at=7").sees('.player[data-seat="0"] .score b')
    phone.sees('.player[data-seat="0"] .score b', "4")


def test_the_heat_map_and_luck_against_skill(player):
    walled_in = {"islands": "A9 B10 I10 J9"}  # no ship has room at A10 or J10
    player.start("battleship", "easy", FLEET, "A10", "E5", options=walled_in)
    player.awaits_turn(5)
    player.click("Hint")
    player.sees(".dialog", "a win earns no star")
    player.click("Cancel")
    assert not player.snapshot()["practice"]
    player.click("Hint", "Hint", "Where?", "Show me", "Compare")
    player.sees(".heat .best")
    assert "% chance" in player.cell("F6").get_attribute("aria-label")
    player.click("Menu", "Resign", "Resign", "Review")
    player.sees("[data-moment]")
    player.cell("J10").click()
    player.sees(".coach", "Not quite.")
    player.sees(".coach", "The gap at J10")
    player.sees(".mark-area")
    player.click("Whole game", "Luck or skill?")
    expect(player(".bars")).to_have_count(2)
    player.sees(".dialog", "Shots needed with average luck")


def test_the_master_shows_what_it_has_learned_and_forgets_it(player):
    player.create("battleship", "master", FLEET, "A1", "resign")
    player.go("history").click("My habits")
    player.sees(".coach", "1 game")
    expect(player(".ocean")).to_have_count(2)
    player.click("Make Sage forget", "Forget")
    player.sees(".coach", "nothing of your habits")
