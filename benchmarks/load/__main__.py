import argparse
import resource
import subprocess
import sys
import tempfile
from contextlib import ExitStack

import uvloop

from benchmarks.load.players import measure
from benchmarks.load.stock import stock
from tests.postgres import Postgres
from tests.serving import Server, free_port


def on_sinkdrop(arguments, stored):
    with ExitStack() as stack:
        if arguments.postgres:
            database = stack.enter_context(Postgres()).new_database()
        else:
            database = f"{stack.enter_context(tempfile.TemporaryDirectory())}/games.db"
        tables = stock(database, arguments.games, stored - arguments.games, arguments.moves)
        server = stack.enter_context(Server(database))
        pid = server.process.pid
        result = uvloop.run(measure(server.port, pid, tables, arguments.rate, arguments.post))
        if "Traceback" in server.log:
            sys.exit(server.log)
        return tables, result


def on_the_relay(arguments, tables):
    port = free_port()
    command = [sys.executable, "-m", "benchmarks.load.relay", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as relay:
        try:
            relay.stdout.readline()
            return uvloop.run(measure(port, relay.pid, tables, arguments.rate, posting=False))
        finally:
            relay.kill()


def show(name, figures):
    print(f"{name:<28}", *(f"{figure:>10.2f}" for figure in figures), flush=True)


def main():
    parser = argparse.ArgumentParser(description="Live games on one server, beside a bare relay.")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--rate", type=int, default=1000, help="moves a second, in all")
    parser.add_argument("--moves", type=int, default=15, help="moves in each game")
    parser.add_argument("--post", action="store_true", help="move by HTTP, not by socket")
    parser.add_argument("--postgres", action="store_true", help="in place of SQLite")
    arguments = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))

    print(" " * 28, *(f"{h:>10}" for h in ("moves/s", "median ms", "p99 ms", "CPU ms", "MB")))
    tables, few = on_sinkdrop(arguments, 2 * arguments.games)
    show(f"Sinkdrop, {2 * arguments.games:,} stored", few)
    _, many = on_sinkdrop(arguments, 20 * arguments.games)
    show(f"Sinkdrop, {20 * arguments.games:,} stored", many)
    relay = on_the_relay(arguments, tables)
    show("Bare relay", relay)
    show("Sinkdrop / relay", [ours / theirs for ours, theirs in zip(few, relay, strict=True)])
    show("Ten times the games / one", [more / less for more, less in zip(many, few, strict=True)])


main()
