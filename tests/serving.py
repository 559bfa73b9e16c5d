"""A real `sinkdrop` server in its own process, on loopback."""

import re
import socket
import subprocess
import sys
import tempfile
import time

import httpx

NO_LIMITS = [
    f"--limit={name}=100000000"
    for name in (
        "requests",
        "files",
        "upload-mb",
        "new-games",
        "wrong-invites",
        "sockets-per-address",
    )
]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """`command` is what follows `sinkdrop`; ["--no-browser"] starts it as at home."""

    def __init__(self, db_url, command=("serve", *NO_LIMITS), program=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        program = program or [sys.executable, "-m", "sinkdrop"]
        self._arguments = [*program, *command, "--port", str(self.port), "--db", str(db_url)]
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115 - outlives each process
        self.process = None

    def start(self, **popen):
        self.process = subprocess.Popen(
            self._arguments, stdout=self._log, stderr=subprocess.STDOUT, **popen
        )
        deadline = time.monotonic() + 90
        with httpx.Client(verify=False) as client:
            while self.process.poll() is None and time.monotonic() < deadline:
                try:
                    client.get(f"{self.url}/healthz", timeout=30).raise_for_status()
                except httpx.HTTPError:
                    time.sleep(0.02)
                else:
                    return self
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(15)
        except subprocess.TimeoutExpired:
            self.kill()

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    @property
    def link(self):
        """What it printed for a browser to open. At home, that makes the browser the owner's."""
        return re.search(r"http://\S+", self.log)[0]

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
