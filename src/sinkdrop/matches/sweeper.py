"""Finds in the database whatever is due or has changed, whichever process began it."""

import asyncio
import logging
from functools import partial

from sinkdrop.matches.company import attended
from sinkdrop.matches.desk import Desk
from sinkdrop.matches.errors import Unavailable
from sinkdrop.matches.match import Match
from sinkdrop.matches.turns import timed_out

log = logging.getLogger(__name__)

SWEEP_SECONDS = 0.5
ROLL_CALL_SECONDS = 5
"""How often every watched match is looked at, even if nothing seems to have happened."""


class Sweeper:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._last_roll_call = 0.0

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
            await asyncio.sleep(SWEEP_SECONDS)

    async def listen(self) -> None:
        """Reread at once what another process announces. A missed notice only delays a sweep."""
        async for match_id, revision in self._desk.store.notices():
            self._refresh(match_id, revision)

    async def sweep(self) -> None:
        desk = self._desk
        for match_id in await desk.store.due(desk.now()):
            desk.chores.start(("due", match_id), partial(self._settle, match_id))
        overdue = abs(desk.now() - self._last_roll_call) >= ROLL_CALL_SECONDS
        watched = list(desk.feed.latest)
        if watched and (await desk.store.changed_elsewhere() or overdue):
            revisions = await desk.store.revisions(watched)
            for match_id in watched:
                self._refresh(match_id, revisions.get(match_id))
        if overdue:
            self._call_the_roll()

    def _call_the_roll(self) -> None:
        desk = self._desk
        self._last_roll_call = desk.now()
        for match in desk.feed.latest.values():
            desk.computer.prompt(match)
            if self._attended(match) is not match:
                amend = partial(desk.ledger.amend, match.id, self._attended)
                desk.chores.start(("attend", match.id), amend)

    def _refresh(self, match_id: str, revision: int | None) -> None:
        desk = self._desk
        known = desk.feed.latest.get(match_id)
        if known and (revision is None or revision > known.revision):
            desk.chores.start(("read", match_id, revision), partial(desk.ledger.read, match_id))

    def _attended(self, match: Match) -> Match:
        return attended(match, self._desk.feed.seats(match.id), self._desk.now())

    async def _settle(self, match_id: str) -> None:
        desk = self._desk
        match = await desk.ledger.amend(match_id, lambda match: timed_out(match, desk.now()))
        desk.computer.prompt(match)
        if match.invite and match.due and match.due <= desk.now():
            await desk.ledger.erase(match)
