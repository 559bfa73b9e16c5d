"""Compiled kernels on disk: a file each, named after a fingerprint of all that it was built from.

The fingerprint is found by reading source files, without importing them, so that asking what is
cached does not load Numba. The cache only saves time, so no fault in it is an error.
"""

import ast
import hashlib
import logging
import os
import re
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from uuid import uuid4

import platformdirs

ENGINES = Path(__file__).parent
SUFFIX = ".kernel"
KEPT_SECONDS = 30 * 24 * 3600
"""How long another release's kernels stay, in case it is still in use."""


@cache
def folder() -> Path:
    """NUMBA_CACHE_DIR, or the user's caches. Copies of Sinkdrop share the kernels that agree."""
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        return Path(chosen) / "sinkdrop"
    return platformdirs.user_cache_path("sinkdrop", appauthor=False) / "kernels"


def stem(file: Path, function: str) -> str:
    """How the names of a kernel's files begin."""
    return f"{file.stem}.{function}-{fingerprint(file)}"


def path_for(file: Path, function: str, variety: str) -> Path:
    """`variety` tells apart the kernel's builds, for other types or another processor."""
    digest = hashlib.sha256(variety.encode()).hexdigest()[:16]
    return folder() / f"{stem(file, function)}-{digest}{SUFFIX}"


def stems() -> set[str]:
    """The kernels that are cached."""
    return {_stem_of(path) for path in folder().glob(f"*{SUFFIX}")}


def prune(wanted: set[str]) -> None:
    """Delete the old kernels that are not wanted."""
    for path in folder().glob(f"*{SUFFIX}"):
        with suppress(OSError):
            if _stem_of(path) not in wanted and time.time() - path.stat().st_mtime > KEPT_SECONDS:
                path.unlink()


def read(path: Path) -> bytes | None:
    """What was written, or None. Damaged machine code would crash, so zlib's checksum guards it."""
    try:
        return zlib.decompress(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, zlib.error):
        _warn_once(f"A compiled engine in {folder()} is damaged, so it is being compiled again.")
        return None


def write(path: Path, data: bytes) -> None:
    """Keep all of the data or none."""
    draft = path.with_name(f"{uuid4().hex}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(zlib.compress(data, 1))
        draft.replace(path)
    except OSError as error:
        _warn_once(
            f"Compiled engines cannot be saved in {folder()}: {error.strerror}. "
            "They still work, but will be compiled again next time."
        )
        with suppress(OSError):
            draft.unlink()


def _stem_of(path: Path) -> str:
    return path.name.rpartition("-")[0]


@cache
def _warn_once(warning: str) -> None:
    logging.getLogger(__name__).warning(warning)


# What a file's kernels are built from.


@cache
def fingerprint(file: Path) -> str:
    """Changes with the file, with whatever its kernels could take from others, and with Numba."""
    parts = [_compiler().encode(), *sorted(source.read_bytes() for source in sources(file))]
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


def sources(file: Path) -> set[Path]:
    """A kernel takes code from the engines and the files beside it, and constants from anywhere."""
    found, waiting = set(), [file]
    while waiting:
        if (source := waiting.pop()) not in found:
            found.add(source)
            waiting += _imported_by(source)
    return found


def kernel_files() -> list[Path]:
    """The files of the engines that games use."""
    return sorted(
        file
        for name in ("connect4", "battleship", "connect4_variants")
        for file in ENGINES.glob(f"{name}/*.py")
    )


def kernels_in(file: Path) -> list[str]:
    """The names of a file's kernels."""
    return re.findall(r"^@(?:float_)?kernel\b.*\ndef (\w+)", file.read_text("utf-8"), re.MULTILINE)


@cache
def _compiler() -> str:
    return f"{sys.implementation.cache_tag} {version('numba')}"


@cache
def _imported_by(file: Path) -> list[Path]:
    root = next(folder for folder in file.parents if not (folder / "__init__.py").exists())
    return [
        source
        for module, name in _imports(file)
        if (source := _locate(root, module, name) or _locate(ENGINES.parents[1], module, name))
        and (name.isupper() or ENGINES in source.parents or file.parent == source.parent)
    ]


def _imports(file: Path) -> Iterator[tuple[str, str]]:
    """They come before a file's first definition, and parsing the rest would slow every start."""
    head = re.split(rb"\n(?:@|def |class )", file.read_bytes(), maxsplit=1)[0]
    for node in ast.parse(head).body:
        if isinstance(node, ast.ImportFrom):
            yield from ((node.module or "", alias.name) for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from ((alias.name, "") for alias in node.names)


@cache
def _locate(root: Path, module: str, name: str) -> Path | None:
    path = root.joinpath(*module.split("."))
    # Where file names ignore case, the class `Position` would pass for the module `position`.
    submodule = [path / f"{name}.py"] if name.islower() else []
    return next(filter(Path.is_file, [*submodule, path / "__init__.py", Path(f"{path}.py")]), None)
