"""What the first screen has found for one player, on this computer and on servers."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sinkdrop.contract.menus import ListedGame
from sinkdrop.contract.players import Suggestion
from sinkdrop.contract.terms import Attention
from sinkdrop.terminal.client import Seat
from sinkdrop.terminal.room import Room


class Listed(NamedTuple):
    seat: Seat
    entry: ListedGame


@dataclass
class Found:
    """Games and rooms are by server."""

    games: dict[str, list[Listed]] = field(default_factory=dict)
    rooms: dict[str, tuple[Room, str] | None] = field(default_factory=dict)
    suggestion: Suggestion | None = None

    def all_games(self) -> list[Listed]:
        """The most pressing first. One that a server keeps in this computer is the server's."""
        lists = (self.games[server] for server in sorted(self.games))
        once = {game.seat.id: game for games in lists for game in games}
        return sorted(once.values(), key=_urgency)


def _urgency(game: Listed) -> tuple[int, bool, float]:
    entry, order = game.entry, [*Attention]
    rank = order.index(entry["attention"]) if entry["attention"] in order else len(order)
    return rank, entry["waiting"], -entry["updated"]
