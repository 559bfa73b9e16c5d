"""The time that turns are measured in, which passes only while a move could be made.

It is kept in the store, and every process moves it on a little at each sweep. So it stands still
when all servers are down or the store takes no writes, and a jump of the wall clock adds nothing.
"""

import asyncio
from math import inf

from sinkdrop.matches.jobs import Clock
from sinkdrop.matches.match import Now
from sinkdrop.storage.tables import Store

LONGEST_GAP = 2
"""More seconds than this between two beats are an outage, and none of them count."""
GRACE_SECONDS = 4
"""After an outage, how long players have to reconnect before time counts again."""


class PlayTime:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._seconds = 0.0
        self._beaten = self._resumes = -inf
        self._beating: asyncio.Task[None] | None = None

    def now(self) -> Now:
        wall = self._clock.now()
        since = wall - max(self._beaten, self._resumes) if self._is_steady(wall) else 0
        return Now(wall, self._seconds + max(0, since))

    async def catch_up(self) -> None:
        """After an outage of this process alone, others have moved the time on."""
        if not self._is_steady(self._clock.now()):
            await self.beat()

    async def beat(self) -> None:
        """Those who ask at once share one write, and its failure."""
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._beat())
        await asyncio.shield(self._beating)

    async def _beat(self) -> None:
        wall, seconds = self.now()
        stored = await self._store.advance_play_time(seconds)
        if not self._is_steady(wall):
            self._resumes = self._clock.now() + GRACE_SECONDS
        self._seconds, self._beaten = stored, self._clock.now() if stored > seconds else wall

    def _is_steady(self, wall: float) -> bool:
        return 0 <= wall - self._beaten <= LONGEST_GAP
