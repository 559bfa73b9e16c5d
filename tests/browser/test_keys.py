"""Every row of the phone keypad's table, and the standard keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, Player
from tests.playing import FLEET, SHIPS

DEAL = {"deal": ["plain", "anvil", "plain", "plain"]}
CHARGED = {"rates": {"bomber": 100}}
ON_SCREEN = {
    "Enter": "enter",
    "Escape": "escape",
    **{f"Arrow{way}": way.lower() for way in ("Up", "Down", "Left", "Right")},
}

FOCUS_IS_CLEAR = """() => {
  const focused = document.activeElement;
  const drawn = focused.matches("input") ? focused.nextElementSibling : focused;
  const box = drawn.getBoundingClientRect(), style = getComputedStyle(drawn);
  const ring = parseFloat(style.outlineWidth) + parseFloat(style.outlineOffset);
  const label = focused.closest("fieldset")?.querySelector("legend").getBoundingClientRect();
  const start = document.querySelector(".start").getBoundingClientRect();
  return ring > 0 && box.top - ring >= (label?.bottom ?? 0) && box.bottom + ring <= start.top;
}"""


class Pad:
    """One page for many rows of the table, pressed on the keyboard or on the screen."""

    def __init__(self, player, on_screen):
        self.player, self.on_screen = player, on_screen

    def press(self, *keys):
        for key in keys:
            if self.on_screen:
                self.player(f'#keypad [data-key="{ON_SCREEN.get(key, key)}"]').tap()
            else:
                self.player.keys(key)

    def start(self, game, *moves, **options):
        self.player.start(game, "easy", *moves, options=options)
        self.player.awaits_turn()
        return self.player


@pytest.fixture(scope="module", params=["keys", "screen"])
def pad(request, browser, server):
    player = Player(browser, server.url, PHONE, scheme="keypad", has_touch=True)
    yield Pad(player, request.param == "screen")
    player.close()
    assert player.errors == []


def aim(player):
    return player("[data-aim]").get_attribute("data-aim")


def last_move(player, after):
    player.awaits_turn(after)
    return player.snapshot()["view"]["moves"][after]


def test_directions_at_sea(pad):
    player = pad.start("battleship", FLEET)
    route = [("1", "D4"), ("3", "C5"), ("2", "B5"), ("ArrowUp", "A5"), ("2", "A5"), ("4", "A4")]
    route += [("ArrowLeft", "A3"), ("6", "A4"), ("ArrowRight", "A5"), ("7", "B4"), ("9", "C5")]
    route += [("8", "D5"), ("ArrowDown", "E5"), ("#", "E5"), ("0", "E5")]
    for key, square in route:
        pad.press(key)
        assert (key, aim(player)) == (key, square)
    assert player.snapshot()["version"] == 2


def test_5_and_the_button_fire(pad):
    player = pad.start("battleship", FLEET)
    pad.press("5")
    assert last_move(player, 2) == "E5"
    pad.press("6", "Enter")
    assert last_move(player, 4) == "E6"


def test_0_uses_the_power(pad):
    player = pad.start("power-attacks", f"fleet bomber {SHIPS}", **CHARGED)
    pad.press("0")
    expect(player(".footprint")).to_have_count(9)
    pad.press("5")
    assert last_move(player, 2) == "power E5"


def test_the_softkey_switches_grids_and_turns_the_pages_of_the_report(pad):
    player = pad.start("battleship", FLEET)
    for front in ("own", "foe"):
        pad.press("/")
        player.sees(f".{front}[data-front]")
    pad.press("*")
    for page in ("Fleets", "Shooting", "Log", "Chart", "Fleets"):
        player.sees(".tabs [aria-pressed=true]", page)
        pad.press("/")
    pad.press("*")
    player.misses(".dialog")


def test_5_places_and_the_softkey_rotates_then_plays(pad):
    game_id = pad.player.create("battleship")
    ships = ["A1-A5", "J1-J4", "H1-H3", "H8-H10", "J9-J10"]
    pad.player.go().store(f"draft.{game_id}.0", {"ships": ships})
    pad.player.opens(game_id)
    pad.press("5", "9", "/", "5", "/")
    pad.player.sees(".battle")
    assert " ".join(["fleet", "B2-F2", *ships[1:]]) in pad.player.snapshot()["view"]["moves"]


def test_keys_pick_a_commander_and_shuffle(pad):
    player = pad.start("power-attacks")
    pad.press("5", "0", "8", "5")
    player.sees(".chief", "Major Nova")
    pad.press("*")
    player.sees("#announcer", "Shuffled")


def test_8_stops_at_every_row_of_the_house_rules(pad):
    with pad.player.page.expect_request_finished(lambda request: "/ladders/" in request.url):
        player = pad.player.go("new/battleship")  # the ladder's answer moves the rows below it
    player.has_focus(player.control("Start"))
    pad.press("2", "5")
    visited = set()
    pad.press("8")
    while player(".house :focus").count():
        visited.add(player(":focus").get_attribute("name"))
        player.page.wait_for_function(FOCUS_IS_CLEAR)
        pad.press("8")
    assert visited == {None, *player(".house[open] legend").all_text_contents()}
    player.has_focus(player.control("Start"))


def test_the_menu_reaches_the_buttons_around_the_board(pad):
    player = pad.start("power-chips")
    pad.press("Escape", "5")
    player.sees(".dialog h2", "The deal")


def test_the_softkey_confirms_in_menus(pad):
    pad.player.go().sees(".home")
    pad.press("8", "6", "/")
    pad.player.sees("h1", "Power Chips")


def test_directions_over_the_frame(pad):
    player = pad.start("connect4")
    route = [("4", "3"), ("ArrowLeft", "2"), ("6", "3"), ("ArrowRight", "4")]
    for key, column in [*route, *((idle, "4") for idle in "123790*#/")]:
        pad.press(key)
        assert (key, aim(player)) == (key, column)
    player.misses(".dialog")
    assert player.snapshot()["version"] == 0


def test_four_keys_drop(pad):
    player = pad.start("connect4", columns=10, connect=6)
    for turn, key in enumerate(["5", "Enter", "8", "ArrowDown"]):
        pad.press("4", key)
        assert last_move(player, 2 * turn) == str(5 - turn)


def test_three_keys_switch_the_chip(pad):
    player = pad.start("power-chips", **DEAL)
    for key, chip in [("2", "Anvil"), ("ArrowUp", "Plain"), ("/", "Anvil")]:
        pad.press(key)
        player.sees(".held[aria-pressed=true]", chip)
    pad.press("5")
    assert last_move(player, 0) == "anvil 4"


def test_a_number_pad_follows_position(arrive):
    player = arrive(scheme="keypad")
    player.start("battleship", "easy", FLEET)
    player.awaits_turn()
    for key, square in [
        ("7", "D4"),
        ("8", "C4"),
        ("9", "B5"),
        ("1", "C4"),
        ("2", "D4"),
        ("3", "E5"),
    ]:
        player.keys(f"Numpad{key}")
        assert aim(player) == square


def test_typing_a_square_and_the_power_key(player):
    player.start("power-attacks", "easy", f"fleet bomber {SHIPS}", options=CHARGED)
    player.awaits_turn()
    for typed, square in [("7C", "C7"), ("b7", "B7"), ("A10", "A10"), ("j1", "J1")]:
        player.keys(*typed)
        assert aim(player) == square
    player.misses(".footprint")
    player.keys("ArrowUp", "0")
    expect(player(".footprint")).to_have_count(6)
    player.keys("Space")
    assert last_move(player, 2) == "power I1"


def test_the_key_help_follows_the_scheme(player):
    player.start("connect4")
    player.keys("?")
    player.sees(".dialog", "Drop in that column")
    player.keys("Escape", "Escape")
    player.click("Settings", "Phone keypad", "Show the keys")
    player.sees(".dialog", "5, 8, Enter")
    player.sees("#keypad")


def test_a_held_key_plays_one_move_and_0_is_the_tenth_column(player):
    player.start("connect4", "same-device", options={"columns": 10})
    player.page.keyboard.down("4")
    player.shows(1)
    player.page.keyboard.down("4")
    player.page.keyboard.up("4")
    player.keys("0")
    player.shows(2)
    assert player.moves() == ["4", "10"]


def test_a_typed_square_is_fired_at_or_refused_and_never_guessed(player):
    player.start("power-attacks", "easy", f"fleet bomber {SHIPS}", options=CHARGED)
    for typed in ("a11", "k1", "a0"):
        player.awaits_turn()
        player.keys(*typed, "Enter")
        player.sees(".tip[data-tone=refusal]", "A to J")
    for keys, square in [("b07", "B7"), (["c", "Space", "7"], "C7"), ("d-7", "D7")]:
        version = player.awaits_turn()
        player.keys(*keys, "Enter")
        assert last_move(player, version) == square


def test_a_dialog_ends_the_square_that_was_being_typed(player):
    player.start("battleship", "easy", FLEET)
    for row, opening in (("a", "Escape"), ("b", "?")):
        version = player.awaits_turn()
        player.keys(row, "1", opening, "Escape", "7", "Enter")
        assert last_move(player, version) == f"{row.upper()}7"


def test_a_key_during_an_animation_ends_it_and_counts(arrive):
    player = arrive(reduced_motion="no-preference")
    player.start("connect4", "same-device")
    for chips, column in enumerate("445", 1):
        player.keys(column)
        player.page.wait_for_function(
            "chips => document.querySelectorAll('.chips > g').length === chips", arg=chips
        )
    player.shows(3)
    assert player.snapshot()["view"]["moves"] == ["4", "4", "5"]
