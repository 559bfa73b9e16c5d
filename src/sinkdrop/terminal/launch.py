"""Starts the mode that suits the terminal."""

import asyncio
import gc
import io
import os
import signal
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import BinaryIO, cast

from sinkdrop.bots import Bot
from sinkdrop.terminal.lobby import Lobby
from sinkdrop.terminal.setup import Setup
from sinkdrop.terminal.wording import shown

_STARTING_SECONDS = 2.0
"""Garbage is not collected for so long, since that would take a sixth of the time to start."""


def launch(
    setup: Setup,
    database: str | None,
    guests: Mapping[str, Bot],
    *,
    plain: bool,
    pictures: bool | None = None,
) -> None:
    """Returns when the player leaves. Every move is saved as it is made, so Ctrl-C loses none."""
    setup, lobby = setup.checked(), Lobby(database, guests)

    async def play() -> None:
        asyncio.get_running_loop().call_later(_STARTING_SECONDS, gc.enable)
        async with lobby:
            players = lobby.players
            if pictures is not None:
                players.preferences.keep_pictures(pictures)
            if setup.player:
                await players.choose(await players.find(setup.player))
            full = not plain and players.preferences.draws and _has_screen()
            await (_full_screen if full else _line_by_line)(lobby, setup)

    gc.disable()
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(play())
    finally:
        gc.enable()
        for warning in lobby.warnings:
            print(shown(warning))


def _has_screen() -> bool:
    dumb = os.environ.get("TERM") in ("dumb", "unknown")
    return not dumb and all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


async def _line_by_line(lobby: Lobby, setup: Setup) -> None:
    from sinkdrop.engines.compiling import take_stdin
    from sinkdrop.terminal.plain import menu
    from sinkdrop.terminal.plain.console import Console

    # Below stdin's own buffer, because Python cannot exit while a thread waits inside that.
    buffered = sys.stdin.buffer if sys.stdin else io.BytesIO()
    source = cast(BinaryIO, getattr(buffered, "raw", buffered))
    if isinstance(source, io.FileIO) and source.fileno() == 0 and not source.isatty():
        source = take_stdin()
    await menu.play(
        lobby, setup, Console(source, sys.stdout, lobby.players.preferences, lobby.warnings)
    )


async def _full_screen(lobby: Lobby, setup: Setup) -> None:
    from sinkdrop.terminal.screens.app import SinkdropApp

    app = SinkdropApp(lobby, setup)
    with suppress(NotImplementedError):  # Windows has no such signals
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, app.exit)
    refusal = await app.run_async()
    await lobby.outbox.flush()
    if refusal:
        raise refusal
    if app.return_code:
        raise SystemExit(app.return_code)
    if app.farewell:
        print(shown(app.farewell))
