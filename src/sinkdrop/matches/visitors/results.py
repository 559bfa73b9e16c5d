"""A visitor's wins, losses and draws, from their rated games."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from sinkdrop.bots import OPPONENTS
from sinkdrop.contract.menus import RecordLine, Result
from sinkdrop.contract.terms import FRIEND, SAME_DEVICE
from sinkdrop.matches.names import opponent_name
from sinkdrop.matches.ports import Finished, Store
from sinkdrop.matches.rows import nickname_in
from sinkdrop.words import msg

_PEOPLE = {SAME_DEVICE: msg("Two players"), FRIEND: msg("Online friend")}
_RUNGS = {key: at for at, key in enumerate(OPPONENTS)}
_AT_ONCE = 500


def results(rated: Sequence[Finished]) -> list[Result]:
    return [result for result, _ in _counted(rated, {})]


async def record(store: Store, rated: Sequence[Finished]) -> list[RecordLine]:
    """In each game, up the ladder and then everyone else."""
    lines: list[RecordLine] = [
        {**each, "against": name or _PEOPLE.get(each["opponent"], opponent_name(each["opponent"]))}
        for each, name in _counted(rated, await _others(store, rated))
    ]
    return sorted(lines, key=lambda line: (line["game"], _RUNGS.get(line["opponent"], len(_RUNGS))))


async def _others(store: Store, rated: Sequence[Finished]) -> dict[str, str]:
    """For each game on one device, the other player's name."""
    seats = {each.id: each.seat for each in rated if each.opponent == SAME_DEVICE}
    ids = list(seats)
    return {
        row.id: nickname_in(row, 1 - seats[row.id])
        for at in range(0, len(ids), _AT_ONCE)
        for row in await store.fetch(ids[at : at + _AT_ONCE])
    }


def _counted(rated: Sequence[Finished], names: Mapping[str, str]) -> list[tuple[Result, str]]:
    winners: dict[tuple[str, str, str], Counter[bool | None]] = defaultdict(Counter)
    for each in rated:
        won = None if each.winner is None else each.winner == each.seat
        winners[each.game, each.opponent, names.get(each.id, "")][won] += 1
    return [
        (Result(game=game, opponent=opponent, won=n[True], lost=n[False], drawn=n[None]), name)
        for (game, opponent, name), n in sorted(winners.items())
    ]
