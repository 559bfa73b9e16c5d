"""A device and its players.

A device holds one secret key. Each of its players has a key too, which is worked out from the
device's, so a front end need keep only the one. A device always has a player: either one who has
no name yet, or any number who have names.
"""

import re
from collections.abc import Callable
from contextlib import suppress

from sinkdrop.contract.errors import InvalidField, NotFound, TooMany, Unauthorized, Unavailable
from sinkdrop.contract.players import DevicePlayer, PlayerChanges, Players, Settings
from sinkdrop.contract.terms import AVATARS, Avatar
from sinkdrop.matches import keys
from sinkdrop.matches.ledger import Transaction
from sinkdrop.matches.match import Now, Seat
from sinkdrop.matches.names import (
    as_read,
    avatar_of,
    is_made_up,
    read_avatar,
    read_nickname,
    unlike,
)
from sinkdrop.matches.services import Services
from sinkdrop.players.erasing import erase_player, hand_over
from sinkdrop.storage import values
from sinkdrop.storage.tables import (
    DeviceRow,
    KeyRow,
    PlaceRow,
    PlayerRow,
    RoomRow,
    SeatRow,
    T,
    Tables,
)
from sinkdrop.words import msg

MOST_PLAYERS = 40
_LONGEST_SETTINGS = 2000
_USE_NOTED_EVERY = 6 * 3600
_PLAYERS_KEY = re.compile("[0-9a-f]{64}")
"""A device's key never looks like this."""
_NO_SUCH_PLAYER = msg("There is no such player. They may have been erased.")


class Device:
    """What the holder of a device's key can do."""

    def __init__(self, services: Services, key: str) -> None:
        self.services, self.id, self._key = services, keys.digest(key), key

    async def players(self) -> Players:
        players, own = await self.transaction(
            lambda tx, players: (players, tx.tables.find(KeyRow, digest=self.id))
        )
        everyone = list(map(self._shown, players))
        opened = (each.identity for each in players if KeyRow(self.id, each.id) in own)
        return {
            "players": [each for each in everyone if each["name"]],
            "unnamed": next((each for each in everyone if not each["name"]), None),
            "device_plays_as": next(opened, None),
            "avatars": [{"key": key, "name": name} for key, name in AVATARS.items()],
            "most": MOST_PLAYERS,
        }

    async def add(self, asked: PlayerChanges) -> DevicePlayer:
        """If the device's player has no name yet, this is that player."""

        def add(tx: Transaction, players: list[PlayerRow]) -> PlayerRow:
            player = add_player(tx, self.id, self._now()) if players[0].name else players[0]
            self._players_with_keys(tx)
            return change_player(tx, player, {"name": "", **asked})

        return self._shown(await self.transaction(add))

    async def change(self, identity: str, asked: PlayerChanges) -> DevicePlayer:
        def change(tx: Transaction, players: list[PlayerRow]) -> PlayerRow:
            return change_player(tx, _among(players, identity), asked)

        return self._shown(await self.transaction(change))

    async def erase(self, identity: str) -> None:
        await self.services.time.catch_up()
        await self.transaction(
            lambda tx, players: erase_player(tx, _among(players, identity).id, self._now())
        )

    async def transaction(self, work: Callable[[Transaction, list[PlayerRow]], T]) -> T:
        """The work is given the device's players, of whom there is always one."""

        def run(tx: Transaction) -> tuple[T, DeviceRow]:
            device = _device_for(tx.tables, self._key, self._now())
            while not (players := self._players_with_keys(tx)):
                _open_with_the_devices_key(tx, self.id, self._now())
            return work(tx, players), device

        result, device = await self.services.ledger.transaction(run)
        await note_use(self.services, DeviceRow, *device)
        return result

    def _players_with_keys(self, tx: Transaction) -> list[PlayerRow]:
        """A room or a backup adds a player without the device's key, so their own is made here."""
        tables, players = tx.tables, players_on(tx.tables, self.id)
        known = {key.digest for key in tables.find(KeyRow, player_id=[p.id for p in players])}
        for player in players:
            if (digest := keys.digest(self._key_of(player))) not in known:
                tables.put(KeyRow(digest, player.id))
                tx.touch([game.id for game in tables.games_of(player.id, pending=True)])
                self._finish_upgrade(tx, player)
        return players_on(tables, self.id)

    def _finish_upgrade(self, tx: Transaction, player: PlayerRow) -> None:
        """Join a later player of database 0003 with their games, as `storage.upgrade` explains."""
        old_key = keys.digest(f"player {player.identity} {self._key}")
        for stand_in in tx.tables.find(DeviceRow, id=keys.digest(old_key)):
            if found := players_on(tx.tables, stand_in.id):
                hand_over(tx, found[0], player)
            else:  # the server's owner has erased them meanwhile
                erase_player(tx, player.id, self._now())
            tx.tables.delete(stand_in)

    def _key_of(self, player: PlayerRow) -> str:
        return keys.digest(f"key {player.id} {self._key}")

    def _now(self) -> Now:
        return self.services.time.now()

    def _shown(self, player: PlayerRow) -> DevicePlayer:
        return {
            "id": player.identity,
            "name": as_read(player.name),
            "avatar": avatar_of(player),
            "settings": values.loads(player.settings, Settings),
            "key": self._key_of(player),
        }


def players_on(tables: Tables, device_id: str) -> list[PlayerRow]:
    return sorted(tables.find(PlayerRow, device_id=device_id), key=lambda each: each.added)


def find_player(tables: Tables, key: str) -> PlayerRow | None:
    """Whom a key plays as. None for a device's key that plays as nobody yet."""
    for found in tables.find(KeyRow, digest=keys.digest(key)):
        return tables.find(PlayerRow, id=found.player_id)[0]
    if _PLAYERS_KEY.fullmatch(key):
        raise Unauthorized(_NO_SUCH_PLAYER)
    return None


def player_for(tx: Transaction, key: str, now: Now) -> PlayerRow:
    """Like `find_player`, but a program that knows only a device's key is given a player."""
    return find_player(tx.tables, key) or _open_with_the_devices_key(
        tx, _device_for(tx.tables, key, now).id, now
    )


def seat_for(player: PlayerRow | None, nickname: str, avatar: Avatar | None) -> Seat:
    """A seat keeps a name or a picture only if it is not the player's own."""
    if player is None:
        return Seat(nickname=nickname, avatar=avatar)
    return Seat(
        player.id,
        nickname="" if nickname == player.name else nickname,
        avatar=None if avatar == player.avatar else avatar,
    )


def add_player(tx: Transaction, device_id: str, now: Now, name: str = "") -> PlayerRow:
    """Only a device's sole player goes without a name, so any other is given one."""
    others = players_on(tx.tables, device_id)
    if len(others) >= MOST_PLAYERS:
        raise TooMany(msg("A device has at most {most} players.", most=MOST_PLAYERS))
    if others and not others[0].name:
        give_name(tx, others[0], "")
    added = max([now.wall, *(each.added + 1 for each in others)])
    tx.tables.put(player := PlayerRow(keys.new_id(), device_id, keys.new_id(), added))
    return give_name(tx, player, name) if name or others else player


def give_name(tx: Transaction, player: PlayerRow, name: str) -> PlayerRow:
    """As near to this name as the device's other players leave free, or one such as "Player 2"."""
    taken = {each.name.casefold() for each in _others(tx.tables, player)}
    if is_made_up(name) and name.casefold() in taken:
        name = ""  # "Player 1 (2)" would pass for a name that someone chose
    return change_player(tx, player, {"name": unlike(name, taken)})


def change_player(tx: Transaction, player: PlayerRow, asked: PlayerChanges) -> PlayerRow:
    """Someone who takes a name and no avatar gets the one that is least used on the device."""
    others = _others(tx.tables, player)
    name = read_nickname(asked["name"], "name") if "name" in asked else player.name
    if "name" in asked and not name:
        raise InvalidField(msg("Type a name."), "name")
    if any(each.name.casefold() == name.casefold() for each in others):
        raise InvalidField(msg("There is already a player called {name}.", name=name), "name")
    unused = min(Avatar, key=[each.avatar for each in others].count) if name else None
    new = player._replace(
        name=name,
        avatar=read_avatar(asked.get("avatar"), "avatar") or player.avatar or unused,
        settings=checked_settings(
            values.loads(player.settings, Settings) | asked.get("settings", {})
        ),
    )
    tx.tables.put(new)
    if (new.name, new.avatar) != (player.name, player.avatar):
        _show_everywhere(tx, new)
    return new


def checked_settings(settings: Settings) -> str:
    """The settings as they are stored. Raises InvalidField."""
    texts = [*settings, *(each for each in settings.values() if isinstance(each, str))]
    if not all(text.isprintable() for text in texts):
        raise InvalidField(msg("Settings cannot hold control characters."), "settings")
    if len(stored := values.as_json(settings)) > _LONGEST_SETTINGS:
        too_long = msg("Settings take at most {most} characters.", most=_LONGEST_SETTINGS)
        raise InvalidField(too_long, "settings")
    return stored


async def note_use(
    services: Services, kind: type[DeviceRow | RoomRow], row_id: str, used: float
) -> None:
    """What is in use does not expire."""
    now = services.clock.now()

    def note(tables: Tables) -> None:
        tables.put(*(each._replace(used=now) for each in tables.find(kind, id=row_id)))

    if now - used > _USE_NOTED_EVERY:
        with suppress(Unavailable):  # a full disk must not stop anyone reading
            await services.store.transaction(note)


def _show_everywhere(tx: Transaction, player: PlayerRow) -> None:
    """Their own name takes over from those typed for single games, and open games show it now."""
    seats = [s for s in tx.tables.find(SeatRow, player_id=player.id) if s.nickname or s.avatar]
    tx.reseat([seat._replace(nickname="", avatar=None) for seat in seats])
    places = tx.tables.find(PlaceRow, player_id=player.id, nickname=player.name)
    tx.tables.put(*(place._replace(nickname="") for place in places))
    tx.touch([game.id for game in tx.tables.games_of(player.id, pending=True)])


def _device_for(tables: Tables, key: str, now: Now) -> DeviceRow:
    for device in tables.find(DeviceRow, id=keys.digest(key)):
        return device
    if _PLAYERS_KEY.fullmatch(key):
        raise Unauthorized(msg("That is a player's key. Send the device's own."))
    tables.put(device := DeviceRow(keys.digest(key), now.wall))
    return device


def _open_with_the_devices_key(tx: Transaction, device_id: str, now: Now) -> PlayerRow:
    """Add a player whom the device's key opens too, for programs that know nothing of players."""
    player = add_player(tx, device_id, now)
    tx.tables.put(KeyRow(device_id, player.id))
    return player


def _others(tables: Tables, player: PlayerRow) -> list[PlayerRow]:
    return [each for each in players_on(tables, player.device_id) if each.id != player.id]


def _among(players: list[PlayerRow], identity: str) -> PlayerRow:
    for player in players:
        if player.identity == identity:
            return player
    raise NotFound(_NO_SUCH_PLAYER)
