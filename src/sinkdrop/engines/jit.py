"""How every engine compiles its hot functions."""

import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])


@cache
def _fingerprint(folder: Path) -> str:
    sources = b"".join(path.read_bytes() for path in sorted(folder.glob("*.py")))
    return f"{zlib.crc32(sources):08x}"


def kernel(function: Function) -> Function:
    """Compile on the first call, run without the GIL, and keep the machine code on disk."""
    # Numba would run stale code after a change to a helper in another file. It names the cache
    # after the function, so the name is made to depend on the files beside it.
    function.__qualname__ += "_" + _fingerprint(Path(function.__code__.co_filename).parent)
    try:
        compiled = numba.njit(nogil=True, cache=True)(function)
    except RuntimeError:  # No cache folder is writable, so each process compiles for itself.
        compiled = numba.njit(nogil=True)(function)
    return cast(Function, compiled)


def inlined(function: Function) -> Function:
    """Compile a small helper into each kernel that calls it, so that naming it costs nothing."""
    return cast(Function, numba.njit(forceinline=True)(function))


def plain_or_inlined(function: Function) -> Function:
    """Like `inlined`, but a call from Python runs the plain function and compiles nothing."""
    return register_jitable(forceinline=True)(function)
