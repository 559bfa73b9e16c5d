from playwright.sync_api import expect

from tests.browser.player import NARROW


def test_by_keys_alone_from_the_first_screen_through_a_mission_and_round_the_map(player):
    player.go().sees(".next-stop", "Four in a line")
    player(".next-stop").press("Enter")
    player.has_focus(player.control("Start"))
    player.keys("Enter")
    player.sees(".goal", "Win in 2 moves.")
    player.keys("4")
    player.awaits_turn(5)
    player.keys("5" if player.moves()[-1] == "1" else "1")
    player.sees(".earned", "Mission complete!")
    player.control("Sail on").press("Enter")
    player.sees(".orders h2", "Follow the hit")
    player.keys("Escape")
    player.has_focus(player("[aria-current][data-stop=follow-the-hit]"))
    expect(player("[data-stop=four-in-a-line]")).to_have_accessible_name("Four in a line 3 stars")
    player.keys("ArrowRight", "ArrowRight", "ArrowRight", "Enter")
    player.sees(".orders h2", "Play Bubbles")
    player.keys("Enter")
    player.sees(".player:has([href='#face-bubbles']), .remark, .placing")
    assert player.snapshot()["practice"] is False


def test_the_smallest_phone_shows_the_goal_while_placing_and_both_cards_with_a_hint(phone):
    phone.resize(NARROW)
    phone.opens(phone.api("POST", "/missions/hide-from-shelly")["id"])
    phone.sees(".placing .goal", "Win with at most")
    phone.click("Ready", "Hint", "Hint")
    phone.sees(".coach")
    phone.sees(".player.own .fleet")
