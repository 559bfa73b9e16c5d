"""Two friends and a spectator do anything, in any order, while the server comes and goes."""

import asyncio
from contextlib import suppress

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from sinkdrop.contract.errors import NotFound, Unauthorized, Unavailable
from sinkdrop.contract.terms import Ability, OfferState
from sinkdrop.games import SinkdropError
from sinkdrop.matches.clocks import CLAIM_SECONDS, LAPSE_SECONDS
from sinkdrop.matches.play_time import LONGEST_GAP
from sinkdrop.matches.rows import fetch, match_of
from sinkdrop.matches.services import Sweeper
from sinkdrop.referee.referee import Referee
from sinkdrop.storage.tables import MatchRow
from tests.matches.fakes import FakeClock, InlineJobs, LockableStore, all_rows
from tests.matches.seating import ANN, BEN
from tests.playing import FLEET

KEYS = {0: ANN, 1: BEN, None: None}
TURN_SECONDS = 30
seats, anyone = st.sampled_from([0, 1]), st.sampled_from([0, 1, None])


def answering(state):
    return lambda seat, shown: seat.answer(state, (shown["offer"] or {"serial": 0})["serial"])


REQUESTS = {
    Ability.RESIGN: lambda seat, shown: seat.resign(),
    Ability.CALL_OFF: lambda seat, shown: seat.call_off(),
    Ability.UNDO: lambda seat, shown: seat.undo(shown["version"]),
    Ability.HINT: lambda seat, shown: seat.hint(),
    Ability.CLAIM: lambda seat, shown: seat.claim(),
    Ability.REMATCH: lambda seat, shown: seat.rematch(),
    Ability.ACCEPT: answering(OfferState.ACCEPTED),
    Ability.DECLINE: answering(OfferState.DECLINED),
    Ability.WITHDRAW: answering(OfferState.WITHDRAWN),
    Ability.RECORD: lambda seat, shown: seat.record(),
    Ability.REACT: lambda seat, shown: seat.react("hello"),
    Ability.DELETE: lambda seat, shown: seat.delete(),
}
ENDINGS = (Ability.RESIGN, Ability.CALL_OFF, Ability.DELETE)


class IdleClock(FakeClock):
    async def sleep(self, seconds):
        await asyncio.sleep(0)


class Friends(RuleBasedStateMachine):
    @initialize(
        game=st.sampled_from(["connect4", "connect4", "battleship"]),
        clock=st.sampled_from([TURN_SECONDS, TURN_SECONDS, None]),
        taken=st.booleans(),
    )
    def invite(self, game, clock, taken):
        self.loop = asyncio.new_event_loop()
        self.store, self.clock, self.sockets = LockableStore(), IdleClock(), {}
        self.start()
        hosted = self.run(
            self.referee.create({"game": game, "opponent": "friend", "clock": clock}, ANN)
        )
        self.first, self.code = hosted["id"], hosted["invite"]
        self.follow(hosted["id"])
        if taken:
            self.join(1)

    def follow(self, match_id):
        self.id = match_id
        self.acknowledged, self.last_move = [], None
        self.been_there, self.checked = set(), None
        self.playable = 0  # seconds of this turn in which the server would have taken a move

    def start(self):
        self.referee = Referee(self.store, InlineJobs(), self.clock)
        self.sweeper = Sweeper(self.referee.services)

    def run(self, work):
        async def to_the_end():
            try:
                return await work
            finally:
                while chores := asyncio.all_tasks() - {asyncio.current_task()}:
                    await asyncio.gather(*chores, return_exceptions=True)

        return self.loop.run_until_complete(to_the_end())

    def teardown(self):
        if hasattr(self, "loop"):
            self.outage(0)
            self.loop.close()

    @property
    def match(self):
        return next(map(match_of, self.rows(self.id)), None)

    def rows(self, match_id):
        return fetch(self.store.tables, self.store.tables.find(MatchRow, id=match_id))

    def seat(self, who, referee=None):
        return (referee or self.referee).seat(self.id, KEYS[who])

    def look(self, who):
        with suppress(NotFound, Unauthorized):
            shown = self.run(self.seat(who).look())
            self.been_there.add(who)
            return shown

    @rule(who=seats)
    def join(self, who):
        """Doing so again is what someone does whose answer was lost."""
        with suppress(SinkdropError):
            assert (
                self.run(self.referee.join(self.first, {"invite": self.code}, KEYS[who]))["seat"]
                == who
            )
            self.been_there.add(who)

    @rule(who=anyone)
    def come_or_go(self, who):
        if socket := self.sockets.pop(who, None):
            self.run(socket.aclose())
        elif self.look(who):
            self.sockets[who] = self.seat(who).watch()
            self.run(anext(self.sockets[who]))

    @rule(who=seats, pick=st.integers(0, 6), lost=st.booleans())
    def move(self, who, pick, lost):
        if not (shown := self.look(who)) or not shown["view"]["can_move"]:
            return
        legal = shown["view"]["legal_moves"]
        move = legal[pick % len(legal)] if legal else FLEET
        with suppress(Unavailable):
            self.run(self.seat(who).move(move, shown["version"]))
            self.acknowledged = [*self.match.game.moves[:-1], move]
            self.last_move, self.playable = (who, move, shown["version"]), 0
            if lost:
                self.repeat()

    @rule(picks=st.lists(st.integers(0, 6), min_size=2, max_size=4))
    def take_turns(self, picks):
        for pick in picks:
            self.move((self.match and self.match.game.turn) or 0, pick, lost=False)

    @precondition(lambda self: self.last_move)
    @rule()
    def repeat(self):
        who, *sent = self.last_move
        before = self.moves_chosen()
        with suppress(SinkdropError):
            self.run(self.seat(who).move(*sent))
        assert self.moves_chosen() == before

    def moves_chosen(self):
        return self.match and [move for move in self.match.game.moves if "forfeit" not in move]

    @rule(who=seats, pick=st.integers(0, 11), twice=st.booleans())
    def ask(self, who, pick, twice):
        self.do(who, lambda can: [each for each in can if each not in ENDINGS], pick, twice)

    @rule(who=seats)
    def play_and_ask_to_take_it_back(self, who):
        self.take_turns([3, 3])
        self.do(who, lambda can: [Ability.UNDO], 0, twice=False)

    @rule(who=seats)
    def resign_and_ask_for_a_rematch(self, who):
        for ability in (Ability.RESIGN, Ability.REMATCH):
            self.do(who, lambda can, wanted=ability: [wanted], 0, twice=False)

    @rule(who=seats, pick=st.integers(0, 2), twice=st.booleans())
    def end(self, who, pick, twice):
        self.do(who, lambda can: [each for each in can if each in ENDINGS], pick, twice)

    def do(self, who, among, pick, twice):
        if not (shown := self.look(who)):
            return
        idle = (Ability.RECORD, Ability.REACT)
        if not (choices := [each for each in among(shown["can"]) if each not in idle]):
            return
        before = self.match
        for _ in range(1 + twice):
            with suppress(SinkdropError):
                self.run(REQUESTS[choices[pick % len(choices)]](self.seat(who), shown))
        if (after := self.match) and len(after.game.moves) < len(before.game.moves):
            assert (after.offer.kind, after.offer.state) == ("takeback", "accepted")
            assert after.game.moves == before.game.moves[: -after.offer.undoes]
            self.acknowledged, self.playable = after.game.moves, 0

    @precondition(lambda self: self.match and self.rows(self.match.next))
    @rule()
    def go_to_the_rematch(self):
        for who in list(self.sockets):
            self.come_or_go(who)
        self.follow(self.match.next)

    @rule(seconds=st.sampled_from([1, 9, CLAIM_SECONDS + 1, TURN_SECONDS + 5, LAPSE_SECONDS + 5]))
    def wait(self, seconds):
        for _ in range(seconds):
            self.clock.time += 1
            self.playable += not self.store.locked and self.been_there >= {0, 1}
            with suppress(Unavailable):
                self.run(self.sweeper.sweep())

    @rule()
    def lock_or_unlock(self):
        self.store.locked = not self.store.locked

    @rule(seconds=st.sampled_from([-3600, 5, 3600]))
    def jump_the_clock(self, seconds):
        self.clock.time += seconds

    @rule(seconds=st.sampled_from([1, 60, 3600]))
    def outage(self, seconds):
        """A killed server tells the store nothing."""
        locked, self.store.locked = self.store.locked, True
        for who in list(self.sockets):
            self.come_or_go(who)
        self.store.locked = locked
        self.clock.time += seconds
        self.start()

    @invariant()
    def no_acknowledged_move_is_lost(self):
        if match := self.match:
            assert match.game.moves[: len(self.acknowledged)] == self.acknowledged
            self.erasable = not match.joined or bool(match.game.outcome)
        else:
            assert self.erasable

    @invariant()
    def nobody_loses_time_in_which_they_could_not_play(self):
        match = self.match
        assert not match or match.deadline is None or self.been_there >= {0, 1}
        outcome = match and match.game.outcome
        if outcome and outcome.reason in ("timeout", "left"):
            due = TURN_SECONDS if outcome.reason == "timeout" else CLAIM_SECONDS
            assert self.playable >= due - LONGEST_GAP

    @invariant()
    def every_offer_ends_by_itself(self):
        if offer := self.match and self.match.open_offer:
            copy = LockableStore(all_rows(self.store.tables))
            later = Referee(copy, InlineJobs(), IdleClock(offer.lapses))
            self.run(Sweeper(later.services).sweep())
            left = fetch(copy.tables, copy.tables.find(MatchRow, id=self.id))
            assert not any(match_of(rows).open_offer for rows in left)

    @invariant()
    def what_a_seat_can_do_is_what_is_accepted(self):
        assert set(REQUESTS) == set(Ability)
        state = self.rows(self.id), self.store.play_time
        if state == self.checked:
            return
        self.checked = state
        for who in (0, 1):
            for ability, request in REQUESTS.items():
                self.run(self.try_on_a_copy(who, ability, request))

    async def try_on_a_copy(self, who, ability, request):
        copy = LockableStore(all_rows(self.store.tables))
        copy.play_time = self.store.play_time
        seat = self.seat(who, Referee(copy, InlineJobs(), self.clock))
        try:
            shown = await seat.look()
        except (NotFound, Unauthorized):
            return
        before = set(all_rows(copy.tables))
        try:
            answer = await request(seat, shown)
        except SinkdropError:
            assert ability not in shown["can"]
        else:
            # What is sent again, as after a lost answer, succeeds and changes nothing.
            unchanged = set(all_rows(copy.tables)) == before and answer == shown
            assert ability in shown["can"] or unchanged

    @invariant()
    def a_spectator_can_only_watch(self):
        if shown := self.look(None):
            assert (shown["can"], shown["invite"]) == ([], None)
            assert shown["view"]["outcome"] or FLEET not in str(shown)


TestFriends = Friends.TestCase
TestFriends.settings = settings(max_examples=40, stateful_step_count=30, phases=[Phase.generate])
