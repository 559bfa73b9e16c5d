"""What one player has of their own: their games, their record and stars, and their habits."""

from collections.abc import Callable, Sequence
from functools import partial

from sinkdrop.bots.history import Habits, PastGame
from sinkdrop.contract.errors import Damaged
from sinkdrop.contract.menus import ListedGame, Listing
from sinkdrop.ladder import stars
from sinkdrop.matches.jobs import Queue
from sinkdrop.matches.ledger import Transaction
from sinkdrop.matches.listing import listed, listed_damaged
from sinkdrop.matches.rows import MatchRows
from sinkdrop.matches.services import Services
from sinkdrop.players.device import find_player, note_use, player_for
from sinkdrop.storage.tables import DeviceRow, Played, PlayerRow, T, progress_of

PAGE = 100
_NOBODY = PlayerRow("", "", "", 0)
"""Stands for whoever has a new key, and so has nothing yet."""

_Work = Callable[[Transaction, PlayerRow], T]


class Player:
    """What the holder of a player's key can do."""

    def __init__(self, services: Services, key: str) -> None:
        self.services, self._key = services, key

    async def games(self, offset: int = 0) -> Listing:
        """A page of games, unfinished and then newest first, and the results of all of them."""

        def page(tx: Transaction, me: PlayerRow) -> tuple[list[tuple[MatchRows, int]], Listing]:
            games = tx.tables.games_of(me.id)
            rated = stars.rated_games(tx.tables, me.id, games)
            games.sort(key=lambda game: (game.finished, -game.updated, game.id))
            return _rows_of(tx, games[offset : offset + PAGE]), {
                "games": [],
                "more": len(games) > offset + PAGE,
                "results": stars.results(rated),
                "record": stars.record(tx.tables, rated),
            }

        rows, listing = await self.read(page)
        return listing | {"games": await self._listed(rows)}

    async def waiting(self) -> list[ListedGame]:
        """The games that are unfinished or need this player, the most pressing first."""
        rows = await self.read(lambda tx, me: _rows_of(tx, tx.tables.games_of(me.id, pending=True)))
        return sorted(await self._listed(rows), key=lambda game: game["urgency"])

    async def rated_games(self) -> list[Played]:
        return await self.read(lambda tx, me: stars.rated_games(tx.tables, me.id))

    async def habits(self) -> Habits:
        """What `master` has learned from this player's games of Battleship."""
        past = await self.services.computer.past_games(await self.read(lambda tx, me: me.id))
        return await self.services.jobs.run(Queue.REVIEW, partial(_habits, past))

    async def forget_habits(self) -> None:
        now = self.services.clock.now()
        await self.write(
            lambda tx, me: tx.tables.put(progress_of(tx.tables, me.id)._replace(habits_since=now))
        )
        self.services.computer.forget()

    async def read(self, work: _Work[T]) -> T:
        """A transaction as this player. Looking stores nothing for a key that is new."""
        return await self._as(lambda tx: find_player(tx.tables, self._key) or _NOBODY, work)

    async def write(self, work: _Work[T]) -> T:
        return await self._as(
            partial(player_for, key=self._key, now=self.services.time.now()), work
        )

    async def _as(self, who: Callable[[Transaction], PlayerRow], work: _Work[T]) -> T:
        def run(tx: Transaction) -> tuple[T, list[DeviceRow]]:
            me = who(tx)
            return work(tx, me), tx.tables.find(DeviceRow, id=me.device_id)

        result, devices = await self.services.ledger.transaction(run)
        for device in devices:
            await note_use(self.services, DeviceRow, *device)
        return result

    async def _listed(self, games: Sequence[tuple[MatchRows, int]]) -> list[ListedGame]:
        found = []
        for rows, seat in games:
            try:
                found.append(listed(await self.services.ledger.opened(rows), seat))
            except Damaged:
                found.append(listed_damaged(rows.match, seat))
            await self.services.clock.sleep(0)  # each may have been a replay
        return found


def _rows_of(tx: Transaction, games: Sequence[Played]) -> list[tuple[MatchRows, int]]:
    """Each with the player's seat."""
    found = {rows.match.id: rows for rows in tx.rows(game.id for game in games)}
    return [(found[game.id], game.side) for game in games]


def _habits(past: Sequence[PastGame]) -> Habits:
    from sinkdrop.bots.habits import summary  # it loads NumPy

    return summary(past)
