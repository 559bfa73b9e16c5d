"""The opening book: exact scores of early positions, and its file."""

import lzma
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Self

import numpy as np
from numpy.typing import NDArray

from sinkdrop.engines.connect4.position import Position
from sinkdrop.engines.solvable import STANDARD, Board
from sinkdrop.games import InvalidRecord

_HEADER = b"sinkdrop connect4 book 1\n"
_ENTRY_BYTES = 9


class Book:
    """Scores by position. A position that it lacks is simply searched."""

    def __init__(self, keys: NDArray[np.uint64], scores: NDArray[np.int8]) -> None:
        self._keys, self._scores = keys, scores

    @classmethod
    def of(cls, scores: Mapping[int, int]) -> Self:
        """A book of these scores, by `Position.key`."""
        keys = sorted(scores)
        return cls(np.array(keys, np.uint64), np.array([scores[key] for key in keys], np.int8))

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Read what `to_bytes` wrote."""
        if not data.startswith(_HEADER):
            raise InvalidRecord("This is not an opening book, or it is in another format.")
        try:
            body = lzma.decompress(data.removeprefix(_HEADER))
        except lzma.LZMAError:
            raise InvalidRecord("This opening book is damaged.") from None
        size = len(body) // _ENTRY_BYTES
        gaps = np.frombuffer(body, "<u8", size)
        return cls(
            np.cumsum(gaps, dtype=np.uint64), np.frombuffer(body, np.int8, size, gaps.nbytes)
        )

    def to_bytes(self) -> bytes:
        """A header line, then compressed: the gaps between the sorted keys, and the scores."""
        gaps = np.diff(self._keys, prepend=np.uint64(0)).astype("<u8")
        return _HEADER + lzma.compress(gaps.tobytes() + self._scores.tobytes())

    def __len__(self) -> int:
        return len(self._keys)

    def get(self, position: Position) -> int | None:
        """The position's score, if the book has it."""
        key = np.uint64(position.key)
        index = int(self._keys.searchsorted(key))
        found = index < len(self._keys) and self._keys[index] == key
        return int(self._scores[index]) if found else None


@cache
def opening_book(board: Board = STANDARD) -> Book:
    """The book that ships with Sinkdrop. It is empty for a board that has none."""
    file = files(__package__) / "books" / f"{board}.book"
    return Book.from_bytes(file.read_bytes()) if file.is_file() else Book.of({})
