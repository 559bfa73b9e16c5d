"""`sinkdrop solve`: exact Connect 4 scores, a position a line."""

import io
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, BinaryIO, NamedTuple, cast

import click

from sinkdrop.cli.options import progress_bar
from sinkdrop.cli.records import FileOrPosition, column_option, zero_based_option
from sinkdrop.engines.solvable import BOARDS, HEIGHTS, STANDARD, WIDTHS, Board
from sinkdrop.games import SinkdropError
from sinkdrop.games.positions import (
    Entry,
    Layout,
    OtherBoard,
    layouts_of_a_file,
    layouts_of_a_stream,
    moves_of,
)
from sinkdrop.games.text import decoded_lines

if TYPE_CHECKING:
    from sinkdrop.engines.connect4 import Position

_NOTHING = "-"
_FROM_ZERO = str.maketrans("12345678", "01234567")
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
    metavar="N",
    help="Threads to use.  [default: one for each core with many positions, and otherwise 1]",
)
def command(
    file: BinaryIO,
    columns: int,
    rows: int,
    every_column: bool,
    zero_based: bool,
    column: str | None,
    no_book: bool,
    threads: int | None,
) -> None:
    """Score Connect 4 positions exactly.

    FILE has a position on each line: the columns played, as in 4453. Each comes back with its
    score for the side to move: 0 is a draw, above 0 a win, and higher is sooner. A score already
    on the line is ignored, but 1 2 is two moves. Tables and saved games are read too. So are
    pictures, UCI rows and Kaggle boards, but only of 7 columns by 6 rows.

    FILE may be a position itself. If it is - or is left out, standard input is read. The empty
    board is a line that holds only a dash, as in: echo - | sinkdrop solve
    """
    from sinkdrop.engines.connect4 import Solver

    solver = Solver(not no_book, threads or 1, columns=columns, rows=rows)
    given = refused = False
    for entries, notes, _ in _layouts(file, zero_based, column):
        for note in notes:
            print(note, file=sys.stderr)
        questions = list(_questions(entries, Board(columns, rows), every_column))
        given |= bool(entries)
        refused |= len(questions) < len(entries)
        texts = (c.moves for _, cells in questions for c in cells if isinstance(c, _Search))
        many = len(questions) >= _LONG_FILE
        scores = solver.solve_all(texts, threads) if many else map(solver.solve, texts)
        for moves, cells in _with_progress(questions) if many else questions:
            shown = (moves.translate(_FROM_ZERO) if zero_based else moves) or _NOTHING
            figures = [c.sign * next(scores) if isinstance(c, _Search) else c for c in cells]
            print(shown, *figures, flush=True)
    if not given:
        raise click.ClickException(
            "The input holds no position. For the empty board, run: echo - | sinkdrop solve"
        )
    if refused:
        raise SystemExit(1)


class _Search(NamedTuple):
    """A figure that the solver must find: this position's score, or its negative."""

    moves: str
    sign: int


_Question = tuple[str, list[_Search | int | str]]
"""A position, and the figures that go after it."""


def _questions(entries: list[Entry], board: Board, every_column: bool) -> Iterator[_Question]:
    """One for each entry that can be solved. The others are reported."""
    from sinkdrop.engines.connect4 import Position

    for entry in entries:
        try:
            position = Position.parse(moves := moves_of(entry, board), board)
        except SinkdropError as error:
            print(f"Line {entry.line}: {error}{_way_forward(error)}", file=sys.stderr)
            continue
        if every_column:
            yield moves, [_figure(position, moves, column) for column in range(board.columns)]
        else:
            yield moves, [_Search(moves, 1)]


def _way_forward(error: SinkdropError) -> str:
    if not isinstance(error, OtherBoard):
        return ""
    if error.size not in BOARDS:
        return f" The solver knows boards of up to {WIDTHS[-1]} columns by {HEIGHTS[-1]} rows."
    columns, rows = error.size
    return f" Give --columns {columns} --rows {rows}."


def _figure(position: "Position", moves: str, column: int) -> _Search | int | str:
    if not position.slot(column):
        return _NOTHING
    return position.quickest_win if position.wins(column) else _Search(f"{moves}{column + 1}", -1)


def _with_progress(questions: list[_Question]) -> Iterator[_Question]:
    with progress_bar() as bar:
        yield from bar.track(questions, description="Solving")


def _layouts(file: BinaryIO, zero_based: bool, column: str | None) -> Iterable[Layout]:
    """A file many lines at once, but a pipe or a keyboard as its lines come."""
    lines = decoded_lines(file if hasattr(file, "peek") else io.BufferedReader(cast(Any, file)))
    if column or _is_a_file(file):
        return layouts_of_a_file(lines, zero_based, column)
    return layouts_of_a_stream(lines, zero_based, typed=file.isatty())


def _is_a_file(file: BinaryIO) -> bool:
    """Not `seekable`, which on Windows is true of a pipe."""
    try:
        return stat.S_ISREG(os.fstat(file.fileno()).st_mode)
    except OSError:  # it is in memory
        return True
