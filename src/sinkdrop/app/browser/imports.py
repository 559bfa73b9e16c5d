"""Lets the engines be imported, unchanged, where there is no Numba."""

import sys
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from importlib.util import spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import Any, Self
from zipfile import ZipFile

ABSENT = ("numba", "llvmlite")
"""The engines use these only to describe code that the builder has already compiled."""
STAND_INS = {"sinkdrop.engines.jit": "jit.pyc"}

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


class _Importer:
    """For `sys.meta_path`. It also unpacks NumPy, which most games never need, on first use."""

    def __init__(self, numpy: Path) -> None:
        self._numpy = numpy

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        if name in STAND_INS:
            return spec_from_loader(name, SourcelessFileLoader(name, str(_HERE / STAND_INS[name])))
        if name.partition(".")[0] in ABSENT:
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        if name == "numpy" and self._numpy.exists():
            with ZipFile(self._numpy) as archive:
                archive.extractall(self._numpy.with_suffix(""))
            self._numpy.unlink()
            sys.path.append(str(self._numpy.with_suffix("")))
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = _Inert().__getattr__


def install(numpy: str) -> None:
    """`numpy` is the path of its archive."""
    sys.meta_path.insert(0, _Importer(Path(numpy)))
