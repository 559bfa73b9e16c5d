"""Which Python goes into the app: every package that the browser's code can come to import."""

import sys
from collections.abc import Iterator
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import packages_distributions
from importlib.util import find_spec
from modulefinder import ModuleFinder
from pathlib import Path

from sinkdrop.app.browser.imports import ABSENT, STAND_INS
from sinkdrop.app.builder.tools import BuildError

_OURS = Path(__file__).parents[2]
_BROWSER = _OURS / "app" / "browser"
_ONLINE_ONLY = ("rustworkx",)
"""Compiled packages that are imported only for play between devices."""


def sources() -> dict[str, bytes]:
    """Whole packages, with their data files, by path."""
    files = [_OURS / "__init__.py", _OURS / "app" / "__init__.py", *_files_in(_BROWSER)]
    for name in _imported():
        if name.startswith("sinkdrop.") and name.count(".") == 1 and name != "sinkdrop.app":
            files += _files_in(_location(name))
    found = {file.relative_to(_OURS.parent).as_posix(): file.read_bytes() for file in files}
    for path in map(_location, _third_party()):
        for file in _files_in(path):
            found[file.relative_to(path.parent).as_posix()] = file.read_bytes()
    for name in [name for name in found if name.endswith(tuple(EXTENSION_SUFFIXES))]:
        del found[name]
        if f"{name.partition('.')[0]}.py" not in found:  # Some only speed up their own Python.
            raise BuildError(f"The app can come to import {name}, which no browser can run.")
    return found


def distributions() -> list[str]:
    """The other projects that `sources` takes from."""
    names = packages_distributions()
    return sorted({distribution for name in _third_party() for distribution in names[name]})


@cache
def _imported() -> list[str]:
    outside = [*ABSENT, *STAND_INS, *_ONLINE_ONLY, "numpy", "pyodide", *sys.stdlib_module_names]
    finder = ModuleFinder([str(_OURS.parent), *sys.path], excludes=outside)
    for file in _BROWSER.glob("[a-z]*.py"):
        finder.import_hook(f"sinkdrop.app.browser.{file.stem}")
    return sorted(finder.modules)


def _third_party() -> list[str]:
    return [name for name in _imported() if "." not in name and name != "sinkdrop"]


def _location(name: str) -> Path:
    spec = find_spec(name)
    assert spec is not None
    assert spec.origin
    return Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)


def _files_in(path: Path) -> Iterator[Path]:
    for file in path.rglob("*") if path.is_dir() else [path]:
        if file.is_file() and "__pycache__" not in file.parts and file.suffix != ".pot":
            yield file
