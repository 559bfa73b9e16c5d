"""The transposition table: what is already known about the scores of positions.

An entry is one word, so threads share a table without locks:

    | low 48 bits of the key | log4 of nodes searched: 4 | lower bound: 6 | upper bound: 6 |

A bucket holds two entries: the one that took most work, and the latest. The bucket's number gives
the rest of the key, so one position is never mistaken for another.
"""

from typing import Any

from sinkdrop.engines.connect4.simd import (
    Lanes,
    bit_length,
    gather,
    lesser,
    load,
    reverse_bytes,
    store,
)
from sinkdrop.engines.jit import inlined

BUCKET_BYTES = 16
FEWEST_BITS = 16
"""A key has 64 bits and an entry keeps 48, so a bucket's number must have this many."""

_KEY_SHIFT = 16
_WORK_SHIFT = 12
_MAX_WORK = 15
_BOUND = 0b111111
_NO_BOUND = 32  # A bound is stored as its distance from this score, so that 0 says nothing.
_SCATTER = 0x1E3779B97F4A7C15  # Odd, so no two keys give the same product.


@inlined
def keys(worker: Any, mine: Lanes, free: Lanes) -> Lanes:
    """A number for each position, shared only with its mirror image."""
    key = mine - free + worker.lid
    return lesser(key, reverse_bytes(key) >> worker.margin)


@inlined
def buckets(table: int, size_bits: int, key: Lanes) -> Lanes:
    """The address of each key's bucket, in a table of `2 ** size_bits` buckets."""
    return table + (key * _SCATTER >> 64 - size_bits) * BUCKET_BYTES


@inlined
def look_up(bucket: Lanes, key: Lanes) -> Lanes:
    """Each key's entry, or 0."""
    first, second = gather(bucket, 0), gather(bucket, 8)
    check = key << _KEY_SHIFT
    in_first = (first ^ check) >> _KEY_SHIFT == 0
    return first & in_first | second & ((second ^ check) >> _KEY_SHIFT == 0) & ~in_first


@inlined
def lower_bound(entry: int) -> int:
    """The score is at least this."""
    return (entry >> 6 & _BOUND) - _NO_BOUND


@inlined
def upper_bound(entry: int) -> int:
    """The score is at most this."""
    return _NO_BOUND - (entry & _BOUND)


@inlined
def record(bucket: int, key: int, known: int, score: int, at_least: bool, nodes: int) -> None:
    """Add to the entry `known` that its position has at least this score, or else at most."""
    if at_least:
        bounds = (score + _NO_BOUND) << 6 | known & _BOUND
    else:
        bounds = known & _BOUND << 6 | _NO_BOUND - score
    work = min(bit_length(nodes) >> 1, _MAX_WORK)
    entry = key << _KEY_SHIFT | work << _WORK_SHIFT | bounds
    first = load(bucket)
    same = (first ^ entry) >> _KEY_SHIFT == 0
    outranks = same | (work >= first >> _WORK_SHIFT & _MAX_WORK)
    second = load(bucket + 8) if same else first
    store(bucket, entry if outranks else first)
    store(bucket + 8, second if outranks else entry)
