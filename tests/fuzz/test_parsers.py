"""Whatever is read is sound, and whatever is not read is refused in our own printable words."""

import json
from random import Random

import pytest

import sinkdrop
from sinkdrop.games import GAMES, replay
from sinkdrop.games.positions import layouts_of_a_stream, moves_of
from tests.fuzz.mangling import EFFORT, as_json, mistyped, spoiled
from tests.games.test_positions import BOARD, LABELS, LISTED, PICTURE, SLOTS, UCI, episode
from tests.playing import random_game

POSITIONS = [
    *["4 4 5 3", "1. d1 d2\n2. e1? c1!", "http://x/?pos=4453", "352,2,2,3,5,5,3,2\n44,1", UCI],
    *['Games\n\ngame,moves\n1,"4453"\nTotal,4453', f"{SLOTS},move\n{LISTED},1", PICTURE + LABELS],
    BOARD,
]
FLEETS = ["fleet F3 F7, A1 down, J8-10, B9 C9 D9, I2 J2", "fleet scout A1-A5 B1-B4 C1-3 D1 D3 E1 h"]


def attempt(read, *arguments, **named):
    try:
        return read(*arguments, **named)
    except sinkdrop.SinkdropError as error:
        said = str(error)
    assert said.isprintable()
    return None


def check_sound(game):
    if game:
        assert sinkdrop.loads(sinkdrop.dumps(game)) == game
        json.dumps(game.view(None).to_dict(), ensure_ascii=False).encode()


@pytest.mark.parametrize("good", POSITIONS, ids=range(len(POSITIONS)))
def test_positions(good):
    rng = Random(1)
    for _ in range(60 * EFFORT):
        text, zero_based = mistyped(good, rng), rng.random() < 0.2
        column = rng.choice([None, None, None, "2", "moves", "²"])
        check_sound(attempt(sinkdrop.loads, text, zero_based=zero_based, column=column))
        for layout in layouts_of_a_stream(text.split("\n"), zero_based, typed=False):
            assert all(
                set(attempt(moves_of, each) or "") <= set("1234567") for each in layout.entries
            )


def test_episodes():
    rng, good = Random(1), episode("445", "TIMEOUT")
    for _ in range(200 * EFFORT):
        check_sound(attempt(sinkdrop.loads, as_json(spoiled(good, rng))))


@pytest.mark.parametrize("name", GAMES)
def test_records_moves_and_options(name):
    rng = Random(1)
    whole = random_game(sinkdrop.new_game(name, seed=1), rng)
    steps = list(zip(replay(whole.rules, whole.history), whole.moves[:12], strict=False))
    record = sinkdrop.dumps(steps[-1][0])
    for _ in range(60 * EFFORT):
        check_sound(attempt(sinkdrop.loads, mistyped(record, rng)))
        game, move = rng.choice(steps)
        check_sound(attempt(game.play, spoiled(move, rng)))
        check_sound(attempt(steps[0][0].play, mistyped(rng.choice(FLEETS), rng)))
        option = rng.choice(list(whole.options))
        value = spoiled(whole.options[option], rng)
        check_sound(attempt(sinkdrop.new_game, name, **{option: value}))
