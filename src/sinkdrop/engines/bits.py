"""Bit operations for kernels: counts that take one instruction, and sets of 128 bits.

A wide set holds a 10×10 grid, and has `&`, `|`, `^`, `~`, shifts and truth. Everything here works
in plain Python too, where a wide set is an int.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import (
    intrinsic,
    lower_builtin,
    models,
    overload,
    register_model,
    type_callable,
)

from sinkdrop.engines.jit import inlined

_BITS = ir.IntType(128)
_WORD = ir.IntType(64)


def popcount(bits: int) -> int:
    """Count the set bits of a 64-bit word."""
    return (int(bits) % 2**64).bit_count()


def ctz(bits: int) -> int:
    """Count the zeros below the lowest set bit of a 64-bit word: 64 if there is none."""
    word = int(bits)
    return popcount(~word & (word - 1))


def wide(low: int, high: int) -> int:
    """Join two 64-bit words."""
    return int(low) % 2**64 | int(high) % 2**64 << 64


def low_word(slots: int) -> int:
    """The lower 64 bits, as the signed number that NumPy and Numba store."""
    return (slots + 2**63) % 2**64 - 2**63


@inlined
def words(slots: int) -> tuple[int, int]:
    """The two words that `wide` joins."""
    return low_word(slots), low_word(slots >> 64)


@inlined
def count(slots: int) -> int:
    """Count the members of a wide set."""
    return popcount(low_word(slots)) + popcount(low_word(slots >> 64))


def _define_count(function: Callable[[int], int], emit: Callable[[Any, Any], Any]) -> None:
    """Make kernels use `emit` for `function`. Any integer goes in, and an int64 comes out."""

    def lower(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return emit(builder, *arguments)

    instruction: Any = intrinsic(lambda _typing, _bits: (types.int64(types.uint64), lower))
    overload(function)(lambda bits: lambda bits: instruction(bits))


class _WideType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="wide")


class _WideModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _BITS)  # type: ignore[no-untyped-call]


def _define(function: Any, result: Any, takes: tuple[Any, ...], emit: Callable[..., Any]) -> None:
    """Teach kernels `function` for these types. `emit` takes LLVM's builder and the operands."""

    def result_of(*given: Any) -> Any:
        return result if tuple(map(types.unliteral, given)) == takes else None

    # Numba reads the number of operands from the typer's signature.
    typer = (lambda a: result_of(a)) if len(takes) == 1 else (lambda a, b: result_of(a, b))
    type_callable(function)(lambda _context: typer)
    lower_builtin(function, *map(type, takes))(  # type: ignore[no-untyped-call]
        lambda _context, builder, _signature, operands: emit(builder, *operands)
    )


def _join(builder: Any, low: Any, high: Any) -> Any:
    return builder.or_(builder.zext(low, _BITS), builder.shl(builder.zext(high, _BITS), _BITS(64)))


def _left(builder: Any, slots: Any, distance: Any) -> Any:
    return builder.shl(slots, builder.zext(distance, _BITS))


def _right(builder: Any, slots: Any, distance: Any) -> Any:
    return builder.lshr(slots, builder.zext(distance, _BITS))


def _register() -> None:
    _define_count(popcount, ir.IRBuilder.ctpop)
    _define_count(ctz, lambda builder, bits: builder.cttz(bits, cgutils.false_bit))
    slots, word = _WideType(), types.int64
    register_model(_WideType)(_WideModel)
    _define(wide, slots, (word, word), _join)
    _define(low_word, word, (slots,), lambda builder, bits: builder.trunc(bits, _WORD))
    _define(operator.invert, slots, (slots,), ir.IRBuilder.not_)
    _define(bool, types.boolean, (slots,), lambda b, bits: b.icmp_unsigned("!=", bits, _BITS(0)))
    for name, operand, emit in (
        ("and", slots, ir.IRBuilder.and_),
        ("or", slots, ir.IRBuilder.or_),
        ("xor", slots, ir.IRBuilder.xor),
        ("lshift", word, _left),
        ("rshift", word, _right),
    ):
        for spelling in (f"__{name}__", f"__i{name}__"):
            _define(getattr(operator, spelling), slots, (slots, operand), emit)


_register()
