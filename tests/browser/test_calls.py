"""Called shots against the computer, and the advice board. tests/app plays two people's game."""

from time import time
from urllib.parse import unquote_plus

from tests.browser.calling import TINY
from tests.browser.looks import MISFITS
from tests.browser.player import NARROW
from tests.browser.test_taps import middle_of


def test_the_computer_calls_at_a_fleet_on_the_table_and_the_replay_shows_what_it_knew(phone):
    phone.go("new/battleship").sees(".blurb", "The computer cannot see your ships.")
    phone.click("On a real board", "Them", "Start")
    phone.sees(".called")
    square = phone(".called").inner_text()
    phone.control("miss").dblclick()
    phone.awaits_turn(2)
    phone.click("Fix an answer", f"{square} miss", "hit")
    phone.awaits_turn(3)
    game_id = phone.page.url.rpartition("/")[2]
    phone.cell("A1").tap()
    phone.cell("A1").tap()
    phone.sees(".called")
    phone.click("Close", "Menu", "Resign", "Resign")
    phone.sees(".tally")
    phone.go(f"replay/{game_id}?at=6").page.get_by_role("link", name="knew").click()
    phone.sees(".advice[data-pegs='1']")
    assert f"answers={square} hit" in unquote_plus(phone.page.url)


def test_pegs_are_entered_in_any_order_and_kept_in_the_address_and_for_the_player(phone):
    rules = "&".join(f"{name}={value}" for name, value in TINY.items())
    phone.go(f"advice?{rules}").sees(".headline", "Ways for the ships to lie: 956.")
    for count, (square, answer) in enumerate([("A2", "miss"), ("B1", "miss")], 1):
        phone.cell(square).tap()
        phone.click(answer)
        phone.sees(f".advice[data-pegs='{count}']")
    phone.cell("A1").tap()
    phone.click("hit")
    phone.sees(".clash", "A2 miss, B1 miss and A1 hit")
    phone.forgive("422")
    phone.click("Change A2", "hit")
    phone.sees(".advice[data-pegs='3']")  # with the peg that was refused
    phone.cell("A1").tap()
    phone.click("sunk (Destroyer)")
    phone.sees(".ship.sunk")
    phone.click("Copy the link")
    link = phone(".copyable input").input_value()
    assert unquote_plus(link).endswith("answers=A2 hit,B1 miss,A1 sunk Destroyer")
    phone.go().sees(".home")
    phone.go("advice").sees(".advice[data-pegs='0']")  # another sea
    phone.go(f"advice?{rules}").sees(".advice[data-pegs='3']")
    assert phone.page.url == link
    phone.go().sees(".home")
    phone.page.goto(link)
    phone.cell("B1").tap()
    phone.click("Take the peg out")
    phone.sees(".advice[data-pegs='2'] .ship.sunk")
    phone.keys("/")  # a keypad has no Tab
    phone.has_focus(phone.control("In order"))


def test_two_answers_that_were_swapped_are_corrected_together(phone):
    calls = ["A1", "hit", "E1", "A2", "sunk Destroyer", "E2", "C1", "hit", "E3", "C2", "hit", "E4"]
    phone.start("battleship", "calls", "fleet A1-A3 C1-C2", *calls, options=TINY)
    phone.click("Fix an answer", "C2 hit", "sunk (Destroyer)", "Change A2", "hit")
    phone.forgive("422")
    phone.misses(".answering")
    assert phone.moves()[-1] == "correct A2 hit, C2 sunk Destroyer"


def test_a_square_that_is_tapped_twice_out_of_habit_is_called_once(first_visit):
    tablet = first_visit((768, 1024), has_touch=True)
    tablet.start("battleship", "calls", "fleet A1-A3 C1-C2", "E5", options=TINY)
    miss = middle_of(tablet.control("miss"))
    tablet.click("Wrong square")
    version = tablet.awaits_turn(2)
    session, began = tablet.context.new_cdp_session(tablet.page), time()

    def tap(spot, second):
        """The time is stamped on the touch, so that the machine's speed plays no part."""
        for kind, points in ("touchStart", [{"x": spot[0], "y": spot[1]}]), ("touchEnd", []):
            touch = {"type": kind, "touchPoints": points, "timestamp": began + second}
            session.send("Input.dispatchTouchEvent", touch)

    tap(miss, 0)
    tablet.sees(".called")
    tap(miss, 1)
    tablet.click("hit")
    version = tablet.awaits_turn(version + 1)
    theirs = middle_of(tablet.cell("A5", "own"))
    tap(theirs, 4)
    tablet.awaits_turn(version)
    tap(theirs, 4.7)
    tablet.misses(".game[data-busy]")
    assert tablet.moves()[2:] == ["hit", "A5"]
    tap(theirs, 7)
    tablet.sees(".called", "A5")


def test_the_loser_sees_what_to_say_and_every_button(phone):
    calls = ["E1", "miss", "A1", "E2", "miss", "A2", "E3", "miss", "A3", "E4", "miss", "C1"]
    calls += ["E5", "miss", "C2"]
    phone.start("battleship", "calls", "fleet A1-A3 C1-C2", *calls, options=TINY)
    phone.sees(".say", "C2: sunk (Destroyer)")
    for size in NARROW, (768, 1024), (1024, 768), (830, 510):
        phone.resize(size)
        assert phone.page.evaluate(MISFITS) == []
        assert phone(".say p").bounding_box()["height"] < phone(".say").bounding_box()["height"]


def test_start_does_not_hide_the_way_to_call_shots_on_the_smallest_phone(phone):
    phone.resize(NARROW)
    phone.go("new/battleship").sees(".blurb", "The computer cannot see your ships.")
    box = phone("label:has([value=calls])").bounding_box()
    assert box["y"] + box["height"] <= phone(".start").bounding_box()["y"]
