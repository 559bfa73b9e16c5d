import argparse
import asyncio
import resource
import subprocess
import sys
import tempfile
from contextlib import ExitStack, asynccontextmanager, contextmanager

import psutil
import uvloop

from benchmarks.load.players import seated
from benchmarks.load.stock import stock
from tests.postgres import Postgres
from tests.serving import Server, free_port

TOO_SLOW_MS = 100
STEPS, STEP = 15, 100
SETTLING_SECONDS = 5
IDLE_SECONDS = 40
"""Long enough for every game's presence to be renewed."""


@asynccontextmanager
async def sinkdrop(arguments, stored, moves):
    """A server's port and process id, and the live games in its database."""
    with ExitStack() as stack:
        if arguments.postgres:
            database = stack.enter_context(Postgres()).new_database()
        else:
            database = f"{stack.enter_context(tempfile.TemporaryDirectory())}/games.db"
        games = await stock(database, arguments.games, stored - arguments.games, moves)
        server = stack.enter_context(Server(database))
        yield server.port, server.process.pid, games
        if "Traceback" in server.log:
            sys.exit(server.log)


@contextmanager
def relay():
    port = free_port()
    command = [sys.executable, "-m", "benchmarks.load.relay", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            yield port, process.pid
        finally:
            process.kill()


async def compare(arguments):
    pace, ours = (arguments.rate, arguments.moves), []
    for stored in (2 * arguments.games, 20 * arguments.games)[: 1 if arguments.brief else 2]:
        async with (
            sinkdrop(arguments, stored, arguments.moves) as (port, pid, games),
            seated(port, pid, games, arguments.post) as measure,
        ):
            ours.append(await measure(*pace))
        show(f"Sinkdrop, {stored:,} stored", ours[-1])
    with relay() as (port, pid):
        async with seated(port, pid, games) as measure:
            theirs = await measure(*pace)
    show("Bare relay", theirs)
    show("Sinkdrop / relay", ratios(ours[0], theirs))
    if not arguments.brief:
        show("Ten times the games / one", ratios(ours[1], ours[0]))


async def climb(arguments):
    async with (
        sinkdrop(arguments, 2 * arguments.games, STEPS) as served,
        seated(*served, arguments.post) as measure,
    ):
        for rate in range(arguments.rate, arguments.rate + STEPS * STEP, STEP):
            result = await measure(rate, 1)
            show(f"Asked for {rate:,} a second", result)
            if result.p99_ms > TOO_SLOW_MS:
                print(f"The 99th percentile passes {TOO_SLOW_MS} ms at {rate:,} a second.")
                return
    print(f"The 99th percentile stayed under {TOO_SLOW_MS} ms. Start at a higher --rate.")


async def idle(arguments):
    async with sinkdrop(arguments, 2 * arguments.games, 1) as served, seated(*served):
        server = psutil.Process(served[1])
        await asyncio.sleep(SETTLING_SECONDS)
        server.cpu_percent()
        await asyncio.sleep(IDLE_SECONDS)
        share, memory = server.cpu_percent(), server.memory_info().rss / 1e6
        print(f"{arguments.games:,} idle games take {share}% of a core, and {memory:.0f} MB.")


def ratios(these, those):
    return [this / that for this, that in zip(these, those, strict=True)]


def show(name, figures):
    print(f"{name:<28}", *(f"{figure:>10.2f}" for figure in figures), flush=True)


def main():
    parser = argparse.ArgumentParser(description="Live games on one server, beside a bare relay.")
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--rate", type=int, default=1000, help="moves a second, in all")
    parser.add_argument("--moves", type=int, default=6, help="moves in each game")
    parser.add_argument("--post", action="store_true", help="move by HTTP, not by socket")
    parser.add_argument("--postgres", action="store_true", help="in place of SQLite")
    parser.add_argument("--brief", action="store_true", help="leave out the larger database")
    parser.add_argument("--climb", action="store_true", help="raise the rate until moves lag")
    parser.add_argument("--idle", action="store_true", help="hold the games open, with no moves")
    arguments = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    if arguments.idle:
        uvloop.run(idle(arguments))
        return
    print(" " * 28, *(f"{h:>10}" for h in ("moves/s", "median ms", "p99 ms", "CPU ms", "MB")))
    try:
        uvloop.run(climb(arguments) if arguments.climb else compare(arguments))
    except TimeoutError:
        sys.exit("The server hung up on a player, or fell a minute behind. Try a lower --rate.")


if __name__ == "__main__":
    main()
