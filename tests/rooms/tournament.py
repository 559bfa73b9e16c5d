"""Whole rooms played on the pure rules, with the promises of fairness checked at every step."""

import time
from collections import Counter
from itertools import combinations
from random import Random

import rustworkx

from sinkdrop.matches.match import Now, Seat
from sinkdrop.matches.names import in_a_room
from sinkdrop.rooms import pairing, places, rounds, timetable
from sinkdrop.rooms.standings import podium, points_by_game, points_in, standings

RESULTS = [(1, 0), (0, 1), (0.5, 0.5)]


def can_all_be_paired(players, pairs):
    graph = rustworkx.PyGraph()
    graph.extend_from_edge_list(list(pairs))
    return 2 * len(rustworkx.max_weight_matching(graph, max_cardinality=True)) == len(players)


class Tournament:
    """`churn` is the chance of each further arrival, leaver or correction, between two steps."""

    def __init__(self, name, players, seed, churn=0.0, **asked):
        self.random, self.churn, self.second = Random(seed), churn, 0
        self.room = rounds.created({"game": "connect4", "format": name, **asked}, "host", self.now)
        self.slowest_pairing = 0.0
        for _ in range(players):
            self.arrive()

    @property
    def now(self):
        return Now(self.second, self.second)

    def play_out(self, most_steps=200):
        for _ in range(most_steps):
            if self.room.over:
                break
            self.meddle()
            if self.room.format == "open":
                for place in self.room.available:
                    self.room = places.looked_at(self.room, f"token-{place}", self.now)
                self.move_on()
            elif not self.room.unfinished and rounds.due(self.room) in ("start", "next-round"):
                self.start_round()
            elif not self.room.unfinished:
                assert not pairing.can_pair(self.room)
                break
            self.meddle()
            self.second += self.random.randrange(20, 120)
            for at in self.room.running.values():
                if self.room.format != "open" or self.random.random() < 0.7:
                    self.end_game(at)
            self.move_on()
        self.room = rounds.finished(self.room)
        self.check_the_table()
        return self.room

    def arrive(self):
        seat = Seat(f"player-{len(self.room.places)}", f"token-{len(self.room.places)}")
        room = places.joined(self.room, seat)
        self.room = room._replace(shown=tuple(in_a_room(room.places, {}, generated=False)))

    def meddle(self):
        while self.random.random() < self.churn and not self.room.over:
            room, place = self.room, self.random.randrange(len(self.room.places))
            event = self.random.choice(["arrive", "leave", "remove", "break", "back", "correct"])
            gone = [row.number for row in room.places if row.left or row.on_break]
            has_space = len(room.present) < places.MOST_PLAYERS
            if event == "arrive" and has_space and room.round < 8:
                self.arrive()
            elif event in ("leave", "remove"):
                self.go(place, removed=event == "remove")
            elif event == "break" and place in room.present:
                self.room = places.with_break(room, place, True)
            elif event == "back" and gone and has_space:
                place = self.random.choice(gone)
                self.room = places.joined(room, Seat(f"player-{place}", "another"), place)
                assert len(self.room.places) == len(room.places)
                assert points_in(self.room) == points_in(room)
            elif event == "correct" and (
                over := [a for a, g in enumerate(room.pairings) if g.points]
            ):
                match_id = room.match_id(self.random.choice(over))
                self.room = rounds.corrected(room, match_id, self.random.choice(RESULTS), self.now)
            idle = not room.unfinished
            self.move_on()
            # A leaver never ends a room that was waiting for its next round.
            assert not (self.room.over and idle and not room.minutes)

    def go(self, place, removed):
        """As `rooms.games` does, this ends their games. Nobody has moved in them yet."""
        self.room = places.left(self.room, place, removed=removed)
        for at, game in self.room.unfinished.items():
            if place in game.places:
                points = tuple(int(each in self.room.present) for each in game.places)
                self.room = rounds.with_result(self.room, at, points, self.now, unplayed=True)
        latest = [game for game in self.room.pairings if place in game.places][-1:]
        for game in latest:
            if game.unplayed and set(game.places).isdisjoint(self.room.present):
                assert game.points == (0, 0)

    def end_game(self, at):
        room = rounds.with_result(self.room, at, self.random.choice(RESULTS), self.now)
        self.room = rounds.played_again(room, at, self.now)

    def start_round(self):
        before, began = self.room, time.process_time()
        self.room = rounds.round_started(before, self.now)
        self.slowest_pairing = max(self.slowest_pairing, time.process_time() - began)
        self.check_the_round(before)
        self.move_on()

    def move_on(self):
        before, self.room = self.room, rounds.moved_on(self.room, self.now)
        if self.room.round > before.round:
            self.check_the_round(before)
        if self.room.format == "swiss":
            assert self.room.promised >= before.promised
        if self.room.over and not before.over:
            assert not self.room.unfinished
            out_of_time = not timetable.has_time_for_more(before, self.now)
            assert out_of_time or (before.round and before.round >= before.promised)
        playing = [p for at in self.room.running.values() for p in self.room.pairings[at].places]
        assert len(playing) == len(set(playing))
        assert set(playing) <= set(self.room.present)

    def check_the_round(self, before):
        room, here = self.room, before.available
        pairs = {tuple(sorted(game.places)) for game in room.unfinished.values()}
        met, byes = pairing.meetings(before), Counter(bye.place for bye in before.byes)
        assert pairs
        assert pairs <= set(combinations(here, 2))
        if room.format == "swiss":
            assert len(pairs) == len(here) // 2
            assert len(room.byes) - len(before.byes) == len(here) % 2
            due = [p for p in here if len(here) % 2 and byes[p] == min(byes[each] for each in here)]
            assert all(bye.place in due for bye in room.byes[len(before.byes) :])
        if pairs & met.keys():
            assert room.format == "swiss"
            assert self.churn
            nobody = len(room.places)
            fresh = [*pairing.strangers(before, here), *((place, nobody) for place in due)]
            assert not can_all_be_paired([*here, *[nobody] * (len(here) % 2)], fresh)

    def check_the_table(self):
        room, table = self.room, standings(self.room)
        earned = len(points_by_game(room)) + len(room.byes) * room.bye_points
        assert sum(row["points"] for row in table) == earned
        assert sum(row["won"] for row in table) == sum(row["lost"] for row in table)
        assert not any(room.places[row["player"]].removed for row in podium(table))
        removed = [room.places[row["player"]].removed for row in table]
        assert removed == sorted(removed)
