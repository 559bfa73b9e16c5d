"""Fixed-size records for kernels, declared once for both the type checker and NumPy.

A kernel takes a record as one pointer with shapes known at compile time, so it counts no
references and its loops vectorise.
"""

from functools import cache
from typing import Any, TypeVar, cast, get_args

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Records = NDArray[Any]

Struct = TypeVar("Struct")


class _Fields(np.void):  # type: ignore[misc]  # NumPy's own record class does the same
    """Lets Python read fields as kernels do, by attribute. It is much quicker than np.record."""

    def __getattr__(self, name: str) -> Any:
        if name not in (self.dtype.names or ()):
            raise AttributeError(name)
        return self[name]


@cache
def layout(struct: type) -> np.dtype[Any]:
    """The dtype of a class whose fields are numbers, such classes or `Annotated[array, *shape]`."""
    fields: list[Any] = []
    for name, annotation in struct.__annotations__.items():
        if annotation in _NUMBERS:
            fields.append((name, _NUMBERS[annotation]))
        elif get_args(annotation):
            array, *shape = get_args(annotation)
            fields.append((name, _ELEMENTS[array], tuple(shape)))
        else:
            fields.append((name, layout(annotation)))
    return np.dtype((_Fields, np.dtype(fields, align=True)))


def blank(struct: type[Struct]) -> Struct:
    """A record of zeros."""
    return cast(Struct, np.zeros(1, layout(cast(type, struct)))[0])


def copy_of(record: Struct) -> Struct:
    """A record with the same values and memory of its own."""
    return cast(Struct, np.array([record])[0])


# NumPy's own choice for `int` has only 32 bits in a browser.
_NUMBERS: dict[Any, type] = {int: np.int64, float: np.float64, bool: np.bool_}
_ELEMENTS: dict[Any, type] = {Ints: np.int64, Floats: np.float32, Doubles: np.float64}
