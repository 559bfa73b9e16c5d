import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import sinkdrop
from sinkdrop.adapters.gymnasium import env
from sinkdrop.adapters.player import Player
from sinkdrop.games import GAMES
from tests.playing import UNLIKE_SEAS


def play(environment, seed):
    observation, info = environment.reset(seed=seed)
    rng, done = np.random.default_rng(seed), False
    while not done:
        assert (environment.action_masks() == info["action_mask"]).all()
        action = rng.choice(observation["action_mask"].nonzero()[0])
        observation, reward, done, truncated, info = environment.step(action)
        assert observation in environment.observation_space
        assert done or not (reward or truncated)
    return reward, info["reason"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in GAMES),
        ("power-attacks", {"placing": True}),
        ("battleship", {"placing": True, **UNLIKE_SEAS["crowded"]}),
        ("power-attacks", UNLIKE_SEAS["lagoon"]),
    ],
)
def test_it_passes_gymnasiums_check_and_plays_whole_games(name, options):
    environment = env(name, "easy", **options)
    check_env(environment)
    games = []
    for seed in (1, 1, 4):
        reward, reason = play(environment, seed)
        winner = environment.game.outcome.winner
        assert reward == (0 if winner is None else 1 if winner == environment.seat else -1)
        assert reason != "illegal-move"
        games.append(environment.game)
    assert games[0] == games[1] != games[2]


def test_the_seat_is_drawn_unless_given_and_the_opponent_may_open():
    def chips_at_the_start(environment):
        return {environment.reset(seed=seed)[0]["observation"].sum() for seed in range(8)}

    assert chips_at_the_start(env("connect4", "easy")) == {0, 1}
    assert chips_at_the_start(env("connect4", "easy", seat=1)) == {1}


def test_a_class_is_an_opponent_with_an_instance_for_each_game():
    class Rightward:
        column = 0

        def choose(self, view):
            self.column += 1
            return str(self.column)

    environment = env("connect4", Rightward, seat=1)
    for _ in range(2):
        environment.reset()
        environment.step(6)
        assert environment.game.moves == ["1", "7", "2"]


def test_a_masked_action_forfeits_and_nonsense_changes_nothing():
    environment = env("battleship", "easy")
    environment.reset(seed=0)
    for nonsense in (300, True, "4", 4.0):
        with pytest.raises(sinkdrop.InvalidMove, match="from 0 to 299"):
            environment.step(nonsense)
    with pytest.raises(sinkdrop.InvalidOption, match="to env"):
        environment.reset(options={"fleet": "russian"})
    environment.step(0)
    _, reward, done, _, info = environment.step(0)
    assert (reward, done, info["reason"]) == (-1, True, "illegal-move")
    with pytest.raises(gymnasium.error.ResetNeeded):
        environment.step(1)


@pytest.mark.parametrize(
    "options", [{"opponent": "hrad"}, {"opponent": 3}, {"seat": 2}, {"render_mode": "rgb_array"}]
)
def test_wrong_settings_are_refused(options):
    with pytest.raises(sinkdrop.InvalidOption):
        env("connect4", **options)


@pytest.mark.parametrize(
    ("name", "placing"), [*((name, False) for name in GAMES), ("power-attacks", True)]
)
def test_a_policy_on_arrays_plays_as_a_bot(name, placing):
    environment = env(name, Player(lambda seen: seen["action_mask"].argmax(), placing=placing))
    play(environment, 0)
    moves = [ply.move for ply in environment.game.history if ply.seat != environment.seat]
    assert moves[0].startswith("fleet bomber A1-A5") == placing
    assert {"A1", "1"} & set(moves)


def test_a_bare_function_is_told_what_an_opponent_is():
    with pytest.raises(sinkdrop.InvalidOption, match=r"object with choose\(view\)"):
        env("connect4", opponent=lambda view: "1")
