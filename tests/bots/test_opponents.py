import re
import subprocess
import sys
from importlib.resources import files
from random import Random

import pytest

import sinkdrop
from benchmarks.opponents.beginners import BEGINNERS
from benchmarks.opponents.games import GAMES, opponent, share
from sinkdrop import LEVELS, OPPONENTS, bot, new_game
from sinkdrop.bots import move_for
from sinkdrop.bots.connect4 import Stage
from sinkdrop.bots.opponents import CAST, Leaning, remark
from sinkdrop.bots.strength import Strength, anchors_of, needs_engine, strength_of

FLEET = "fleet A1-A5 C1-C4 E1-E3 G1-G3 I1-I2"
HULLS = ["A1 A2 A3 A4 A5", "C1 C2 C3 C4", "E1 E2 E3", "G1 G2 G3", "I1 I2"]
WATER = [f"{row}{column}" for row in "BDFH" for column in range(1, 11)]
GENTLE = OPPONENTS[: OPPONENTS.index("normal") + 1]
NEW = [key for key in OPPONENTS if key not in LEVELS]


def after(moves, name="connect4", **options):
    game = new_game(name, **options)
    for move in moves:
        game = game.play(move)
    return game


def shelled(shots, **options):
    """Seat 0 has fired these, and seat 1 has only missed."""
    turns = [move for pair in zip(shots, WATER, strict=False) for move in pair]
    return after([FLEET, FLEET, *turns], "battleship", **options)


def test_the_ladder_has_twelve_rungs_and_the_levels_are_among_them():
    assert len({each.name for each in CAST.values()}) == len(OPPONENTS) == 12
    assert tuple(key for key in OPPONENTS if key in LEVELS) == LEVELS
    assert OPPONENTS[-1] == "master"


@pytest.mark.parametrize("name", GAMES)
def test_ratings_rise_and_normal_always_looks_at_the_reply(name):
    rules = new_game(name).rules
    ratings = list(anchors_of(rules).values())
    rising = ratings[: OPPONENTS.index("hard") + 1] if rules.family == "battleship" else ratings
    assert rising == sorted(set(ratings))
    assert name not in GAMES[:2] or strength_of("normal", rules).skill >= Stage.REPLIES


def test_an_opponent_answers_to_its_name():
    assert bot(" Inky ", 1) == bot("hard", 1)
    with pytest.raises(sinkdrop.InvalidOption, match=r"no level 'pipp'.*bubbles, easy"):
        bot("pipp")


@pytest.mark.parametrize("key", NEW)
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("connect4", {"columns": 4, "rows": 5, "connect": 3, "popout": True}),
        ("power-chips", {"deal": ["plain", "bomb", "lock", "paint", "anvil", "knock"]}),
        ("battleship", {"fleet": "russian", "touching": False, "shots": "salvo"}),
        ("power-attacks", {}),
    ],
)
def test_a_game_is_finished_with_no_shot_at_known_water(key, name, options):
    game, player = new_game(name, **options), bot(key, 1)
    while not game.outcome:
        view = game.view(game.turn)
        move = player.choose(view)
        if name in GAMES[2:]:
            assert move not in view.target.water or view.target.water >= set(view.legal_moves)
        game = game.play(move)


@pytest.mark.parametrize("key", NEW)
def test_a_win_in_one_is_taken_even_on_a_diagonal(key):
    view = after("1223343474").view(0)
    assert after("1223343474").play("4").outcome.winner == 0
    assert {bot(key, seed).choose(view) for seed in range(5)} == {"4"}


@pytest.mark.parametrize("key", GENTLE)
def test_the_last_square_of_the_last_ship_is_not_forgotten(key):
    shots = [*" ".join(HULLS[1:]).split(), "A1", "A2", "A3", "A4", "J10"]
    assert {bot(key, seed).choose(shelled(shots).view(0)) for seed in range(10)} == {"A5"}


def test_a_diagonal_is_overlooked_where_a_column_is_not():
    def blocks(moves, stage):
        view, strength = after(moves).view(1), Strength(stage, Leaning.EDGES)
        return sum(move_for(view, strength, Random(seed)) == "4" for seed in range(20))

    assert blocks("2242434", Stage.STRAIGHT_REPLIES) == 20
    assert blocks("12234334747", Stage.REPLIES) == 20
    assert blocks("12234334747", Stage.STRAIGHT_REPLIES) < 8


def test_each_leaning_shows():
    def mean_column(leaning):
        view = after("17").view(0)
        return sum(int(move_for(view, Strength(0, leaning), Random(n))) for n in range(200)) / 200

    assert mean_column(Leaning.STAYING) < 3.3
    assert mean_column(Leaning.ROAMING) > 4.3
    assert mean_column(Leaning.COPYING) > 4.7


@pytest.mark.parametrize("name", ["connect4", "battleship"])
def test_a_beginner_usually_beats_the_first_opponent(name):
    assert share(name, BEGINNERS["beginner"], opponent(OPPONENTS[0], name), 40) >= 0.65


def test_the_gentle_half_needs_no_engine():
    assert not any(needs_engine(key, new_game(name).rules) for key in GENTLE for name in GAMES)
    assert all(needs_engine("hard", new_game(name).rules) for name in GAMES)
    script = f"""import sinkdrop, sys, sinkdrop.ladder.ratings
for name in {GAMES}:
    game = sinkdrop.new_game(name)
    for key in {GENTLE}:
        game = game.play(sinkdrop.bot(key).choose(game.view(game.turn)))
print(*{{"numba", "numpy"}} & set(sys.modules))"""
    assert not subprocess.check_output([sys.executable, "-c", script], text=True).strip()


def test_remarks_greet_praise_a_block_and_close_the_game():
    says = CAST["mango"].remarks
    assert remark("mango", after("").view(0)) == says.greeting
    assert remark("mango", after("1424").view(0)) is None
    assert remark("mango", after("1424744").view(0)) == says.praise
    assert remark("mango", after("14247441").view(0)) == says.praise
    assert remark("mango", after("1212121").view(0)) == says.lost
    assert remark("mango", after("1212121").view(1)) == says.won
    assert remark("mango", after(["resign"]).view(0)) not in (*says, None)
    assert remark("friend", after("").view(0)) is remark("mango", after("").view(None)) is None


def test_only_some_sinkings_are_praised():
    praised = [
        remark("easy", shelled(" ".join(HULLS[:sunk]).split()).view(0)) for sunk in range(1, 5)
    ]
    assert [bool(said) for said in praised] == [True, False, False, True]


def test_every_opponent_has_a_portrait():
    sprite = files("sinkdrop").joinpath("web/art/opponents.svg").read_text()
    assert tuple(re.findall(r'id="face-(\w+)"', sprite)) == OPPONENTS
