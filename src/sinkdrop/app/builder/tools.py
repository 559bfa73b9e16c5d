"""The builder's cache of what is slow to make, its outside tools, and what they download.

Deno and pip fetch Python and NumPy for browsers, and each download is checked against its digest.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import platformdirs
from deno import find_deno_bin
from filelock import FileLock

from sinkdrop.engines.cache import KEPT_SECONDS
from sinkdrop.games import SinkdropError

PYODIDE = "314.0.8"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_PYODIDE_FILES = (*RUNTIME, "python_stdlib.zip", "pyodide-lock.json")
_PYODIDE_DIGEST = "39ca40f2c33b8d71d65b2261dcfae5a895b824b799c17c4d1d9a70d0baa8c1eb"

NUMPY = "2.6.0"
_NUMPY_DIGEST = "66110155c04db2890e00dd6fd0f67840c4ace43755741911bf6485d1d9a507f2"
_WHEELS = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:")


class BuildError(SinkdropError):
    """The site could not be written."""


def digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


def made(name: str, sources: Iterable[bytes], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills. It is filled only once for the same sources."""
    home = platformdirs.user_cache_path("sinkdrop", appauthor=False) / "app"
    folder = home / f"{name}-{digest(sources)[:16]}"
    with FileLock(home / f"{name}.lock"):
        if not folder.exists():
            draft = home / f"{name}.draft"
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            make(draft)
            draft.rename(folder)
        folder.touch()
        for other in home.glob(f"{name}-{'?' * 16}"):
            if time.time() - other.stat().st_mtime > KEPT_SECONDS:
                shutil.rmtree(other, ignore_errors=True)
    return folder


def run(task: str, *command: str | Path, folder: Path, **environment: str) -> None:
    done = subprocess.run(
        command, cwd=folder, env=os.environ | environment, capture_output=True, check=False
    )
    if done.returncode:
        said = (done.stderr or done.stdout).decode(errors="replace").strip()
        raise BuildError(f"Could not {task}.\n{said}")


def pyodide() -> Path:
    """The folder of Pyodide's files."""
    return made("pyodide", [_PYODIDE_DIGEST.encode()], _fetch_pyodide) / "files"


def numpy() -> Path:
    """NumPy's wheel."""
    return next(made("numpy", [_NUMPY_DIGEST.encode()], _fetch_numpy).glob("*.whl"))


def deno(task: str, *arguments: str | Path, folder: Path) -> None:
    settings = {"DENO_NO_UPDATE_CHECK": "1", "DENO_TLS_CA_STORE": "system,mozilla", "NO_COLOR": "1"}
    run(task, find_deno_bin(), *arguments, folder=folder, **settings)


def _fetch_pyodide(folder: Path) -> None:
    (folder / "deno.json").write_text('{"nodeModulesDir": "auto"}')
    deno("download Pyodide", "install", f"npm:pyodide@{PYODIDE}", folder=folder)
    shutil.copytree(folder / "node_modules" / "pyodide", folder / "files")
    _check("Pyodide", [folder / "files" / name for name in _PYODIDE_FILES], _PYODIDE_DIGEST)


def _fetch_numpy(folder: Path) -> None:
    download = (sys.executable, "-m", "pip", "download", "--no-deps", *_WHEELS)
    run("download NumPy", *download, f"numpy=={NUMPY}", folder=folder)
    _check("NumPy", list(folder.glob("*.whl")), _NUMPY_DIGEST)


def _check(name: str, files: list[Path], expected: str) -> None:
    if (found := digest(map(Path.read_bytes, files))) != expected:
        raise BuildError(f"The download of {name} has the digest {found}, not {expected}.")
