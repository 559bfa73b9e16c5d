from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sinkdrop.matches.rooms.room import dumps, loads

import sinkdrop
from sinkdrop.arena.tournament import Entrant
from sinkdrop.matches.match import Now
from sinkdrop.matches.rooms import life
from sinkdrop.rooms.pairing import meetings
from sinkdrop.rooms.standings import standings

NOW = Now(0, 0)


def arrived(room):
    return life.joined(room, room.invite, Entrant((f"token {len(room.entrants)}",), None, ""))


def played_out(name, players, rng, churn=0.0):
    room = life.opened({"game": "connect4", "format": name}, ("host",), NOW)
    for _ in range(players):
        room = arrived(room)
    while not room.over:
        room = life.round_started(room)
        playing = [player for bout in room.unfinished.values() for player in bout.players]
        assert playing
        assert len(playing) == len(set(playing))
        assert set(playing) <= set(room.present)
        if room.round < 6 and rng.random() < churn and len(room.present) < life.MOST_PLAYERS:
            room = arrived(room)
        if rng.random() < churn / 2:
            room = life.left(room, rng.choice(room.present))
        results = {at: rng.choice([(1, 0), (0, 1), (0.5, 0.5)]) for at in room.unfinished}
        room = life.moved_on(life.with_results(room, results, NOW), NOW)
    assert set(meetings(room).values()) == {1}
    assert sum(row["points"] for row in standings(room)) == len(room.bouts) + len(room.byes)
    assert loads(dumps(room)) == room
    return room


def most_uneven_opener(room):
    ahead = Counter(bout.players[0] for bout in room.bouts)
    ahead.subtract(bout.players[1] for bout in room.bouts)
    return max(map(abs, ahead.values()))


def test_a_swiss_of_any_size_has_no_repeats_no_second_bye_and_fair_openers():
    for players in range(2, life.MOST_PLAYERS + 1):
        room = played_out("swiss", players, Random(players))
        assert 2 ** (room.round - 1) < players <= 2**room.round
        assert len(set(room.byes)) == len(room.byes) == room.round * (players % 2)
        assert most_uneven_opener(room) <= 2


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6, 9, 12, 31, 64])
def test_a_round_robin_takes_the_fewest_rounds(players):
    room = played_out("round-robin", players, Random(1))
    assert (room.round, len(room.bouts)) == (
        players - 1 + players % 2,
        players * (players - 1) // 2,
    )
    assert most_uneven_opener(room) <= 3


@settings(max_examples=25)
@given(st.sampled_from(["swiss", "round-robin"]), st.integers(2, 64), st.integers(0, 999))
def test_arrivals_and_leavers_leave_a_correct_tournament(name, players, seed):
    room = played_out(
        name, players if name == "swiss" else players // 3 + 2, Random(seed), churn=0.6
    )
    if name == "round-robin":
        assert set(combinations(room.present, 2)) <= set(meetings(room))


def test_a_swiss_pairs_winners_with_winners():
    room = life.opened({"game": "connect4", "format": "swiss"}, ("host",), NOW)
    for _ in range(8):
        room = arrived(room)
    room = life.round_started(room)
    winners = {bout.players[0] for bout in room.bouts}
    room = life.round_started(life.with_results(room, dict.fromkeys(range(4), (1, 0)), NOW))
    assert {len(winners & {*bout.players}) for bout in room.unfinished.values()} == {0, 2}


def test_every_set_opening_is_a_draw():
    assert set(map(sinkdrop.Solver().solve, life.OPENINGS)) == {0}
