"""One person's way into one match: everything that a player or a spectator can do there."""

from collections.abc import AsyncGenerator
from contextlib import suppress
from functools import partial
from random import Random

from sinkdrop import coach
from sinkdrop.coach.contract import HintData
from sinkdrop.contract.errors import (
    Conflict,
    Damaged,
    Forbidden,
    NotFound,
    Unauthorized,
    Unavailable,
)
from sinkdrop.contract.play import Layout, Snapshot
from sinkdrop.contract.players import NextStep
from sinkdrop.contract.requests import Draft
from sinkdrop.contract.terms import OfferState
from sinkdrop.games import View, dumps
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.contract import Report
from sinkdrop.games.report import battle_report
from sinkdrop.matches import keys, layouts, life
from sinkdrop.matches.life import helpers, offers, presence, starting, turns
from sinkdrop.matches.life.abilities import may_export
from sinkdrop.matches.match import Match, Now
from sinkdrop.matches.names import names_in, reader_of
from sinkdrop.matches.ports import Queue
from sinkdrop.matches.services import Services
from sinkdrop.matches.snapshot import snapshot
from sinkdrop.matches.visitors.ladder import next_step
from sinkdrop.words import msg

_NOT_YOURS = msg("That token does not open a seat in this game.")


class Seat:
    """Holds no state: every call checks the secret against the match as it is stored.

    With no secret it is a spectator's. `side` picks a seat when the secret opens both.
    """

    def __init__(
        self, services: Services, match_id: str, secret: str | None, side: int | None
    ) -> None:
        self._services, self._id, self._side = services, match_id, side
        self._digest = None if secret is None else keys.digest(secret)

    async def look(self) -> Snapshot:
        return self._snapshot(await self._visit())

    async def catch_up(self, revision: int | None) -> Snapshot | None:
        """Like `look`, for someone who is watching: None if their revision lacks nothing."""
        feed = self._services.feed
        match = feed.latest.get(self._id)
        if match is None or revision is None:
            return await self.look()
        if revision < feed.told[self._id] or presence.claim_looms(match):
            return self._snapshot(match)
        if match.game.outcome and self._looked_at(match) is not match:
            await self._visit()
        return None

    async def watch(self) -> AsyncGenerator[Snapshot]:
        """A snapshot now and after each change. The seat is present until this is closed."""
        services, match = self._services, await self._visit(staying=True)
        seat = self._seat(match)
        try:
            with services.feed.watching(match, seat) as watcher:
                while (latest := await watcher.next()) and self._is_kept(latest):
                    yield self._snapshot(latest)
            raise NotFound(msg("This game has been deleted."))
        finally:
            if match.online and seat is not None:
                services.chores.start(("depart", self._id, seat), partial(self._depart, seat))

    async def move(self, move: str, version: int) -> Snapshot:
        return self._snapshot(await self._play(move, version))

    async def submit(self, move: str, version: int) -> Snapshot | None:
        """Like `move`, for someone who is watching: None if their watch will bring the answer."""
        before = self._services.feed.latest.get(self._id)
        match = await self._play(move, version)
        return None if before and before.version < match.version else self._snapshot(match)

    async def resign(self) -> Snapshot:
        return await self._act(turns.resigned)

    async def call_off(self) -> Snapshot:
        return await self._act(turns.called_off)

    async def claim(self) -> Snapshot:
        return await self._act(turns.claimed)

    async def undo(self, version: int) -> Snapshot:
        return await self._act(partial(offers.undo_asked, version=version))

    async def answer_takeback(self, accept: bool) -> Snapshot:
        return await self._act(partial(offers.takeback_answered, accept=accept))

    async def react(self, reaction: str) -> Snapshot:
        return await self._act(partial(offers.reacted, key=reaction))

    async def rematch(self) -> Snapshot:
        return await self._agree(offers.rematch_asked)

    async def answer(self, state: OfferState, serial: int) -> Snapshot:
        return await self._agree(partial(offers.answered, state=state, serial=serial))

    async def delete(self) -> None:
        ledger, now = self._services.ledger, self._services.time.now
        try:
            seat = self._owner(await ledger.read(self._id))
        except Damaged:
            await self._delete_damaged()
            return
        match = await ledger.amend(self._id, lambda m: starting.deleted(m, self._owner(m), now()))
        if not match.room and not any(player.seated for player in match.players):
            await ledger.erase(match.id, match.revision)
        if match.previous:
            with suppress(NotFound, Damaged):
                await ledger.amend(match.previous, partial(starting.next_deleted, seat=seat))

    async def board(self, *, reveal: bool = True) -> str:
        return str(self._view(await self._read(), reveal))

    async def report(self, *, reveal: bool = False) -> Report:
        match = await self._read()
        reader = reader_of(match, self._seat(match))
        return battle_report(_battle(self._view(match, reveal)), names_in(match), reader)

    async def layout(self, draft: Draft) -> Layout:
        rules = _battle(self._view(await self._read())).rules
        return layouts.layout(rules, layouts.hulls_in(draft), draft.get("commander"))

    async def shuffle(self, commander: str | None = None) -> Layout:
        rules = _battle(self._view(await self._read())).rules
        return layouts.layout(rules, rules.random_fleet(Random()), commander)

    async def hint(self) -> HintData:
        match = await self._read()
        seat = self._player(match)
        helpers.check_hint(match, seat)
        job = partial(coach.hint, match.game.view(seat), shared_device=match.shared)
        hint = await self._services.jobs.run(Queue.HINT, job)
        await self._amend(partial(helpers.hinted, at=len(match.game.history)))
        return hint.to_json()

    async def next_step(self) -> NextStep:
        match = await self._read()
        seat = self._owner(match)
        finished = await self._services.store.finished_by(match.players[seat].visitor or "")
        return next_step(match, seat, [each for each in finished if not each.practice])

    async def record(self) -> str:
        match = await self._read()
        self._seat(match)  # refuses a wrong secret
        if not may_export(match):
            raise Conflict(
                msg("The record would show the hidden fleets. It is ready after the game.")
            )
        return dumps(match.game)

    async def _read(self) -> Match:
        match = await self._services.ledger.read(self._id)
        self._services.computer.prompt(match)
        return match

    async def _visit(self, *, staying: bool = False) -> Match:
        def change(match: Match) -> Match:
            seat, match = self._seat(match), self._looked_at(match)
            arrives = staying and seat is not None
            return presence.attended(match, [seat], self._services.time.now()) if arrives else match

        match = await self._read()
        with suppress(Unavailable):  # a full disk must not stop anyone looking
            await self._services.time.catch_up()
            if change(match) is not match:
                return await self._services.ledger.amend(self._id, change)
        return match

    def _looked_at(self, match: Match) -> Match:
        seat, now = self._seat(match), self._services.time.now()
        if seat is None:
            return life.as_of(match, now)
        return life.acted_on(match, seat, now, lambda match, seat, now: match)

    async def _play(self, move: str, version: int) -> Match:
        def play(match: Match, seat: int, now: Now) -> Match:
            whoever = match.shared and self._side is None
            return turns.played(match, None if whoever else seat, move, version, now)

        return await self._amend(play)

    async def _act(self, action: life.Action) -> Snapshot:
        return self._snapshot(await self._amend(action))

    async def _agree(self, action: life.Action) -> Snapshot:
        """For what may lead to a rematch, which must exist before anyone is sent to it."""
        ledger, prepared = self._services.ledger, None

        def once_prepared(match: Match, seat: int, now: Now) -> Match:
            changed = action(match, seat, now)
            if changed.next and changed.next not in (match.next, prepared):
                raise _Unprepared(starting.rematch_of(match, changed.next, now))
            return changed

        try:
            while True:
                try:
                    return await self._act(once_prepared)
                except _Unprepared as unprepared:
                    prepared = unprepared.rematch.id
                    await ledger.add(unprepared.rematch)
        finally:
            if prepared and offers.next_id(await self._read()) != prepared:
                await ledger.erase(prepared, 0)  # the offer ended meanwhile

    async def _amend(self, action: life.Action) -> Match:
        time = self._services.time
        await time.catch_up()
        match = await self._services.ledger.amend(
            self._id, lambda match: life.acted_on(match, self._player(match), time.now(), action)
        )
        self._services.computer.prompt(match)
        return match

    async def _depart(self, seat: int) -> None:
        services = self._services

        def change(match: Match) -> Match:
            back = seat in services.feed.seats(self._id)
            return match if back else presence.departed(match, seat, services.time.now())

        await services.ledger.amend(self._id, change)

    async def _delete_damaged(self) -> None:
        row, digest = await self._services.ledger.row(self._id), self._digest
        if not digest or digest not in f"{row.visitor_0} {row.visitor_1} {row.details}":
            raise Unauthorized(_NOT_YOURS)
        await self._services.ledger.erase(row.id, row.revision)

    def _is_kept(self, match: Match) -> bool:
        return self._digest is None or bool(match.seats_of(self._digest))

    def _owner(self, match: Match) -> int:
        """The seat whose secret this is."""
        if self._digest is None:
            raise Unauthorized(msg("Only a player can do that. Send your seat's token."))
        if not (held := match.seats_of(self._digest)):
            raise Unauthorized(_NOT_YOURS)
        return self._side if self._side in held else held[0]

    def _player(self, match: Match) -> int:
        owner = self._owner(match)
        if not match.shared:
            return owner
        return (match.game.turn or 0) if self._side is None else self._side

    def _seat(self, match: Match) -> int | None:
        return None if self._digest is None else self._player(match)

    def _view(self, match: Match, reveal: bool = True) -> View:
        """On a shared device, a seat's own secrets show only if it asks to `reveal` them."""
        seat = self._seat(match)
        return match.game.view(seat if reveal or not match.shared else None)

    def _snapshot(self, match: Match) -> Snapshot:
        shown = snapshot(match, self._seat(match), self._services.time.now())
        if match.computer_to_move and match.opponent not in self._services.computer.opponents:
            shown["status"] = msg("This bot is not loaded. Name it on the command line to go on.")
        return shown


class _Unprepared(Exception):
    def __init__(self, rematch: Match) -> None:
        self.rematch = rematch


def _battle(view: View) -> BattleshipView:
    if not isinstance(view, BattleshipView):
        raise Forbidden(msg("{game} has no fleets and no battle report.", game=view.rules.title))
    return view
