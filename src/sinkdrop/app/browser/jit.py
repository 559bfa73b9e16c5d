"""What `engines.jit` is in a browser: a kernel calls WebAssembly, and helpers are Python."""

import ctypes
import json
import struct
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any

from sinkdrop.app.browser.imports import unpacked
from sinkdrop.app.browser.marshalling import Export, Mismatch, reader, writer

_HERE = Path(__file__).parent
_EXPORTS: dict[str, list[Export]] = json.loads(unpacked(_HERE / "kernels.json").read_bytes())
_LIBRARY = ctypes.CDLL(str(unpacked(_HERE / "kernels.wasm")))
_RESULT, _ERROR = ctypes.create_string_buffer(256), ctypes.create_string_buffer(8)
_OUTPUTS = ctypes.addressof(_RESULT), ctypes.addressof(_ERROR)
_RETURNED = (0, -2)  # Numba's codes for a value and for None


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    name = f"{function.__module__}.{function.__name__}"

    @wraps(function)
    def call(*arguments: Any) -> Any:
        for entry, pack, write, read in _builds(name):
            words = [*_OUTPUTS]
            try:
                write(arguments, words)
            except Mismatch:
                continue
            if entry(pack(*words)) not in _RETURNED:
                raise RuntimeError(f"The kernel {name} failed.")
            return read(_RESULT)
        raise TypeError(f"engines/warm_up.py never calls {name} with these types.")

    return call


float_kernel = kernel


def inlined(function: Callable[..., Any]) -> Callable[..., Any]:
    return function


@cache
def _builds(name: str) -> list[tuple[Callable[..., Any], ...]]:
    """A kernel has one for each list of types that it takes."""
    builds: list[tuple[Callable[..., Any], ...]] = []
    for export in _EXPORTS.get(name, ()):
        layout, write = writer({"kind": "tuple", "items": export["takes"]})
        pack = struct.Struct(f"<qq{layout}").pack
        builds.append((_LIBRARY[export["symbol"]], pack, write, reader(export["gives"])))
    return builds
