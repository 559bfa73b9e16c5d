"""Compiling every engine in the background, so that no game has to wait for it.

Only the child process, which runs this file, imports Numba.
"""

import os
import subprocess
import sys
from contextlib import suppress
from functools import cache
from io import FileIO
from pathlib import Path
from threading import Thread

from sinkdrop.engines.cache import folder, kernel_files, kernels_in, prune, stem, stems
from sinkdrop.engines.warm_up import WARM_UPS

_children: list[subprocess.Popen[bytes]] = []


def start() -> None:
    """Fill the cache from a process of low priority, which ends when this one does."""
    if _children or progress() == 1:
        return
    with suppress(OSError):  # Each engine can still be compiled when a game needs it.
        child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
        )
        _children.append(child)


def progress() -> float:
    """The share of the kernels that are cached, or 1 if no more are on their way."""
    if any(child.poll() is not None for child in _children):
        return 1.0
    return len(_wanted() & stems()) / len(_wanted())


@cache
def _wanted() -> set[str]:
    return {stem(file, name) for file in kernel_files() for name in kernels_in(file)}


def take_stdin() -> FileIO:
    """Standard input under another number, for a thread to wait on. Its own is left empty.

    On Windows, importing NumPy hangs while a thread waits on a pipe that is standard input
    (numpy/numpy#24290).
    """
    taken = os.dup(0)
    with Path(os.devnull).open("rb") as empty:
        os.dup2(empty.fileno(), 0)
    return FileIO(taken)


def _fill_cache() -> None:
    from filelock import FileLock

    Thread(target=_end_with_parent, args=[take_stdin()], daemon=True).start()
    if sys.platform != "win32":
        os.nice(10)
    with FileLock(folder() / "compiling.lock"):
        if progress() < 1:
            for warm_up in WARM_UPS.values():
                warm_up()
        prune(_wanted())


def _end_with_parent(pipe: FileIO) -> None:
    """The pipe closes however the parent ends."""
    pipe.read(1)
    os._exit(0)


if __name__ == "__main__":
    _fill_cache()
