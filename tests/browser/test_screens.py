"""Every screen passes axe in light and dark, and fits a phone either way up and a desktop.

The tour is made in the pseudo-language, which is 40% longer than English and shows up any text that
has missed the catalogue.
"""

import gzip

import pytest

from sinkdrop.words import PSEUDO
from tests.browser.looks import ROOT, barriers, misfits
from tests.browser.player import DESKTOP, NARROW, PHONE, SIDEWAYS
from tests.browser.tour import TOURS, guides


def faults_of(player):
    page = player.page
    page.evaluate("document.fonts.ready")
    # Only the colours differ between the themes, so the second is checked for those alone.
    player.resize(DESKTOP)
    theme = player("html").get_attribute("data-theme")
    yield from (f"{theme}: {fault}" for fault in barriers(player))
    for size in (DESKTOP, SIDEWAYS, PHONE, NARROW):
        player.resize(size)
        yield from (f"{size}: {fault}" for fault in misfits(player))
    page.emulate_media(color_scheme=(theme := "dark" if theme == "light" else "light"))
    player.sees(f"html[data-theme={theme}]")
    rules = ["color-contrast", "scrollable-region-focusable"]
    yield from (f"{theme}: {fault}" for fault in barriers(player, rules))


@pytest.mark.parametrize("tour", TOURS)
def test_each_screen_is_accessible_and_fits(arrive, tour):
    player = arrive(locale=PSEUDO)
    faults = [f"{screen}, {fault}" for screen in tour(player) for fault in faults_of(player)]
    assert not faults, "\n".join(faults)


def test_in_english_a_phone_shows_each_guide_and_the_commanders_whole(phone):
    def faults():
        for size in (SIDEWAYS, PHONE):
            phone.resize(size)
            yield from misfits(phone)

    assert [(guide, fault) for guide in guides(phone) for fault in faults()] == []
    phone.start("power-attacks")
    phone.sees(".commanders")
    assert list(faults()) == []


def test_in_german_the_first_screen_of_a_family_fits_the_smallest_phone(arrive):
    player = arrive(NARROW, locale="de")
    for name in ("Maximilian", "Josefine"):
        player.api("POST", "/players", name=name)
    for _ in range(2):
        player.create("battleship")
    player.go().sees(".home:has(.who button):has(.listed + .listed) .star-count")
    player.page.evaluate("document.fonts.ready")
    assert player("#screen").evaluate("el => el.scrollHeight - el.clientHeight") == 0


def test_the_whole_page_weighs_under_300_kb_as_it_is_sent():
    """The server compresses each file of 2 KB or more. No browser asks for the types."""
    files = [path for path in (ROOT / "src/sinkdrop/web").rglob("*.*") if path.suffix != ".ts"]
    contents = [path.read_bytes() for path in files]
    sent = [gzip.compress(each, 3) if len(each) >= 2048 else each for each in contents]
    assert sum(map(len, sent)) < 300_000
