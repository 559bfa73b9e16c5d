"""A warm start to the first page, beside a bare FastAPI application; and the size of the page."""

import gzip
import statistics
import subprocess
import sys
import tempfile
import time
from urllib.request import urlopen

from sinkdrop.server.app import PAGE
from tests.serving import free_port

RUNS = 9
BARE = (
    "import sys, fastapi, uvicorn; app = fastapi.FastAPI(); app.get('/')(lambda: 'hello'); "
    "uvicorn.run(app, port=int(sys.argv[-1]), log_level='error')"
)


def seconds_to_first_page(*arguments):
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
                server.terminate()
                return seconds
    sys.exit("The server did not start.")


def main():
    with tempfile.TemporaryDirectory() as folder:
        game = ["-m", "sinkdrop", "--no-browser", "--db", f"{folder}/games.db"]
        seconds_to_first_page(*game)
        runs = [
            (seconds_to_first_page(*game), seconds_to_first_page("-c", BARE)) for _ in range(RUNS)
        ]
    ours, bare = (statistics.median(times) for times in zip(*runs, strict=True))
    print(f"Warm start: {ours:.2f} s, {ours / bare:.2f} times a bare FastAPI's {bare:.2f} s")
    files = [path.read_bytes() for path in PAGE.rglob("*") if path.is_file()]
    size, sent = sum(map(len, files)), sum(len(gzip.compress(data, 3)) for data in files)
    print(
        f"The whole page: {len(files)} files, {size / 1000:.0f} KB, {sent / 1000:.0f} KB compressed"
    )


if __name__ == "__main__":
    main()
