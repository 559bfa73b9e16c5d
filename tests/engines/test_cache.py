import errno
import logging
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from sinkdrop.engines import cache, compiling
from sinkdrop.engines.jit import kernel
from sinkdrop.engines.warm_up import WARM_UPS


def double(number):
    return 2 * number


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def warnings_in(caplog):
    return [record.message for record in caplog.records if record.levelno >= logging.WARNING]


def test_a_kernel_is_compiled_once_and_then_loaded(folder):
    first, second = kernel(double), kernel(double)
    assert (first(21), second(4)) == (42, 8)
    assert (len(first.stats.cache_hits), len(second.stats.cache_hits)) == (0, 1)


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:99] + b"?" + data[100:]])
def test_a_damaged_cache_is_compiled_again_with_one_warning(folder, caplog, damage):
    kernel(double)(1), kernel(double)(1.5)
    for path in folder.iterdir():
        path.write_bytes(damage(path.read_bytes()))
    again, mended = kernel(double), kernel(double)
    assert (again(21), again(0.25), mended(2)) == (42, 0.5, 4)
    assert mended.stats.cache_hits
    (warning,) = warnings_in(caplog)
    assert "damaged" in warning


def test_a_full_disk_runs_uncached_with_one_warning(folder, caplog, monkeypatch):
    def fill(path, _data):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill)
    assert (kernel(double)(21), kernel(double)(0.25)) == (42, 0.5)
    (warning,) = warnings_in(caplog)
    assert "No space left" in warning
    assert not list(folder.iterdir())


def test_a_kernel_runs_when_its_folder_cannot_be_made(folder, caplog):
    folder.touch()
    assert kernel(double)(21) == 42
    assert len(warnings_in(caplog)) == 1


def test_pruning_keeps_what_is_wanted_or_recent(folder):
    for name in ("wanted", "recent", "stale"):
        cache.write(folder / f"{name}-0.kernel", b"code")
        if name != "recent":
            os.utime(folder / f"{name}-0.kernel", (0, 0))
    cache.prune({"wanted"})
    assert cache.stems() == {"wanted", "recent"}


def test_a_cached_kernel_notices_a_change_to_a_helper_in_another_file(tmp_path):
    (tmp_path / "main.py").write_text(
        "from sinkdrop.engines.jit import kernel\n"
        "from helper import ANSWER\n"
        "print(kernel(lambda: ANSWER)())\n"
    )
    command = [sys.executable, "-B", tmp_path / "main.py"]
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    for answer in (7, 42):
        (tmp_path / "helper.py").write_text(f"ANSWER = {answer}\n")
        assert int(subprocess.check_output(command, env=environment)) == answer


@pytest.mark.parametrize(
    ("file", "source"),
    [
        ("connect4/search.py", "engines/bits.py"),
        ("connect4/search.py", "engines/connect4/simd.py"),
        ("battleship/shooter.py", "engines/bits.py"),
        ("battleship/shooter.py", "engines/jit.py"),
        ("connect4_variants/search.py", "games/connect4/chips.py"),
    ],
)
def test_the_fingerprint_covers_what_a_kernel_is_built_from(file, source):
    assert cache.ENGINES.parent / source in cache.sources(cache.ENGINES / file)


def test_the_warm_ups_cache_every_kernel():
    for warm_up in WARM_UPS.values():
        warm_up()
    assert compiling.progress() == 1


def test_background_compiling_fills_an_empty_cache_and_ends_with_its_parent(tmp_path):
    script = (
        "import os, time, psutil\n"
        "from sinkdrop.engines import compiling\n"
        "assert compiling.progress() == 0\n"
        "compiling.start(), compiling.start()\n"
        "while not compiling.progress(): time.sleep(0.05)\n"
        "(child,) = psutil.Process().children()\n"
        "assert compiling.progress() < 1 and child.nice() > psutil.Process().nice()\n"
        "print(child.pid, flush=True)\n"
        "os._exit(0)\n"
    )
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    child = int(subprocess.check_output([sys.executable, "-c", script], env=environment))
    assert ends(child)


def test_no_thread_waits_on_standard_input_while_the_engines_are_imported(tmp_path):
    """On Windows, that would hang NumPy's import."""
    script = (
        "import os\n"
        "from sinkdrop.engines import compiling\n"
        "compiling.WARM_UPS = {'a': lambda: print(os.read(0, 1))}\n"
        "compiling._fill_cache()\n"
    )
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], env=environment, **pipes) as child:
        assert child.wait(30) == 0
        assert child.stdout.read().strip() == b"b''"


def ends(pid):
    deadline = time.monotonic() + 20
    try:
        while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                return False
            time.sleep(0.05)
    except psutil.NoSuchProcess:
        pass
    return True
