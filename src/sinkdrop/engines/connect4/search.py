"""The search. It only ever asks one question: does the side to move score at least `goal`?

The answer is a bound on the score. If that is `goal` or more the score is at least the bound, and
otherwise it is at most the bound.

A score fixes the ply by which one side must win, so each question has a deadline. `depth` counts
the plies left until that side's last chance to fork, two plies before its winning move.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sinkdrop.engines.bits import ctz, popcount
from sinkdrop.engines.connect4 import transpositions
from sinkdrop.engines.connect4.moves import (
    COLUMN_BITS,
    POSTPONED,
    Children,
    Turn,
    any_fork,
    at_a_glance,
    attack,
    by_column,
    defence,
    expand,
    pick,
    to_ranks,
)
from sinkdrop.engines.connect4.position import playable, safe_moves, threats
from sinkdrop.engines.connect4.simd import (
    Lanes,
    highest,
    lane,
    lane_numbers,
    lesser,
    load,
    prefetch,
    store,
    where,
)
from sinkdrop.engines.connect4.zugzwang import without_search
from sinkdrop.engines.jit import inlined, kernel

WORKER = np.dtype(
    [
        ("table", np.int64),  # The address of the shared table,
        ("table_bits", np.int64),  # which has 2 ** table_bits buckets.
        ("near_table", np.int64),  # This worker's own table, small enough to stay in the cache.
        ("claims", np.int64),  # Shared: the keys of positions that some worker is searching.
        ("nodes", np.int64),
        ("limit", np.int64),  # The search gives up once `nodes` reaches this.
        ("last_rows", np.int64),
        ("lid", np.int64),  # The bit above each column.
        ("margin", np.int64),  # The bits of a word that lie beyond the last column.
        ("centre_first", np.int64),  # A byte a column: how central it is, and its rank in a tie.
        ("roomy", np.int64),  # From this many free slots, most wins come early.
        ("killers", np.int64, 64),  # By the number of free slots, the latest move that worked.
    ]
)
"""What one thread needs to search."""

NEAR_BITS = 16
CLAIM_WORDS = 4093

_TACTICAL_DEPTH = 2
# The depth from which each refinement repays its cost.
_CAREFUL_DEPTH = 7
_BIG_TABLE_DEPTH = 11
_SHARED_DEPTH = 13

_CLOSE_SCORE = 6
"""Once the score is known to be within this of a draw, the next question is who wins."""
_BEYOND = 32
"""No score is this far from a draw."""


@kernel
def bound(
    worker: Any, mine: int, theirs: int, free: int, danger: int, moves: int, goal: int, depth: int
) -> int:
    """Whether one of the safe `moves` scores `goal` or more. Meaningless past the node limit."""
    if depth <= _TACTICAL_DEPTH:
        return goal if _tactics(mine, theirs, free, moves, depth) else goal - 1
    room = popcount(free)
    if moves & (moves - 1) == 0:
        made = threats(mine | moves, free ^ moves)
        replies = safe_moves(free ^ moves, made)
        if replies == 0:
            return (room - 1) >> 1
        return -bound(
            worker, theirs, mine | moves, free ^ moves, made, replies, 1 - goal, depth - 1
        )

    worker.nodes += 1
    keys, buckets = _fetch_buckets(worker, mine, free, moves, depth)
    children = expand(mine, free, moves)
    turn = Turn(mine, theirs, free, danger, worker.last_rows, worker.killers[room])
    proven, their_lines = without_search(turn, children, goal)
    if proven >= goal:
        return proven
    known = transpositions.look_up(buckets, keys)
    proven = highest(0 - transpositions.upper_bound(known))
    if proven >= goal:
        return proven

    ranks = _rank(worker, turn, children, their_lines, goal, depth)
    their_goal, shared, eldest = 1 - goal, depth >= _SHARED_DEPTH, True
    at_most = (2 * _BEYOND & (children.move != 0)) - _BEYOND
    while proven < goal:
        at_most = lesser(at_most, 0 - transpositions.lower_bound(known))
        rank = highest(ranks & (at_most > goal - 1))
        if rank == 0:
            return highest(at_most)
        column = rank & COLUMN_BITS
        key, start = lane(keys, column), worker.nodes
        if shared and not _claim(worker, key, eldest or rank <= POSTPONED):
            ranks &= (ranks != rank) | POSTPONED
            continue
        after, made, replies = pick(children, column)
        move = free ^ after
        score = -bound(worker, theirs, mine | move, after, made, replies, their_goal, depth - 1)
        if shared:
            store(_claim_address(worker, key), 0)
        if worker.nodes >= worker.limit:
            return 0
        bucket, entry = lane(buckets, column), lane(known, column)
        transpositions.record(bucket, key, entry, -score, score < goal, worker.nodes - start)
        if score >= goal:
            worker.killers[room] = move
            return score
        at_most = at_most + (score - at_most & (ranks == rank))
        eldest = False
        if shared:
            known = transpositions.look_up(buckets, keys)
            proven = highest(0 - transpositions.upper_bound(known))
    return proven


@inlined
def _fetch_buckets(
    worker: Any, mine: int, free: int, moves: int, depth: int
) -> tuple[Lanes, Lanes]:
    """The children's keys and buckets, which load while the children are being judged."""
    move = by_column(moves)
    keys = transpositions.keys(worker, mine | move, free ^ move) & (move != 0)
    near = depth < _BIG_TABLE_DEPTH
    address = worker.near_table if near else worker.table
    return keys, prefetch(
        transpositions.buckets(address, NEAR_BITS if near else worker.table_bits, keys)
    )


@inlined
def _rank(
    worker: Any, turn: Turn, children: Children, their_lines: Lanes, goal: int, depth: int
) -> Lanes:
    central = worker.centre_first >> 8 * lane_numbers() + 4 & 0xF
    if depth < _CAREFUL_DEPTH:
        promise = at_a_glance(turn, children, central, goal > 0)
    elif goal > 0:
        promise = attack(turn, children, central, their_lines)
    else:
        promise = defence(turn, children, central, their_lines)
    tie = worker.centre_first >> 8 * lane_numbers() & 0xF
    return to_ranks(promise, tie)


@inlined
def _claim_address(worker: Any, key: int) -> int:
    address: int = worker.claims + key % CLAIM_WORDS * 8
    return address


@inlined
def _claim(worker: Any, key: int, insist: bool) -> bool:
    """Take on a position, unless another thread is on it and its siblings can go first.

    Threads share the first move of a node, which usually settles it, and divide the rest.
    """
    address = _claim_address(worker, key)
    if load(address) == key and not insist:
        return False
    store(address, key)
    return True


@inlined
def _next_goal(low: int, high: int, room: int, spent: int, roomy: bool) -> int:
    """Ask about quick wins while that is cheap. Then ask who wins, and then if they can sooner.

    Where there is much room, wins tend to come early, so it goes on asking from the quick end.
    """
    cheap = spent < 2 << room * 5 // 16
    if low >= 0 or high <= 0:
        step = 1
        if cheap:
            step = max(high - low - 1, 1)
        elif roomy:
            step = (high - low) * 3 // 4 + 1
        return low + step if low >= 0 else high + 1 - step
    quickest = max(high, -low)
    if cheap and quickest > 3:
        return high - 1 if high > -low else low + 2
    if roomy and quickest > _CLOSE_SCORE:
        halfway = max(_CLOSE_SCORE, quickest // 2)
        return halfway + 1 if high > -low else -halfway
    # The side that fills the last slot has the easier proofs, so ask first whether it holds out.
    return 1 - room % 2


@kernel
def narrow(
    workers: NDArray[Any], mine: int, theirs: int, free: int, low: int, high: int, spent: int
) -> tuple[int, int]:
    """Close `low` and `high` in on the score, or on whichever of them it lies beyond.

    They meet unless the worker, the only item of `workers`, reaches its node limit. `spent` is
    how many nodes an earlier call has spent on this position.
    """
    worker = workers[0]
    room, start = popcount(free), worker.nodes - spent
    danger = threats(theirs, free)
    moves = safe_moves(free, danger)
    worst, best = -max((room - 2) // 2, 0), max((room - 1) // 2, 0)
    if threats(mine, playable(free)):
        worst = best = (room + 1) // 2
    elif moves == 0:
        worst = best = -(room // 2)
    low, high = min(max(worst, low), high), max(min(best, high), low)
    while low < high:
        goal = _next_goal(low, high, room, worker.nodes - start, room >= worker.roomy)
        depth = 2 * (best - goal) if goal > 0 else 2 * (goal - worst) - 1
        found = bound(worker, mine, theirs, free, danger, moves, goal, depth)
        if worker.nodes >= worker.limit:
            break
        low, high = (min(found, high), high) if found >= goal else (low, max(found, low))
    return low, high


# The last plies before a deadline, where a table or a clever order costs more than it saves.


@inlined
def _can_avoid_fork(mine: int, theirs: int, free: int, moves: int) -> bool:
    children = expand(mine, free, moves)
    untried = where(children.move != 0)
    while untried:
        column = ctz(untried)
        untried &= untried - 1
        replies = lane(children.replies, column)
        if not any_fork(expand(theirs, lane(children.free, column), replies)):
            return True
    return False


@inlined
def _can_force_fork(mine: int, theirs: int, free: int, moves: int) -> bool:
    children = expand(mine, free, moves)
    if any_fork(children):
        return True
    untried = where(children.move != 0)
    forcing = where(children.replies & (children.replies - 1) == 0)
    while untried:
        column = ctz(untried & forcing or untried)
        untried ^= 1 << column
        replies = lane(children.replies, column)
        if not _can_avoid_fork(
            theirs, lane(children.mine, column), lane(children.free, column), replies
        ):
            return True
    return False


@inlined
def _tactics(mine: int, theirs: int, free: int, moves: int, depth: int) -> bool:
    """Whether the side to move gets its way, `depth` plies before the last chance to fork."""
    if depth == 0:
        return any_fork(expand(mine, free, moves))
    if depth == 1:
        return _can_avoid_fork(mine, theirs, free, moves)
    return _can_force_fork(mine, theirs, free, moves)
