"""Players who move on a fixed timetable, however slow the server is."""

import asyncio
import gc
import json
import re
from contextlib import suppress
from random import Random
from time import perf_counter
from typing import NamedTuple

import psutil
from websockets import ConnectionClosed
from websockets.asyncio.client import connect

from benchmarks.load.poster import Poster

VERSION = re.compile(rb'"version":(\d+)')
PATIENCE = 30


class Result(NamedTuple):
    moves_a_second: float
    median_ms: float
    p99_ms: float
    cpu_ms_a_move: float
    memory_mb: float


class Pair:
    """Both seats of a game. A delay runs from when a move was due until the opponent has it."""

    def __init__(self, table, post):
        self.table, self.post, self.sockets, self.readers = table, post, [], []
        self.awaited, self.delays = {}, []

    async def connect(self, port):
        for seat, token in enumerate(self.table.tokens):
            socket = await connect(
                f"ws://127.0.0.1:{port}/api/games/{self.table.id}/live",
                additional_headers={"Authorization": f"Bearer {token}"},
                compression=None,
                ping_interval=None,
                proxy=None,
                open_timeout=120,
            )
            await socket.recv()
            self.sockets.append(socket)
            self.readers.append(asyncio.create_task(self._read(seat, socket)))

    async def play(self, first_due, interval):
        for number, ply in enumerate(self.table.script):
            due, version = first_due + number * interval, self.table.version + number
            await asyncio.sleep(due - perf_counter())
            arrival = self.awaited[1 - ply.seat, version + 1] = asyncio.Future()
            body = json.dumps({"move": ply.move, "version": version})
            if self.post:
                await self.post(self.table.id, self.table.tokens[ply.seat], body)
            else:
                await self.sockets[ply.seat].send(body)
            self.delays.append(await asyncio.wait_for(arrival, PATIENCE) - due)

    async def _read(self, seat, socket):
        with suppress(ConnectionClosed):
            while True:
                message = await socket.recv(decode=False)
                version = VERSION.search(message)
                if not version:
                    print(f"The server refused a move: {message}")
                elif arrival := self.awaited.pop((seat, int(version[1])), None):
                    arrival.set_result(perf_counter())


async def measure(port, pid, tables, rate, posting):
    post = Poster(port) if posting else None
    pairs, server = [Pair(table, post) for table in tables], psutil.Process(pid)
    for at in range(0, len(pairs), 100):
        await asyncio.gather(*(pair.connect(port) for pair in pairs[at : at + 100]))
    gc.collect()
    gc.disable()  # a pause in this process would be blamed on the server
    interval, start, rng = len(pairs) / rate, perf_counter() + 1, Random(1)
    cpu = sum(server.cpu_times()[:2])
    await asyncio.gather(*(pair.play(start + rng.random() * interval, interval) for pair in pairs))
    seconds, cpu = perf_counter() - start, sum(server.cpu_times()[:2]) - cpu
    memory = server.memory_info().rss / 1e6
    gc.enable()
    for pair in pairs:
        for socket in pair.sockets:
            socket.transport.abort()
        await asyncio.gather(*pair.readers)
    delays = sorted(1000 * delay for pair in pairs for delay in pair.delays)
    count = len(delays)
    return Result(
        count / seconds, delays[count // 2], delays[count * 99 // 100], 1000 * cpu / count, memory
    )
