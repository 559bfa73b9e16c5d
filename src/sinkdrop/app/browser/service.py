"""The referee in a worker: errands in, replies out. web/offline/types.d.ts describes both."""

import asyncio
import json
import logging
import time
from collections.abc import Callable
from contextlib import aclosing
from functools import partial
from typing import Any

from sinkdrop.api import Live, Local, refusal
from sinkdrop.app.browser.bridge import Bridge
from sinkdrop.app.browser.jobs import Abandoned, BrowserJobs
from sinkdrop.app.browser.store import BrowserStore
from sinkdrop.contract.errors import Unavailable
from sinkdrop.games import SinkdropError
from sinkdrop.referee.referee import Referee
from sinkdrop.words import first_known, msg, worded

log = logging.getLogger(__name__)


class _Clock:
    def now(self) -> float:
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class Service:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge, self._jobs = bridge, BrowserJobs(bridge)
        referee = Referee(BrowserStore(bridge, self._warn), self._jobs, _Clock())
        self._local, self.duty = Local(referee), referee.on_duty()
        self._services = referee.services
        self._channels: dict[int, tuple[Live, asyncio.Task[None]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._language = ""

    def receive(self, text: str, file: Any = None) -> None:
        data = None if file is None else file.to_bytes()
        task = asyncio.create_task(self._attend(json.loads(text), data))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _attend(self, errand: dict[str, Any], file: bytes | None) -> None:
        self._language = errand.get("language", "")
        try:
            await self._carry_out(errand, file)
        except Abandoned:
            self._reply(errand["id"], abandoned=True)
        except SinkdropError as error:
            self._reply(errand["id"], refusal=self._worded(refusal(error)))
        except Exception:
            log.exception("The referee failed.")
            fault = Unavailable(msg("Something went wrong. Please try again."))
            self._reply(errand["id"], refusal=self._worded(refusal(fault)))

    async def _carry_out(self, errand: dict[str, Any], file: bytes | None) -> None:
        match errand:
            case {"kind": "request", "id": number, "method": method, "path": path}:
                body = errand.get("body", file)
                answer = await self._local.request(method, path, body, errand.get("secret"))
                self._reply(number, answer=answer)
            case {"kind": "connect", "id": number, "game": game, "secret": secret, "seat": seat}:
                self._services.chores.start(("opened", game), partial(self._warm_up, game))
                await self._relay(number, self._local.live(game, secret, seat, self._language))
            case {"kind": "send", "id": number, "body": body} if number in self._channels:
                if answer := await self._channels[number][0].receive(body):
                    self._reply(number, answer=answer)
            case {"kind": "close", "id": number} if number in self._channels:
                self._channels[number][1].cancel()
            case {"kind": "leave"}:
                self._jobs.abandon()

    async def _relay(self, number: int, live: Live) -> None:
        task = asyncio.current_task()
        assert task
        self._channels[number] = live, task
        self._jobs.resume()
        try:
            async with aclosing(live.answers()) as answers:
                async for answer in answers:
                    self._reply(number, answer=answer)
        finally:
            del self._channels[number]
            self._reply(number)
            if not self._channels:
                self._jobs.pause()

    async def _warm_up(self, game: str) -> None:
        """A game that is taken up again may find the engines' worker not yet started."""
        match = await self._services.ledger.read(game)
        if not match.game.outcome:
            self._services.computer.warm_up(match)

    def _warn(self, warning: str) -> None:
        self._bridge.reply(json.dumps({"warning": self._worded(warning)}))

    def _worded(self, words: object) -> object:
        return worded(words, first_known([self._language]))

    def _reply(self, number: int, **parts: object) -> None:
        self._bridge.reply(json.dumps({"id": number, **parts}))


async def start(bridge: Bridge) -> Callable[[str, Any], None]:
    """The referee stays on duty for as long as the worker lives."""
    service = Service(bridge)
    await service.duty.__aenter__()
    return service.receive
