"""What must hold for every game, with every option."""

import json
import pickle
from contextlib import suppress
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sinkdrop
from sinkdrop.games import GAMES, replay
from sinkdrop.games.battleship.fleets import FLEETS
from sinkdrop.games.battleship.grid import NAMES, Sea, names_in, placements, spell_fleet
from sinkdrop.games.connect4.chips import CHIPS
from sinkdrop.games.game import lifted
from sinkdrop.games.narration import SEAT_NAMES, narrate, status
from sinkdrop.games.report import battle_report
from sinkdrop.words import Message
from tests.playing import random_game, random_move

REFUSALS = (sinkdrop.InvalidMove, sinkdrop.IllegalMove)
CANDIDATES = [
    *NAMES,
    *(f"power {aim}" for aim in (*NAMES, *"ABCDEFGHIJ", *range(1, 11))),
    "power",
    *(str(column) for column in range(12)),
    *(f"{word} {n}" for word in ("pop", *list(CHIPS)[1:]) for n in range(12)),
    "forfeit timeout",
]
LONGEST_GAME = 2000
TINY = {"rows": 5, "columns": 5}


@st.composite
def starts(draw, name):
    rules = GAMES[name]
    options = {
        option.name: draw(st.sampled_from(list(option.choices())))
        for option in rules.offered
        if option.choices() and option not in rules.fixed
    }
    if name == "connect4":
        options["connect"] = min(options["connect"], max(options["columns"], options["rows"]))
    if "touching" in options:
        return draw(battles(name, options))
    if name == "power-chips":
        deals = st.lists(st.sampled_from(list(CHIPS)), min_size=1, max_size=40)
        options["deal"] = draw(st.none() | deals)
    return sinkdrop.new_game(name, seed=draw(st.integers(0, 99)), **options)


@st.composite
def battles(draw, name, options):
    """Half are on the usual sea. The rest have any size, islands and fleet that the rules allow."""
    if draw(st.booleans()):
        return sinkdrop.new_game(name, **options | {"fleet": draw(st.sampled_from(list(FLEETS)))})
    options |= {side: draw(st.integers(5, 10)) for side in ("rows", "columns")}
    squares = st.sampled_from(Sea(options["rows"], options["columns"]).names)
    islands = draw(st.lists(squares, max_size=8))
    fleet = draw(st.lists(st.integers(1, 5), min_size=1, max_size=10))
    while True:
        try:
            return sinkdrop.new_game(name, **options | {"islands": islands, "fleet": fleet})
        except sinkdrop.InvalidOption:
            fleet = fleet[1:] or [1]


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=25)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_a_random_game_keeps_every_promise(name, data, seed):
    game, rng = data.draw(starts(name)), Random(seed)
    while not game.outcome:
        assert len(game.moves) < LONGEST_GAME
        if rng.random() < (0.02 if game.rules.has_secrets else 0.1):
            check_only_legal_moves_play(game)
            check_views(game)
            check_choices(game)
            assert sinkdrop.loads(sinkdrop.dumps(game)) == game
        before, move = game.moves, random_move(game, rng)
        following = game.play(move)
        assert game.moves == before
        assert following.moves == [*before, move]
        assert narrate(following.view(None))
        assert game.rules.has_secrets or all(event.kind.public for event in following.events)
        game = following
    assert (game.turn, game.legal_moves()) == (None, [])
    with pytest.raises(sinkdrop.IllegalMove, match="over"):
        game.play("resign", seat=0)
    check_views(game)
    assert sinkdrop.loads(sinkdrop.dumps(game)) == game == pickle.loads(pickle.dumps(game))


def check_only_legal_moves_play(game):
    legal = set(game.legal_moves())
    for move in legal:
        assert game.play(move).moves[-1] == move
        with pytest.raises(sinkdrop.IllegalMove):
            game.play(move, seat=1 - game.turn)
    for move in set(CANDIDATES) - legal:
        with suppress(*REFUSALS):
            played = game.play(move).moves[-1]
            # With one kind of chip in hand, its column is enough.
            assert played in legal
            assert played.split()[1:] == [move]
    for seat in (0, 1):
        assert game.play("resign", seat=seat).outcome == (1 - seat, "resigned")


def check_choices(game):
    """Between them the tools reach every legal move, and they refuse all that is not."""
    targets = [
        each for tool in game.view(game.turn).to_dict()["choices"] for each in tool["targets"]
    ]
    offered = {each["move"] for each in targets if not {"refusal", "lifts"} & set(each)}
    assert offered == set(game.legal_moves())
    for each in targets:
        if "lifts" in each:
            assert len(lifted(game, game.turn, each["move"]).moves) == len(game.moves) - 1
        elif "refusal" in each:
            assert isinstance(each["refusal"], Message)
            with pytest.raises(REFUSALS):
                game.play(each["move"])
    assert game.view(1 - game.turn).to_dict()["choices"] == []


def check_views(game):
    for seat in (0, 1, None):
        view = game.view(seat)
        shown = view.to_dict()
        assert json.loads(json.dumps(shown)) == shown
        assert shown["legal_moves"] == (game.legal_moves() if seat == game.turn else [])
        assert status(view)
        assert str(view)
        assert ElementTree.fromstring(view._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize("name", ["battleship", "power-attacks"])
@settings(max_examples=40)
@given(data=st.data(), seed=st.integers(0, 2**32), owner=st.sampled_from([0, 1]))
def test_moving_hidden_things_changes_nothing_that_others_see(name, data, seed, owner):
    rng = Random(seed)
    whole = random_game(data.draw(starts(name)), rng)
    history = whole.history[: rng.randrange(2, min(40, len(whole.history)))]
    *_, game = replay(whole.rules, history)
    twin = with_secrets_moved(game, owner, rng)
    for seat in (1 - owner, None):
        assert everything_shown(twin, seat) == everything_shown(game, seat)


def everything_shown(game, seat):
    view = game.view(seat)
    return view, view.to_dict(), str(view), view._repr_svg_(), battle_report(view, SEAT_NAMES)


def with_secrets_moved(game, owner, rng):
    """The same game, with the owner's untouched ships and live mines somewhere else."""
    side = game.state.sides[owner]
    known = side.chart.fired | side.scanned
    hulls = list(side.hulls)
    for _ in range(30):
        at = rng.randrange(len(hulls))
        moved = [*hulls[:at], rng.choice(placements(hulls[at].bit_count())), *hulls[at + 1 :]]
        if not (hulls[at] | moved[at]) & known and not game.rules.faults(moved):
            hulls = moved
    water = list(names_in(game.rules.sea.water & ~(known | sum(hulls))))
    rng.shuffle(water)
    live_mines = [f"power {name}" for name in names_in(side.mines)]

    def rewritten(ply):
        if ply.seat == owner and ply.move.startswith("fleet"):
            return ply._replace(move=spell_fleet(hulls, side.commander))
        if ply.seat == owner and ply.move in live_mines:
            return ply._replace(move=f"power {water.pop()}")
        return ply

    *_, twin = replay(game.rules, map(rewritten, game.history))
    return twin


@settings(max_examples=300)
@given(name=st.sampled_from(list(GAMES)), text=st.text() | st.text("fleetpowrabj0159-, "))
def test_any_text_as_a_move_gets_only_our_own_errors(name, text):
    game = sinkdrop.new_game(name, seed=1)
    for move in (text, f"fleet {text}", f"power {text}"):
        try:
            played = game.play(move)
        except REFUSALS as error:
            message = str(error)
        else:
            message = played.moves[-1]
        assert message.isprintable()


@pytest.mark.parametrize("move", [4, None, b"4", "4" * 201])
def test_a_move_is_short_text(move):
    with pytest.raises(sinkdrop.InvalidMove):
        sinkdrop.new_game("connect4").play(move)


@pytest.mark.parametrize("name", GAMES)
def test_the_first_option_chooses_who_opens(name):
    game, rng = sinkdrop.new_game(name, first=1), Random(1)
    while not game.legal_moves():
        game = game.play(random_move(game, rng))
    assert game.turn == 1


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("chess", {}, "no game 'chess'"),
        ("connect4", {"colums": 7}, "no option 'colums'"),
        ("connect4", {"columns": 11}, "from 4 to 10"),
        ("connect4", {"columns": 7.5}, "whole number"),
        ("connect4", {"first": True}, "whole number"),
        ("connect4", {"popout": "maybe"}, "true or false"),
        ("connect4", {"columns": 4, "rows": 5, "connect": 6}, "does not fit"),
        ("battleship", {"fleet": ["classic"]}, "classic, mobile, russian, or up to 10 lengths"),
        ("battleship", {"fleet": "4,6"}, "from 1 to 5"),
        ("battleship", {"fleet": [1] * 11}, "up to 10"),
        ("battleship", {"fleet": ""}, "up to 10"),
        ("battleship", {"rows": 4}, "from 5 to 10"),
        ("battleship", {"rows": 5, "columns": 5}, "17 of the 25 squares"),
        ("battleship", {"islands": "C3 K9"}, "squares, such as C3 D4"),
        ("battleship", {"islands": [3]}, "squares, such as C3 D4"),
        ("battleship", {"rows": 8, "islands": "J1"}, "J1 is outside"),
        ("battleship", TINY | {"fleet": "5", "islands": "A1 B2 C3 D4 E5"}, "fits nowhere"),
        ("battleship", TINY | {"fleet": "5,5", "islands": "A1 B2 C3 D4"}, "too crowded on"),
        ("power-attacks", TINY | {"fleet": [1] * 10, "touching": False}, "to keep apart"),
        ("power-attacks", {"shots": "salvo"}, "single shots"),
        ("power-attacks", {"rates": {"pirate": 5}}, "a rate for any of"),
        ("power-attacks", {"rates": {"scout": -1}}, "from 0 to 200"),
        ("power-chips", {"popout": True}, "no option 'popout'"),
        ("power-chips", {"deal": []}, "1 to 100 chips"),
        ("power-chips", {"deal": ["laser"]}, "'laser'"),
    ],
)
def test_senseless_options_are_refused_with_the_reason(name, options, cause):
    with pytest.raises(sinkdrop.InvalidOption, match=cause):
        sinkdrop.new_game(name, **options)


def test_a_game_may_be_named_as_people_write_it():
    names = [sinkdrop.new_game(name).name for name in ("Connect 4", "connect-four", "Power_Chips")]
    assert names == ["connect4", "connect4", "power-chips"]
