"""The computer's turns."""

import logging
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from sinkdrop import bots
from sinkdrop.bots import OPPONENTS, Bot
from sinkdrop.bots.history import REMEMBERED, PastGame, past_games
from sinkdrop.bots.strength import needs_engine
from sinkdrop.contract.errors import Damaged
from sinkdrop.games import GAMES, Game, IllegalMove, InvalidMove
from sinkdrop.games.terms import Family, Reason
from sinkdrop.matches.jobs import Chores, Forfeit, Jobs, Queue
from sinkdrop.matches.ledger import Ledger, Transaction
from sinkdrop.matches.match import COMPUTER_SEAT, Match
from sinkdrop.matches.play_time import PlayTime
from sinkdrop.matches.rows import MatchRows, is_mission, match_of
from sinkdrop.matches.turns import advanced
from sinkdrop.storage.tables import MatchRow, progress_of

log = logging.getLogger(__name__)

_BATTLES = [name for name, rules in GAMES.items() if rules.family is Family.BATTLESHIP]
_LEARNING_AT_ONCE = 5000
"""Games of Battleship against `master`. What is learned for one takes some 20 KB."""


class Computer:
    def __init__(
        self,
        jobs: Jobs,
        time: PlayTime,
        ledger: Ledger,
        chores: Chores,
        guests: Mapping[str, Bot],
    ) -> None:
        self._jobs, self._time = jobs, time
        self._ledger, self._chores, self._guests = ledger, chores, guests
        self.opponents = (*OPPONENTS, *guests)
        self._learned: OrderedDict[str, tuple[PastGame, ...]] = OrderedDict()

    def prompt(self, match: Match) -> None:
        """Start on the computer's turn, if it is that."""
        if match.computer_to_move and match.opponent in self.opponents:
            self._chores.start(("turn", match.id, match.version), partial(self._move, match))

    def warm_up(self, match: Match) -> None:
        """Load the engine while the person is still making their first move."""
        if _is_strong(match):
            job = partial(bots.warm_up, match.game.view(None))
            self._chores.start("warm up", partial(self._jobs.run, Queue.STRONG_TURN, job))

    async def past_games(self, player_id: str) -> tuple[PastGame, ...]:
        """What can be learned from a player's latest games of Battleship."""

        def latest(tx: Transaction) -> list[MatchRows]:
            since = progress_of(tx.tables, player_id).habits_since
            games = (g for g in tx.tables.games_of(player_id) if g.finished and g.updated > since)
            battles = [g for g in games if g.game in _BATTLES and g.opponent in OPPONENTS]
            # Most missions place the player's fleet for them, and some fire their first shots.
            practice = tx.tables.find(MatchRow, id=[g.id for g in battles if g.practice])
            missions = {row.id for row in practice if is_mission(row)}
            return tx.rows([g.id for g in battles if g.id not in missions][-REMEMBERED:])

        rows = await self._ledger.transaction(latest)
        return await self._jobs.run(Queue.STRONG_TURN, partial(_learned, rows))

    def forget(self) -> None:
        """Drop what it has learned for the games under way, so that it reads it again."""
        self._learned.clear()

    async def _move(self, match: Match) -> None:
        if guest := self._guests.get(match.opponent):
            game = await self._jobs.run(Queue.GUEST_TURN, partial(_guest_move, guest, match.game))
        else:
            bot = bots.bot(match.opponent, history=await self._history_for(match))
            queue = Queue.STRONG_TURN if _is_strong(match) else Queue.QUICK_TURN
            move = await self._jobs.run(queue, partial(bot.choose, match.game.view(COMPUTER_SEAT)))
            game = match.game.play(move, COMPUTER_SEAT)

        def reply(current: Match) -> Match:
            # An undo, or another process's reply, may have come while this one thought.
            in_time = current.version == match.version
            return advanced(current, game, self._time.now()) if in_time else current

        self.prompt(await self._ledger.amend(match.id, reply))

    async def _history_for(self, match: Match) -> tuple[PastGame, ...]:
        player_id = match.seats[0].player_id
        if match.opponent != "master" or match.game.name not in _BATTLES or not player_id:
            return ()
        known = self._learned.pop(match.id, None)
        learned = await self.past_games(player_id) if known is None else known
        self._learned[match.id] = learned
        if len(self._learned) > _LEARNING_AT_ONCE:
            self._learned.popitem(last=False)
        return learned


def _is_strong(match: Match) -> bool:
    return match.opponent in OPPONENTS and needs_engine(match.opponent, match.game.rules)


def _learned(rows: Sequence[MatchRows]) -> tuple[PastGame, ...]:
    views = []
    for row in sorted(rows, key=lambda row: row.match.updated):
        with suppress(Damaged):
            views.append(match_of(row).game.view(COMPUTER_SEAT))
    return past_games(views)


def _guest_move(guest: Bot, game: Game) -> Game:
    try:
        return game.play(guest.choose(game.view(COMPUTER_SEAT)), COMPUTER_SEAT)
    except Forfeit as forfeit:
        return game.forfeit(COMPUTER_SEAT, forfeit.reason)
    except (InvalidMove, IllegalMove) as error:
        log.warning("The bot forfeits: %s", error)
        return game.forfeit(COMPUTER_SEAT, Reason.ILLEGAL_MOVE)
