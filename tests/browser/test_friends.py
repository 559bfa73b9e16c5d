"""Invites, offers and being away, as each side sees them."""

from playwright.sync_api import expect

from tests.browser.friends import OUTAGE, accept, lose_the_answer, seated
from tests.playing import FLEET


def test_an_invite_seats_one_friend_and_the_clock_waits_for_both(friend):
    host, guest = friend(), friend()
    host.go("new/connect4").click("Online friend")
    host.page.get_by_text("Clock", exact=True).click()
    host.click("1 min")
    host.page.get_by_label("Your nickname").fill("Ada")
    host.click("Start")
    host.sees(".invite img")
    game_id, code = host.game_id, host(".code").text_content()
    link = host.page.get_by_label("Invite link", exact=True).input_value()
    host.page.goto(link)
    host.sees("#toast", "friend")
    host.sees(".lobby")
    host.click("Home")
    host.sees(".listed", "Invite sent")

    guest.go().click("Play online")
    guest.page.get_by_label("code or link").fill(f" {code.lower()} ")
    guest.keys("Enter")
    guest.sees(".terms", "1 min a turn")
    assert host.snapshot(game_id)["waiting"]
    guest.page.get_by_label("Your nickname").fill("Ada")
    guest.page.route("**/join", lose_the_answer, times=1)
    guest.click("Accept")
    guest.sees("#toast", "cannot be reached")
    guest.click("Accept")
    guest.sees(".clock[data-still]:visible", "1:00")
    guest.misses(".button:visible:has-text('Hint')")

    host.sees(".listed", "Your turn")
    host.page.goto(link)
    host.sees(".clock:not([data-still]):visible", "0:5")
    assert len({player["name"] for player in host.snapshot()["players"]}) == 2
    guest.forgive(*OUTAGE)


def test_a_game_that_never_began_is_called_off_and_what_needs_you_comes_first(friend):
    host, guest = friend(), friend()
    host.start("connect4", "friend")
    host.click("Take the invite back", "Take it back")
    host.sees(".cover", "counts for nobody")

    placing = host.create("battleship", "friend", clock=30)
    accept(guest, host.snapshot(placing)["invite"])
    guest.click("Ready")
    guest.sees(".battle")
    for _ in range(4):
        host.create("connect4", "friend")
    host.go().sees(".listed:first-child", "Placing ships")
    expect(guest.control("Claim the win")).to_be_hidden()
    guest.click("Menu", "Call the game off", "Call it off")
    guest.sees(".cover", "Called off")
    host.sees(".listed:first-child", "Called off")
    assert host.api("GET", "/games")["results"] == []


def test_a_takeback_is_seen_and_answered_by_both(friend):
    host, guest = seated(friend(), friend(), "connect4")
    tab = host.context.new_page()
    tab.goto(host.page.url)
    host.keys("4")
    tab.wait_for_selector(".chips > g")
    tab.close()
    host.click("Undo")
    guest.sees(".offer", "Ada asks to take a move back")
    host.click("Never mind")
    guest.sees(".offer", "Ada changed their mind")
    host.click("Undo")
    guest.click("No")
    host.sees(".offer", "Bo said no")
    guest.keys("3")
    host.shows(2)
    host.misses(".offer > *")

    host.click("Undo")
    for player in (host, guest):
        player.sees(".offer", "undoes the last 2 moves")
    guest.api("POST", f"/games/{guest.game_id}/undo", version=2)  # as if at the same moment
    for player in (host, guest):
        player.sees(".offer", "Agreed")
        player.misses(".chips > g, .offer .button")


def test_a_rematch_is_offered_answered_and_followed(friend):
    host, guest = seated(friend(), friend(), "connect4")
    first = host.game_id
    guest.click("Menu", "Resign", "Resign", "Rematch")
    host.sees(".offer", "Bo asks for a rematch")
    host.click("No")
    guest.sees(".offer", "Ada said no")
    guest.click("Rematch", "Never mind")
    host.sees(".offer", "Bo changed their mind")
    guest.click("Rematch")
    host.click("Yes")
    guest.sees(".status", "Your turn")
    host.sees(".status", "Bo's turn")
    second = host.game_id
    assert guest.game_id == second != first

    guest.go()
    host.sees("[data-away]")
    host.click("Menu", "Resign", "Resign")
    guest.sees(".listed", "You won")
    guest.go(f"watch/{first}").sees(f"[data-game='{second}'] .watching", "You are watching")
    guest.go()

    host.click("Rematch")
    guest.api("DELETE", f"/games/{second}")
    host.sees(".offer", "Bo has left")
    expect(host.control("Rematch")).to_be_hidden()
    for player, leads_on in [(host, True), (guest, False)]:
        player.opens(first)
        expect(player.control("Next game")).to_be_visible(visible=leads_on)


def test_a_reaction_leaves_the_aim_and_a_hostile_nickname_stays_text(friend):
    name = "<img src=x><b>&amp;"
    host, guest = seated(friend(), friend(), "battleship", name)
    for player in (host, guest):
        player.submit(player.game_id, FLEET)
    host.shows(2)
    host.cell("B2").tap()
    guest.click("React", "Hello!")
    host.sees(".reaction", f"{name} Hello!")
    host.sees(".tip", "B2: tap again")
    host.cell("B2").tap()
    host.sees(".status", f"{name}'s turn")
    host.sees(".player[data-seat='1'] .name", name)
    host.misses("img")
    host.go().sees(".continue", name)
    host.misses("img")
