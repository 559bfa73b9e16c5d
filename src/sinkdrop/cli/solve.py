"""`sinkdrop solve`: exact Connect 4 scores, a position a line."""

import codecs
import os
import stat
import sys
from collections.abc import Iterable
from itertools import chain
from typing import TYPE_CHECKING, BinaryIO

import click

from sinkdrop.cli.options import progress_bar
from sinkdrop.cli.records import FileOrPosition, zero_based_option
from sinkdrop.games import SinkdropError
from sinkdrop.games.positions import Entry, entries, parse_position
from sinkdrop.games.text import decode

if TYPE_CHECKING:
    from sinkdrop.engines.connect4 import Solver

_NOTHING = "-"
_COLUMNS = "1234567"
_FROM_ZERO = str.maketrans(_COLUMNS, "0123456")
_LONG_FILE = 10


@click.command("solve")
@click.argument("file", type=FileOrPosition(), default="-")
@click.option("--all", "every_column", is_flag=True, help="Score each column; - is a full one.")
@zero_based_option
@click.option("--no-book", is_flag=True, help="Search the opening too.")
@click.option(
    "--threads",
    type=click.IntRange(1, 64),
    default=1,
    show_default=True,
    metavar="N",
    help="Threads to share each search.",
)
def command(
    file: BinaryIO, every_column: bool, zero_based: bool, no_book: bool, threads: int
) -> None:
    """Score Connect 4 positions exactly.

    FILE, or standard input, has a position on each line: the columns played, as in 4453, or - for
    the empty board. Each comes back with its score for the side to move: 0 is a draw, above 0 a
    win, and higher is sooner. A score already on the line is ignored, but 1 2 is two moves.
    Pictures of boards, UCI rows and Kaggle boards are read too, and FILE may be a position itself.
    """
    from sinkdrop.engines.connect4 import Solver

    lines, solver, refused = _read(file), Solver(book=not no_book, threads=threads), False
    found: Iterable[Entry] = entries(lines, zero_based)
    found = list(found) if isinstance(lines, list) else found
    with progress_bar(isinstance(found, list) and len(found) >= _LONG_FILE) as bar:
        for entry in bar.track(found, description="Solving"):
            try:
                print(_answer(solver, entry, every_column, zero_based), flush=True)
            except SinkdropError as error:
                print(f"Line {entry.line}: {error}", file=sys.stderr)
                refused = True
    if refused:
        raise SystemExit(1)


def _read(file: BinaryIO) -> Iterable[str]:
    """A file's lines all at once, but a pipe's or a keyboard's as they come."""
    first = file.readline()
    wide = b"\0" in first or first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if wide or _is_a_file(file):
        return decode(first + file.read()).splitlines()
    chunks = chain([first], file) if first else ()
    return (line for chunk in chunks for line in chunk.decode("utf-8-sig", "replace").splitlines())


def _is_a_file(file: BinaryIO) -> bool:
    """Not `seekable`, which on Windows is true of a pipe."""
    try:
        return stat.S_ISREG(os.fstat(file.fileno()).st_mode)
    except OSError:  # it is in memory
        return True


def _answer(solver: "Solver", entry: Entry, every_column: bool, zero_based: bool) -> str:
    moves = parse_position(entry, zero_based)
    shown = (moves.translate(_FROM_ZERO) if zero_based else moves) or _NOTHING
    if not every_column:
        return f"{shown} {solver.solve(moves)}"
    scores = solver.scores(moves)
    return " ".join([shown, *(str(scores.get(column, _NOTHING)) for column in _COLUMNS)])
