"""Taking a visitor out of their games. A friend keeps their own copy, without the name."""

from contextlib import suppress

from sinkdrop.contract.errors import Damaged, NotFound
from sinkdrop.matches.life import starting, turns
from sinkdrop.matches.match import Match, Now
from sinkdrop.matches.services import Services


async def erase_from_game(services: Services, digest: str, match_id: str) -> None:
    await services.time.catch_up()
    with suppress(NotFound):
        with suppress(Damaged):
            match = await services.ledger.amend(
                match_id, lambda match: _without(match, digest, services.time.now())
            )
            if match.room or any(player.seated for player in match.players):
                return
        await erase_game(services, match_id)


async def erase_game(services: Services, match_id: str) -> None:
    """For everyone, whatever is written to it meanwhile."""
    rows = [await services.ledger.row(match_id)]
    while rows:
        await services.ledger.erase(match_id, rows[0].revision)
        rows = await services.store.fetch([match_id])


def _without(match: Match, digest: str, now: Now) -> Match:
    """A friend is not left waiting for someone who has been erased."""
    while (seat := starting.seat_of(match, digest)) is not None:
        if not starting.may_delete(match):
            leave = turns.called_off if turns.may_call_off(match) else turns.resigned
            match = leave(match, seat, now)
        match = starting.deleted(starting.renamed(match, digest), seat, now)
    return match
