"""Kernels whose floating-point loops may be reordered, so that they vectorise."""

from typing import Any, cast

from sinkdrop.engines.jit import Function, kernel


def float_kernel(function: Function) -> Function:
    """A kernel that sums in any order, and does not test for division by zero."""
    compiled: Any = kernel(function)
    compiled.targetoptions.update(fastmath={"reassoc", "contract", "nsz"}, error_model="numpy")
    return cast(Function, compiled)
