"""Continuing, past games, records, and what the browser remembers."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

import sinkdrop
from sinkdrop.server.auth import OWNER_HEADER, owner_secret
from tests.browser.looks import barriers, misfits
from tests.browser.player import Player
from tests.playing import connect4
from tests.serving import Server


def choose_file(player, content):
    with player.page.expect_file_chooser() as chooser:
        player.go("history").click("Open a record")
    chooser.value.set_files({"name": "game.txt", "mimeType": "text/plain", "buffer": content})


def test_back_and_continue_lose_nothing(player):
    player.go()
    player("a[href='#/new/connect4']").click()
    player.click("Start")
    player.awaits_turn()
    player.keys("4")
    player.awaits_turn(0)
    player.page.go_back()
    player.click("Home")
    player(".continue a").click()
    expect(player(".chips > g")).to_have_count(2)


def test_a_past_game_is_counted_replayed_and_deleted(player):
    player.create("connect4", "easy", "4", "4", "resign")
    player.go("history").sees(".figures tbody", "010")
    player.click("Replay", "Next move")
    expect(player(".chips > g")).to_have_count(1)
    player.keys("ArrowRight")
    player.sees(".status", "Move 2 of")
    player.click("Previous move")
    player.sees(".narration", "You dropped a chip in column 4")
    player.click("Play")
    player.sees(".status", "You resigned")
    player.go("history").click("Delete")
    player.click("Delete")
    player.sees(".card", "No games yet")


def test_a_record_is_downloaded_and_opens_as_people_save_it(player):
    player.start("connect4", "same-device", *"1212121")
    with player.page.expect_download() as download:
        player.click("Menu", "Download record")
    record = download.value.path().read_text()
    assert record == sinkdrop.dumps(connect4("1212121"))
    choose_file(player, record.replace("\n", "\r\n").encode("utf-16"))
    player.sees(".status", "The start")
    player.page.reload()
    player.sees(".status", "The start")


def test_a_backup_that_is_opened_as_a_record_is_offered_as_what_it_is(player, arrive):
    other = arrive()
    other.create("connect4", "same-device", "4")
    choose_file(player, other.api("GET", "/backup/file")["file"].encode())
    player.sees("#dialog-title", "This is a backup")
    player.click("Open a backup")
    player.sees(".past", "1 move")


def test_a_bad_record_is_refused_with_the_cause_and_the_error_stays_behind(player):
    choose_file(player, b"sinkdrop record 1\ngame: connect4\n")
    player.sees("#toast", "cut short")
    choose_file(player, b"x" * 200_000)
    player.sees("#toast", "at most 128 KB")
    player.click("Home")
    player.sees(".games")
    assert player("#toast").text_content() == ""
    player.forgive("422")


def test_a_damaged_game_is_left_out_of_a_backup_with_a_word_and_can_be_deleted(player, database):
    sound, damaged = (player.create("connect4", "same-device", "4") for _ in range(2))
    with closing(sqlite3.connect(database, timeout=60)) as connection, connection:
        damage = "UPDATE matches SET moves = '0 nonsense', revision = revision + 1 WHERE id = ?"
        connection.execute(damage, [damaged])
    player.go("players").click("Save a backup")
    player.sees("#notice", "Saved 1 game. 1 damaged game was left out.")
    player.go("history").sees("div.listed", "Damaged")
    player("li:has(div.listed) button").click()
    player.click("Delete")
    expect(player(".listed")).to_have_count(1)
    player.sees(f"a[href='#/game/{sound}']")


def test_a_refused_nickname_is_shown_at_its_field_and_spoils_no_other_game(player):
    player.go("new/connect4").click("Two players")
    player.page.get_by_label("Your nickname").fill("\u3164")
    player.click("Start")
    player.sees("[aria-invalid]:focus + .fault")
    player("[value=easy]").click()
    player.click("Start")
    player.sees(".game")
    player.forgive("422")


def test_settings_are_remembered(player):
    player.go().click("Mute", "Settings", "Dark")
    player.page.reload()
    expect(player.control("Sound on")).to_be_visible()
    player.sees("html[data-theme=dark]")


def test_a_game_can_be_played_with_storage_blocked(first_visit):
    player = first_visit()
    player.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"
    )
    player.go("new/connect4").click("Start")
    player.awaits_turn()
    player.keys("4")
    assert player.awaits_turn(0) == 2


def test_a_dead_link_says_so_and_leads_home(player):
    for route in ("game/nothing", "join/AAAA-AAAA", "join/%", "constructor", "replay"):
        player.go(route).sees("h1", "Oh dear")
        player.click("Home")
        player.sees(".games")
    player.forgive("404", "422")


def test_at_home_a_new_browser_finds_the_games_of_the_owner(browser, tmp_path):
    with Server(f"sqlite:///{tmp_path / 'home.db'}", ["--no-browser"]) as home:
        player = Player(browser, home.url, storage_state=None)
        player.client.headers.update({"Authorization": "Bearer host", OWNER_HEADER: owner_secret()})
        player.page.goto(home.link)
        assert player.page.url.partition("#")[0] == f"{home.url}/"
        for bookmark in (home.url, home.url.replace("127.0.0.1", "localhost")):
            player.url = bookmark
            player.start("connect4", "easy", "4")
            assert player.awaits_turn(1) == 2

        player.url = home.url
        player.context.clear_cookies()
        player.go().sees("h1", "The family's games are locked")
        assert [*misfits(player), *barriers(player)] == []
        player.page.goto(home.link)
        player.sees(".listed")
        player.context.clear_cookies()
        player.page.reload()
        player.click("Play without them")
        player.sees(".games")
        player.misses(".listed")
        player.go("new/connect4").click("Start")
        player.sees(".game")

        player.page.goto(home.link)  # The owner's key is adopted, and the new game comes along.
        player.click("Me")
        player.sees("#notice", "Restored 1 game.")
        assert len(player.api("GET", "/games")["games"]) == 3
        assert "earlier-key" not in player.page.evaluate("Object.keys(localStorage).join()")
        player.close()
    assert player.errors == []
