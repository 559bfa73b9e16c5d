from collections import Counter

import pytest

import sinkdrop
from sinkdrop.games import Game
from sinkdrop.games.connect4.frame import Connect4State
from tests.playing import kinds, play

FULL = ["XXOOXX", "OOXXOO"]


def table(*columns, chip="plain", left=5, **state):
    """Seat 0 (X) to move holding `chip`, with each column given from the bottom up."""
    rules = sinkdrop.new_game("power-chips").rules
    chips = tuple(
        sum(
            rules.frame.bit(column, row)
            for column, stack in enumerate(columns)
            for row, mark in enumerate(stack)
            if mark == seat
        )
        for seat in "XO"
    )
    unplayed = ((chip, "plain"), ("plain",) * left)
    return Game(rules, Connect4State(chips, 0, unplayed=unplayed, **state))


def stacks(game):
    return " ".join("".join("XO"[seat] for seat in s) or "-" for s in game.view(0).board)


def test_both_get_the_same_standard_deal_and_a_seed_repeats_it():
    game = sinkdrop.new_game("power-chips", seed=5)
    deal = game.options["deal"]
    assert Counter(deal) == {"plain": 18, "paint": 4, "knock": 3, "lock": 3, "anvil": 1, "bomb": 1}
    assert game.view(None).to_dict()["unplayed"] == [deal, deal]
    assert (
        sinkdrop.new_game("power-chips", seed=5) == game != sinkdrop.new_game("power-chips", seed=6)
    )


def test_the_hand_is_the_first_two_unplayed_chips():
    game = sinkdrop.new_game("power-chips", deal=["bomb", "lock", "plain"])
    with pytest.raises(sinkdrop.IllegalMove, match="only bomb and lock"):
        game.play("4")
    assert game.play("Lock 4").view(0).hands == (("bomb", "plain"), ("bomb", "lock"))


@pytest.mark.parametrize(
    ("before", "move", "after"),
    [
        (["OO"], "paint 1", "OXX - - - - - -"),
        (["OOXXOO"], "paint 2", "OOXXOO X - - - - -"),
        (["OXOXO"], "paint 1", "OXOXXX - - - - - -"),
        (["OXO"], "knock 1", "XOX - - - - - -"),
        ([], "knock 7", "- - - - - - X"),
        (["OXOXO"], "knock 1", "XOXOX - - - - - -"),
        (["OXOXO", "O"], "anvil 1", "X O - - - - -"),
        (["O"], "anvil 2", "O X - - - - -"),
        (["OXOX", "O", "XO", "O"], "bomb 2", "X - - O - - -"),
        (["", "OXO"], "bomb 1", "- O - - - - -"),
        (["", "", "", "", "O", "XXOOXX", "OOXXO"], "bomb 7", "- - - - O XXOO OOXX"),
        (["OOXXO", "X", "O"], "bomb 1", "OOXX X O - - - -"),
    ],
)
def test_each_power_at_the_edges_and_on_tall_columns(before, move, after):
    assert stacks(table(*before, chip=move.split()[0]).play(move)) == after


@pytest.mark.parametrize("chip", ["paint", "knock", "lock", "anvil", "bomb"])
def test_every_chip_needs_room(chip):
    with pytest.raises(sinkdrop.IllegalMove, match="full"):
        table(FULL[0], chip=chip).play(f"{chip} 1")


def test_a_footprint_shows_what_a_power_will_touch():
    assert table("OX", chip="anvil").view(0).footprints["anvil 1"] == ((0, 0), (0, 1))


def test_a_lock_lasts_one_turn():
    game = table(chip="lock").play("lock 4")
    assert "4" not in game.legal_moves()
    with pytest.raises(sinkdrop.IllegalMove, match="locked"):
        game.play("4")
    assert "4" in game.play("1").legal_moves()


def test_a_lock_gives_way_when_no_other_column_has_room():
    assert table(*FULL * 3, "", chip="lock").play("lock 7").legal_moves() == ["7"]


def test_a_chain_scores_for_both_seats_step_by_step():
    game = table("XO", "XO", "XO", "", "").play("4")
    assert (game.scores, stacks(game)) == ((4, 0), "O O O - - - -")
    game = table("O", "XO", "XO", "XO").play("5")
    assert kinds(game) == ["dropped", "lined-up", "vanished", "fell", "lined-up", "vanished"]
    assert [event.points for event in game.events if event.points] == [(4, 0), (0, 4)]
    assert (game.scores, stacks(game)) == ((4, 4), "- - - - - - -")


@pytest.mark.parametrize(
    ("columns", "move"),
    [
        (["OX", "OX", "OX", "XO"], "knock 4"),
        (["O", "XO", "XO", "XO", "OO"], "anvil 5"),
        (["O", "XO", "XO", "XO", "O"], "paint 5"),
        (["O", "XO", "XO", "XO", "OOXX", ""], "bomb 6"),
        (["O", "XO", "XO", "XO"], "lock 5"),
    ],
)
def test_each_power_can_score_for_both_seats(columns, move):
    assert table(*columns, chip=move.split()[0]).play(move).scores == (4, 4)


def test_a_chip_in_two_lines_counts_once():
    assert table("OOXX", "XOOX", "OXOX", "XXX").play("4").scores == (7, 0)


def test_destroyed_chips_earn_nothing():
    assert table("X", "X", "X", chip="bomb").play("bomb 4").scores == (0, 0)


@pytest.mark.parametrize(
    ("columns", "state", "outcome"),
    [
        (["XXX"], {}, (0, "points")),
        (["XXX"], {"scores": (0, 4)}, (1, "first-to-score")),
        ([], {"scores": (4, 4), "ahead_first": 0}, (0, "first-to-score")),
        ([], {}, (None, "level-points")),
        (["", "XO", "XO", "XO", "O"], {}, (None, "level-points")),
    ],
)
def test_the_end_when_the_next_player_has_no_chip(columns, state, outcome):
    assert table(*columns, left=0, **state).play("1").outcome == outcome


def test_a_full_board_ends_the_game():
    assert play(table(*FULL * 3, "XXOOX", scores=(0, 4)), "7").outcome == (1, "points")
