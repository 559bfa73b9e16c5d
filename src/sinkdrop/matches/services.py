"""The working parts that the whole referee shares, and the sweep that keeps them going."""

import logging
from collections.abc import Mapping
from functools import partial
from math import inf

from sinkdrop.bots import Bot
from sinkdrop.contract.errors import Unavailable
from sinkdrop.contract.players import BackupProgress
from sinkdrop.matches.clocks import attended
from sinkdrop.matches.computer import Computer
from sinkdrop.matches.feed import Feed
from sinkdrop.matches.jobs import Chores, Clock, Jobs, SharedReads
from sinkdrop.matches.ledger import Ledger
from sinkdrop.matches.match import Match, Now
from sinkdrop.matches.offers import as_of
from sinkdrop.matches.play_time import PlayTime
from sinkdrop.storage.tables import AtMost, MatchRow, Store, Tables

log = logging.getLogger(__name__)

SWEEP_SECONDS = 0.5
ROLL_CALL_SECONDS = 5
"""How often every watched match is looked at, even if nothing seems to have happened."""
_DUE_AT_ONCE = 200
_SLOTS = round(ROLL_CALL_SECONDS / SWEEP_SECONDS)


class Services:
    def __init__(self, store: Store, jobs: Jobs, clock: Clock, guests: Mapping[str, Bot]) -> None:
        self.store, self.jobs, self.clock = store, jobs, clock
        self.time = PlayTime(store, clock)
        self.feed = Feed()
        self.chores = Chores()
        self.reads = SharedReads()
        self.backups: dict[str, BackupProgress] = {}
        """How far each backup that this process is saving or opening has got, by device."""
        self.ledger = Ledger(store, self.feed, jobs)
        self.computer = Computer(jobs, self.time, self.ledger, self.chores, guests)


class Sweeper:
    """Finds in the store whatever is due or has changed, whichever process began it."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._last_slot = -inf

    async def run(self) -> None:
        away = False
        while True:
            try:
                await self.sweep()
                away = False
            except Unavailable as error:
                if not away:
                    log.warning("%s", error)
                away = True
            await self._services.clock.sleep(SWEEP_SECONDS)

    async def listen(self) -> None:
        """Reread at once what another process announces. A missed notice only delays a sweep."""
        async for match_id, revision in self._services.store.notices():
            self._refresh(match_id, revision)

    async def sweep(self) -> None:
        services = self._services
        await services.time.beat()
        now = services.time.now()
        for match_id in await services.store.transaction(partial(_due, now=now)):
            services.chores.start(("due", match_id), partial(self._settle, match_id))
        # Each match has its own slot in the roll call, or thousands would hold up a move at once.
        slot, watched = now.wall // SWEEP_SECONDS, list(services.feed.latest)
        passed = abs(slot - self._last_slot)
        called = [each for each in watched if (slot - hash(each) % _SLOTS) % _SLOTS < passed]
        in_doubt = watched and await services.store.may_have_changed()
        await self._compare(watched if in_doubt else called)
        self._last_slot = slot
        self._call_the_roll(called)

    async def _compare(self, match_ids: list[str]) -> None:
        if match_ids:
            found = await self._services.store.revisions(match_ids)
            for match_id in match_ids:
                self._refresh(match_id, found.get(match_id))

    def _call_the_roll(self, match_ids: list[str]) -> None:
        services = self._services
        for match in filter(None, map(services.feed.latest.get, match_ids)):
            services.computer.prompt(match)
            if self._attended(match) is not match:
                amend = partial(services.ledger.amend, match.id, self._attended)
                services.chores.start(("attend", match.id), amend)

    def _refresh(self, match_id: str, revision: int | None) -> None:
        services = self._services
        known = services.feed.latest.get(match_id)
        if known and (revision is None or revision > known.revision):
            read = partial(services.ledger.read, match_id)
            services.chores.start(("read", match_id, revision), read)

    def _attended(self, match: Match) -> Match:
        return attended(match, self._services.feed.seats(match.id), self._services.time.now())

    async def _settle(self, match_id: str) -> None:
        services, now = self._services, self._services.time.now
        match = await services.ledger.amend(match_id, lambda match: as_of(match, now()))
        services.computer.prompt(match)
        if not match.joined and match.due and match.due <= now().wall:
            await services.ledger.transaction(
                lambda tx: tx.erase(tx.tables.find(MatchRow, id=match.id, revision=match.revision))
            )


def _due(tables: Tables, now: Now) -> list[str]:
    by_the_wall = tables.find(MatchRow, _DUE_AT_ONCE, due=AtMost(now.wall))
    out_of_time = tables.find(MatchRow, _DUE_AT_ONCE, deadline=AtMost(now.play))
    return [row.id for row in (*by_the_wall, *out_of_time)]
