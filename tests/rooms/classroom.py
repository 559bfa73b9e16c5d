"""A scripted class plays a room on the real referee, with a clock that jumps a second at a time.

Its moves are those of the six weakest computer opponents. Its thinking times are invented: each
pupil has a pace of their own, each move varies around that, and now and then someone is distracted.
"""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from statistics import median

import sinkdrop
from sinkdrop.games import SinkdropError
from sinkdrop.matches.services import Sweeper
from sinkdrop.referee.referee import Referee
from sinkdrop.rooms import lengths, proposal
from sinkdrop.rooms.access import RoomAccess
from sinkdrop.rooms.room import load_room
from sinkdrop.storage.memory import MemoryStore
from tests.matches.fakes import FakeClock, InlineJobs

RESULT_SECONDS, POLL_SECONDS = 7, 2
"""As on the page: how long a result stays, and how often the room is asked for."""
BETWEEN_PUPILS, BETWEEN_MOVES = 0.35, 0.6
"""The standard deviations of the logarithm of a thinking time."""
DISTRACTED, DISTRACTION_SECONDS = 0.02, 20


def around_one(random, spread):
    return random.lognormvariate(-(spread**2) / 2, spread)


@dataclass
class Pupil:
    token: str
    bot: object
    pace: float
    game: str | None = None
    free_at: int = 0
    moves_at: int | None = None
    seconds_in_games: int = 0


@dataclass
class Report:
    proposal: dict
    seconds: int = 0
    rounds: int = 0
    median_share: float = 0.0
    """Of the time limit, in games that both players had open."""
    endings: Counter = field(default_factory=Counter)


class Classroom:
    def __init__(self, seed, slowness=1.0):
        self.random, self.slowness, self.second = Random(seed), slowness, 0
        self.referee = Referee(MemoryStore(), InlineJobs(), FakeClock())
        self.services, self.pupils, self.matches = self.referee.services, [], {}

    async def lesson(self, game, minutes, players=25):
        lesson = {"game": game, "format": "swiss", "minutes": minutes, "players": players}
        report = Report(proposal.proposed(lesson))
        key = await RoomAccess(self.services).create(report.proposal["room"])
        self.id, host = key["id"], RoomAccess(self.services, key["token"])
        for _ in range(players):
            joined = await RoomAccess(self.services).join(self.id, {"invite": key["invite"]})
            level = self.random.choice(sinkdrop.OPPONENTS[:6])
            bot = sinkdrop.bot(level, seed=self.random.random())
            pace = self.slowness * around_one(self.random, BETWEEN_PUPILS)
            self.pupils.append(Pupil(joined["token"], bot, pace))
        shown, sweeper = await host.start_round(self.id), Sweeper(self.services)
        while not shown["over"]:
            await self._come_to_games(shown)
            for _ in range(POLL_SECONDS):
                self.second += 1
                self.services.clock.time += 1
                await sweeper.sweep()
                await asyncio.sleep(0)
                for pupil in self.pupils:
                    await self._play(pupil)
            shown = await host.look(self.id)
        return await self._filled_in(report, minutes)

    async def _come_to_games(self, shown):
        games = {place: game["id"] for game in shown["games"] for place in game["players"]}
        for place, pupil in enumerate(self.pupils):
            if pupil.game and pupil.game != games.get(place):
                self._finish(pupil)
            if not pupil.game and self.second >= pupil.free_at:
                pupil.game = games.get(place)
            match = self.matches.get(pupil.game)
            if pupil.game and (not match or match.arrive_by):  # as an open socket would say
                await self.referee.seat(pupil.game, pupil.token).look()
                self.matches[pupil.game] = await self.services.ledger.read(pupil.game)

    async def _play(self, pupil):
        if not (match := self.matches.get(pupil.game)):
            return
        if match.game.outcome:
            self._finish(pupil)
            return
        pair = [self.pupils[seat.place] for seat in match.seats]
        pupil.seconds_in_games += pair[0].game == pair[1].game
        if not match.game.may_move(seat := int(pair[1] is pupil)):
            return
        if pupil.moves_at is None:
            pupil.moves_at = self.second + self._thinking(pupil, match.game)
        if self.second >= pupil.moves_at:
            move, pupil.moves_at = pupil.bot.choose(match.game.view(seat)), None
            with suppress(SinkdropError):  # the clock or the room has got there first
                await self.referee.seat(match.id, pupil.token).move(move, match.version)
            self.matches[match.id] = await self.services.ledger.read(match.id)

    def _finish(self, pupil):
        pupil.game, pupil.moves_at, pupil.free_at = None, None, self.second + RESULT_SECONDS

    def _thinking(self, pupil, game):
        usual = lengths.SECONDS_TO_PLACE if game.placing else lengths.seconds_a_move(game.rules)
        lapse = DISTRACTION_SECONDS * (self.random.random() < DISTRACTED)
        return int(usual * pupil.pace * around_one(self.random, BETWEEN_MOVES) + lapse)

    async def _filled_in(self, report, minutes):
        room = await self.services.store.transaction(lambda tables: load_room(tables, self.id))
        for at, game in enumerate(room.pairings):
            if any(game.points):
                match = await self.services.ledger.read(room.match_id(at))
                lost_on_time = match.game.outcome.reason == "timeout"
                report.endings[match.ruled_by or ("clock" if lost_on_time else "played")] += 1
            else:
                report.endings["no result"] += 1
        report.seconds, report.rounds = self.second, room.round
        report.median_share = median(p.seconds_in_games for p in self.pupils) / (60 * minutes)
        return report
