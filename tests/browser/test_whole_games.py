"""Games from the first screen to their end, by each way of playing."""

import pytest

from tests.browser.hands import Keyboard, Keypad, Mouse, Touch
from tests.browser.player import hidden_fleet

COMMANDERS = {Mouse: "bomber", Touch: "submariner", Keyboard: "minelayer", Keypad: "scout"}
SQUARES = [f"{row}{column}" for row in "ABCDEFGHIJ" for column in range(1, 11)]


@pytest.fixture(params=COMMANDERS)
def hand(request, arrive):
    """A variant takes every press that its Classic game does. `test_by_ear.py` plays those."""
    return request.param(arrive)


def begin(hand, game):
    player = hand.player.go()
    hand.press(player(f'a[href="#/new/{game}"]'))
    hand.press(player.control("Start"))
    player.awaits_turn()


def turns(player, reload_at=None):
    """The view at each of the player's turns. The caller makes one move for each."""
    version = player.awaits_turn()
    for turn in range(100):
        if turn == reload_at:
            player.page.reload()
            assert player.awaits_turn() == version
        view = player.snapshot()["view"]
        if view["outcome"]:
            return
        yield view
        version = player.awaits_turn(version)


def finish(hand):
    player = hand.player
    ended, snapshot = player.game_id, player.snapshot()
    player.sees(".status", snapshot["status"])
    player.sees(".tally b", "{} – {}".format(*snapshot["tally"]["wins"]))
    player.sees('a[href^="#/review/"]')
    hand.leave_result()
    hand.press(player.control("Rematch"))
    player.page.wait_for_url(lambda url: ended not in url)
    assert player.snapshot()["view"]["options"]["first"] == 1
    return snapshot["view"]


def use_power(hand, view):
    move, [square, *_] = next(iter(view["footprints"].items()))
    aim = move.removeprefix("power ")
    hand.arm()
    at_home = view["oceans"][0]["commander"] == "minelayer"
    hand.fire(aim if aim in SQUARES else square, "own" if at_home else "target")


def test_a_battle_is_won(hand, database):
    player, powered = hand.player, True
    begin(hand, "power-attacks")
    hand.press(player(f"[data-commander={COMMANDERS[type(hand)]}]"))
    hand.ready()
    player.sees(".battle")
    player.awaits_turn()
    fleet = hidden_fleet(database, player.game_id)
    player.skip(*fleet[:-4])
    for view in turns(player, reload_at=2 if type(hand) is Keypad else None):
        afloat = [square for square in fleet if square in view["legal_moves"]]
        if powered and view["footprints"]:
            use_power(hand, view)
            powered = False
        elif powered and len(afloat) == 1:
            hand.fire(next(square for square in view["legal_moves"] if square not in fleet))
        else:
            hand.fire(afloat[0])
    assert player(".foe .ship").count() == player(".own .ship").count() == 5
    view = finish(hand)
    assert view["outcome"] == {"winner": 0, "reason": "fleet-sunk"}
    assert not powered


def skip_to_the_last_chips(player, count):
    game_id = player.game_id
    player.leave()
    while len((view := player.snapshot(game_id)["view"])["unplayed"][0]) > count:
        if view["can_move"]:
            player.submit(game_id, view["legal_moves"][0])
        player.page.wait_for_timeout(20)
    player.opens(game_id)


def test_a_game_of_chips_is_played_out(hand):
    player, played = hand.player, []
    begin(hand, "power-chips")
    skip_to_the_last_chips(player, 7)
    for turn, view in enumerate(turns(player, reload_at=2 if type(hand) is Touch else None)):
        held = view["hands"][0]
        switch = len(held) == 2 and turn % 3 == 1
        kind = held[switch] if held else "plain"
        moves = [move for move in view["legal_moves"] if (move[:-2] or "plain") == kind]
        played.append(moves[0])
        if switch:
            hand.switch_chip()
        hand.drop(moves[0][-1])
    board = player.snapshot()["view"]["board"]
    assert player(".chips > g").count() == sum(map(len, board))
    assert finish(hand)["moves"][::2][-len(played) :] == played
