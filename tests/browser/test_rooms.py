"""A host, a big screen and three phones play a round robin to the podium."""

import re
from zipfile import ZipFile

from playwright.sync_api import expect

from sinkdrop.words import PSEUDO
from tests.browser.looks import barriers, misfits
from tests.browser.player import NARROW, PHONE

MISTYPED = "That code is mistyped, used or out of date. Ask whoever gave it to you."
NAMES = ["Ana", "W" * 20, "=Zoë"]


def audit(player):
    assert [*misfits(player), *barriers(player)] == []


def hurry(*players):
    """A page that is back online asks for its room at once."""
    for player in players:
        player.page.evaluate("dispatchEvent(new Event('online'))")


def join(phone, code, name):
    phone.has_focus(phone.go(f"join/{code}").page.get_by_label(phone.word("Your nickname")))
    phone.page.keyboard.insert_text(name)
    if name == NAMES[1]:
        audit(phone)
    phone.control("Join the room").dblclick()
    phone.sees(".you", name)


def paired(host, phones):
    """Takes the round's two to their game. Gives them by seat, then whoever sits out."""
    host.sees(".running li")
    hurry(*phones)
    [game] = host.api("GET", f"/rooms/{host.game_id}")["games"]
    playing = [phones[player] for player in game["players"]]
    for phone in playing:
        phone.sees(f'.game[data-game="{game["id"]}"]')
    return *playing, *(phone for phone in phones if phone not in playing)


def test_a_round_robin_is_played_to_the_podium(first_visit):
    host, screen = first_visit(NARROW, locale=PSEUDO), first_visit((1024, 576), locale=PSEUDO)
    phones = [first_visit(NARROW, has_touch=True, locale=PSEUDO) for _ in range(2)]
    phones.append(first_visit(PHONE, has_touch=True))
    host.go("new/connect4").click("Online friend", "Host a room for a class or a party")
    host.click("Round robin")
    host.sees(".plan", "That is too few for everyone to meet. A Swiss is fairer.")
    audit(host)
    host.click("No limit")
    host("summary").first.click()
    host("input[value*='300']").click()
    audit(host)
    host.click("Open the room")
    code = host(".room .code").inner_text()
    screen.go(host.control("Big screen").get_attribute("href")[2:]).sees(".code", code)

    late = phones[2]
    late.go("join/AAAA-AAAA").sees(".cover", MISTYPED)
    for phone, name in zip(phones[:2], NAMES, strict=False):
        join(phone, code, name)
    host.click("Manage", "Locked out")
    host.sees(".terms", "Locked")
    audit(host)
    late.go(f"join/{code}").sees(".cover", "This room is locked. Ask your host to let you in.")
    late.forgive("404", "409")
    host.click("May join", "Close")
    host.sees(".room .code")
    late.click("Try again")
    late.sees(".terms", "5 minutes each, plus 5 seconds a turn")
    join(late, code, NAMES[2])

    for dialog in ("Links", "Players"):
        host.click("Manage", dialog)
        host.sees("#dialog-title", dialog)
        audit(host)
        host.click("Close")

    host.go().page.evaluate("localStorage.clear()")  # as Safari does after a week
    host.page.reload()
    host(".listed").click()
    host.control("Start").dblclick()
    first, second, resting = paired(host, phones)
    resting.sees(".room", "You sit this round out. You will play in the next one.")
    audit(resting)
    resting.click("Play the computer")
    resting.sees(".game")
    expect(first(".totals .clock")).to_have_count(2)
    for mover, column in zip([first, second] * 3, "121212", strict=True):
        mover.submit(mover.game_id, column)
    hurry(screen)
    expect(screen(".boards .chips > g")).to_have_count(6)
    for player in (host, screen):
        audit(player)
    assert misfits(first) == []
    first.shows(6)
    first.keys("1")
    second.shows(7)
    second.page.reload()
    over = "Round {number} is over. The host starts the next one."
    for phone in (first, second):
        phone.sees(".room", phone.word(over, number=1))

    for _ in range(2):
        host.click("Start the next round")
        pair = paired(host, phones)[:2]
        winner = min(pair, key=lambda phone: (phone is not first, phones.index(phone)))
        for phone in pair:
            phone.click("Menu")  # nobody is taken away from under a dialog
        host.click("Settle")
        assert misfits(host) == []
        host.click(host.word("{name} wins", name=NAMES[phones.index(winner)]))
        for phone in pair:
            settled = "The host settled this game: {name} won."
            phone.sees(".status", phone.word(settled).partition("{")[0])
            phone.click("Close", "Back to the room")

    host("summary:visible").click()
    audit(host)
    host.control("Change").last.click()
    host.click("A draw")
    host.sees(".finished li:last-child", re.compile(r"0\.5.*0\.5"))

    champion = NAMES[phones.index(first)]
    hurry(screen, *phones)
    for player in (host, screen, *phones):
        expect(player(".podium li")).to_have_count(3)
        player.sees('.podium [data-rank="1"]', champion)
    audit(screen)
    assert misfits(phones[1]) == []
    with host.page.expect_download() as download:
        host.click("Download results")
    with ZipFile(download.value.path()) as file:
        assert host.word("Opponents' points") in file.read("xl/sharedStrings.xml").decode()


def test_a_second_child_on_one_tablet_becomes_a_player_with_a_place_of_their_own(phone):
    room = phone.api("POST", "/rooms", game="connect4", format="swiss")
    join(phone, room["invite"], "Ana")
    phone.sees(".room .code", room["invite"])  # One key opens the room as its host and its player.
    phone.go(f"join/{room['invite']}").click("I am someone else")
    phone.page.keyboard.insert_text("Bo")
    phone.click("Join the room")
    phone.sees(".you", "Bo")
    phone.misses(".room .code")
    phone.go().sees(".who [aria-pressed=true]", "Bo")
    phone.click("Ana")
    phone.go(f"join/{room['invite']}").click("Carry on as Ana")
    phone.sees(".you", "Ana")
    expect(phone(".ranking li")).to_have_count(2)


def test_the_next_game_finds_a_player_in_a_review_and_they_can_leave_from_it(phone):
    room = phone.client.post("/rooms", json={"game": "connect4", "format": "open"}).json()
    path, stranger = f"/rooms/{room['id']}", {"Authorization": "", "Cookie": ""}
    phone.api("POST", f"{path}/switches", paused=True)
    joined = phone.client.post(f"{path}/join", json={"invite": room["invite"]}, headers=stranger)
    other = {"Authorization": f"Bearer {joined.json()['token']}"}
    join(phone, room["invite"], "Ana")
    phone.api("POST", f"{path}/switches", paused=False)
    phone.client.get(path, headers=other)
    hurry(phone)
    phone.sees(".game")
    first = phone.game_id
    phone.submit(first, "resign")
    phone.click("Review")
    phone.client.get(path, headers=other)
    phone.page.wait_for_url(lambda url: "#/game/" in url and first not in url)
    phone.click("Menu", "Leave the room", "Leave")
    phone.sees(".room", "You are no longer in this room.")
    phone.click("I am back")
    phone.sees(".you", "Ana")
    expect(phone(".ranking li")).to_have_count(2)
