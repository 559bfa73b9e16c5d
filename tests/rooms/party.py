"""A room on the real referee, with its host's and its players' secrets at hand."""

import asyncio

from sinkdrop.rooms.access import RoomAccess


class Party:
    async def open(self, referee, names, host_key=None, **asked):
        self.referee, self.tokens = referee, []
        key = await self.with_secret(host_key).create(
            {"game": "connect4", "format": "swiss", **asked}
        )
        self.id, self.code, self.host = key["id"], key["invite"], self.with_secret(key["token"])
        for name in names:
            await self.join(name)
        return self

    def with_secret(self, secret):
        return RoomAccess(self.referee.services, secret)

    async def join(self, name, code=None, key=None):
        asked = {"invite": code or self.code, "nickname": name}
        self.tokens.append((await self.with_secret(key).join(self.id, asked))["token"])

    async def look(self, player):
        return await self.with_secret(self.tokens[player]).look(self.id)

    async def seats(self):
        games = (await self.host.look(self.id))["games"]
        return [[self.referee.seat(g["id"], self.tokens[p]) for p in g["players"]] for g in games]

    async def play_round(self):
        """Whoever opens wins."""
        await self.host.start_round(self.id)
        while games := await self.seats():
            await asyncio.gather(*(second.resign() for _, second in games))

    async def points(self):
        return {row["name"]: row["points"] for row in (await self.host.look(self.id))["standings"]}

    def access(self, player):
        return self.with_secret(self.tokens[player])
