"""Rules that no kernel knows are played, correctly, with no change outside `games`."""

import subprocess
import sys
from dataclasses import dataclass
from random import Random

import pytest

import sinkdrop
from sinkdrop.engines import support
from sinkdrop.engines.plain import connect4 as plain
from sinkdrop.engines.plain.battleship import rate_moves
from sinkdrop.engines.support import Engine, Support, among, engine_for, engine_of
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.connect4.chips import CHIPS
from sinkdrop.games.connect4.rules import Connect4
from sinkdrop.games.game import GAMES, begin
from tests.engines.test_variants import random_games, worth_by_the_rules
from tests.playing import connect4, play

FLEET = "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2"


@dataclass(frozen=True)
class Misere(Connect4):
    """Whoever makes a line loses."""

    def play(self, state, seat, move):
        board, ply, outcome = super().play(state, seat, move)
        if outcome and outcome.winner is not None:
            outcome = outcome._replace(winner=1 - outcome.winner)
        return board, ply, outcome


@dataclass(frozen=True)
class EdgeAgain(Connect4):
    """A chip in the first column earns another turn."""

    def play(self, state, seat, move):
        board, ply, outcome = super().play(state, seat, move)
        return board._replace(turn=seat) if move == "1" else board, ply, outcome


@dataclass(frozen=True)
class NoRepeatedRow(Battleship):
    def legal_moves(self, state):
        last = [shot.square[0] for shot in state.sides[1 - state.turn].chart.shots[-1:]]
        moves = super().legal_moves(state)
        return [move for move in moves if move[0] not in last] or moves


def played_out(game, *levels):
    while not game.outcome:
        view = game.view(game.turn)
        move = sinkdrop.bot(levels[game.turn], 1).choose(view)
        assert move in view.legal_moves or move.startswith("fleet")
        game = game.play(move)
    return game


@pytest.mark.parametrize(
    ("name", "options", "engine"),
    [
        ("connect4", {"first": 1}, "solver"),
        ("connect4", {"columns": 8, "rows": 7}, "solver"),
        ("connect4", {"rows": 8}, "variants"),
        ("connect4", {"columns": 6, "connect": 3}, "variants"),
        ("connect4", {"popout": True}, "variants"),
        ("power-chips", {}, "variants"),
        ("battleship", {"fleet": "russian", "shots": "salvo"}, "battleship"),
        ("power-attacks", {"rates": {"scout": 50}}, "battleship"),
    ],
)
def test_each_game_gets_its_kernel(name, options, engine):
    assert engine_for(sinkdrop.new_game(name, **options).rules) == engine


@pytest.mark.parametrize("rules", [Misere(), NoRepeatedRow(), Battleship(shots="volley")], ids=repr)
def test_a_subclass_or_a_new_value_gets_the_plain_engine(rules):
    assert engine_for(rules) == Engine.PLAIN


def test_an_option_that_an_engine_has_not_heard_of_must_be_at_its_default():
    before_popout = Support(Connect4, {"rows": among(6, 7)})
    assert before_popout.covers(Connect4(rows=7))
    assert not before_popout.covers(Connect4(rows=7, popout=True))


@pytest.mark.parametrize("name", GAMES)
def test_picking_an_engine_loads_no_numpy(name):
    script = (
        "import sys, sinkdrop; from sinkdrop.engines.support import engine_of;"
        f"engine_of(sinkdrop.new_game({name!r}).view(0)); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_a_new_house_rule_is_played_by_its_own_lights(level):
    game = play(begin(Misere()), *"172737")
    assert all(sinkdrop.bot(level, seed).choose(game.view(0)) != "4" for seed in range(2))


def test_a_second_move_in_one_turn_is_seen():
    game = play(begin(EdgeAgain()), *"2737")
    move, best = next(iter(support.analyse(game.rules, game.state, 5_000).items()))
    assert (move, best.proven, best.plies) == ("1", True, 2)


def test_a_chip_with_a_new_effect_gets_the_plain_engine(monkeypatch):
    def swap_sides(chips, seat, slots):
        return chips[::-1]

    monkeypatch.setitem(CHIPS, "swap", CHIPS["paint"]._replace(kind="swap", effect=swap_sides))
    game = sinkdrop.new_game("power-chips", deal=["plain"] * 4 + ["swap"])
    assert engine_for(game.rules) == Engine.PLAIN
    game = play(game, *"17273745")
    assert support.analyse(game.rules, game.state, 5_000) == {
        move: (worth_by_the_rules(game, move, 2), True) for move in game.legal_moves()
    }
    assert played_out(begin(game.rules), "hard", "easy").outcome


def test_a_commander_with_a_new_effect_gets_the_plain_engine(monkeypatch):
    def slip_away(rules, battle, seat, covered):
        """The misses in its own ocean are wiped, which no kernel could follow."""
        chart = battle.sides[seat].chart
        return battle.with_side(seat, chart=chart if chart.hits else type(chart)()), ()

    ghost = COMMANDERS["gunner"]._replace(key="ghost", effect=slip_away)
    diver = COMMANDERS["bomber"]._replace(key="diver", aims={"A": 0b111})
    monkeypatch.setitem(COMMANDERS, "ghost", ghost)
    monkeypatch.setitem(COMMANDERS, "diver", diver)
    rules = GAMES["power-attacks"](rates=(("ghost", 50), ("diver", 50), ("scout", 9)))
    known, unknown = (
        play(begin(rules), f"fleet {key} {FLEET}", f"fleet scout {FLEET}")
        for key in ("diver", "ghost")
    )
    assert engine_of(known.view(1)) == Engine.BATTLESHIP
    assert engine_of(unknown.view(0)) == engine_of(unknown.view(1)) == Engine.PLAIN
    game = played_out(unknown, "hard", "master")
    assert {ply.seat for ply in game.history if ply.move.startswith("power")} == {0, 1}


@pytest.mark.parametrize("level", [*sinkdrop.LEVELS, "bubbles", "luna", "willow"])
def test_a_rule_that_forbids_some_shots_is_obeyed(level):
    assert played_out(begin(NoRepeatedRow()), level, level).outcome.reason == "fleet-sunk"


def test_density_rates_the_squares_beside_a_hit_highest():
    game = play(sinkdrop.new_game("battleship"), f"fleet {FLEET}", f"fleet {FLEET}", "D3", "J1")
    assert set(list(rate_moves(game.view(0)))[:4]) == {"C3", "E3", "D2", "D4"}


@pytest.mark.parametrize("seed", range(6))
def test_the_plain_search_proves_what_minimax_does(seed):
    options = {"columns": 4, "rows": 4, "connect": Random(seed).choice([3, 4])}
    game = list(random_games(sinkdrop.new_game("connect4", **options), seed))[-3]
    for move, estimate in plain.analyse(game.rules, game.state, 2_000).items():
        if seen := worth_by_the_rules(game, move, 4):
            assert estimate == (seen, True)
        else:
            assert estimate.plies > 4


def test_a_margin_leaves_out_only_the_moves_beyond_it():
    game = connect4("4453")
    every = plain.analyse(game.rules, game.state, nodes=0)
    best = max(estimate.worth for estimate in every.values())
    near = {move: estimate for move, estimate in every.items() if estimate.worth >= best - 4}
    assert plain.analyse(game.rules, game.state, nodes=0, margin=4) == near != every
