"""Eight 64-bit integers that a kernel works on at once, one for each column.

Inside a kernel, lanes take the integer operators, with each other or with a plain integer, so one
function serves both a single board and the boards after every move. LLVM turns the operations
into whatever vector instructions the processor has.
"""

import operator
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

Lanes: TypeAlias = int
"""Lanes stand wherever an integer can, which is all that a type checker needs to know."""

WIDTH = 8
_WORD, _INT = ir.IntType(64), ir.IntType(32)
_VECTOR = ir.VectorType(_WORD, WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)  # type: ignore[no-untyped-call]


LANES = _LanesType()
_declare: Callable[..., Any] = type_callable
_implement: Callable[..., Any] = lower_builtin


def _widen(builder: Any, value: Any) -> Any:
    """Repeat a plain integer in every lane."""
    if value.type == _VECTOR:
        return value
    first = builder.insert_element(_ZEROS, value, _WORD(0))
    return builder.shuffle_vector(first, _ZEROS, ir.VectorType(_INT, WIDTH)(None))


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    function = builder.module.declare_intrinsic(f"llvm.{name}.v8i64", fnty=signature)
    return builder.call(function, arguments)


def _define(operation: Any, emit: Callable[[Any, Any, Any], Any]) -> None:
    """Teach Numba a binary operator on lanes."""

    def result_type(left: Any, right: Any) -> Any:
        return LANES if LANES in (left, right) else None

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        left, right = (
            value
            if kind == LANES
            else _widen(builder, context.cast(builder, value, kind, types.int64))
            for value, kind in zip(arguments, signature.args, strict=True)
        )
        return emit(builder, left, right)

    _declare(operation)(lambda _context: result_type)
    for operands in ((LANES, LANES), (LANES, types.Integer), (types.Integer, LANES)):
        _implement(operation, *operands)(lower)


def _comparison(symbol: str) -> Callable[[Any, Any, Any], Any]:
    return lambda builder, a, b: builder.sext(builder.icmp_signed(symbol, a, b), _VECTOR)


_define(operator.and_, ir.IRBuilder.and_)
_define(operator.iand, ir.IRBuilder.and_)
_define(operator.or_, ir.IRBuilder.or_)
_define(operator.xor, ir.IRBuilder.xor)
_define(operator.add, ir.IRBuilder.add)
_define(operator.sub, ir.IRBuilder.sub)
_define(operator.mul, ir.IRBuilder.mul)
_define(operator.lshift, ir.IRBuilder.shl)
_define(operator.rshift, ir.IRBuilder.lshr)  # Unlike an integer's, this shift brings in zeros.
# A comparison sets every bit of the lanes where it holds, so that `&` selects them.
_define(operator.eq, _comparison("=="))
_define(operator.ne, _comparison("!="))
_define(operator.gt, _comparison(">"))
_define(operator.lt, _comparison("<"))

_declare(operator.invert)(lambda _context: lambda lanes: LANES if lanes == LANES else None)
_implement(operator.invert, LANES)(lambda _c, builder, _s, values: builder.not_(values[0]))


def _instruction(result: Any, *operands: Any) -> Callable[[Callable[..., Any]], Callable[..., int]]:
    """Make a kernel-only function out of one that emits its LLVM code."""

    def define(emit: Callable[..., Any]) -> Any:
        def lower(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return emit(builder, *arguments)

        return intrinsic(wraps(emit)(lambda *_, **__: (result(*operands), lower)))

    return define


@_instruction(LANES)
def lane_numbers(_builder: Any) -> Any:
    """0 in the first lane, 1 in the next, and so on."""
    return ir.Constant(_VECTOR, list(range(WIDTH)))


@_instruction(types.int64, LANES, types.int64)
def lane(builder: Any, lanes: Any, number: Any) -> Any:
    """The integer in one lane."""
    return builder.extract_element(lanes, number)


@_instruction(types.int64, LANES)
def where(builder: Any, condition: Any) -> Any:
    """The lanes where a comparison holds, as one bit each."""
    signs = builder.icmp_signed("<", condition, _ZEROS)
    return builder.zext(builder.bitcast(signs, ir.IntType(WIDTH)), _WORD)


@_instruction(types.int64, LANES)
def highest(builder: Any, lanes: Any) -> Any:
    """The greatest of lanes that each fit in 32 bits."""
    narrow = builder.trunc(lanes, ir.VectorType(_INT, WIDTH))
    signature = ir.FunctionType(_INT, [narrow.type])
    reduce = builder.module.declare_intrinsic("llvm.vector.reduce.smax.v8i32", fnty=signature)
    return builder.sext(builder.call(reduce, [narrow]), _WORD)


@_instruction(LANES, LANES)
def count(builder: Any, lanes: Any) -> Any:
    """The number of set bits in each lane."""
    return _call(builder, "ctpop", _VECTOR, lanes)


@_instruction(LANES, LANES)
def reverse_bytes(builder: Any, lanes: Any) -> Any:
    """Each lane with its bytes in the opposite order."""
    return _call(builder, "bswap", _VECTOR, lanes)


@_instruction(LANES, LANES, LANES)
def lesser(builder: Any, left: Any, right: Any) -> Any:
    """The smaller of each pair of lanes."""
    return _call(builder, "smin", _VECTOR, left, right)


@_instruction(LANES, LANES, LANES)
def greater(builder: Any, left: Any, right: Any) -> Any:
    """The larger of each pair of lanes."""
    return _call(builder, "smax", _VECTOR, left, right)


@_instruction(types.int64, types.int64)
def bit_length(builder: Any, number: Any) -> Any:
    """`int.bit_length`, which Numba lacks."""
    return builder.sub(_WORD(64), builder.ctlz(number, cgutils.false_bit))


# Reading and writing words by address. An array handed down a recursion costs a reference count at
# each call, and an address costs nothing. Each access is atomic, so a thread never sees half of a
# word that another is writing.


def _read(builder: Any, address: Any) -> Any:
    return builder.load_atomic(builder.inttoptr(address, _WORD.as_pointer()), "monotonic", 8)


@_instruction(types.int64, types.int64)
def load(builder: Any, address: Any) -> Any:
    """The word at an address."""
    return _read(builder, address)


@_instruction(types.int64, types.int64, types.int64)
def store(builder: Any, address: Any, word: Any) -> Any:
    """Write a word to an address."""
    builder.store_atomic(word, builder.inttoptr(address, _WORD.as_pointer()), "monotonic", 8)
    return word


@_instruction(LANES, LANES, types.int64)
def gather(builder: Any, addresses: Any, offset: Any) -> Any:
    """The word at `offset` bytes past each column's address."""
    words = addresses.type(None)
    for column in map(_WORD, range(WIDTH)):
        address = builder.add(builder.extract_element(addresses, column), offset)
        words = builder.insert_element(words, _read(builder, address), column)
    return words


@_instruction(LANES, LANES)
def prefetch(builder: Any, addresses: Any) -> Any:
    """Start bringing each column's address into the cache, without waiting for it."""
    signature = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _INT, _INT, _INT])
    function = builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=signature)
    for_reading, keep_close, data = _INT(0), _INT(3), _INT(1)
    for column in map(_WORD, range(WIDTH)):
        pointer = builder.inttoptr(builder.extract_element(addresses, column), cgutils.voidptr_t)
        builder.call(function, [pointer, for_reading, keep_close, data])
    return addresses
