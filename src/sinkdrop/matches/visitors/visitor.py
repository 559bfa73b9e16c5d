"""One visitor's own games, results and habits."""

from collections.abc import Sequence
from functools import partial

from sinkdrop.bots.history import Habits, PastGame
from sinkdrop.contract.errors import Damaged
from sinkdrop.contract.menus import Home, ListedGame, Listing
from sinkdrop.contract.players import Ladder, NextGame
from sinkdrop.contract.terms import FRIEND, Attention
from sinkdrop.matches import keys
from sinkdrop.matches.ports import Finished, Queue
from sinkdrop.matches.rooms.listing import listed_rooms
from sinkdrop.matches.rows import Row
from sinkdrop.matches.services import Services
from sinkdrop.matches.visitors.ladder import ladder, next_game
from sinkdrop.matches.visitors.listing import listed, listed_damaged
from sinkdrop.matches.visitors.puzzler import Puzzler
from sinkdrop.matches.visitors.results import record, results

PAGE = 100


class Visitor:
    def __init__(self, services: Services, key: str) -> None:
        self._services, self._digest = services, keys.digest(key)
        self.puzzler = Puzzler(services, self._digest)

    async def games(self, offset: int = 0) -> Listing:
        """A page of games, and the results of all of them."""
        rows = await self._services.store.rows_of(self._digest, offset, PAGE + 1)
        rated = await self._rated()
        return {
            "games": await self._listed(rows[:PAGE]),
            "more": len(rows) > PAGE,
            "results": results(rated),
            "record": await record(self._services.store, rated),
        }

    async def home(self) -> Home:
        games = await self._listed(await self._services.store.pending_for(self._digest))
        rooms = await listed_rooms(self._services, self._digest)
        return {"games": sorted(games, key=_urgency), "rooms": rooms}

    async def ladder(self, game: str) -> Ladder:
        return ladder(game, await self._rated())

    async def next_game(self) -> NextGame:
        return next_game(await self._rated())

    async def habits(self) -> Habits:
        """What `master` has learned from this visitor's games of Battleship."""
        lessons = await self._services.computer.lessons(self._digest)
        return await self._services.jobs.run(Queue.REVIEW, partial(_habits, lessons))

    async def forget_habits(self) -> None:
        await self._services.computer.forget(self._digest)

    async def _listed(self, rows: Sequence[Row]) -> list[ListedGame]:
        games = []
        for row in rows:
            seat = row.seat_of(self._digest)
            try:
                games.append(listed(self._services.ledger.opened(row), seat))
            except Damaged:
                games.append(listed_damaged(row, seat))
            await self._services.clock.sleep(0)  # each may have been a replay
        return games

    async def _rated(self) -> list[Finished]:
        """The games that count, oldest first."""
        finished = await self._services.store.finished_by(self._digest)
        return [each for each in finished if not each.practice]


def _urgency(game: ListedGame) -> tuple[bool, int, bool, float]:
    """The computer can wait, so a turn against it comes after a friend and after a result."""
    attention = game["attention"]
    if attention is Attention.YOUR_TURN and game["opponent"] != FRIEND:
        attention = None
    rank = [*Attention, None].index(attention)
    return game["damaged"], rank, game["waiting"], -game["updated"]


def _habits(lessons: Sequence[PastGame]) -> Habits:
    from sinkdrop.bots.habits import summary  # it loads NumPy

    return summary(lessons)
