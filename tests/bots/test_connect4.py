import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from sinkdrop import LEVELS, bot, new_game
from sinkdrop.bots import connect4_strong
from sinkdrop.engines import warm_up
from tests.engines.connect4_positions import game_after, random_positions, sign, true_scores


def move_of(level, moves, seed=0, **options):
    game = game_after(moves, **options)
    return bot(level, seed=seed).choose(game.view(game.turn))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("first", [0, 1])
def test_every_level_takes_a_win(level, first):
    assert move_of(level, "172737", first=first) == "4"


@pytest.mark.parametrize("level", LEVELS[1:])
def test_normal_and_above_block(level):
    assert move_of(level, "2242434") == "4"


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_hopeless_or_last_move_is_still_made(level):
    assert move_of(level, "27374") in "1234567"
    assert move_of(level, "54712566226127126621574377157631535333444") == "4"


def test_master_keeps_the_result_and_wins_as_fast_as_it_can():
    for moves in random_positions(60, range(16, 36)):
        scores = true_scores(moves)
        made, best = scores[move_of("master", moves)], max(scores.values())
        assert made == best if best > 0 else sign(made) == sign(best), moves


def test_master_keeps_the_result_with_no_budget_for_style(monkeypatch):
    monkeypatch.setattr(connect4_strong, "_STYLE_NODES", 0)
    for moves in random_positions(25, range(7, 12), seed=1):
        scores = true_scores(moves)
        assert sign(scores[move_of("master", moves)]) == sign(max(scores.values())), moves


@pytest.mark.parametrize("first", [0, 1])
def test_master_wins_when_it_opens(first):
    game = game_after("", first=first)
    while not game.outcome:
        level = "master" if game.turn == first else "hard"
        game = game.play(bot(level, seed=first).choose(game.view(game.turn)))
    assert game.outcome.winner == first


def test_master_varies_among_equal_moves_but_a_seed_repeats():
    with ThreadPoolExecutor(2) as pool:
        moves = list(pool.map(lambda seed: move_of("master", "4455", seed % 10), range(20)))
    assert set(moves) == {"3", "6"}
    assert moves[:10] == moves[10:]


def test_in_a_drawn_position_master_leaves_the_most_ways_to_go_wrong():
    def share_of_slips(moves):
        replies = true_scores(moves).values()
        quick_loss = 1 - (41 - len(moves)) // 2
        plausible = [score for score in replies if score > quick_loss or score >= 0]
        return sum(score < 0 for score in plausible) / len(plausible)

    choices = 0
    for moves in random_positions(120, range(24, 30), seed=2):
        scores = true_scores(moves)
        if max(scores.values()) == 0:
            shares = {move: share_of_slips(moves + move) for move in scores if scores[move] == 0}
            assert shares[move_of("master", moves)] == max(shares.values()), moves
            choices += len(set(shares.values())) > 1
    assert choices > 0


def test_hard_errs_but_only_over_what_is_too_deep_to_see():
    errors = 0
    for moves in random_positions(80, range(16, 26), seed=3):
        scores = true_scores(moves)
        made, best = scores[move_of("hard", moves)], max(scores.values())
        if made < best:
            errors += sign(made) < sign(best)
            assert (43 - len(moves)) // 2 - best >= connect4_strong.SIGHT or best <= 0, moves
            assert (42 - len(moves)) // 2 + made >= connect4_strong.SIGHT or made >= 0, moves
    assert errors > 0


def test_warming_up_loads_the_search():
    from sinkdrop.engines.connect4.search import narrow

    warm_up.connect4()
    assert len(narrow.signatures) == 1


def test_easy_and_normal_never_load_numba():
    script = (
        "import sys, sinkdrop; view = sinkdrop.new_game('connect4').view(0);"
        "[sinkdrop.bot(level).choose(view) for level in ('easy', 'normal')];"
        "sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_master_does_not_race_to_level_points_that_the_other_reached_first():
    deal = "plain " * 5 + "paint knock lock anvil bomb"
    for seed in range(6):
        game, master = new_game("power-chips", deal=deal), bot("master", seed)
        while not game.outcome:
            game = game.play(master.choose(game.view(1)) if game.turn else game.legal_moves()[0])
        assert game.outcome.winner == 1
