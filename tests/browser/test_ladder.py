from functools import reduce

from playwright.sync_api import expect

import sinkdrop
from tests.browser.player import NARROW


def win(player):
    """With three in a line, the opener has a quick forced win."""
    while not (view := player.snapshot()["view"])["outcome"]:
        if view["can_move"]:
            game = sinkdrop.new_game("connect4", **view["options"])
            game = reduce(sinkdrop.Game.play, view["moves"], game)
            player.submit(player.game_id, sinkdrop.bot("master").choose(game.view(0)))
    assert view["outcome"]["winner"] == 0


def test_two_taps_start_a_first_game_and_a_win_leads_up_the_ladder(arrive):
    player = arrive(NARROW, has_touch=True)
    player.go()("[href='#/new/connect4']").tap()
    expect(player.control("Start")).to_be_in_viewport()
    player.control("Start").tap()
    player.sees(".remark:has([href='#face-bubbles'])", "I am new at this")

    player.start("connect4", "bubbles", options={"connect": 3})
    win(player)
    expect(player(".tally .star.won")).to_have_count(1)
    player.click("Play Pip")
    player.sees(".player:has([href='#face-easy'])", "Pip")
    assert player.snapshot()["view"]["options"]["connect"] == 3

    player.go("new/connect4").sees(".standing", "Try Pip next.")
    expect(player("[value=easy]")).to_be_checked()
    expect(player(".star.won")).to_have_count(1)
    player("[value=master]").tap()
    player.sees(".blurb", "lighthouse")

    player.go().sees(".continue .listed")
    expect(player.control("My games")).to_be_in_viewport(ratio=1)
    expect(player(".to-map")).to_have_accessible_name("Map 1 star")
