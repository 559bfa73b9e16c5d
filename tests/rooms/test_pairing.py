"""`benchmarks.lessons` runs every size with every number of rounds. This is a quick part."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

import sinkdrop
from sinkdrop.rooms import pairing, rounds
from sinkdrop.rooms.places import MOST_PLAYERS
from sinkdrop.rooms.room import load_room, save_room
from sinkdrop.rooms.timetable import MOST_ROUNDS, rounds_for_all_to_meet
from sinkdrop.storage.memory import MemoryTables
from tests.rooms.tournament import Tournament

SIZES = range(2, MOST_PLAYERS + 1)


def most_uneven_first_mover(room):
    ahead = Counter(game.places[0] for game in room.pairings)
    ahead.subtract(game.places[1] for game in room.pairings)
    return max(map(abs, ahead.values()))


def test_a_swiss_of_any_size_finds_one_winner_and_shares_out_first_moves():
    for players in SIZES:
        room = Tournament("swiss", players, players).play_out()
        assert 2 ** (room.round - 1) < players <= 2**room.round
        assert len({bye.place for bye in room.byes}) == room.round * (players % 2)
        assert most_uneven_first_mover(room) <= 2


@pytest.mark.parametrize(("players", "count"), [(6, 4), (6, 5), (5, 4), (5, 5), (7, 7), (8, 7)])
def test_a_small_swiss_is_paired_in_full_to_its_last_round(players, count):
    for seed in range(25):
        room = Tournament("swiss", players, seed, rounds=count).play_out()
        assert len(pairing.meetings(room)) == count * (players // 2)
        assert len({bye.place for bye in room.byes}) == len(room.byes) == count * (players % 2)


def test_the_reserve_pairs_a_swiss_when_no_other_way_is_found(monkeypatch):
    tournament = Tournament("swiss", 9, 0, rounds=9)
    tournament.start_round()
    monkeypatch.setattr(pairing, "_TRIES", 0)
    assert len(pairing.meetings(tournament.play_out())) == 36


@pytest.mark.parametrize("count", range(1, MOST_ROUNDS + 1))
def test_every_number_of_rounds_is_paired_in_full_by_the_fewest_who_can_play_it(count):
    players = count + 1 + Random(count).randrange(2)
    assert count <= rounds_for_all_to_meet(players)
    room = Tournament("swiss", players, count, rounds=count).play_out()
    assert (room.round, len(pairing.meetings(room))) == (count, count * (players // 2))


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6, 9, 12, 31, 64])
def test_a_round_robin_takes_the_fewest_rounds(players):
    room = Tournament("round-robin", players, 1).play_out()
    games = players * (players - 1) // 2
    assert (room.round, len(room.pairings)) == (players - 1 + players % 2, games)
    assert most_uneven_first_mover(room) <= 3


@pytest.mark.parametrize("name", ["swiss", "round-robin", "open"])
def test_a_room_of_any_size_stays_fair_while_people_come_and_go(name):
    for players in SIZES:
        random = Random(f"{name} {players}")
        asked = {"minutes": random.choice([None, None, 20]), "openings": random.random() < 0.2}
        if name == "swiss":
            asked["rounds"] = [None, *range(1, MOST_ROUNDS + 1)][-players % (MOST_ROUNDS + 1)]
        steps = 60 if name == "swiss" or players < 12 else 6
        room = Tournament(name, players, players, churn=0.5, **asked).play_out(steps)
        save_room(tables := MemoryTables(), room)
        assert load_room(tables, room.id)._replace(people={}) == room


def test_a_round_robin_goes_on_until_all_who_are_there_have_met():
    for seed in range(20):
        room = Tournament("round-robin", 6, seed, churn=0.4).play_out()
        assert set(combinations(room.available, 2)) <= set(pairing.meetings(room))


def test_a_swiss_pairs_winners_with_winners():
    tournament = Tournament("swiss", 8, 0)
    room, now = rounds.round_started(tournament.room, tournament.now), tournament.now
    winners = {game.places[0] for game in room.pairings}
    for at in room.unfinished:
        room = rounds.with_result(room, at, (1, 0), now)
    games = rounds.round_started(room, now).unfinished.values()
    assert {len(winners & {*game.places}) for game in games} == {0, 2}


def test_every_set_opening_is_a_draw():
    assert set(map(sinkdrop.Solver().solve, rounds.OPENINGS)) == {0}
