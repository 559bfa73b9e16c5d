"""How every engine compiles its hot functions."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on the first call, run without the GIL, and keep the machine code on disk.

    Numba checks only the kernel's own file for changes: after editing a function that a kernel
    in another file calls, delete `__pycache__`.
    """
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
