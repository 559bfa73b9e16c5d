"""Save a backup of many games of Battleship, open it in an empty database, and erase its player."""

import argparse
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from random import Random

import sinkdrop
from sinkdrop.backups.opening import open_backup
from sinkdrop.backups.saving import save_backup
from sinkdrop.matches import keys
from sinkdrop.matches.match import Match, Seat
from sinkdrop.matches.rows import row_of, seat_rows
from sinkdrop.storage.tables import MatchRow
from sinkdrop.threaded_referee import run_off_duty
from tests.playing import random_game
from tests.postgres import Postgres

SCRIPTS = 5


async def stock(referee, key, games):
    """Give a player finished games. Both sides fire at random, so they are long ones."""
    rng, now = Random(1), referee.services.clock.now()
    scripts = [random_game(sinkdrop.new_game("battleship"), rng) for _ in range(SCRIPTS)]

    def store(tx, player):
        seats, rows = (Seat(player.id), Seat()), []
        matches = [Match("", "", game, {}, "easy", seats, now, now) for game in scripts]
        for match, row in islice(cycle([(each, row_of(each)) for each in matches]), games):
            new = keys.new_id()
            rows += [row._replace(id=new, origin=new), *seat_rows(match._replace(id=new))]
        tx.tables.put(*rows)

    await referee.player(key).write(store)


async def stored(referee):
    """How many games there are, found without holding them all."""
    players = await referee.device(keys.HOST).players()
    results = (await referee.player(players["unnamed"]["key"]).games())["results"]
    return sum(each["won"] + each["lost"] for each in results)


async def save(file, referee):
    file.write_text((await save_backup(referee.device(keys.HOST)))["file"])


async def restore(file, referee):
    await open_backup(referee.device(keys.HOST), file.read_bytes())


async def erase(referee):
    device = referee.device(keys.HOST)
    await device.erase((await device.players())["unnamed"]["id"])
    assert not await referee.services.store.transaction(lambda tables: tables.find(MatchRow, 1))


def measured(database, work):
    """The work's result, its processor time, and its process's peak memory in MB."""
    began = time.process_time()
    result = run_off_duty(database, work)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return (
        result,
        time.process_time() - began,
        peak / (2**20 if sys.platform == "darwin" else 2**10),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--postgres", action="store_true", help="in place of SQLite")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        file, databases = folder / "backup.json", [str(folder / name) for name in ("old", "new")]
        if arguments.postgres:
            postgres = stack.enter_context(Postgres())
            databases = [postgres.new_database() for _ in databases]
        old, new = databases
        # Each step has a process of its own, so that the peak is that step's.
        pool = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
        run = partial(stack.enter_context(pool).submit, measured)

        def step(name, database, work):
            result, seconds, peak = run(database, work).result()
            print(f"{name:<24}{seconds:>12.1f}{peak:>10.0f}", flush=True)
            return result

        run(old, partial(stock, key=keys.HOST, games=arguments.games)).result()
        run(new, stored).result()  # makes its tables
        print(f"{'':<24}{'Processor s':>12}{'Peak MB':>10}")
        step("List, with no games", new, stored)
        step("Save", old, partial(save, file))
        step("Open", new, partial(restore, file))
        step("Open again", new, partial(restore, file))
        games = step("List", new, stored)
        step("Erase", new, erase)
        size = file.stat().st_size / 2**20
        print(f"{games:,} of {arguments.games:,} games came back, from {size:.1f} MB.")
        sys.exit(games != arguments.games)


if __name__ == "__main__":
    main()
