"""The offline app: its size, its start, its replies, its memory, its engines beside native ones.

python -m benchmarks.app [starts memory replies engines] [--browsers Chromium Firefox WebKitGTK]
"""

import argparse
import re
import statistics
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

import psutil

from benchmarks.app_smoke import built, offline, play
from benchmarks.browsers import BROWSERS
from sinkdrop.games import GAMES

POSITIONS = Path(__file__).parents[2] / "shared" / "data" / "connect4"
SLICE_SECONDS = 0.005
SETTLING_SECONDS = 1
RESTING_SECONDS = 30
"""Chromium gives its garbage back only once a page has been quiet for a while."""
RENDERER = re.compile("--type=renderer|-isForBrowser|WebKitWebProcess")

# An easy set takes milliseconds, so it is solved afresh until the browser has optimised its code.
SOLVING = """
from statistics import median
from time import perf_counter
from sinkdrop import Solver

solver, rows, passes = Solver(book=False), {rows}, []
solver.solve("1122337777665")
while sum(passes) < 1:
    solver.reset()
    began = perf_counter()
    right = sum(solver.solve(moves) == int(score) for moves, score in rows)
    passes.append(perf_counter() - began)
result = right, median(passes)
"""
SHOOTING = """
from random import Random
from sinkdrop.engines.battleship import networks, position, shooter
from sinkdrop.games.battleship.grid import squares_in
from sinkdrop.games.battleship.rules import Battleship

def shots(seed, rules=Battleship(), workspace=shooter.new_workspace()):
    afloat = [set(squares_in(hull)) for hull in rules.random_fleet(Random(seed))]
    known, fired = position.position_after(rules, []), 0
    weights = networks.trained(known)
    while any(afloat):
        shooter.consider(known, workspace)
        square, fired = shooter.choose(known, workspace, weights, seed), fired + 1
        answer = position.MISS, position.UNNAMED
        for ship, left in enumerate(afloat):
            if square in left:
                left.remove(square)
                named = ship if known.named or not left else position.UNNAMED
                answer = position.HIT if left else position.SUNK, named
        position.observe(known, square, *answer)
    return fired

result = [shots(seed) for seed in range({games})]
"""
# Master's replies as the page hears them: from sending a move to the snapshot that answers it.
PLAYING = """async ({ id, token, moves }) => {
  const { transport } = await import("./static/core/transport.js");
  const request = (method, path, body) =>
    transport.request({ method, path: `/games/${id}${path}`, body, secret: token });
  const waits = [];
  let sent = null, answered = -1;
  return new Promise((done, fail) => {
    async function hear({ view, version, detail }) {
      if (detail) return fail(detail);
      if (!view || version <= answered || !(view.can_move || view.outcome)) return;
      if (sent && !view.outcome) waits.push((performance.now() - sent) / 1000);
      if (view.outcome || waits.length >= moves) return channel.close(), done(waits);
      answered = version;
      const plain = view.legal_moves.filter((move) => !move.startsWith("power"));
      const placing = view.phase === "placing";
      const commander = view.traits.includes("commanders") ? "?commander=bomber" : "";
      const move = placing
        ? (await request("GET", `/fleet${commander}`)).move
        : plain[Math.floor(Math.random() * plain.length)];
      sent = placing ? null : performance.now();
      channel.send({ move, version });
    }
    const channel = transport.connect({ id, seat: 0, secret: token }, { hear, closed() {} });
  });
}"""
# The peer: a page with nothing on it, whose worker starts the app's own copy of Pyodide.
BARE = {
    "bare.html": b"""<script>
        new Worker("bare.js", { type: "module" }).onmessage = () => (document.body.id = "ready")
    </script><body>""",
    "bare.js": b"""
        import { loadPyodide } from "./python/pyodide.js";
        import createPyodideModule from "./python/pyodide.asm.js";
        const indexURL = new URL("python/", import.meta.url).href;
        loadPyodide({ indexURL, createPyodideModule }).then(() => postMessage(""));""",
}


def renderers():
    """The processes that run this benchmark's page and workers."""
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if RENDERER.search(" ".join(process.cmdline())):
                found.append(process)
    return found


@contextmanager
def slowed(times):
    """Chromium's own throttle leaves workers alone, so the whole process is stopped and started."""
    processes, done = renderers(), Event()

    def pulse():
        while times > 1 and not done.is_set():
            for act, slices in ((psutil.Process.suspend, times - 1), (psutil.Process.resume, 1)):
                for process in processes:
                    with suppress(psutil.NoSuchProcess):
                        act(process)
                time.sleep(slices * SLICE_SECONDS)

    thread = Thread(target=pulse)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def natively(source):
    exec(source, scope := {})
    return scope["result"]


def starts(tab, asked):
    """`master`'s first reply is to a move that is made as soon as the game is on show."""

    def opened(address, selector):
        tab.page.goto(tab.url + address)
        time.sleep(SETTLING_SECONDS)
        tab.page.reload()
        return tab.shows(selector)

    def one_of_each():
        seat = tab.api("POST", "/games", game="connect4", opponent="master")
        playable = opened(f"#/game/{seat['id']}", ".game[data-yours]")
        [reply] = tab.page.evaluate(PLAYING, seat | {"moves": 1})
        return playable, reply, opened("bare.html", "#ready"), opened("#/", ".game-card")

    runs = [one_of_each() for _ in range(asked.starts)]
    playable, reply, bare, first = map(statistics.median, zip(*runs, strict=True))
    print(f"Warm start to the first screen: {first:.2f} s")
    print(f"To a playable game: {playable:.2f} s, {playable / bare:.2f} times bare Pyodide's")
    print(f"master's first reply: {reply:.2f} s")


def memory(tab, _asked):
    _close_renderers()
    tab.page.goto(tab.url + "bare.html")
    tab.shows("#ready")
    print(f"Memory of bare Pyodide: {_megabytes():.0f} MB")
    _close_renderers()
    tab.go()
    for opponent in ("normal", "master"):
        sizes = []
        for game in GAMES:
            play(tab, game, opponent, {})
            sizes.append(f"{_megabytes():.0f}")
        print(f"Memory after each game against {opponent}: {', '.join(sizes)} MB")
        time.sleep(RESTING_SECONDS)
        print(f"  and {RESTING_SECONDS} s after the last: {_megabytes():.0f} MB")
    tab.go()


def _close_renderers():
    """The next page gets a new process, as when a tablet opens the app. It works in Chromium."""
    for process in renderers():
        process.kill()
    time.sleep(SETTLING_SECONDS)


def _megabytes():
    """Of the page and its workers: proportional set size, or else resident size."""
    sizes = (process.memory_full_info() for process in renderers())
    return max(getattr(size, "pss", size.rss) for size in sizes) / 1e6


def replies(tab, asked):
    tab.api("GET", "/analysis?pos=4")  # It waits for the engines to load.
    for game in GAMES:
        waits = []
        while len(waits) < asked.replies:
            seat = tab.api("POST", "/games", game=game, opponent="master")
            waits += tab.page.evaluate(PLAYING, seat | {"moves": asked.replies - len(waits)})
        slow = statistics.quantiles(waits, n=100, method="inclusive")[98]
        print(
            f"master's reply in {game}: median {statistics.median(waits):.2f} s, "
            f"99th percentile {slow:.2f} s, longest {max(waits):.2f} s"
        )
    print(f"Memory after those replies: {_megabytes():.0f} MB")


def engines(tab, asked):
    solver(tab, asked.data, asked.sets, asked.positions)
    shooter(tab, asked.fleets)


def solver(tab, folder, sets, positions):
    for name in sets:
        rows = [line.split() for line in (folder / f"Test_{name}").read_text().splitlines()]
        rows = rows[:positions]
        source = SOLVING.format(rows=rows)
        (right, seconds), (_, native) = tab.python(source), natively(source)
        print(
            f"Solver on {name}: {right} of {len(rows)} right, {1000 * seconds / len(rows):.3f} ms "
            f"each, {seconds / native:.1f} times native"
        )


def shooter(tab, games):
    source = SHOOTING.format(games=games)
    there, here = tab.python(source), natively(source)
    print(
        f"hard's mean over {games} fleets: {statistics.mean(there):.2f} shots, and natively "
        f"{statistics.mean(here):.2f}; {sum(map(int.__eq__, there, here))} games are equal"
    )


PARTS = {part.__name__: part for part in (memory, starts, replies, engines)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parser.add_argument("--browsers", nargs="+", choices=BROWSERS, default=["Chromium"])
    parser.add_argument("--site", type=Path, help="measure an app that is already built")
    parser.add_argument("--slowed", type=int, default=1, help="run this many times slower")
    parser.add_argument("--starts", type=int, default=5)
    parser.add_argument("--replies", type=int, default=200, help="in each game")
    parser.add_argument("--fleets", type=int, default=500)
    parser.add_argument("--data", type=Path, default=POSITIONS, help="the folder of test sets")
    parser.add_argument("--sets", nargs="*", default=["L3_R1", "L2_R1", "L2_R2", "L1_R1"])
    parser.add_argument("--positions", type=int, help="only the first so many of each set")
    asked = parser.parse_args()
    with built(asked.site, BARE) as folder:
        for browser in asked.browsers:
            with offline(browser, folder) as (tab, downloaded), slowed(asked.slowed):
                print(f"{browser}\nFirst visit: {downloaded / 1e6:.1f} MB")
                for part in asked.parts:
                    PARTS[part](tab, asked)


if __name__ == "__main__":
    main()
