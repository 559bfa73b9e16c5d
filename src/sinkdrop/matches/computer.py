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
from sinkdrop.matches import notes
from sinkdrop.matches.chores import Chores
from sinkdrop.matches.ledger import Ledger
from sinkdrop.matches.life.turns import advanced
from sinkdrop.matches.match import COMPUTER_SEAT, Match
from sinkdrop.matches.play_time import PlayTime
from sinkdrop.matches.ports import Forfeit, Jobs, Queue, Store
from sinkdrop.matches.rows import Row, match_of

log = logging.getLogger(__name__)

_BATTLES = [name for name, rules in GAMES.items() if rules.family is Family.BATTLESHIP]
_LEARNING_AT_ONCE = 5000
"""Games of Battleship against `master`. The lessons for one take some 20 KB."""


class Computer:
    def __init__(
        self,
        store: Store,
        jobs: Jobs,
        time: PlayTime,
        ledger: Ledger,
        chores: Chores,
        guests: Mapping[str, Bot],
    ) -> None:
        self._store, self._jobs, self._time = store, jobs, time
        self._ledger, self._chores, self._guests = ledger, chores, guests
        self.opponents = (*OPPONENTS, *guests)
        self._lessons: OrderedDict[str, tuple[PastGame, ...]] = OrderedDict()

    def prompt(self, match: Match) -> None:
        """Start on the computer's turn, if it is that."""
        if match.computer_to_move and match.opponent in self.opponents:
            self._chores.start(("turn", match.id, match.version), partial(self._move, match))

    def warm_up(self, match: Match) -> None:
        """Load the engine while the person is still making their first move."""
        if _is_strong(match):
            job = partial(bots.warm_up, match.game.view(None))
            self._chores.start("warm up", partial(self._jobs.run, Queue.STRONG_TURN, job))

    async def lessons(self, visitor: str) -> tuple[PastGame, ...]:
        """What can be learned from this visitor's latest games of Battleship."""
        since = float(await self._store.note(visitor, notes.HABITS_SINCE) or 0)
        battles = [
            each.id
            for each in await self._store.finished_by(visitor)
            if each.game in _BATTLES and each.opponent in OPPONENTS and each.updated > since
        ]
        rows = await self._store.fetch(battles[-REMEMBERED:])
        return await self._jobs.run(Queue.STRONG_TURN, partial(_learned, rows))

    async def forget(self, visitor: str) -> None:
        now = str(self._time.now().wall)
        await notes.amend(self._store, visitor, notes.HABITS_SINCE, lambda _: now)
        self._lessons.clear()

    async def _move(self, match: Match) -> None:
        if guest := self._guests.get(match.opponent):
            game = await self._jobs.run(Queue.GUEST_TURN, partial(_guest_move, guest, match.game))
        else:
            bot = bots.bot(match.opponent, history=await self._lessons_for(match))
            queue = Queue.STRONG_TURN if _is_strong(match) else Queue.QUICK_TURN
            move = await self._jobs.run(queue, partial(bot.choose, match.game.view(COMPUTER_SEAT)))
            game = match.game.play(move, COMPUTER_SEAT)

        def reply(current: Match) -> Match:
            # An undo, or another process's reply, may have come while this one thought.
            in_time = current.version == match.version
            return advanced(current, game, self._time.now()) if in_time else current

        self.prompt(await self._ledger.amend(match.id, reply))

    async def _lessons_for(self, match: Match) -> tuple[PastGame, ...]:
        visitor = match.players[0].visitor
        if match.opponent != "master" or match.game.name not in _BATTLES or not visitor:
            return ()
        known = self._lessons.pop(match.id, None)
        lessons = self._lessons[match.id] = await self.lessons(visitor) if known is None else known
        if len(self._lessons) > _LEARNING_AT_ONCE:
            self._lessons.popitem(last=False)
        return lessons


def _is_strong(match: Match) -> bool:
    return match.opponent in OPPONENTS and needs_engine(match.opponent, match.game.rules)


def _learned(rows: Sequence[Row]) -> tuple[PastGame, ...]:
    views = []
    for row in sorted(rows, key=lambda row: row.updated):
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
