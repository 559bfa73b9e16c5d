"""The page with no picture: by keys, and by a touch screen reader's presses."""

import re

import pytest

import sinkdrop
from sinkdrop.games.battleship.grid import NAMES
from sinkdrop.games.describing import teller_of
from tests import hearing
from tests.browser.listener import RECORDER, Listener
from tests.browser.player import PHONE, hidden_fleet
from tests.playing import FLEET, SHIPS

THEIRS = "Bubbles's ocean"


@pytest.fixture
def listener(arrive):
    return Listener(arrive(PHONE, script=RECORDER))


def in_plain_mode(game):
    return teller_of({"view": game.view(0).to_dict(), "names": ["", "Bubbles"], "reader": 0})


def ocean_heard(listener, grid=THEIRS):
    return {name.split(", ")[0]: name.split(", ")[1] for name in listener.cells(grid)}


def stacks_heard(listener):
    slots = [
        re.match(r"Column (\d+), row (\d+), (\w+)", name) for name in listener.cells("The frame")
    ]
    stacks = [[] for _ in range(int(slots[-1][1]))]
    for slot in reversed(slots):
        if slot[3] != "empty":
            stacks[int(slot[1]) - 1].append(slot[3])
    return stacks


def check_once_each(listener, game):
    """Every move was announced, in order, and none twice."""
    listener.heard += listener.page.evaluate("announced")
    moves = [
        text
        for text in listener.heard
        if re.search(r"\w+ (placed the|fired|missed|used|dropped)", text)
    ]
    in_earshot = [ply for at, ply in enumerate(game.history) if at not in listener.skipped]
    assert [text.startswith("You") for text in moves] == [ply.seat == 0 for ply in in_earshot]
    assert not any(re.search(r"Bubbles's turn|won (by|with)", text) for text in listener.heard)


def check_names_at_sea(listener, game):
    """The page's names for the squares are plain mode's."""
    words = in_plain_mode(game)
    for ocean in words.oceans:
        assert [f"{name}." for name in listener.cells(ocean.title)] == list(
            map(ocean.square, NAMES)
        )


def skip_the_hunt(listener, database):
    """Sinks the three ships that are first in the fleet, and hits the other two once."""
    fleet = hidden_fleet(database, listener.player.game_id)
    untried = listener.player.snapshot()["view"]["legal_moves"]
    return listener.skips(*(square for square in [*fleet[:13], fleet[15]] if square in untried))


def test_battleship_by_keys(listener, database):
    player = listener.player
    player.start("battleship", "bubbles")
    assert "Place your fleet." in listener.hears("fleet")
    bow = re.search(r"Destroyer: (\w+)", listener.asks("+"))[1]
    player.keys(*bow.lower(), "Enter")
    assert listener.hears("picked up")
    player.keys("Enter", "/")
    listener.awaits_turn()
    lengths, told = None, skip_the_hunt(listener, database)
    while told:
        sank = re.search(r"You fired at \w+ and sank", told)
        if sank or not lengths:
            lengths, heard = hearing.lengths_heard(listener.asks("+")), ocean_heard(listener)
            hearing.check_ocean(heard, listener.truth(database))
        heard |= dict(re.findall(r"You fired at (\w+): (hit|miss)", told))
        square = hearing.best_square(heard, lengths)
        listener.page.keyboard.type(square.lower())
        if sank:
            for key in ",.":
                assert hearing.squares_heard(listener.asks(key)).items() <= heard.items()
        player.keys("Enter")
        told = listener.awaits_turn()
    game = listener.truth(database)
    check_once_each(listener, game)
    check_names_at_sea(listener, game)
    assert ("You won" in listener.asks("=")) == (game.outcome.winner == 0)
    player.keys("*")
    assert f"from {len(game.view(0).target.shots)} shots." in listener.reads("Battle report")[2]


def test_power_attacks_by_touch(listener, database):
    listener.player.start("power-attacks", "bubbles", options={"rates": {"bomber": 100}})
    listener.activate("button", "Captain Skye")
    own = ("grid", "Your ocean")
    listener.activate("gridcell", next(n for n in listener.cells(own[1]) if "Destroyer" in n), own)
    assert listener.hears("Destroyer from")
    listener.activate("gridcell", next(n for n in listener.cells(own[1]) if "water" in n), own)
    assert listener.hears("Destroyer from")
    listener.activate("button", "Shuffle")
    listener.hears("Shuffled")
    listener.activate("button", "Ready")
    lengths = None
    for turn, told in enumerate(iter(listener.awaits_turn, None)):
        if turn == 2:
            lengths, told = None, skip_the_hunt(listener, database)
        game, heard = listener.truth(database), ocean_heard(listener)
        hearing.check_ocean(heard, game)
        if not lengths or "and sank" in told:
            check_names_at_sea(listener, game)
            listener.activate("button", "Board in words")
            listener.reads("Board in words")
            listener.activate("DisclosureTriangle", "Ships left")
            lengths = hearing.lengths_heard(" ".join(listener.reads("Board in words")))
            listener.activate("button", "Close")
        if "Air strike is ready." in told:
            listener.activate("button", "Air strike")
            assert listener.hears("chosen").startswith("Air strike chosen. Pick a square.")
        listener.activate("gridcell", hearing.best_square(heard, lengths) + ",", ("grid", THEIRS))
    game = listener.truth(database)
    assert game.outcome.reason == "fleet-sunk"
    assert any("You missed at" in text for text in listener.heard)
    assert any(ply.move.startswith("power") for ply in game.history if ply.seat == 0)
    check_once_each(listener, game)


def test_connect4_by_touch_and_its_review(listener, database):
    listener.player.start("connect4", "bubbles")
    while listener.awaits_turn():
        stacks, game = stacks_heard(listener), listener.truth(database)
        assert stacks == hearing.stacks_of(game)
        slots = [(column, row) for row in reversed(range(6)) for column in range(7)]
        names = [in_plain_mode(game).slot(*slot) for slot in slots]
        assert [f"{name}." for name in listener.cells("The frame")] == names
        free = [at for at, stack in enumerate(stacks) if len(stack) < 6]
        listener.activate("gridcell", f"Column {hearing.best_column(stacks, free) + 1},")
    check_once_each(listener, listener.truth(database))

    player = listener.player
    lost = player.create("connect4", "same-device", *"1717176", "7")
    player.go(f"review/{lost}").sees(".moments[data-moment]")
    listener.activate("button", "Short review")
    assert any(": move 7, column 6." in line for line in listener.reads("How it went"))


def test_power_chips_by_keys(listener, database):
    deal = ["plain", "lock", "paint", "plain", "knock", "anvil", "plain", "bomb"]
    listener.player.start("power-chips", "bubbles", options={"deal": deal})
    while told := listener.awaits_turn():
        stacks, game = stacks_heard(listener), listener.truth(database)
        assert stacks == hearing.stacks_of(game)
        held = re.search(r"You hold (.+?)\.", told)[1].split(", ")
        to_come = re.match(r"You hold .+?\.(?: \d+ more to come: (.+?)\.)?", listener.asks("+"))[1]
        chips = held + (hearing.counted(to_come) if to_come else [])
        assert tuple(chip.lower() for chip in chips) == game.view(0).unplayed[0]
        if len(set(held)) == 2:
            assert listener.asks("ArrowUp").startswith(f"{held[1]} chosen.")
        shut = " ".join(re.findall(r"Column (\d) is (?:locked|full)", listener.asks("=")))
        free = [at for at, stack in enumerate(stacks) if len(stack) < 6 and str(at + 1) not in shut]
        listener.player.keys(str(hearing.best_column(stacks, free) + 1))
    game = listener.truth(database)
    assert game.outcome
    check_once_each(listener, game)
    assert any(re.search(r"^Bubbles dropped .*\. It is on row \d", s) for s in listener.heard)


def test_the_keys_explore_the_own_ocean_and_do_not_fire_from_it(listener):
    player = listener.player
    player.start("battleship", "bubbles", FLEET)
    listener.awaits_turn()
    assert listener.asks("/") == "Your ocean"
    player.keys("b", "3", "ArrowUp")
    player.sees("#own:focus[aria-activedescendant=own-0-2]")
    assert listener.asks(",").startswith("Row A: Carrier")
    assert listener.asks("Enter") == "This is your own ocean. Switch grids to fire."
    assert listener.asks("/") == THEIRS
    player.sees("#target:focus[aria-activedescendant=target-4-4]")
    assert len(player.moves()) == 2


def test_a_wrong_column_and_what_a_host_does_are_announced(listener):
    player = listener.player
    room = player.client.post("/rooms", json={"game": "connect4", "format": "swiss"}).json()
    path, stranger = f"/rooms/{room['id']}", {"Authorization": "", "Cookie": ""}
    player.client.post(f"{path}/join", json={"invite": room["invite"]}, headers=stranger)
    player.go(f"join/{room['invite']}").click("Join the room")
    player.sees(".you")
    player.click("Start")
    player.sees(".game")
    listener.hears("turn")
    player.keys("9")
    listener.hears("9 is not a column. Choose a number from 1 to 7.")
    for paused, told in ((True, "paused"), (False, "turn")):
        player.api("POST", f"{path}/switches", paused=paused)
        listener.hears(told)
    player.api("POST", f"{path}/finish")
    listener.hears("called off")


def test_a_puzzle_of_each_family(listener):
    listener.player.go("puzzle/connect4-win-in-one")
    listener.hears("Win in")
    stacks = stacks_heard(listener)
    assert hearing.stack_heard(listener.asks(".")) == stacks[3]
    free = [at for at, stack in enumerate(stacks) if len(stack) < 6]
    listener.player.keys(str(hearing.best_column(stacks, free) + 1))
    listener.hears("Solved!")

    def ships_left(puzzle):
        return sum(ship.status != "sunk" for ship in puzzle.game.view(puzzle.seat).target.ships)

    puzzle = next(each for each in sinkdrop.puzzles("battleship") if ships_left(each) == 1)
    listener.player.go(f"puzzle/battleship?id={puzzle.id}")
    listener.hears("sure to hide")
    left, heard = listener.asks("+"), ocean_heard(listener, "The other side's ocean")
    assert left.startswith("1 ship is left.")
    assert "You have" not in left
    listener.activate("gridcell", hearing.sure_square(heard, *hearing.lengths_heard(left)) + ",")
    listener.hears("Solved!")


def test_a_shared_device_tells_a_fleet_only_once_it_is_shown(listener):
    player, fleets = listener.player, [f"fleet minelayer {SHIPS}"] * 2
    options = {"rates": {"minelayer": 100}}
    player.start("power-attacks", "same-device", *fleets, options=options)
    player.keys(";", "+")
    assert "Board in words" not in dict(listener.nodes("button"))
    player.skip("power H8")
    player.awaits_turn()
    listener.hears("turn")
    covered = " ".join(listener.asks(key) for key in "+-=")
    assert not re.search("A1|H8", covered + " ".join(listener.heard))
    player.click("My fleet", "Show it")
    player.sees(".ship")
    assert re.search(r"Carrier: A1 to A5\..*Mines: H8\.", listener.asks("+"))
