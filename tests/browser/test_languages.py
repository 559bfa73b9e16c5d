"""The page in each player's own language."""

import re

import pytest
from playwright.sync_api import expect

from sinkdrop.words import language_named, msg, worded
from tests.browser.player import PHONE

WATCH_THE_TEXT = """
  window.shown = new Set();
  new MutationObserver(() => shown.add(document.querySelector("#stage")?.innerText))
    .observe(document, {childList: true, subtree: true});
"""


def said(code, text, **blanks):
    """A message in the language, which must not be its English."""
    translated = worded(msg(text, **blanks), language_named(code))
    assert translated != msg(text, **blanks)
    return translated


def reads(player, code):
    expect(player("html")).to_have_attribute("lang", code)


def test_the_page_follows_the_browser_loads_that_language_alone_and_never_shows_english(
    first_visit,
):
    player, asked = first_visit(locale="de-AT"), []
    player.context.add_init_script(WATCH_THE_TEXT)
    player.page.on("request", lambda request: asked.append(request.url.removeprefix(player.url)))
    player.create("connect4", "easy", "resign")
    player.go("history").sees(".figures")
    reads(player, "de")
    assert player.page.title() == f"{said('de', 'My games')} · Sinkdrop"
    assert re.search(r"\d+\. \w+", player(".listed").inner_text())
    assert [url for url in asked if "/words/" in url] == ["/static/words/de.json"]
    assert all("language=de" in url for url in asked if url.startswith("/api/"))
    assert not re.search("My games|Loading", player.page.evaluate("[...shown].join()"))


def test_a_browser_whose_language_is_missing_gets_english_and_loads_none(first_visit):
    player, asked = first_visit(locale="ja-JP"), []
    player.page.on("request", lambda request: asked.append(request.url))
    player.go().click("Settings")
    reads(player, "en")
    assert not [url for url in asked if "/words/" in url]


def test_two_in_one_game_each_read_their_own_and_can_change_it_in_mid_game(arrive):
    host, guest = arrive(scheme="keypad"), arrive(PHONE, locale="es-MX")
    game = host.start("connect4", "friend", nickname="Ann")
    guest.go(f"join/{host.snapshot()['invite']}").click(said("es", "Accept"))
    host.awaits_turn()
    host.click("Menu", "Settings", "Français")
    host.sees("#dialog-title", said("fr", "Settings"))
    host.has_focus(host.control("Français"))
    host.sees(f'#keypad[aria-label="{said("fr", "Phone keypad")}"]')
    host.click(said("fr", "Close"))
    host.submit(game, "4")
    for player, code in ((host, "fr"), (guest, "es")):
        player.shows(1)
        told = player.api("GET", f"/games/{game}?language={code}")["status"]
        assert player(".status").text_content() == told != player.snapshot(game)["status"]


def test_each_player_of_a_device_keeps_their_own(player):
    player.api("POST", "/players", name="Ann")
    player.api("POST", "/players", name="Ben")
    player.go().sees(".who [aria-pressed=true]", "Ann")
    with player.page.expect_response(lambda r: "/players/" in r.url and '"de"' in r.text()):
        player.click("Settings", "Deutsch")
    player.click(said("de", "Close"), "Ben")
    player.sees("#screen", "My games")
    player.click("Ann")
    player.sees(".games", said("de", "Connect 4"))
    player.page.reload()
    player.sees("#screen", said("de", "My games"))


def test_a_language_that_cannot_be_fetched_leaves_the_page_working(first_visit):
    player = first_visit()
    player.go().click("Settings")
    player.context.set_offline(True)
    player.click("Español")
    player.sees("#toast", "cannot be reached")
    player.context.set_offline(False)
    player.click("Close", "My games")
    player.sees("h1", said("es", "My games"))
    player.forgive("ERR_INTERNET_DISCONNECTED")


@pytest.mark.parametrize("code", ["fr", "ja"])
def test_an_old_browser_is_turned_away_in_its_own_language(first_visit, code):
    player, text = first_visit(locale=code), "This browser is too old for Sinkdrop"
    player.context.add_init_script("delete AbortSignal.timeout")
    player.go().sees("#too-old", said(code, text) if code == "fr" else text)
    player.forgive("404")
