"""One server: starting, joining and listing games on it."""

from dataclasses import asdict
from functools import partial
from urllib.parse import quote

from sinkdrop.games import GAMES
from sinkdrop.matches.setup import Setup
from sinkdrop.terminal.remote import keyring
from sinkdrop.terminal.remote.line import Line
from sinkdrop.terminal.remote.seat import RemoteSeat
from sinkdrop.terminal.table import Json, Table, Unfinished


class Server:
    def __init__(self, address: str) -> None:
        self._address, self._line = address, Line(address)

    async def aclose(self) -> None:
        await self._line.aclose()

    def table(self, match_id: str, secret: str | None) -> Table:
        return Table(match_id, partial(RemoteSeat, self._line, secret), self._address)

    async def create(self, setup: Setup) -> Table:
        body = {name: value for name, value in asdict(setup).items() if value}
        seating = await self._line.ask("/games", await self._visitor_key(), body)
        return self.table(self._line.token(seating, "id"), self._line.token(seating, "token"))

    async def join(self, invite: str, nickname: str) -> Table:
        """Take the invite's seat, or go back to it if this user has taken it before."""
        line = self._line
        ticket = keyring.ticket(self._address, invite)
        if ticket is None:
            key = await self._visitor_key()
            match_id = line.token(await line.ask("/invites", key, {"invite": invite}), "id")
            body = {"invite": invite, "nickname": nickname}
            seating = await line.ask(f"/games/{match_id}/join", key, body)
            ticket = keyring.Ticket(match_id, line.token(seating, "token"))
            keyring.keep_ticket(self._address, invite, ticket)
        return self.table(*ticket)

    async def share(self, match_id: str) -> Json:
        return await self._line.ask(f"/games/{quote(match_id)}/share", await self._visitor_key())

    async def unfinished(self) -> list[Unfinished]:
        key = keyring.visitor_key(self._address)
        entries = self._line.field(await self._line.ask("/games", key), "games") if key else []
        return [
            Unfinished(self.table(entry["id"], key), entry)
            for entry in entries
            if not entry["over"] and entry["game"] in GAMES
        ]

    async def _visitor_key(self) -> str | None:
        if keyring.visitor_key(self._address) is None:
            key = self._line.token(await self._line.ask("/visitors", None, {}), "key")
            keyring.keep_visitor_key(self._address, key)
        return keyring.visitor_key(self._address)
