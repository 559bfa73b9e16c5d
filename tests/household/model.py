"""Who should have what, by the manual. It knows nothing of tables, keys or the rules of a game."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field, replace

from sinkdrop.contract.terms import FRIEND

COMPUTERS = ("bubbles", "easy")


@dataclass(eq=False)
class Player:
    id: str
    key: str
    name: str = ""
    names: set = field(default_factory=set)
    """All that they have gone by, in a game or a room too."""
    results: dict = field(default_factory=dict)
    """The result of each game that has expired, by the game's `stamp` and their side."""
    missions: set = field(default_factory=set)
    """The keys of those that they have won."""


@dataclass(eq=False)
class Device:
    key: str
    players: list = field(default_factory=list)
    playing: Player | None = None


@dataclass(eq=False)
class Seat:
    player: Player | None = None
    deleted: bool = False
    written_names: tuple = ()
    """What a friend may be called, in a game that came from a backup."""

    @property
    def keeper(self):
        return None if self.deleted else self.player


@dataclass(eq=False)
class Room:
    id: str
    token: str
    invite: str
    players: list


@dataclass(eq=False)
class Game:
    id: str | None
    origin: str
    opponent: str
    seats: list
    updated: float
    restored: float = 0
    room: Room | None = None
    moves: tuple = ()
    over: bool = False
    winner: int | None = None
    """None in a game that is over means that it was called off: these games are never drawn."""
    rematched: bool = False
    rated: bool = True

    @property
    def stamp(self):
        return self.origin, self.updated

    @property
    def keepers(self):
        return [seat.keeper for seat in self.seats if seat.keeper]

    def result(self, side):
        return self.opponent, "won" if self.winner == side else "lost"

    def end(self, winner, now):
        self.over, self.winner, self.updated = True, winner, now

    def resign(self, side, now):
        self.moves += (f"{side} resigns",)
        self.end(1 - side, now)

    def has_room_for(self, other):
        pairs = [(a.player, b.player) for a, b in zip(self.seats, other.seats, strict=True)]
        return all(ours is theirs or None in (ours, theirs) for ours, theirs in pairs)

    def leads_to(self, other):
        return self.origin == other.origin and other.moves[: len(self.moves)] == self.moves


@dataclass
class Backup:
    file: str
    players: list
    games: list


@dataclass
class Model:
    """What one database holds."""

    devices: list
    games: list = field(default_factory=list)
    rooms: list = field(default_factory=list)
    erased: list = field(default_factory=list)

    @property
    def players(self):
        return [player for device in self.devices for player in device.players]

    def games_of(self, player):
        """Each with the player's side."""
        return [(g, side) for g in self.games for side in (0, 1) if g.seats[side].keeper is player]

    def record_of(self, player):
        won = [(g, side) for g, side in self.games_of(player) if g.winner is not None]
        rated = (g.result(side) for g, side in won if g.rated)
        return Counter([*rated, *player.results.values()])

    def has_anything(self, player):
        in_a_room = any(player in room.players for room in self.rooms)
        has_done = player.results or player.missions or self.games_of(player)
        return bool(player.name or has_done or in_a_room)

    def erased_names(self):
        """But for those that someone else has had, or that a backup has brought from elsewhere."""
        gone = {name for player in self.erased for name in player.names}
        written = [name for game in self.games for s in game.seats for name in s.written_names]
        return gone.difference(written, *(player.names for player in self.players))

    def delete(self, game, side):
        game.seats[side].deleted = True
        self._drop_games_that_nobody_keeps()

    def delete_room(self, room):
        self.rooms.remove(room)
        self.games = [game for game in self.games if game.room is not room]

    def erase(self, device, player, now):
        for game, side in self.games_of(player):
            if game.opponent == FRIEND and not game.over:
                if game.room or len(set(game.moves)) == 2:
                    game.resign(side, now)
                else:
                    game.end(None, now)
        seats = {
            (g.origin, at) for g in self.games for at in (0, 1) if g.seats[at].player is player
        }
        for game in self.games:
            for side, seat in enumerate(game.seats):
                if (game.origin, side) in seats and seat.player in (player, None):
                    game.seats[side] = Seat()
        device.players.remove(player)
        self.erased.append(player)
        self._drop_games_that_nobody_keeps()

    def expire(self, before, now):
        for game in [game for game in self.games if max(game.updated, game.restored) <= before]:
            if game.room and not game.over:  # a room that is in use starts it again
                game.moves, game.updated = (), now
                continue
            self.games.remove(game)
            for side, seat in enumerate(game.seats):
                if seat.keeper and game.winner is not None:
                    seat.keeper.results[game.stamp, side] = game.result(side)

    def _drop_games_that_nobody_keeps(self):
        self.games = [game for game in self.games if game.keepers or game.room]

    def saved(self, device, file):
        games = [
            game
            for game in self.games
            if set(game.keepers) & set(device.players) and (game.over or game.opponent != FRIEND)
        ]
        players, games = deepcopy((device.players, sorted(games, key=lambda game: game.updated)))
        for seat in (seat for game in games for seat in game.seats):
            if seat.player and seat.player not in players:
                names = [name for name in seat.player.names if name in file]
                seat.player, seat.deleted, seat.written_names = None, False, names
        return Backup(file, players, games)

    def recognise(self, device, backup):
        """The pairs of a backup's player and one of the device's who are the same person."""
        same_id = [
            (saved, p) for saved in backup.players for p in device.players if p.id == saved.id
        ]
        paired = {each for pair in same_id for each in pair}
        same_game = {
            (theirs.seats[side].player, player): None
            for player in device.players
            for ours, side in self.games_of(player)
            for theirs in backup.games
            if theirs.origin == ours.origin and theirs.seats[side].player
        }
        return same_id + [pair for pair in same_game if paired.isdisjoint(pair)]

    def have_met(self, player, backup, saved):
        """Whether the two sat on opposite sides of a game, so that they cannot be one child."""
        theirs = {(origin, 1 - side) for origin, side in _seats_of(saved, backup.games)}
        return not theirs.isdisjoint(_seats_of(player, self.games))

    def restore(self, device, backup, whose, now):
        """`whose` gives the device's player for each of the backup's."""
        for saved, player in whose.items():
            player.names |= {name for name in saved.names if name in backup.file}
            player.results |= saved.results
            player.missions |= saved.missions
        for saved in backup.games:
            seats = [replace(seat, player=whose.get(seat.player)) for seat in saved.seats]
            game = replace(saved, id=None, seats=seats, restored=now, room=None, rematched=False)
            self._restore_game(device, game)
        for player in device.players:
            for game, side in self.games_of(player):
                player.results.pop((game.stamp, side), None)

    def _restore_game(self, device, saved):
        for side, seat in enumerate(saved.seats):
            if not seat.keeper:
                continue
            copies = [
                game
                for game in self.games
                if saved.leads_to(game) or (game.leads_to(saved) and not game.over)
                if any(each.player in device.players for each in game.seats)
            ]
            own = [game for game in copies if game.seats[side].keeper is seat.player]
            free = [game for game in copies if game.has_room_for(saved)]
            if not (own or free):
                seats = [replace(each, deleted=bool(each.player)) for each in saved.seats]
                free = [replace(saved, seats=seats)]
                self.games += free
            game = max(
                own or free,
                key=lambda g: (len({*g.keepers} & {*saved.keepers}), len(g.moves), g.restored),
            )
            if not own:
                game.seats[side], game.restored = Seat(seat.player), saved.restored
            if len(game.moves) < len(saved.moves):
                game.moves, game.over, game.winner = saved.moves, saved.over, saved.winner
                game.updated, game.restored = saved.updated, saved.restored


def _seats_of(player, games):
    seats = {(g.origin, side) for g in games for side in (0, 1) if g.seats[side].player is player}
    return seats | {(origin, side) for (origin, _), side in player.results}
