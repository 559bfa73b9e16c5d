"""The referee on this computer, as a transport."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from sinkdrop.api import Local
from sinkdrop.bots import Bot
from sinkdrop.engines import compiling
from sinkdrop.terminal.client import Transport
from sinkdrop.threaded_referee import open_referee

_COMPILE_AFTER = 3.0


def local(
    database: str | None, guests: Mapping[str, Bot]
) -> AbstractAsyncContextManager[Transport]:
    """Opens the database, which is slow: call it on a thread."""
    referee = open_referee(database, guests)

    @asynccontextmanager
    async def on_duty() -> AsyncIterator[Transport]:
        async with referee.on_duty():
            # Not at once, so that it never slows the first screen.
            loop = asyncio.get_running_loop()
            timer = loop.call_later(_COMPILE_AFTER, loop.run_in_executor, None, compiling.start)
            try:
                yield Local(referee)
            finally:
                timer.cancel()

    return on_duty()
