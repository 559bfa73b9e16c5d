"""A fleet that the game does not hold: its owner answers each shot."""

import itertools
import pickle
from random import Random

import pytest

import sinkdrop
from sinkdrop.games.battleship.answers import spell_answer
from sinkdrop.games.battleship.grid import INDEX, spell_fleet
from sinkdrop.games.battleship.seas import SEAS
from sinkdrop.games.errors import ImpossibleAnswer
from sinkdrop.games.narration import narrate, status
from sinkdrop.games.report import battle_report
from tests.playing import FLEET

HOUSE_RULES = [
    {"touching": touching, "shots": shots, "announce": announce}
    for touching, shots, announce in itertools.product(
        (True, False), ("single", "streak", "salvo"), ("sunk", "hit")
    )
]
TINY = {"rows": 5, "columns": 5, "fleet": "3,2,2", "islands": "C3"}


def called(calls="", **options):
    """Seat 0 calls these shots at seat 1's unseen fleet, and seat 1 only ever misses."""
    game = sinkdrop.new_game("battleship", unseen=1, **options).play(FLEET)
    water = (f"{row}{column}" for row in "JIH" for column in range(1, 11))
    for call in filter(None, calls.split(", ")):
        square, _, answer = call.partition(" ")
        game = game.play(square).play(answer)
        while game.turn == 1:
            game = game.play(next(water))
    return game


def pegs(game, seat=1):
    return game.view(None).to_dict()["oceans"][seat]["pegs"]


@pytest.mark.parametrize(
    "options",
    [
        *(SEAS["lagoon"].options | each for each in HOUSE_RULES),
        {},
        {"fleet": "russian", "touching": False, "shots": "streak"},
    ],
)
def test_true_answers_give_the_game_that_the_fleets_would_have(options):
    rng = Random(str(options))
    seen = sinkdrop.new_game("battleship", **options)
    for seat in (0, 1):
        seen = seen.play(spell_fleet(seen.rules.random_fleet(rng)), seat)
    unseen = sinkdrop.new_game("battleship", unseen="both", **options)
    while not seen.outcome:
        assert (unseen.turn, unseen.legal_moves()) == (seen.turn, seen.legal_moves())
        shot = rng.choice(seen.legal_moves())
        seen, unseen = seen.play(shot), unseen.play(shot)
        for answer in seen.events:
            if unseen.view(None).called:
                assert unseen.view(None).called == answer.square
                unseen = unseen.play(spell_answer(answer))
                assert unseen.events == (answer,)
    assert unseen.outcome == seen.outcome
    assert sinkdrop.loads(sinkdrop.dumps(unseen)) == unseen
    reports = [battle_report(game.view(None), "AB") for game in (seen, unseen)]
    assert reports[0]["hits_by_turn"] == reports[1]["hits_by_turn"]


@pytest.mark.parametrize("touching", [True, False])
@pytest.mark.parametrize("announce", ["sunk", "hit"])
def test_the_legal_answers_are_those_that_some_layout_gives(touching, announce):
    rng, options = Random(1), TINY | {"touching": touching, "announce": announce}
    for _ in range(2):
        game = sinkdrop.new_game("battleship", unseen="both", shots="streak", **options)
        rules = game.rules
        ways = (rules.sea.placements(ship.length) for ship in rules.ships)
        fleets = [each for each in itertools.product(*ways) if not rules.faults(list(each))]
        fits, fired = {0: fleets, 1: fleets}, {0: 0, 1: 0}
        while not game.outcome:
            game = game.play(square := rng.choice(game.legal_moves()))
            owner, bit = game.turn, 1 << INDEX[square]
            fired[owner] |= bit

            def answer_of(fleet, bit=bit, fired=fired[owner], ships=rules.ships):
                for ship, hull in zip(ships, fleet, strict=True):
                    if hull & bit and not hull & ~fired:
                        return f"sunk {ship.name}"
                    if hull & bit:
                        return f"hit {ship.name}" if announce == "hit" else "hit"
                return "miss"

            assert set(game.legal_moves()) == set(map(answer_of, fits[owner]))
            game = game.play(answer := rng.choice(game.legal_moves()))
            fits[owner] = [fleet for fleet in fits[owner] if answer_of(fleet) == answer]


@pytest.mark.parametrize(
    ("calls", "last", "clash"),
    [
        ("", "C4 sunk Destroyer", ["C4"]),
        ("E5 miss, A2 miss, F1 hit, B1 miss", "A1 hit", ["A2", "B1", "A1"]),
        ("C3 miss, J9 hit", "C4 sunk Destroyer", ["C3", "C4"]),
        ("A1 hit, A2 sunk Destroyer, F5 miss, C3 hit", "C4 sunk 2", ["A2", "C4"]),
    ],
)
def test_an_impossible_answer_is_refused_with_those_that_clash(calls, last, clash):
    square, _, answer = last.partition(" ")
    with pytest.raises(ImpossibleAnswer) as refused:
        called(calls).play(square).play(answer)
    assert refused.value.squares == clash
    assert all(square in str(refused.value) for square in clash)
    assert pickle.loads(pickle.dumps(refused.value)).squares == clash


@pytest.mark.parametrize("answer", ["sunk Destroyer", "SUNK the destroyer!", "sunk 2"])
def test_a_ship_is_given_by_its_name_or_its_length(answer):
    assert called("C3 hit").play("C4").play(answer).moves[-1] == "sunk Destroyer"


def test_a_length_that_two_ships_have_is_enough_unless_hits_name_them():
    game = called("A1 hit, A2 hit, A3 sunk 3, C1 hit, C2 hit, C3 sunk 3")
    assert [shot.ship for shot in game.view(0).target.shots][2::3] == ["Cruiser", "Submarine"]
    with pytest.raises(sinkdrop.IllegalMove, match="could be Cruiser or Submarine"):
        called("A1 hit 3", announce="hit")
    named = called("A1 hit Submarine, A2 hit Submarine, A3 sunk 3", announce="hit")
    assert named.view(0).target.shots[-1].ship == "Submarine"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [("B7", "not an answer"), ("sunk", "which ship"), ("hit Cruiser", "names no ship")],
)
def test_what_is_no_answer_is_refused(answer, cause):
    with pytest.raises(sinkdrop.InvalidMove, match=cause):
        called().play("C4").play(answer)


def test_an_earlier_answer_is_corrected_and_nothing_else_is_lost():
    game = called("C3 miss, J9 hit, E5 miss").play("C4")
    mended = game.play("correct c3 hit", seat=0)
    assert narrate(mended.view(0), "AB", 0) == ["You fired at C3: hit!", "An answer was corrected."]
    assert status(mended.view(0), "AB", 0) == "What does B have at C4?"
    mended = mended.play("sunk Destroyer")
    assert pegs(mended) == {"C3": "hit", "J9": "hit", "E5": "miss", "C4": "sunk"}
    assert pegs(mended, 0) == pegs(game, 0)
    assert mended.view(0).target.ships[-1].squares == ("C3", "C4")
    assert sinkdrop.loads(sinkdrop.dumps(mended)) == mended
    with pytest.raises(ImpossibleAnswer):
        mended.play("correct C3 miss")
    assert mended.play("correct C3 miss, C4 hit").scores == (0, 0)


def test_a_correction_can_win_the_game():
    game = sinkdrop.new_game("battleship", unseen="both", shots="streak", fleet="2")
    game = game.play("A1").play("hit").play("A2")
    assert game.legal_moves() == ["miss", "sunk Destroyer"]
    assert game.play("miss").play("correct A2 sunk 2", seat=1).outcome == (0, "fleet-sunk")


def test_in_a_streak_the_corrected_last_answer_settles_the_turn_until_play_goes_on():
    missed = called(shots="streak").play("C3").play("miss")
    assert missed.play("correct C3 hit").turn == 0
    assert missed.play("A1").play("correct C3 hit").turn == 1
    taken_back = called("C3 hit", shots="streak").play("C4").play("correct C3 miss")
    assert (taken_back.turn, taken_back.view(0).called) == (1, None)


def test_only_what_was_answered_for_an_unseen_fleet_can_be_corrected():
    with pytest.raises(sinkdrop.IllegalMove, match="has an answer"):
        called("C3 miss").play("correct C4 hit")
    with pytest.raises(sinkdrop.IllegalMove, match="answers these shots itself"):
        sinkdrop.new_game("battleship").play(FLEET).play(FLEET).play("correct C4 hit")
    with pytest.raises(sinkdrop.InvalidOption, match="no option 'unseen'"):
        sinkdrop.new_game("power-attacks", unseen=1)
