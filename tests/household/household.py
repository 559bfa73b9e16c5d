"""Families who do things at random through the routes, while a model says what should follow."""

import re
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random
from unittest.mock import patch

from sinkdrop.contract.errors import NotFound, Unauthorized
from sinkdrop.contract.terms import FRIEND, SAME_DEVICE
from sinkdrop.matches import keys
from sinkdrop.referee import erasing
from tests.household.model import COMPUTERS, Device, Game, Model, Player, Room, Seat
from tests.household.server import Clock, Crash, Server

STEPS = {
    "add_player": 5,
    "switch_player": 4,
    "rename_player": 3,
    "erase_player": 4,
    "play_alone": 7,
    "play_together": 6,
    "play_online": 6,
    "play_in_a_room": 3,
    "win_a_mission": 4,
    "play_on": 7,
    "rematch": 4,
    "delete_game": 5,
    "delete_room": 3,
    "save_backup": 7,
    "open_backup": 12,
    "let_months_pass": 3,
}
"""Each is a method of `Household`, with how often it is chosen."""

NAME = re.compile(r"Kid~\d{4}")
_TINY = {"game": "connect4", "options": {"connect": 3}}
_MISSION = "four-in-a-line"
_DAY, _KEEP_DAYS = 24 * 3600, 90


class NotNow(Exception):
    """A step has nothing to act on."""


class Household:
    """Three devices share one server, and a fourth has a database of its own."""

    def __init__(self, folder, seed):
        self.random, self.clock = Random(seed), Clock()
        self.places = [
            (Server(folder / name, self.clock), Model([Device(key) for key in keys]))
            for name, keys in (("server", ["tablet", "phone", "laptop"]), ("away", ["terminal"]))
        ]
        self.backups, self.names, self._numbers = [], [], count()
        self.story = []
        """What has been done so far, to read when a check fails."""
        self.done = Counter()

    async def run(self, length, steps=STEPS):
        ids, weights = (f"{number:024x}" for number in count()), [STEPS[step] for step in steps]
        try:
            with patch.object(keys, "new_id", ids.__next__):  # so that a seed runs the same way
                for place in self.places:
                    self.server, self.model = place
                    await self._meet_players()
                self.device = None
                while len(self.story) < length:
                    await self._step(*self.random.choices(list(steps), weights))
        except Exception as error:
            error.add_note("\n".join(self.story))
            raise
        finally:
            for server, _ in self.places:
                await server.close()

    async def _step(self, step):
        self.clock.time += 1
        if self.device not in self.model.devices or self._chance(0.4):
            self.server, self.model = self.random.choices(self.places, (3, 1))[0]
            self.device = self.random.choice(self.model.devices)
        self.me = self.device.playing
        self.story.append(f"{self.device.key}, {self.me.name or 'no name'}: {step}")
        self.server.writes_left = self.random.randrange(12) if self._chance(0.4) else None
        try:
            await getattr(self, step)()
        except NotNow:
            self.story.pop()
            return
        finally:
            self.server.writes_left = None
        self.done[step] += 1
        await self._meet_players()
        await self.check()

    # What must hold after every step.

    async def check(self):
        for device in self.model.devices:
            found = [(each["id"], each["name"]) for each in await self._players_on(device)]
            assert found == [(p.id, p.name) for p in device.players], "wrong players"
        for room in self.model.rooms:
            await self._get(f"/rooms/{room.id}", room.token)
        for player in self.model.players:
            await self._check_games_and_stars(player)
        stored = b"".join(self.server.files().values()).decode("latin-1")
        assert not self.model.erased_names() & set(NAME.findall(stored)), "an erased name is stored"

    async def _check_games_and_stars(self, player):
        listing, games = await self._get("/games", player.key), self.model.games_of(player)
        found = {g["id"]: (g["seat"], g["over"], g["winner"]) for g in listing["games"]}
        assert found == {g.id: (side, g.over, g.winner) for g, side in games}, "wrong games"
        names = {game["id"]: game["names"] for game in listing["games"]}
        for game, _ in games:
            for seat, shown in zip(game.seats, names[game.id], strict=True):
                allowed = seat.player.names if seat.player else seat.written_names
                assert set(NAME.findall(shown)) <= set(allowed), "wrong name in a game"
        record = self.model.record_of(player)
        results = {
            (r["opponent"], how): r[how] for r in listing["results"] for how in ("won", "lost")
        }
        assert Counter(results) == record, "wrong record or stars"
        for rung in (await self._get("/ladders/connect4", player.key))["rungs"]:
            assert rung["stars"] == min(3, record[rung["key"], "won"]), "wrong record or stars"
        first_island, *_ = (await self._get("/voyage", player.key))["islands"]
        won = {each["key"] for each in first_island["missions"] if each["stars"]}
        assert won == player.missions, "wrong missions"

    # Players.

    async def add_player(self):
        if len(self.device.players) >= 3:
            raise NotNow
        name = self._name()
        added = await self._send("POST", "/players", self.device.key, {"name": name})
        if self.me.name:
            self.device.players.append(Player(added["id"], added["key"]))
        self.device.playing = player = self.device.players[-1]
        player.name = name
        player.names.add(name)

    async def switch_player(self):
        self.device.playing = self._pick(p for p in self.device.players if p is not self.me)

    async def rename_player(self):
        name = self._name()
        await self._send("POST", f"/players/{self.me.id}", self.device.key, {"name": name})
        self.me.name = name
        self.me.names.add(name)

    async def erase_player(self):
        games = (await self._get("/games", self.me.key))["games"]
        if games and self._chance(0.3):  # as `sinkdrop erase visitor NAME --in GAME` does
            where = games[0]["id"], games[0]["names"][games[0]["seat"]]
            await self._despite_crashes(
                lambda: erasing.erase_by_name(self.server.referee.services, *where)
            )
        else:
            await self._send("DELETE", f"/players/{self.me.id}", self.device.key)
        self.model.erase(self.device, self.me, self.clock.time)
        with suppress(Unauthorized):
            await self._get("/games", self.me.key)
            raise AssertionError("the erased player can still play")

    # Games.

    async def play_alone(self):
        game, _ = await self._start(self.random.choice(COMPUTERS))
        await self._play(game)

    async def play_together(self):
        other = self._pick(p for p in self.device.players if p is not self.me)
        game, _ = await self._start(SAME_DEVICE, other)
        await self._play(game)

    async def play_online(self):
        friend = self._pick(p for p in self.model.players if p is not self.me)
        game, invite = await self._start(FRIEND)
        if self._chance(0.9):
            joining = {"invite": invite, **self._nickname(friend)}
            await self._send("POST", f"/games/{game.id}/join", friend.key, joining)
            game.seats[1] = Seat(friend)
            await self._play(game)

    async def play_in_a_room(self):
        if len(everyone := self.model.players) < 2:
            raise NotNow
        made = await self._send("POST", "/rooms", self.me.key, {**_TINY, "format": "swiss"})
        room = Room(made["id"], made["token"], made["invite"], [self.me])
        self.model.rooms.append(room)
        places = self.random.sample(everyone, self.random.randint(2, min(4, len(everyone))))
        for player in places:
            joining = {"invite": room.invite, **self._nickname(player)}
            await self._send("POST", f"/rooms/{room.id}/join", player.key, joining)
            room.players.append(player)
        games = [
            Game(
                g["id"], g["id"], FRIEND, [Seat(places[at]) for at in g["players"]], self.clock.time
            )
            for g in (await self._send("POST", f"/rooms/{room.id}/rounds", room.token))["games"]
        ]
        self.model.games += games
        for game in games:
            game.room = room
        await self._play(games[0])

    async def win_a_mission(self):
        """Its game is then deleted, so that the stars must last by themselves."""
        key, now = self.me.key, self.clock.time
        made = await self._send("POST", f"/missions/{_MISSION}", key)
        game = Game(made["id"], made["id"], "bubbles", [Seat(self.me), Seat()], now, rated=False)
        self.model.games.append(game)
        path = f"/games/{game.id}"
        await self._send("POST", f"{path}/moves", key, {"move": "4", "version": 4})
        await self._send("GET", path, key)  # so that the computer moves
        blocked = (await self._send("GET", path, key))["view"]["moves"][-1]
        winning = {"move": "5" if blocked == "1" else "1", "version": 6}
        await self._send("POST", f"{path}/moves", key, winning)
        game.end(0, now)
        self.me.missions.add(_MISSION)
        await self._send("DELETE", path, key)
        self.model.delete(game, 0)

    async def play_on(self):
        await self._play(self._pick(g for g in self._my_games() if not g.over and _can_go_on(g)))

    async def rematch(self):
        over = (g for g in self.model.games if g.over and not (g.room or g.rematched))
        games = list(filter(_can_go_on, over))
        game = self._pick([g for g in games if any(seat.deleted for seat in g.seats)] or games)
        for player in game.keepers if game.opponent == FRIEND else game.keepers[:1]:
            rematch = (await self._send("POST", f"/games/{game.id}/rematch", player.key))["next"]
        game.rematched, seats = True, [Seat(seat.player) for seat in game.seats]
        self.model.games.append(Game(rematch, rematch, game.opponent, seats, self.clock.time))
        await self.check()
        await self._play(self.model.games[-1])

    async def delete_game(self):
        game, side = self._pick(
            (g, side)
            for g, side in self.model.games_of(self.me)
            if g.over or g.opponent != FRIEND or len(g.keepers) == 1
        )
        await self._send("DELETE", f"/games/{game.id}", self.me.key)
        self.model.delete(game, side)

    async def delete_room(self):
        room = self._pick(self.model.rooms)
        await self._send("DELETE", f"/rooms/{room.id}", room.token)
        self.model.delete_room(room)

    async def _start(self, opponent, guest=None):
        asked = {**_TINY, "opponent": opponent, "guest_key": guest and guest.key}
        made = await self._send("POST", "/games", self.me.key, asked | self._nickname(self.me))
        game = Game(made["id"], made["id"], opponent, [Seat(self.me), Seat(guest)], self.clock.time)
        self.model.games.append(game)
        return game, made["invite"]

    async def _play(self, game):
        """A few moves, or to the end. Each side stacks its chips in a column of its own."""
        path, now = f"/games/{game.id}", self.clock.time
        for _ in range(self.random.choice((0, 1, 2, 5, 5, 5))):
            await self._send("GET", path, game.keepers[0].key)  # so that the computer moves
            seen = await self._send("GET", path, game.keepers[0].key)
            side = seen["view"]["turn"]
            key = (game.seats[side].keeper or game.keepers[0]).key
            resigns = self._chance(0.1 if game.opponent in COMPUTERS else 0.4)
            move = {"move": "resign" if resigns else "17"[side], "version": seen["version"]}
            after = await self._send("POST", f"{path}/moves", key, move)
            if resigns:
                return game.resign(side, now)
            game.moves, game.updated = (*game.moves, side), now
            if after["stage"] == "over":
                return game.end(side, now)
        await self._send("GET", path, game.keepers[0].key)
        return None

    # Backups and time.

    async def save_backup(self):
        if not any(map(self.model.has_anything, self.device.players)):
            raise NotNow
        file = await self._send("GET", "/backup", self.device.key)
        self.backups.append(self.model.saved(self.device, file))
        self.story[-1] += f" {len(self.backups) - 1}"

    async def open_backup(self):
        device, here = self.device, {player.id for player in self.device.players}
        from_elsewhere = [b for b in self.backups if any(p.id not in here for p in b.players)]
        backup = self._pick((from_elsewhere if self._chance(0.6) else self.backups)[-5:])
        pairs = self.model.recognise(device, backup)
        if len({each for pair in pairs for each in pair}) < 2 * len(pairs):
            raise NotNow  # one child was left as two players, and either would be right
        if any(self.model.have_met(player, backup, saved) for saved, player in pairs):
            raise NotNow  # an untrue answer has made one player of two
        self.story[-1] += f" {self.backups.index(backup)}"
        whose = dict(pairs)
        seated = {seat.player for game in backup.games for seat in game.seats}
        strangers = [
            p
            for p in backup.players
            if p not in whose and (p.name or p.results or p.missions or p in seated)
        ]
        if len(device.players) + len(strangers) > 5:
            raise NotNow
        questions = (await self._open(backup, "ask=true"))["questions"]
        self._check_questions(questions, strangers, whose)
        if questions:
            await self.check()  # asking changes nothing
            await self._open(backup, "&".join(self._answers(questions, backup, whose)))
        await self._meet_restored_players([p for p in strangers if p not in whose], whose)
        self.model.restore(device, backup, whose, self.clock.time)
        await self._meet_restored_games()

    async def let_months_pass(self):
        """Mostly so few that old games expire. Sometimes so many that rooms and devices do."""
        days = self.random.choice((50, 50, 50, 100))
        self.clock.time += days * _DAY
        self.story[-1] += f" {days}"
        for place in self.places:
            self.server, self.model = place
            self.server.writes_left, now = None, self.clock.time
            absent = [device for device in self.model.devices if self._chance(0.3)]
            for device in self.model.devices:
                if device not in absent:
                    await self._players_on(device)
            self.server.writes_left = self.random.randrange(20)
            await self._despite_crashes(
                lambda: erasing.expire(self.server.referee.services, _KEEP_DAYS), in_parts=True
            )
            self.server.writes_left = None
            if days > _KEEP_DAYS:
                self.model.rooms = []
                for game in self.model.games:
                    game.room = None
            self.model.expire(now - _KEEP_DAYS * _DAY, now)
            for device in absent if days > _KEEP_DAYS else ():
                for player in list(device.players):
                    self.model.erase(device, player, now)
            await self._meet_players()
            await self.check()

    async def _open(self, backup, query):
        path, data = f"/backup?{query}", backup.file.encode()
        return await self._send("POST", path, self.device.key, data, in_parts=True)

    def _check_questions(self, questions, strangers, whose):
        asked = {c["value"].partition(":")[0] for each in questions for c in each["choices"]}
        free = [p for p in self.device.players if p not in whose.values()]
        assert asked <= {saved.id for saved in strangers}, "asked about someone who is known"
        for saved in strangers:
            alike = [p for p in free if saved.name in ("", p.name) or self._is_unnamed(p)]
            may_be = [p for p in alike if self.model.has_anything(p)]
            assert saved.id in asked or not may_be, "did not ask whose games they are"

    def _is_unnamed(self, player):
        return not player.name and len(self.device.players) == 1

    def _answers(self, questions, backup, whose):
        """Any answer that could be true. A question may also be closed with none."""
        here = {player.id: player for player in self.device.players}
        for question in questions:
            *someone_here, someone_new = (choice["value"] for choice in question["choices"])
            answer = self.random.choice(someone_here) if self._chance(0.7) else someone_new
            [saved] = (each for each in backup.players if each.id == answer.partition(":")[0])
            if player := here.get(answer.partition(":")[2]):
                if player in whose.values() or self.model.have_met(player, backup, saved):
                    continue
                whose[saved] = player
                self.done["an answer"] += 1
            if player or self._chance(0.5):
                yield f"whose={answer}"

    async def _meet_restored_players(self, new, whose):
        """Their ids are the backup's. Learn their keys, and any name such as "Player 2"."""
        device = self.device
        await self._send("GET", "/players", device.key, in_parts=True)  # this makes their keys
        found = {each["id"]: each for each in await self._players_on(device)}
        # A player with no name, who has done nothing yet, makes way.
        device.players = [p for p in device.players if p.id in found or self.model.has_anything(p)]
        whose |= {saved: Player(saved.id, "") for saved in new}
        device.players += [whose[saved] for saved in new]
        assert list(found) == [player.id for player in device.players], "wrong players"
        saved_names = {player: saved.name for saved, player in whose.items()}
        for player in device.players:
            name = found[player.id]["name"]
            chosen = NAME.findall(player.name) or NAME.findall(saved_names.get(player, ""))
            assert NAME.findall(name) == chosen, "wrong players"
            player.name, player.key = name, found[player.id]["key"]

    async def _meet_restored_games(self):
        """Learn the ids that they were given."""
        for player in self.device.players:
            known = {game.id for game in self.model.games}
            listed = (await self._get("/games", player.key))["games"]
            new = [game for game in listed if game["id"] not in known]
            ids = {(self.server.origin_of(g["id"]), g["updated"]): g["id"] for g in new}
            for game, _ in self.model.games_of(player):
                game.id = game.id or ids.get(game.stamp)

    # Requests, and crashes in the middle of them.

    async def _send(self, method, path, key, body=None, *, in_parts=False):
        return await self._despite_crashes(
            lambda: self.server.routes.request(method, path, body, key), in_parts=in_parts
        )

    async def _despite_crashes(self, request, *, in_parts=False):
        """After a crash, ask again. Unless it works `in_parts`, it did nothing, or else all."""
        answer, server = None, self.server
        with suppress(Crash):
            answer = await request()
        await server.finish_chores()
        if not server.wreck:
            return answer
        server.restart()
        self.story[-1] += ", with a crash"
        self.done["a crash"] += 1
        if answer is not None:
            return answer
        if not in_parts:
            try:
                await self.check()
            except (AssertionError, NotFound, Unauthorized):
                return None  # the check after this step will want all of it done
        return await self._despite_crashes(request)

    async def _get(self, path, key):
        return await self.server.routes.request("GET", path, None, key)

    async def _players_on(self, device):
        found = await self._get("/players", device.key)
        return found["players"] or [found["unnamed"]]

    async def _meet_players(self):
        """A device that has nobody gets a player with no name."""
        for device in self.model.devices:
            if not device.players:
                [*_, found] = await self._players_on(device)
                device.players = [Player(found["id"], found["key"])]
            if device.playing not in device.players:
                device.playing = device.players[0]

    # Chance.

    def _chance(self, share):
        return self.random.random() < share

    def _pick(self, choices):
        if not (choices := list(choices)):
            raise NotNow
        return self.random.choice(choices)

    def _my_games(self):
        return [game for game, _ in self.model.games_of(self.me)]

    def _name(self):
        """Now and then, one that another child has or had."""
        free = [name for name in self.names if all(p.name != name for p in self.device.players)]
        if free and self._chance(0.4):
            return self.random.choice(free[-4:])
        self.names.append(f"Kid~{next(self._numbers):04}")
        return self.names[-1]

    def _nickname(self, player):
        """Now and then, a name for one game or room."""
        if self._chance(0.7):
            return {}
        player.names.add(nickname := f"Kid~{next(self._numbers):04}")
        return {"nickname": nickname}


def _can_go_on(game):
    return game.opponent != FRIEND or len(game.keepers) == 2
