import itertools
from dataclasses import astuple, dataclass
from random import Random

import numpy as np
import pytest

import sinkdrop
from sinkdrop.adapters import batch
from sinkdrop.adapters.encoding import encoding_for
from sinkdrop.engines.batch.battleship import BattleshipBatch
from sinkdrop.engines.batch.connect4 import Connect4Batch
from sinkdrop.engines.batch.power_chips import PowerChipsBatch
from sinkdrop.games import GAMES, replay
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.connect4.rules import Connect4
from sinkdrop.games.game import _BY_LETTERS
from sinkdrop.games.options import Choice, Switch
from tests.playing import UNLIKE_SEAS


class Twin:
    """One row of a batch, played by the rules themselves and shown by PettingZoo's encoding."""

    def __init__(self, game):
        self.game = game
        self.encodings = [encoding_for(game.rules) for _ in range(2)]

    def observe(self):
        self.view = self.game.view(self.game.turn)
        return self.encodings[self.game.turn].observe(self.view)

    def play(self, action):
        if move := self.encodings[self.game.turn].move(self.view, action):
            self.game = self.game.play(move)


def compare(name, size, games=1, choose=None, seed=1, **options):
    """Play until there have been `games` for each row, and give those that finished."""
    env = batch.env(name, size, seed, **options)
    step, finished = env.reset(), []
    twins = [Twin(env.start_of(at)) for at in range(size)]
    chosen = {key: value for key, value in options.items() if key != "placing"}
    assert sinkdrop.new_game(name, **twins[0].game.options | chosen).rules == twins[0].game.rules
    while len(finished) < games * size:
        for at, twin in enumerate(twins):
            assert step.turn[at] == twin.game.turn
            for key, expected in twin.observe().items():
                found = getattr(step, key)[at]
                assert (found.dtype, found.shape) == (expected.dtype, expected.shape)
                assert found.tobytes() == expected.tobytes(), (key, sinkdrop.dumps(twin.game))
        actions = choose(step) if choose else env.sample()
        step = env.step(actions)
        for at, twin in enumerate(twins):
            twin.play(actions[at])
            outcome = twin.game.outcome
            rewards = {0: [1, -1], 1: [-1, 1]}.get(outcome and outcome.winner, [0, 0])
            assert (step.done[at], step.rewards[at].tolist()) == (bool(outcome), rewards)
            if outcome:
                finished.append(twin.game)
                twins[at] = Twin(env.start_of(at))
    return finished


def preferring(weights_of, seed=0):
    rng = np.random.default_rng(seed)
    return lambda step: (
        step.action_mask * (1e-9 + rng.random(step.action_mask.shape) * weights_of(step))
    ).argmax(1)


def every_setting(name):
    """From the options on offer, so that a new one is tested or refused."""
    rules = GAMES[name]
    values = {
        option.name: (False, True) if isinstance(option, Switch) else tuple(option.labels)
        for option in rules.offered
        if isinstance(option, Switch | Choice) and option not in rules.fixed
    }
    return [dict(zip(values, each, strict=True)) for each in itertools.product(*values.values())]


@pytest.mark.parametrize("name", ["battleship", "power-attacks"])
def test_battles_agree_with_the_rules_under_every_setting(name):
    for seed, options in enumerate(every_setting(name)):
        turn = {"first": seed % 2, "placing": seed % 3 == 0}
        assert compare(name, 1, seed=seed, **options | turn)


@pytest.mark.parametrize("name", ["battleship", "power-attacks"])
def test_battles_agree_with_the_rules_on_every_sea(name):
    settings, rng = every_setting(name), Random(0)
    for seed, sea in enumerate([*UNLIKE_SEAS.values()] * 2):
        options = rng.choice(settings) | {"touching": True} | sea
        assert compare(name, 2, seed=seed, placing=seed >= len(UNLIKE_SEAS), **options)


def test_ships_that_leave_no_room_for_the_next_give_way_to_the_spare_fleet():
    crowded = {"rows": 5, "columns": 5, "fleet": "1," * 9, "touching": False}
    games = compare("battleship", 2, placing=True, **crowded) + compare("battleship", 2, **crowded)
    assert {side.occupied for game in games for side in game.state.sides} == {
        sum(games[0].rules.spare_fleet)
    }


def test_land_is_seen_as_misses_and_cannot_be_fired_at():
    step = batch.env("battleship", 1, rows=6, columns=7, fleet="3,2", islands="C3").reset()
    land = np.ones((10, 10), bool)
    land[:6, :7], land[2, 2] = False, True
    assert (step.observation[0, ..., 1] == land).all()
    assert (step.observation[0, ..., 9] == land).all()
    assert (step.action_mask[0, :100] == ~land.ravel()).all()


def test_every_power_agrees_with_the_rules():
    rates = dict.fromkeys(COMMANDERS, 60)
    games = compare("power-attacks", 12, choose=preferring(lambda _: 1), rates=rates)
    events = [event for game in games for ply in game.history for event in ply.events]
    assert {event.commander for event in events if event.kind == "power"} == set(COMMANDERS)
    assert "mine" in {event.kind for event in events}


@pytest.mark.parametrize("fleet", ["classic", "russian"])
def test_wrecks_in_a_huddled_fleet_are_shown_only_once_the_answers_fix_them(fleet):
    rows, columns = np.divmod(np.arange(300) % 100, 10)
    in_the_corner = preferring(lambda _: 0.02 + (rows < 5) * (columns < 6))
    games = compare("battleship", 12, choose=in_the_corner, placing=True, fleet=fleet)
    positions = (each for game in games for each in replay(game.rules, game.history))
    assert any(0 in side.chart.wrecks for game in positions for side in game.state.sides)


@pytest.mark.parametrize("popout", [False, True])
def test_connect4_agrees_with_the_rules_on_every_board(popout):
    for columns, rows in itertools.product(range(4, 11), repeat=2):
        for connect in range(3, min(6, max(columns, rows)) + 1):
            board = {"columns": columns, "rows": rows, "connect": connect}
            assert compare("connect4", 1, seed=rows, popout=popout, first=rows % 2, **board)


def test_draws_agree_with_the_rules_however_long_the_game():
    small = {"columns": 4, "rows": 4}
    pops = preferring(lambda _: np.repeat([1, 3], 4))
    games = compare("connect4", 16, 3, pops, popout=True, **small)
    games += compare("connect4", 16, 2, popout=True, columns=4, rows=6, connect=6)
    games += compare("connect4", 16, **small)
    assert {game.outcome.reason for game in games} >= {"line", "repetition", "full-board"}
    assert max(len(game.moves) for game in games) > 128


@pytest.mark.parametrize(
    "options", [{}, {"first": 1}, {"deal": "lock"}, {"deal": "lock plain " * 50}, {"deal": "bomb"}]
)
def test_power_chips_agrees_with_the_rules(options):
    games = compare("power-chips", 12, 2, **options)
    assert len({game.rules for game in games}) == (1 if "deal" in options else len(games))


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_gives_the_same_games_on_any_number_of_threads(name, monkeypatch):
    for kind in (Connect4Batch, PowerChipsBatch, BattleshipBatch):
        monkeypatch.setattr(kind, "games_a_thread", 1)

    def run(seed, threads):
        env = batch.env(name, 11, seed, threads=threads)
        steps = [env.reset(), *(env.step(env.sample()) for _ in range(220))]
        assert sum(step.done for step in steps).all()
        return [array.tobytes() for step in steps for array in astuple(step) if array is not None]

    assert run(5, 1) == run(5, 2) == run(5, 7) != run(6, 1)


@pytest.mark.parametrize("name", ["battleship", "power-attacks"])
def test_no_observation_depends_on_a_hidden_square(name):
    """Seat 1's fleet, and where it lays mines, differ only where seat 0 has not fired."""
    commanders = [[304, 304], [305, 305]] if name == "power-attacks" else [[], []]
    env = batch.env(name, 2, placing=True)
    steps = [env.reset()]
    for actions in (commanders[0], *([100 + 10 * row] * 2 for row in range(5)), commanders[1]):
        steps += [env.step(actions)] if actions else []
    steps += [env.step([100 + 10 * row, 155 + 10 * row]) for row in range(5)]
    water = iter([10 * row + column for row in range(5) for column in range(5, 10)])
    mines = 0
    for square in water:
        steps.append(env.step([square] * 2))
        if steps[-1].action_mask[0, 306:].any():
            steps.append(env.step([306 + 50 + mines, 306 + 10 * (mines // 5) + mines % 5]))
            mines += 1
        steps.append(env.step([square] * 2))
    assert bool(mines) == (name == "power-attacks")
    for step in steps[-40:] + steps[:5]:
        same = [(rows[0] == rows[1]).all() for rows in (step.observation, step.features)]
        assert all(same) == (step.turn[0] == 0)


def test_random_fleets_favour_the_squares_that_the_rules_do():
    rules, rng = sinkdrop.new_game("battleship", touching=False).rules, Random(0)
    fleets = [sum(rules.random_fleet(rng)) for _ in range(3000)]
    expected = [np.mean([fleet >> square & 1 for fleet in fleets]) for square in range(100)]
    found = batch.env("battleship", 20_000, 0, touching=False).reset().observation[..., 0]
    assert found.mean(0).ravel() == pytest.approx(expected, abs=0.025)


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        ([1, 0], sinkdrop.IllegalMove, r"Action 0 \('1'\) is not open in game 1"),
        ([1, 7], sinkdrop.InvalidMove, "from 0 to 6, and game 1 was given 7"),
        ([1, -1], sinkdrop.InvalidMove, "was given -1"),
        (np.array([1, 2**64 - 1], np.uint64), sinkdrop.InvalidMove, "was given 1844"),
        ([1], sinkdrop.InvalidMove, r"shape \(2,\), not \(1,\)"),
        ([[1], [1]], sinkdrop.InvalidMove, r"not \(2, 1\)"),
        ([1, [1]], sinkdrop.InvalidMove, "one whole number for each game"),
        (None, sinkdrop.InvalidMove, r"not \(\)"),
        ([1.0, 1.5], sinkdrop.InvalidMove, "not float64"),
        ([True, True], sinkdrop.InvalidMove, "not bool"),
    ],
)
def test_a_refused_step_changes_no_game(actions, error, words):
    env = batch.env("connect4", 2)
    env.reset()
    for _ in range(6):
        before = env.step([0, 0])
    before.action_mask[:] = 1  # The arrays are the caller's.
    with pytest.raises(error, match=words):
        env.step(actions)
    assert env.step(np.array([1, 9, 1], np.int8)[::2]).observation.sum() == 14
    assert before.observation.sum() == 12


@pytest.mark.parametrize(
    ("name", "size", "options", "words"),
    [
        ("chess", 1, {}, "no game 'chess'"),
        ("connect4", 0, {}, "size is a whole number from 1"),
        ("connect4", 1e3, {}, "size is a whole number"),
        ("connect4", 10**12, {}, "to 1,048,576"),
        ("connect4", 1, {"seed": "x"}, "seed is a whole number"),
        ("connect4", 1, {"threads": 0}, "threads is"),
        ("connect4", 1, {"placing": True}, "no fleets"),
        ("connect4", 1, {"fleet": "russian"}, "no option 'fleet'"),
        ("power-attacks", 1, {"shots": "salvo"}, "single shots"),
    ],
)
def test_wrong_settings_are_refused(name, size, options, words):
    with pytest.raises(sinkdrop.InvalidOption, match=words):
        batch.env(name, size, **options)


def test_rules_that_the_kernels_do_not_know_are_refused(monkeypatch):
    @dataclass(frozen=True)
    class Wrapping(Connect4):
        wraps: bool = True

    scout = COMMANDERS["scout"]._replace(effect=lambda rules, battle, seat, covered: (battle, ()))
    monkeypatch.setitem(COMMANDERS, "spy", scout)
    monkeypatch.setitem(_BY_LETTERS, "connect4", Wrapping)
    for name in ("connect4", "power-attacks"):
        with pytest.raises(sinkdrop.InvalidOption, match="cannot play"):
            batch.env(name, 1)


def test_reset_comes_first_and_its_seed_starts_over():
    env = batch.env("power-chips", 3, seed=4)
    with pytest.raises(sinkdrop.SinkdropError, match="reset"):
        env.step([0, 0, 0])
    first, second, again = (env.reset(seed).features.tolist() for seed in (None, None, 4))
    assert first == again != second
