from random import Random

import pytest
from hypothesis import HealthCheck, assume, given, reject, settings
from hypothesis import strategies as st

import sinkdrop
from sinkdrop.engines.connect4_variants.rules import kind_number, play, position_of, tables_for
from sinkdrop.engines.connect4_variants.search import analyse
from sinkdrop.engines.estimate import POINT, WIN
from sinkdrop.engines.support import Engine, supports
from sinkdrop.games.connect4.chips import CHIPS
from sinkdrop.games.connect4.rules import Connect4, parse_move
from sinkdrop.games.game import GAMES

seeds = st.integers(0, 2**32)
deals = st.lists(st.sampled_from(list(CHIPS)), min_size=1, max_size=40)


@st.composite
def supported_games(draw, name):
    """A game under any options that the rules offer and the kernel claims to know."""
    chosen = {
        option.name: draw(st.sampled_from(list(option.choices())))
        for option in GAMES[name].offered
        if option.choices()
    }
    if "deal" in [option.name for option in GAMES[name].offered]:
        chosen["deal"] = draw(st.none() | deals)
    try:
        game = sinkdrop.new_game(name, seed=draw(seeds), **chosen)
    except sinkdrop.InvalidOption:
        reject()
    assume(supports(Engine.VARIANTS, game.rules))
    return game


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


@pytest.mark.parametrize("name", [name for name in GAMES if issubclass(GAMES[name], Connect4)])
@settings(max_examples=35, suppress_health_check=[HealthCheck.filter_too_much])
@given(st.data(), seeds)
def test_the_kernel_plays_as_the_rules_do_wherever_it_claims_to(name, data, seed):
    check_every_move(data.draw(supported_games(name)), seed)


def test_the_kernel_ends_power_chips_on_a_full_board():
    game = played("54712566226127126621574377157631535333444", "power-chips", deal=["plain"] * 30)
    assert game.play("4").outcome == (None, "level-points")
    check_every_move(game, seed=0)


def test_a_known_effect_on_new_slots_needs_no_change_to_the_engine(monkeypatch):
    splash = CHIPS["paint"]._replace(kind="splash", reach=CHIPS["bomb"].reach)
    monkeypatch.setitem(CHIPS, "splash", splash)
    game = sinkdrop.new_game("power-chips", deal=["splash", "plain"] * 12)
    assert supports(Engine.VARIANTS, game.rules)
    for seed in range(3):
        check_every_move(game, seed)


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
