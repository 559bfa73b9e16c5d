"""`sinkdrop solve`: exact Connect 4 scores, a position a line."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, BinaryIO

import click

from sinkdrop.cli.options import progress_bar
from sinkdrop.cli.records import FileOrPosition, column_option, zero_based_option
from sinkdrop.engines.solvable import HEIGHTS, STANDARD, WIDTHS, Board
from sinkdrop.games import SinkdropError
from sinkdrop.games.positions import Entry, Layout, layout_of, layouts_of_a_stream, moves_of
from sinkdrop.games.text import decode, decoded_lines, split_lines

if TYPE_CHECKING:
    from sinkdrop.engines.connect4 import Solver

_NOTHING = "-"
_COLUMNS = "12345678"
_FROM_ZERO = str.maketrans(_COLUMNS, "01234567")
_LONG_FILE = 10

columns_option, rows_option = (
    click.option(
        name,
        type=click.IntRange(sizes[0], sizes[-1]),
        default=usual,
        show_default=True,
        metavar="N",
        help=text,
    )
    for name, sizes, usual, text in (
        ("--columns", WIDTHS, STANDARD.columns, "The board's width."),
        ("--rows", HEIGHTS, STANDARD.rows, "The board's height."),
    )
)


@click.command("solve")
@click.argument("file", type=FileOrPosition(), default="-")
@columns_option
@rows_option
@click.option("--all", "every_column", is_flag=True, help="Score each column; - is a full one.")
@zero_based_option
@column_option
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
    file: BinaryIO,
    columns: int,
    rows: int,
    every_column: bool,
    zero_based: bool,
    column: str | None,
    no_book: bool,
    threads: int,
) -> None:
    """Score Connect 4 positions exactly.

    FILE, or standard input, has a position on each line: the columns played, as in 4453, or - for
    the empty board. Each comes back with its score for the side to move: 0 is a draw, above 0 a
    win, and higher is sooner. A score already on the line is ignored, but 1 2 is two moves.
    Tables, pictures, UCI rows and Kaggle boards are read too, and FILE may be a position itself.
    """
    from sinkdrop.engines.connect4 import Solver

    solver, refused = Solver(book=not no_book, threads=threads, columns=columns, rows=rows), False
    board = Board(columns, rows)
    for entries, notes, _ in _layouts(file, zero_based, column):
        for note in notes:
            print(note, file=sys.stderr)
        for entry in _with_progress(entries) if len(entries) >= _LONG_FILE else entries:
            try:
                print(
                    _answer(
                        solver,
                        moves_of(entry, board),
                        _COLUMNS[:columns] * every_column,
                        zero_based,
                    ),
                    flush=True,
                )
            except SinkdropError as error:
                print(f"Line {entry.line}: {error}", file=sys.stderr)
                refused = True
    if refused:
        raise SystemExit(1)


def _with_progress(entries: list[Entry]) -> Iterator[Entry]:
    with progress_bar() as bar:
        yield from bar.track(entries, description="Solving")


def _layouts(file: BinaryIO, zero_based: bool, column: str | None) -> Iterable[Layout]:
    """A file all at once, but a pipe or a keyboard as its lines come."""
    if column or _is_a_file(file):
        return [layout_of(split_lines(decode(file.read())), zero_based, column)]
    return layouts_of_a_stream(decoded_lines(file), zero_based, typed=file.isatty())


def _is_a_file(file: BinaryIO) -> bool:
    """Not `seekable`, which on Windows is true of a pipe."""
    try:
        return stat.S_ISREG(os.fstat(file.fileno()).st_mode)
    except OSError:  # it is in memory
        return True


def _answer(solver: "Solver", moves: str, columns: str, zero_based: bool) -> str:
    shown = (moves.translate(_FROM_ZERO) if zero_based else moves) or _NOTHING
    if not columns:
        return f"{shown} {solver.solve(moves)}"
    scores = solver.scores(moves)
    return " ".join([shown, *(str(scores.get(column, _NOTHING)) for column in columns)])
