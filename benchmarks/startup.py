"""A warm start beside a bare FastAPI application's, the size of the page, and a first launch."""

import gzip
import os
import statistics
import subprocess
import sys
import tempfile
import time
from urllib.request import urlopen

import httpx
import psutil

from sinkdrop.games import GAMES
from sinkdrop.server.app import PAGE
from tests.serving import Server, free_port

RUNS = 9
SETTLING_SECONDS = 60
PONDERING_SECONDS = 2
"""How long the person takes over a first move."""
BARE = (
    "import sys, fastapi, uvicorn; app = fastapi.FastAPI(); app.get('/')(lambda: 'hello'); "
    "uvicorn.run(app, port=int(sys.argv[-1]), log_level='error')"
)


def seconds_to_first_page(*arguments):
    """By the clock, and in processor time."""
    port, began = free_port(), time.perf_counter()
    command = [sys.executable, *arguments, "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        while server.poll() is None:
            try:
                urlopen(f"http://127.0.0.1:{port}/").read()
            except OSError:
                time.sleep(0.005)
            else:
                seconds = time.perf_counter() - began
                used = sum(psutil.Process(server.pid).cpu_times()[:2])
                server.terminate()
                return seconds, used
    sys.exit("The server did not start.")


def first_reply(client, game):
    """Seconds from the person's first move to master's."""
    seat = client.post("/games", json={"game": game, "opponent": "master"}).json()
    path, client.headers["Authorization"] = f"/games/{seat['id']}", f"Bearer {seat['token']}"

    def turn():
        while not (now := client.get(path).json())["view"]["can_move"]:
            time.sleep(0.01)
        return now

    def play(move):
        client.post(f"{path}/moves", json={"move": move, "version": turn()["version"]})

    time.sleep(PONDERING_SECONDS)
    if turn()["view"].get("phase") == "placing":
        commander = {"commander": "bomber"} if "commanders" in turn()["view"]["traits"] else {}
        play(client.get(f"{path}/fleet", params=commander).json()["move"])
    move, began = turn()["view"]["legal_moves"][0], time.perf_counter()
    play(move)
    turn()
    del client.headers["Authorization"]
    return time.perf_counter() - began


def first_launch(folder):
    began = time.perf_counter()
    server = Server(f"sqlite:///{folder}/first.db", ["--no-browser"])
    server.start(env=os.environ | {"NUMBA_CACHE_DIR": folder})
    try:
        with httpx.Client(base_url=f"{server.url}/api", timeout=120) as client:
            while client.get("/engines").json()["progress"] < 1:
                time.sleep(0.5)
            print(
                f"First launch: every engine is compiled after {time.perf_counter() - began:.0f} s"
            )
            time.sleep(max(0, began + SETTLING_SECONDS - time.perf_counter()))
            for game in GAMES:
                print(f"  master's first reply in {game}: {first_reply(client, game):.2f} s")
    finally:
        server.stop()


def main():
    with tempfile.TemporaryDirectory() as folder:
        game = ["-m", "sinkdrop", "--no-browser", "--db", f"{folder}/games.db"]
        seconds_to_first_page(*game)
        runs = [
            (seconds_to_first_page(*game), seconds_to_first_page("-c", BARE)) for _ in range(RUNS)
        ]
    for at, measure in enumerate(("Warm start", "Its processor time")):
        ours, bare = (statistics.median(run[who][at] for run in runs) for who in (0, 1))
        print(f"{measure}: {ours:.2f} s, {ours / bare:.2f} times a bare FastAPI's {bare:.2f} s")
    files = [path.read_bytes() for path in PAGE.rglob("*") if path.is_file()]
    size, sent = sum(map(len, files)), sum(len(gzip.compress(data, 3)) for data in files)
    print(
        f"The whole page: {len(files)} files, {size / 1000:.0f} KB, {sent / 1000:.0f} KB compressed"
    )
    with tempfile.TemporaryDirectory() as folder:
        first_launch(folder)


if __name__ == "__main__":
    main()
