import subprocess
import sys
from functools import partial
from random import Random

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, seed_test

import sinkdrop
from sinkdrop.adapters.pettingzoo import env
from sinkdrop.games import GAMES

HOUSE_RULES = [
    ("battleship", {"fleet": "russian", "touching": False, "shots": "streak"}),
    ("battleship", {"shots": "salvo", "announce": "hit", "first": 1}),
    ("power-attacks", {"rows": 5, "columns": 7, "fleet": "4,2,1", "islands": "A1 C3"}),
    ("connect4", {"columns": 10, "rows": 10, "connect": 5, "popout": True, "first": 1}),
    ("power-chips", {"deal": "bomb plain lock"}),
]
EVERY = [*((name, {}) for name in GAMES), *HOUSE_RULES]


def act(environment, *names):
    for name in names:
        environment.step(environment.actions.index(name))


def open_actions(environment):
    mask = environment.last()[0]["action_mask"]
    return [environment.actions[number] for number in mask.nonzero()[0]]


def fleet(rows):
    return [f"across from {row}1" for row in rows]


@pytest.mark.filterwarnings("ignore::UserWarning")  # Advice that its own board games ignore too.
@pytest.mark.parametrize(("name", "options"), EVERY)
def test_pettingzoos_own_checks(name, options):
    api_test(env(name, **options), num_cycles=150)
    seed_test(partial(env, name, **options), num_cycles=30)


@pytest.mark.parametrize(("name", "options"), EVERY)
def test_the_mask_is_the_legal_moves_and_the_winner_is_rewarded(name, options):
    environment, rng, rewards = env(name, **options), Random(1), {}
    environment.reset(seed=1)
    for agent in environment.agent_iter():
        _, rewards[agent], over, _, _ = environment.last()
        if legal := environment.game.legal_moves():
            assert sorted(open_actions(environment)) == sorted(legal)
        if over:
            assert not open_actions(environment)
            environment.step(None)
        else:
            act(environment, rng.choice(open_actions(environment)))
    expected = {0: (1, -1), 1: (-1, 1), None: (0, 0)}[environment.game.outcome.winner]
    assert (rewards["player_0"], rewards["player_1"]) == expected


def test_connect4_observes_just_what_pettingzoos_own_does():
    ours, theirs, rng = (
        env("connect4"),
        pettingzoo.make("aec", "classic/connect_four_v3"),
        Random(1),
    )
    for _ in range(20):
        ours.reset()
        theirs.reset()
        while not ours.game.outcome:
            np.testing.assert_equal(ours.last()[:4], theirs.last()[:4])
            action = int(rng.choice(ours.game.legal_moves())) - 1
            ours.step(action)
            theirs.step(action)
        assert (ours.rewards, ours.terminations) == (theirs.rewards, theirs.terminations)


def test_a_fleet_is_placed_ship_by_ship():
    environment = env("power-attacks")
    assert open_actions(environment)[:2] == ["bomber", "rocketeer"]
    act(environment, "scout")
    assert len(open_actions(environment)) == 120
    act(environment, "down from F10")
    observation = environment.observe("player_0")
    assert observation["observation"][:, 9, 0].tolist() == [0] * 5 + [1] * 5
    assert observation["features"][:3].tolist() == [4, 0, 5]
    act(environment, *fleet("ABCD"))
    assert environment.game.moves == ["fleet scout F10-J10 A1-A4 B1-B3 C1-C3 D1-D2"]
    assert environment.agent_selection == "player_1"


def test_the_other_fleet_does_not_show_in_an_observation():
    seen = []
    for rows in ("ABCDE", "AFGHI"):
        environment = env("battleship")
        act(environment, *fleet("ABCDE"), *fleet(rows), "A1", "J10", "J10", "B2")
        seen.append(environment.observe("player_0"))
    np.testing.assert_equal(*seen)
    assert np.argwhere(seen[0]["observation"][:, :, 8:]).tolist() == [[0, 0, 2], [9, 9, 1]]


def test_power_chips_features_give_the_deal_and_the_lock():
    environment = env("power-chips", deal="lock bomb plain")
    act(environment, "lock 3")
    assert environment.last()[0]["features"].tolist() == [0, 0, 0, 3, 4, 6, 1, 6, 1, 0]


def test_a_seed_fixes_the_deals_that_follow():
    def deals():
        environment = env("power-chips")
        return [environment.reset(seed) or environment.game.rules.deal for seed in (3, None)]

    first, second = deals()
    assert first != second
    assert deals() == [first, second]


@pytest.mark.parametrize(
    ("name", "before", "action"),
    [
        ("connect4", ["1"] * 6, 0),
        ("connect4", [], 7),
        ("connect4", [], -1),
        ("connect4", [], None),
        ("connect4", [], 1.0),
        ("battleship", [], 0),
        ("battleship", ["across from A1"], 200),
        ("battleship", fleet("ABCDE") * 2, 100),
    ],
)
def test_a_masked_action_is_refused_and_changes_nothing(name, before, action):
    environment = env(name)
    act(environment, *before)
    observation = environment.last()
    with pytest.raises((sinkdrop.InvalidMove, sinkdrop.IllegalMove)):
        environment.step(action)
    np.testing.assert_equal(environment.last(), observation)


def test_true_is_not_an_action():
    with pytest.raises(sinkdrop.InvalidMove, match="not True"):
        env("connect4").step(True)


def test_rendering(capsys):
    assert env("connect4", "ansi").render().endswith("6  7")
    act(env("connect4", "human"), "4")
    assert ".  X  ." in capsys.readouterr().out


def test_without_the_extra_the_error_says_what_to_install():
    code = "import sys; sys.modules['gymnasium'] = None; import sinkdrop.adapters.pettingzoo"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stderr.endswith("pip install 'sinkdrop[pettingzoo]'\n")
