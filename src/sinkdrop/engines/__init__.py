"""Numba kernels. Importing a subpackage loads Numba, so callers do it only when needed."""
