"""How values pass to and from a kernel: flattened as Numba has them, each number in a word.

The builder describes each compiled kernel as an `Export`. Here each `Shape` in it is studied once
and becomes a function, because some kernels take only microseconds.
"""

import struct
from collections.abc import Callable, Iterator
from ctypes import c_void_p
from itertools import count
from pkgutil import resolve_name
from typing import Any, Literal, NotRequired

import numpy as np
from typing_extensions import TypedDict


class Shape(TypedDict):
    kind: Literal["none", "number", "bytes", "array", "record", "tuple"]
    code: NotRequired[str]
    """NumPy's name for a number, or for the items of an array."""
    dimensions: NotRequired[int]
    order: NotRequired[Literal["A", "C", "F"]]
    """"A" if an array need not be contiguous."""
    size: NotRequired[int]
    """A record's, in bytes."""
    items: NotRequired[list["Shape"]]
    named: NotRequired[str]
    """A named tuple's class, as `module:name`."""


class Export(TypedDict):
    symbol: str
    takes: list[Shape]
    gives: Shape


Write = Callable[[Any, list[Any]], None]
"""Adds a value's words to a list."""

_ACCEPTED = {"b": (bool, np.bool_), "f": (float, np.floating)}
# Where the pinned CPython and NumPy keep these in an object. Asking them is much slower.
_BYTES_DATA, _ARRAY_POINTER = bytes.__basicsize__ - 1, object.__basicsize__


class Mismatch(TypeError):
    """This build of the kernel takes other types."""


def writer(shape: Shape) -> tuple[str, Write]:
    """The layout of a value's words, for `struct`, and what gives them."""
    match shape["kind"]:
        case "number":
            return _number(np.dtype(shape["code"]))
        case "tuple":
            return _tuple([writer(item) for item in shape["items"]])
        case "record":
            return "q", _record(shape["size"])
        case "bytes":
            return "7q", _bytes
        case "array":
            return f"{5 + 2 * shape['dimensions']}q", _array(shape)
        case "none":
            return "", lambda _value, _words: None


def reader(shape: Shape, offsets: Iterator[int] | None = None) -> Callable[[Any], Any]:
    """What takes a result from its words."""
    offsets = offsets or count(0, 8)
    if shape["kind"] == "none":
        return lambda _result: None
    if shape["kind"] == "number":
        unpack, at = struct.Struct(np.dtype(shape["code"]).char).unpack_from, next(offsets)
        return lambda result: unpack(result, at)[0]
    items = [reader(item, offsets) for item in shape["items"]]
    make = resolve_name(shape["named"])._make if "named" in shape else tuple
    return lambda result: make([read(result) for read in items])


def _number(number: np.dtype[Any]) -> tuple[str, Write]:
    accepted: Any = _ACCEPTED.get(number.kind, (int, np.integer))
    # An integer wraps round as it would natively, and the kernel reads the low bytes of its word.
    whole = number.kind in "iu"

    def write(value: Any, words: list[Any]) -> None:
        if not isinstance(value, accepted):
            raise Mismatch
        words.append(int(value) & 2**64 - 1 if whole else value)

    return "Q" if whole else f"{number.char}{8 - number.itemsize}x", write


def _tuple(items: list[tuple[str, Write]]) -> tuple[str, Write]:
    writes = [write for _, write in items]

    def write(value: Any, words: list[Any]) -> None:
        if not isinstance(value, tuple) or len(value) != len(writes):
            raise Mismatch
        for at, item in enumerate(value):
            writes[at](item, words)

    return "".join(layout for layout, _ in items), write


def _record(size: int) -> Write:
    def write(value: Any, words: list[Any]) -> None:
        if not isinstance(value, np.void) or value.nbytes != size:
            raise Mismatch
        words.append(_data(np.frombuffer(value, np.uint8)))

    return write


def _bytes(value: Any, words: list[Any]) -> None:
    if not isinstance(value, bytes):
        raise Mismatch
    words += 0, 0, len(value), 1, id(value) + _BYTES_DATA, len(value), 1


def _array(shape: Shape) -> Write:
    kind, order = (shape["code"], shape["dimensions"]), shape["order"]

    def write(value: Any, words: list[Any]) -> None:
        if not isinstance(value, np.ndarray) or (value.dtype.str, value.ndim) != kind:
            raise Mismatch
        if order != "A" and not value.flags[order]:
            raise Mismatch
        # Python keeps the memory alive, so the first two words, which name its owners, are null.
        words += 0, 0, value.size, value.itemsize, _data(value), *value.shape, *value.strides

    return write


def _data(array: Any) -> int | None:
    return c_void_p.from_address(id(array) + _ARRAY_POINTER).value
