"""A live channel to one game: snapshots out, moves in."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from sinkdrop.contract.errors import refusal
from sinkdrop.contract.play import LiveAnswer, Pong, Refusal, Snapshot
from sinkdrop.contract.requests import LiveRequest
from sinkdrop.games import SinkdropError
from sinkdrop.matches.seat import Seat
from sinkdrop.words import ENGLISH, Language, worded


class Live:
    def __init__(self, seat: Seat, language: Language = ENGLISH) -> None:
        self._seat, self._language = seat, language

    async def answers(self) -> AsyncGenerator[Snapshot | Refusal]:
        """A snapshot now and after each change. It ends only with a refusal."""
        try:
            async with aclosing(self._seat.watch()) as snapshots:
                while True:  # a loop variable would keep a snapshot alive for each idle channel
                    yield worded(await anext(snapshots), self._language)
        except SinkdropError as error:
            yield worded(refusal(error), self._language)

    async def receive(self, message: LiveRequest) -> LiveAnswer | None:
        """What to send back, unless `answers` will bring it."""
        answer: LiveAnswer | None
        try:
            if "move" in message:
                answer = await self._seat.submit(message["move"], message["version"])
            else:
                answer = await self._seat.catch_up(message.get("revision")) or Pong(pong=True)
        except SinkdropError as error:
            answer = refusal(error)
        return worded(answer, self._language)
