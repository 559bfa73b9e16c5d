import re
from copy import copy

import pytest
from playwright.sync_api import expect

from tests.browser.looks import barriers, misfits
from tests.browser.player import NARROW


def add(player, name, picture):
    player.go("players").click("Add a player")
    player.page.get_by_label("Name").fill(name)
    player.click(picture, "Done")


def test_players_keep_their_own_games_and_settings_and_come_back_from_a_backup(
    first_visit, tmp_path
):
    player = first_visit(NARROW, has_touch=True)
    player.create("connect4", "easy", "4")
    add(player, "Ann", "Frog")
    player.sees(".who [aria-pressed=true]", "Ann")
    player.sees(".listed", "Against Pip")
    add(player, "ann", "Lion")
    player.sees(".fault", "already a player")
    player.page.get_by_label("Name").fill("<b>Ben")
    player.click("Done")
    player.sees(".who [aria-pressed=true]", "<b>Ben")
    player.misses(".listed")
    player.click("Settings", "Dark", "Close", "Ann")
    player.sees("html[data-theme=light] .listed")
    player.click("<b>Ben")
    player.page.reload()
    player.sees("html[data-theme=dark] .who [aria-pressed=true]", "<b>Ben")

    player.go("new/connect4").click("Two players")
    player.sees("label:has([name='Who goes first?'][value=them])", "Ann")
    player.page.get_by_text("Make it fair").click()
    player("[name='Help for Ann'][value=warnings]").click()
    player.click("Start")
    player.sees(".player:has([href='#face-avatar-lion']) .tag", "Practice")
    player.sees(".player:has([href='#face-avatar-frog']) .tag", "Gets warnings")
    player.submit(player.game_id, *"12121")
    player.shows(5)
    for _ in range(2):
        player.column(7).tap()
    player.sees(".dock", "Pick it again if you are sure.")
    player.go().click("Ann")
    player.sees(".listed:has-text('Ben and Ann')", "5 moves (practice)")

    player.click("Players")
    with player.page.expect_download() as saving:
        player.click("Save a backup")
    saving.value.save_as(tmp_path / "backup.txt")
    player.click("Erase Ann", "Erase")
    expect(player(".player-list li")).to_have_count(1)
    player.go().sees(".who [aria-pressed=true]", "Ben")
    player.click("Players")
    player("input[type=file]").set_input_files(tmp_path / "backup.txt")
    expect(player(".player-list li")).to_have_count(2)
    player.sees("#notice", "Restored 2 games. Added 1 player.")
    player.click("Change Ann")
    player.page.get_by_label("Name").fill("Anna")
    player.keys("Enter")
    player.sees(".player-list", "Anna")
    player.go().click("Anna")
    player.sees(".listed:has-text('Against Pip')")
    player.forgive("422")


def ann_and_ben(player):
    """A device with two players, where Ann is playing. Gives them by name."""
    both = {name: player.api("POST", "/players", name=name) for name in ("Ann", "Ben")}
    player.go().sees(".who [aria-pressed=true]", "Ann")
    return both


def games_of(player, who):
    listing = player.client.get("/games", headers={"Authorization": f"Bearer {who['key']}"})
    return listing.json()["games"]


def open_backup(player, content):
    file = {"name": "backup.txt", "mimeType": "text/plain", "buffer": content}
    player.go("players").sees("h2:text-is('Backup')")
    player("input[type=file]").set_input_files(file)


def unnamed_backup(arrive):
    elsewhere = arrive()
    elsewhere.create("connect4", "same-device", "4")
    return elsewhere.client.get("/backup").content


def test_house_rules_are_each_players_own_and_so_is_a_game_that_back_leads_to(player):
    ann_and_ben(player)
    player.go("new/connect4")("summary").click()
    player("details [value='3']").last.click()
    player.sees("summary", "1 changed")
    player.click("Start")
    player.awaits_turn()
    game_id = player.game_id
    player.click("Home", "Ben")
    player.page.go_back()
    player.sees("h1", "This is Ann's game")
    player.misses(".game")
    assert [*misfits(player), *barriers(player)] == []

    player.go("new/connect4").sees(".ladder")
    expect(player("summary")).to_have_text("House rules")
    player.go(f"game/{game_id}").click("I am Ann")
    player.awaits_turn()
    player.go("new/connect4").sees("summary", "1 changed")
    player.forgive("401")


def test_a_tab_notices_when_its_player_is_switched_or_erased_elsewhere(first_visit):
    player = first_visit()
    both = ann_and_ben(player)
    player.go("new/connect4").click("Start")
    player.awaits_turn()
    other = copy(player)
    other.page = player.context.new_page()
    other.go().click("Ben")
    player.sees("h1", "This is Ann's game")

    player.go("new/connect4").sees(".ladder")
    other.click("Players", "Erase Ben", "Erase")
    player.sees("#toast", "Ann is playing.")

    # No tab hears of this one, so the next request finds out, and is made for nobody else.
    cy = player.api("POST", "/players", name="Cy")
    player.sees(".standing", re.compile(r"\w"))
    player.api("DELETE", f"/players/{both['Ann']['id']}")
    player.click("Start")
    player.sees("#toast", "Cy is playing.")
    assert games_of(player, cy) == []
    player.forgive("401")


@pytest.mark.parametrize("answer", ["Ben", "Someone new", "Close"])
def test_the_page_asks_whose_the_games_of_a_backup_with_no_names_are(arrive, answer):
    player = arrive(NARROW)
    ann_and_ben(player)
    open_backup(player, unnamed_backup(arrive))
    player.sees(".dialog .stack", "Ben")
    assert [*misfits(player), *barriers(player)] == []
    player.click(answer)
    player.sees("#notice", "Nothing has changed." if answer == "Close" else "Restored 1 game")
    counts = [len(games_of(player, each)) for each in player.api("GET", "/players")["players"]]
    assert counts == {"Ben": [0, 1], "Someone new": [0, 0, 1], "Close": [0, 0]}[answer]
    expect(player(".player-list li")).to_have_count(len(counts))


def test_a_backup_is_opened_and_saved_with_progress_after_its_screen_is_left(arrive):
    player, held = arrive(NARROW), []
    player.page.route(re.compile(r"/backup(\?|/file|$)"), lambda route: held.append(route))
    player.page.route("**/backup/progress", lambda r: r.fulfill(json={"done": 1, "total": 4}))

    def finish_at_home(doing):
        player.click("Home")
        player.sees(".games")
        player.sees("#notice", doing)
        player.sees("#notice progress[value='0.25']")
        held.pop().continue_()

    open_backup(player, unnamed_backup(arrive))
    finish_at_home("Opening the backup")
    player.sees("#notice", "Restored 1 game")
    player.go("players").click("Save a backup")
    with player.page.expect_download() as saving:
        finish_at_home("Saving the backup")
    assert saving.value.path().read_bytes().count(b"connect4") > 0
    player.sees("#notice", player.api("GET", "/backup/file")["text"])
    player.sees("#notice", "The file is in your downloads.")
    assert [*misfits(player), *barriers(player)] == []
    player("#notice button").click()
    player.misses("#notice *")


def test_a_backups_notice_takes_the_taps_on_it_and_does_not_stay_over_later_screens(arrive):
    player = arrive(NARROW)
    open_backup(player, b"not a backup")
    player.sees("#notice", "This is not a Sinkdrop backup.")
    player("#notice p").click()
    player.start("connect4")
    player.misses("#notice *")
    player.forgive("422", "400")


def test_a_proxy_that_refuses_a_large_backup_is_not_taken_for_a_lost_connection(player):
    refusal = {"status": 413, "content_type": "text/html", "body": "<h1>Too large</h1>"}
    player.page.route("**/api/backup?*", lambda route: route.fulfill(**refusal))
    open_backup(player, b"large")
    player.sees("#notice", "larger than the web server accepts")
    player.forgive("413")


def test_two_long_names_are_whole_on_the_smallest_first_screen(phone):
    for name in ("Alexandra", "Sebastian"):
        phone.api("POST", "/players", name=name)
    phone.resize((320, 568))
    phone.go().sees(".who", "Sebastian")
    spare = phone(".who button > span:last-child").evaluate_all(
        "names => names.map(name => name.clientWidth - name.scrollWidth)"
    )
    assert spare == [0, 0]


def test_a_replay_calls_the_computer_by_its_name(player):
    game_id = player.create("connect4", "easy", "4", "4", "resign")
    player.go(f"replay/{game_id}?at=2").sees(".headline", "Pip dropped")
