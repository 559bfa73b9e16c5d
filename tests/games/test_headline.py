"""The most important event is told first."""

import sinkdrop
from sinkdrop.games.narration import by_importance, narrate, news_in
from tests.playing import SHIPS, battleship, connect4, play

NAMES = ["Ada", "Ben"]


def told(game, seat, **how):
    return by_importance(news_in(game.view(seat), **how), NAMES, seat)


def test_a_salvo_tells_its_sinking_then_its_hits_then_its_misses_and_not_its_aims():
    game = battleship("J1", "A1", "E1", "J2", "E2", shots="salvo")
    assert told(game, 1) == [
        "Ada fired at E2 and sank the Destroyer!",
        "Ada fired at A1: hit!",
        "Ada fired at E1: hit!",
        "Ada fired at J1: miss.",
        "Ada fired at J2: miss.",
    ]
    assert narrate(game.view(0), NAMES, 0)[0] == "You fired at E2 and sank the Destroyer!"


def test_a_salvo_that_is_being_aimed_tells_the_latest_aim_first():
    assert told(battleship("J1", "A1", shots="salvo"), 1) == [
        "Ada aimed at A1.",
        "Ada aimed at J1.",
    ]


def test_a_mine_comes_before_the_shot_that_set_it_off():
    game = sinkdrop.new_game("power-attacks", rates={"minelayer": 100})
    game = play(game, *[f"fleet minelayer {SHIPS}"] * 2, "power J5", "J1", "J5")
    assert told(game, 1)[0] == "A mine went off at J5! Ada earned 2 extra shots."


def test_a_line_comes_before_the_drop_that_made_it():
    game = play(sinkdrop.new_game("power-chips", deal=["plain"] * 5), *"1122334")
    assert told(game, 1) == ["Ada lined up 4 chips!", "Ada dropped a chip in column 4."]


def test_a_reply_that_comes_at_once_does_not_hide_the_players_own_news():
    game, reply = battleship("E1", "J1", "E2", "J2"), "Ben fired at J2: miss."
    assert told(game, 0, at_once=True) == ["You fired at E2 and sank the Destroyer!", reply]
    assert told(game, 0) == [reply]
    assert told(connect4("45"), 0, at_once=True) == ["Ben dropped a chip in column 5."]
