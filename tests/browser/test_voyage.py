from playwright.sync_api import expect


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
