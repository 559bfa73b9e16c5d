"""Waiting in a room, line by line."""

import asyncio
from collections.abc import Iterator
from contextlib import aclosing

from sinkdrop.contract.rooms import RoomData
from sinkdrop.terminal import news
from sinkdrop.terminal.client import Seat
from sinkdrop.terminal.plain.console import Console
from sinkdrop.terminal.room import Room, points, progress
from sinkdrop.terminal.vocabulary import LEAVING, in_english
from sinkdrop.words import msg, sentences

_HELP = msg("Type standings, leave to leave for good, or quit to come back later.")


class Waiting:
    def __init__(self, room: Room, first: RoomData, console: Console) -> None:
        self._room, self._state, self._console = room, first, console

    async def for_a_game(self) -> Seat:
        """Raises EOFError on leaving, and after the final standings."""
        state = self._state
        self._console.say(state["title"], *news.house_rules(state["house_rules"]))
        following = asyncio.create_task(self._follow())
        try:
            while await self._console.until(following):
                line = self._console.upcoming().result()
                ours = line is None or in_english(line) in (*LEAVING, "leave", "standings")
                if not ours and not self._console.interactive:
                    break  # a piped move waits for its game
                await self._obey(in_english(await self._console.read()))
            return await following
        finally:
            following.cancel()

    async def _follow(self) -> Seat:
        said = ""
        async with aclosing(self._room.states(self._state)) as states:
            async for state in states:
                self._state = state or self._state
                status = sentences(progress(state), state["status"]) if state else news.OFFLINE
                if status != said:
                    self._console.say(status)
                if state and state["game"]:
                    return self._room.seat(state["game"])
                if state and (state["over"] or not said):
                    self._console.say(*_standings(state), *[_HELP] * (not state["over"]))
                said = status
        raise EOFError

    async def _obey(self, line: str) -> None:
        if line == "leave":
            await self._room.leave()
        if line in (*LEAVING, "leave"):
            raise EOFError
        self._console.say(*(_standings(self._state) if line == "standings" else [_HELP]))


def _standings(state: RoomData) -> Iterator[str]:
    for row in state["standings"]:
        own = row["player"] == state["player"]
        yield msg(
            "{place}. {name}. Points: {points}. Won {won}, drawn {drawn}, lost {lost}.",
            place=row["rank"],
            name=msg("{name} (you)", name=row["name"]) if own else row["name"],
            points=points(row),
            won=row["won"],
            drawn=row["drawn"],
            lost=row["lost"],
        )
