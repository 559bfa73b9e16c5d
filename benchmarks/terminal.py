"""How soon the terminal shows something: python -m benchmarks.terminal [RUNS]

Each run is a new process on an 80×24 pseudo-terminal, timed until the screen's last words arrive.
The peer is an empty Textual app, started in the same way.
"""

import os
import resource
import statistics
import sys
import tempfile
import time

from tests.terminal.pseudo import Terminal

EMPTY_APP = """
from textual.app import App
from textual.widgets import Label

class Empty(App):
    def compose(self):
        yield Label("Ready")

Empty().run()
"""
SINKDROP = ("-m", "sinkdrop")
CASES = {
    "An empty Textual app": (("-c", EMPTY_APP), "Ready", None),
    "`sinkdrop --help`": ((*SINKDROP, "--help"), "solve", 0.2),
    "`sinkdrop play`: the menu": ((*SINKDROP, "play"), "Join a friend", 1.0),
    "`sinkdrop play connect4`: the title": ((*SINKDROP, "play", "connect4"), "Setting up", 1.0),
    "`sinkdrop play connect4`: the board": ((*SINKDROP, "play", "connect4"), "Menu", None),
    "`sinkdrop play connect4 --plain`": ((*SINKDROP, "play", "connect4", "--plain"), "turn.", 1.0),
}


def processor_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_to(arguments, text, folder):
    """Seconds on the clock and on the processor."""
    environment = {"XDG_DATA_HOME": folder, "SINKDROP_DB": f"sqlite:///{folder}/games.db"}
    used, start = processor_seconds(), time.perf_counter()
    with Terminal(*arguments, program=[sys.executable], **environment) as terminal:
        terminal.expect(text)
        elapsed = time.perf_counter() - start
    return elapsed, processor_seconds() - used


def main(runs=7):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package is byte-compiled
    with tempfile.TemporaryDirectory() as folder:
        os.environ.setdefault("PYTHONPYCACHEPREFIX", f"{folder}/bytecode")
        rounds = [
            [time_to(arguments, text, folder) for arguments, text, _ in CASES.values()]
            for _ in range(1 + runs)
        ][1:]  # the first fills the caches and makes the database
    medians = [
        [statistics.median(each) for each in zip(*case, strict=True)]
        for case in zip(*rounds, strict=True)
    ]
    print("| Start | Seconds | Processor seconds | Against the empty app | Target |")
    print("|---|---|---|---|---|")
    for (name, (_, _, target)), (clock, processor) in zip(CASES.items(), medians, strict=True):
        ratio = clock / medians[0][0]
        print(f"| {name} | {clock:.2f} | {processor:.2f} | {ratio:.2f}× | {target or ''} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
