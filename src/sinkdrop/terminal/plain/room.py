"""Plain mode in a room, between its games."""

import asyncio
from collections.abc import Iterator
from contextlib import aclosing

from sinkdrop.contract.rooms import RoomData
from sinkdrop.contract.terms import Attendance
from sinkdrop.games import SinkdropError
from sinkdrop.terminal import snapshots
from sinkdrop.terminal.client import Room, Seat
from sinkdrop.terminal.lobby import Lobby
from sinkdrop.terminal.plain import coaching
from sinkdrop.terminal.plain.console import Console
from sinkdrop.terminal.typed_words import in_english, is_leaving, word_for
from sinkdrop.words import msg, one_of, sentences

_COMMANDS = ("standings", "puzzles", "computer", "break", "back", "leave")


class RoomDialogue:
    def __init__(self, room: Room, lobby: Lobby, console: Console) -> None:
        self._room, self._lobby, self._console = room, lobby, console
        self._state: RoomData

    async def for_a_game(self) -> Seat:
        """Raises EOFError on leaving, and after the final standings."""
        state = self._state = await self._room.look()
        rules = [*snapshots.house_rules(state["house_rules"]), *state["time_rules"]]
        self._console.say(state["title"], *rules)
        following = asyncio.create_task(self._follow())
        try:
            while await self._console.until(following):
                line = self._console.upcoming().result()
                ours = is_leaving(line) or in_english(line or "") in _COMMANDS
                if not ours and not self._console.interactive:
                    break  # a piped move waits for its game
                try:
                    if seat := await self._obey(in_english(await self._console.read()), following):
                        return seat
                except SinkdropError as refusal:
                    self._console.say(refusal.message)
            return await following
        finally:
            following.cancel()

    async def _follow(self) -> Seat:
        said, offered = "", ""
        async with aclosing(self._room.states(self._state)) as states:
            async for state in states:
                self._state = state or self._state
                status: str = snapshots.OFFLINE
                if state:
                    status = sentences(snapshots.round_of(state), state["status"])
                if status != said:
                    self._console.say(sentences(status, snapshots.time_left(self._state)))
                if state and state["game"]:
                    return Seat(self._room.client, state["game"])
                if state and (state["over"] or not said):
                    self._console.say(*_standings(state))
                if state and not state["over"] and offered != _help(state):
                    self._console.say(offered := _help(state))
                said = status
        raise EOFError

    async def _obey(self, command: str, following: asyncio.Task[Seat]) -> Seat | None:
        if command == "leave":
            await self._room.leave()
            raise EOFError
        if command == "computer" and self._state["spare"]:
            return await self._room.against_the_computer(self._state["rules"])
        if command in ("break", "back"):
            await self._room.set_break(command == "break")
        elif command == "puzzles":
            await self._solve_until(following)
        else:
            state = self._state
            self._console.say(*(_standings(state) if command == "standings" else [_help(state)]))
        return None

    async def _solve_until(self, following: asyncio.Task[Seat]) -> None:
        solving = asyncio.create_task(coaching.solve(self._lobby, self._console))
        try:
            await asyncio.wait([solving, following], return_when=asyncio.FIRST_COMPLETED)
            if solving.done():
                await solving
                self._console.say(self._state["status"], _help(self._state))
        finally:
            solving.cancel()


def _help(state: RoomData) -> str:
    here = state["attendance"] == Attendance.HERE
    left_out = {"back" if here else "break", "" if state["spare"] else "computer"}
    words = [each for each in (*_COMMANDS, "quit") if each not in left_out]
    return msg("Type {commands}.", commands=one_of(map(word_for, words)))


def _standings(state: RoomData) -> Iterator[str]:
    line = msg("{place}. {name}. Points: {points}. Won {won}, drawn {drawn}, lost {lost}.")
    return (line.fill(**snapshots.standing(state, row)) for row in state["standings"])
