"""A room, and the text that it is kept as."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from sinkdrop.contract.errors import Damaged
from sinkdrop.contract.requests import NewGame
from sinkdrop.contract.terms import Avatar, Format
from sinkdrop.matches import keys
from sinkdrop.matches.names import animal_name, as_read
from sinkdrop.words import msg

FORMAT = 1
_AVATARS = tuple(each for each in Avatar if each not in (Avatar.PIG, Avatar.MONKEY))
"""What a room gives out, as pictures and names. The two left out are insults in class."""
_derived_id = lru_cache(maxsize=8192)(keys.derived_id)


class Entrant(NamedTuple):
    tokens: tuple[str, ...]
    visitor: str | None
    nickname: str
    avatar: Avatar | None = None
    named_by_host: bool = False
    left: bool = False
    free_at: float | None = None
    """In open play, when they last asked for a game."""
    transfer: str | None = None
    """A code that moves them to another device, once."""
    removed: bool = False
    """Whether it was the host who made them leave."""
    lender: str | None = None
    """In place of `visitor`, when they joined with the key of someone who has a place already."""


class Bout(NamedTuple):
    """One game of a room."""

    round: int
    players: tuple[int, int]
    """By seat. Seat 0 opens."""
    opening: str = ""
    points: tuple[float, float] | None = None
    """None until it is over. A game that was stopped gives nobody any."""


class Room(NamedTuple):
    id: str
    invite: str
    host: tuple[str, ...]
    """The digests of the host's token and visitor key."""
    asked: NewGame
    """What each of its games is started with."""
    format: Format
    updated: float
    rounds: int | None = None
    openings: bool = False
    round: int = 0
    locked: bool = False
    paused: bool = False
    generated_names: bool = False
    over: bool = False
    entrants: tuple[Entrant, ...] = ()
    bouts: tuple[Bout, ...] = ()
    byes: tuple[int, ...] = ()
    last_result: float = 0.0
    """When the latest one came in."""

    @property
    def present(self) -> list[int]:
        return [player for player, each in enumerate(self.entrants) if not each.left]

    @property
    def unfinished(self) -> dict[int, Bout]:
        return {at: bout for at, bout in enumerate(self.bouts) if bout.points is None}

    @property
    def running(self) -> dict[str, int]:
        """The place in `bouts` of each match that is being played. A return game waits its turn."""
        busy: set[int] = set()
        found = {}
        for at, bout in self.unfinished.items():
            if busy.isdisjoint(bout.players):
                found[self.match_id(at)] = at
            busy.update(bout.players)
        return found

    @property
    def begun(self) -> bool:
        return bool(self.over or self.bouts)

    @property
    def resting(self) -> list[int]:
        """Those who have no game in this round."""
        bouts = (bout for bout in self.bouts if bout.round == self.round)
        paired = {player for bout in bouts for player in bout.players}
        return [player for player in self.present if player not in paired]

    def match_id(self, at: int) -> str:
        # The host's digest keeps it unguessable, as any game's id is.
        return _derived_id(f"room {self.id} {self.host[0]} {at}")

    def player_with(self, digest: str | None) -> int | None:
        held = (at for at, e in enumerate(self.entrants) if digest in (*e.tokens, e.visitor))
        return None if digest is None else max(held, default=None)

    def joined_with(self, digest: str) -> list[int]:
        """Everyone who came in with this visitor key."""
        return [at for at, e in enumerate(self.entrants) if digest in (e.visitor, e.lender)]

    def avatar_of(self, player: int) -> Avatar:
        own = self.entrants[player].avatar
        return own if own and not self.generated_names else _AVATARS[player % len(_AVATARS)]

    def name_of(self, player: int) -> str:
        entrant = self.entrants[player]
        if entrant.nickname and (entrant.named_by_host or not self.generated_names):
            return as_read(entrant.nickname, in_room=True)
        lap, place = divmod(player, len(_AVATARS))
        return animal_name(_AVATARS[place], lap + 1)

    def with_entrant(self, player: int, **changes: Any) -> "Room":
        entrants = list(self.entrants)
        entrants[player] = entrants[player]._replace(**changes)
        return self._replace(entrants=tuple(entrants))


def dumps(room: Room) -> str:
    entrants = [each._asdict() for each in room.entrants]
    data = {"version": FORMAT, **room._asdict(), "entrants": entrants}
    return json.dumps(data, separators=(",", ":"))


@lru_cache(maxsize=256)  # everyone in a room asks for the same text, again and again
def loads(text: str) -> Room:
    try:
        data = json.loads(text)
        if data.pop("version") > FORMAT:
            raise Damaged(msg("This room is from a newer Sinkdrop. Upgrade to open it."))
        room = Room(**data)
        return room._replace(
            host=tuple(room.host),
            format=Format(room.format),
            entrants=tuple(map(_entrant, data["entrants"])),
            bouts=tuple(
                Bout(number, tuple(players), opening, points and tuple(points))
                for number, players, opening, points in data["bouts"]
            ),
            byes=tuple(room.byes),
        )
    except (ValueError, LookupError, TypeError, AttributeError):
        raise Damaged(msg("This room is damaged, and cannot be opened.")) from None


def _entrant(data: Mapping[str, Any]) -> Entrant:
    entrant = Entrant(**data)
    avatar = entrant.avatar and Avatar(entrant.avatar)
    return entrant._replace(tokens=tuple(entrant.tokens), avatar=avatar)
