"""Lets the engines be imported, unchanged, where there is no Numba."""

import sys
from contextlib import suppress
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec, PathFinder
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any, Self
from zipimport import zipimporter

ABSENT = ("numba", "llvmlite")
"""The engines use these only to describe code that the builder has already compiled."""
UNUSED = ("numpy.linalg",)
"""NumPy imports this, which is slow to load, and no engine calls it."""
STAND_INS = ("sinkdrop.engines.jit",)
"""The module of the same name in this folder takes the place of each."""

_HERE = Path(__file__).parent


class _Inert:
    """Can be called, subclassed or asked for any attribute, and does nothing."""

    def __init__(self, *_arguments: Any, **_options: Any) -> None:
        pass

    def __call__(self, *_arguments: Any, **_options: Any) -> Self:
        return self

    def __getattr__(self, name: str) -> Self:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __mro_entries__(self, _bases: object) -> tuple[type]:
        return (_Inert,)


def unpacked(archived: Path) -> Path:
    """A copy of a file in one of the app's archives. A compiled library needs one to be loaded."""
    _, archive, *name = archived.parts
    data = zipimporter(f"/{archive}").get_data("/".join(name))
    copy = Path("/tmp", archived.name)
    copy.write_bytes(data)
    return copy


class _Importer:
    """For `sys.meta_path`. It also finds NumPy's compiled modules, which Python's own would not."""

    def find_spec(self, name: str, path: Any, _target: object = None) -> ModuleSpec | None:
        if name in STAND_INS:
            return PathFinder.find_spec(name, [str(_HERE)])
        if name.partition(".")[0] in ABSENT or name in UNUSED:
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        if name.startswith("numpy."):
            library = Path(path[0], name.rpartition(".")[2] + EXTENSION_SUFFIXES[0])
            with suppress(OSError):
                return spec_from_file_location(name, unpacked(library))
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = _Inert().__getattr__


def install() -> None:
    sys.meta_path.insert(0, _Importer())
