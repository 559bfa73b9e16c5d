"""One person's way into one match: everything that a player or a spectator can do there."""

from collections.abc import AsyncGenerator, Callable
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
from sinkdrop.contract.requests import Draft
from sinkdrop.contract.terms import OfferState
from sinkdrop.games import View, dumps
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.contract import Report
from sinkdrop.games.report import battle_report
from sinkdrop.games.text import tidy
from sinkdrop.matches import abilities, clocks, hints, keys, layouts, offers, starting, turns
from sinkdrop.matches.jobs import Queue
from sinkdrop.matches.ledger import Transaction
from sinkdrop.matches.match import Match, Now
from sinkdrop.matches.names import names_in, reader_of
from sinkdrop.matches.services import Services
from sinkdrop.matches.snapshot import snapshot
from sinkdrop.storage.tables import MatchRow
from sinkdrop.words import msg

Action = Callable[[Match, int, Now], Match]
"""What a seat asks for."""

_NOT_YOURS = msg("That token does not open a seat in this game.")


class MatchAccess:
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
        if revision < feed.told[self._id] or clocks.claim_looms(match):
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
        now = self._services.time.now()

        def delete(tx: Transaction) -> None:
            try:
                match = tx.match(self._id)
            except Damaged:
                return self._delete_damaged(tx)
            seat = self._owner(match)
            match = tx.save(starting.deleted(match, seat, now))
            if not match.room_id and not any(each.seated for each in match.seats):
                tx.erase(tx.tables.find(MatchRow, id=match.id))
            if match.previous:
                with suppress(NotFound, Damaged):
                    tx.save(starting.next_deleted(tx.match(match.previous), seat))
            return None

        await self._services.ledger.transaction(delete)

    async def board(self, *, reveal: bool = True) -> str:
        return str(self._view(await self._read(), reveal))

    async def report(self, *, reveal: bool = False) -> Report:
        match = await self._read()
        reader = reader_of(match, self._seat(match))
        return battle_report(_battle(self._view(match, reveal)), names_in(match), reader)

    async def layout(self, draft: Draft) -> Layout:
        rules = _battle(self._view(await self._read())).rules
        return layouts.layout(rules, layouts.hulls_in(draft, rules), draft.get("commander"))

    async def shuffle(self, commander: str | None = None) -> Layout:
        rules = _battle(self._view(await self._read())).rules
        return layouts.layout(rules, rules.random_fleet(Random()), commander)

    async def hint(self) -> HintData:
        match = await self._read()
        seat = self._player(match)
        hints.check_hint(match, seat)
        job = partial(coach.hint, match.game.view(seat), shared_device=match.shared)
        hint = await self._services.jobs.run(Queue.HINT, job)
        await self._amend(partial(hints.with_hint, at=len(match.game.history)))
        return hint.to_json()

    async def seated(self) -> tuple[Match, int]:
        """The match, and the seat whose secret this is."""
        match = await self._read()
        return match, self._owner(match)

    async def record(self) -> str:
        match = await self._read()
        self._seat(match)  # refuses a wrong secret
        if not abilities.may_export(match):
            raise Conflict(
                msg("The record would show the hidden fleets. It is ready after the game.")
            )
        return dumps(match.game, opening=match.opening)

    async def _read(self) -> Match:
        match = await self._services.ledger.read(self._id)
        self._services.computer.prompt(match)
        return match

    async def _visit(self, *, staying: bool = False) -> Match:
        def change(match: Match) -> Match:
            seat, match = self._seat(match), self._looked_at(match)
            arrives = staying and seat is not None
            return clocks.attended(match, [seat], self._services.time.now()) if arrives else match

        match = await self._read()
        with suppress(Unavailable):  # a full disk must not stop anyone looking
            await self._services.time.catch_up()
            if change(match) is not match:
                return await self._services.ledger.amend(self._id, change)
        return match

    def _looked_at(self, match: Match) -> Match:
        seat, now = self._seat(match), self._services.time.now()
        if seat is None:
            return offers.as_of(match, now)
        return _acted_on(match, seat, now, lambda match, seat, now: match)

    async def _play(self, move: str, version: int) -> Match:
        resigns = tidy(move) == turns.RESIGN

        def play(match: Match, seat: int, now: Now) -> Match:
            whoever = self._side is None if match.shared else match.by_calls and not resigns
            return turns.played(match, None if whoever else seat, move, version, now)

        return await self._amend(play)

    async def _act(self, action: Action) -> Snapshot:
        return self._snapshot(await self._amend(action))

    async def _agree(self, action: Action) -> Snapshot:
        """For what may lead to a rematch, which is made in the same transaction."""
        services = self._services

        def agree(tx: Transaction) -> tuple[Match, Match | None]:
            before = tx.match(self._id)
            match = _acted_on(before, self._player(before), now, action)
            agreed = match.next and not before.next
            rematch = (
                tx.save(starting.rematch_of(before, match.next or "", now)) if agreed else None
            )
            return match if match is before else tx.save(match), rematch

        await services.time.catch_up()
        now = services.time.now()
        match, rematch = await services.ledger.transaction(agree)
        services.computer.prompt(rematch or match)
        return self._snapshot(match)

    async def _amend(self, action: Action) -> Match:
        time = self._services.time
        await time.catch_up()
        match = await self._services.ledger.amend(
            self._id, lambda match: _acted_on(match, self._player(match), time.now(), action)
        )
        self._services.computer.prompt(match)
        return match

    async def _depart(self, seat: int) -> None:
        services = self._services

        def change(match: Match) -> Match:
            back = seat in services.feed.seats(self._id)
            return match if back else clocks.departed(match, seat, services.time.now())

        await services.ledger.amend(self._id, change)

    def _delete_damaged(self, tx: Transaction) -> None:
        [(row, seats, people)] = tx.rows([self._id])
        tokens = [token for seat in seats for token in seat.tokens.split()]
        if self._digest not in (*tokens, *people[0].keys, *people[1].keys):
            raise Unauthorized(_NOT_YOURS)
        tx.erase([row])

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


def _acted_on(match: Match, seat: int, now: Now, action: Action) -> Match:
    """Every request of a player's goes through here."""
    match = action(offers.as_of(match, now), seat, now)
    return clocks.clock_started(clocks.heard_from(match, seat, now), now)


def _battle(view: View) -> BattleshipView:
    if not isinstance(view, BattleshipView):
        raise Forbidden(msg("{game} has no fleets and no battle report.", game=view.rules.title))
    return view
