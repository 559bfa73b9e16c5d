"""Bit counts that take one instruction in a kernel. They work in plain Python too."""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload


def popcount(bits: int) -> int:
    """Count the set bits of a 64-bit word."""
    return (int(bits) % 2**64).bit_count()


def ctz(bits: int) -> int:
    """Count the zeros below the lowest set bit of a 64-bit word: 64 if there is none."""
    word = int(bits)
    return popcount(~word & (word - 1))


def _emit_popcount(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    return builder.ctpop(arguments[0])


def _emit_ctz(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    return builder.cttz(arguments[0], cgutils.false_bit)


def _lower(function: Callable[[int], int], emit: Callable[..., Any]) -> None:
    """Make kernels use `emit` for `function`. Any integer goes in, and an int64 comes out."""
    instruction: Any = intrinsic(lambda _typing, _bits: (types.int64(types.uint64), emit))
    overload(function)(lambda bits: lambda bits: instruction(bits))


_lower(popcount, _emit_popcount)
_lower(ctz, _emit_ctz)
