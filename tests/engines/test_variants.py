from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sinkdrop
from sinkdrop.engines.variants import POINT, analyse
from sinkdrop.engines.variants.position import play, position_of
from sinkdrop.engines.variants.search import WIN
from sinkdrop.engines.variants.tables import kind_number, tables_for
from sinkdrop.games.connect4.chips import CHIPS, Chip
from sinkdrop.games.connect4.notation import parse_move

seeds = st.integers(0, 2**32)
house_rules = st.fixed_dictionaries(
    {
        "first": st.integers(0, 1),
        "columns": st.integers(4, 10),
        "rows": st.integers(4, 10),
        "connect": st.integers(3, 6),
        "popout": st.booleans(),
    }
).filter(lambda options: options["connect"] <= max(options["columns"], options["rows"]))
deals = st.lists(st.sampled_from(list(CHIPS)), min_size=1, max_size=40)


def random_games(game, seed):
    """The game before each move of a random playout."""
    rng = Random(seed)
    while not game.outcome:
        yield game
        game = game.play(rng.choice(game.legal_moves()))


def played(moves, name="connect4", **options):
    game = sinkdrop.new_game(name, **options)
    for move in moves:
        game = game.play(move)
    return game


def check_every_move(start, seed):
    tables = tables_for(start.rules)
    for game in random_games(start, seed):
        for move in game.legal_moves():
            word, column = parse_move(move, game.rules.columns)
            found = play(tables, position_of(game.state), kind_number(word or "plain"), column)
            after = game.play(move)
            expected = position_of(after.state)
            if after.outcome and after.outcome.reason != "repetition":
                result = {None: 0, game.turn: -1, 1 - game.turn: 1}[after.outcome.winner]
                expected = expected._replace(result=result)
            if not tables.for_points:
                expected = expected._replace(lead=0)
            assert found == expected, (game.moves, move)


def worth_by_the_rules(game, move, plies, ply=1):
    """Plain minimax, with 0 for whatever is not decided within `plies`."""
    after = game.play(move)
    if after.outcome:
        sign = {None: 0, game.turn: 1, 1 - game.turn: -1}[after.outcome.winner]
        lead = after.scores[game.turn] - after.scores[1 - game.turn]
        return sign * (WIN - ply) + POINT * lead * (game.name == "power-chips")
    if ply == plies:
        return 0
    return -max(worth_by_the_rules(after, reply, plies, ply + 1) for reply in after.legal_moves())


@settings(max_examples=40)
@given(house_rules, seeds)
def test_the_kernel_plays_as_the_rules_do_on_any_board(options, seed):
    check_every_move(sinkdrop.new_game("connect4", **options), seed)


@settings(max_examples=25)
@given(st.none() | deals, seeds)
def test_the_kernel_plays_power_chips_as_the_rules_do(deal, seed):
    check_every_move(sinkdrop.new_game("power-chips", seed=seed, deal=deal), seed)


def test_the_kernel_ends_power_chips_on_a_full_board():
    game = played("54712566226127126621574377157631535333444", "power-chips", deal=["plain"] * 30)
    assert game.play("4").outcome == (None, "level-points")
    check_every_move(game, seed=0)


def test_a_new_chip_needs_no_change_to_the_engine(monkeypatch):
    def swap(chips, seat, slots):
        return chips[0] ^ slots, chips[1] ^ slots

    flip = Chip("flip", "Flip", "", 0, "painted", lambda frame, _, slot: frame.around(slot), swap)
    monkeypatch.setitem(CHIPS, "flip", flip)
    for seed in range(3):
        check_every_move(sinkdrop.new_game("power-chips", deal=["flip", "plain"] * 12), seed)


@pytest.mark.parametrize("seed", range(8))
def test_the_end_of_power_chips_is_solved_exactly(seed):
    game = list(random_games(sinkdrop.new_game("power-chips", seed=seed), seed))[-3]
    assert analyse(game.rules, game.state, 100_000) == {
        move: (worth_by_the_rules(game, move, 60), True) for move in game.legal_moves()
    }


@settings(max_examples=30)
@given(st.booleans(), st.integers(3, 4), seeds)
def test_proofs_agree_with_minimax_through_the_rules(popout, connect, seed):
    start = sinkdrop.new_game("connect4", columns=4, rows=4, connect=connect, popout=popout)
    game = list(random_games(start, seed))[-4]
    for move, estimate in analyse(game.rules, game.state, 20_000).items():
        seen = worth_by_the_rules(game, move, 4)
        if seen:
            assert estimate.proven
            assert estimate.worth * seen > 0
        else:
            assert estimate.plies > 4


@pytest.mark.parametrize(
    ("columns", "rows", "connect", "result"),
    [(4, 4, 4, 0), (5, 4, 4, 0), (4, 4, 3, 1)],
)
def test_small_boards_have_their_known_results(columns, rows, connect, result):
    game = sinkdrop.new_game("connect4", columns=columns, rows=rows, connect=connect)
    best, *_ = analyse(game.rules, game.state, 20_000_000, margin=0).values()
    assert best.proven
    assert (best.worth > 0) - (best.worth < 0) == result


def test_a_third_repetition_counts_as_a_draw():
    game = played(["1", "2", "pop 1", "pop 2", "1", "2", "pop 1"], popout=True)
    assert game.play("pop 2").outcome.reason == "repetition"
    assert analyse(game.rules, game.state, 5_000)["pop 2"].worth == 0


def test_a_margin_leaves_out_only_the_moves_beyond_it():
    game = played("4453", columns=8)
    every = analyse(game.rules, game.state, nodes=0)
    best = max(estimate.worth for estimate in every.values())
    near = {move: estimate for move, estimate in every.items() if estimate.worth >= best - 10}
    assert analyse(game.rules, game.state, nodes=0, margin=10) == near != every
