"""`sinkdrop solve`: exact Connect 4 scores, a position a line."""

import codecs
import re
import sys
from collections.abc import Iterable
from itertools import chain
from typing import TYPE_CHECKING, BinaryIO

import click

from sinkdrop.games import SinkdropError
from sinkdrop.games.connect4.notation import parse_position
from sinkdrop.games.text import decode, tidy

if TYPE_CHECKING:
    from sinkdrop.engines.connect4 import Solver

_NOTHING = "-"
_COLUMNS = "1234567"
_FROM_ZERO = str.maketrans(_COLUMNS, "0123456")
_WITH_SCORE = re.compile(r"([0-9]{2,}|-|[0-9](?= -)) -?(?:1?[0-9]|2[01])")
_LONG_FILE = 10


@click.command("solve")
@click.argument("file", type=click.File("rb"), default="-")
@click.option("--all", "every_column", is_flag=True, help="Score each column; - is a full one.")
@click.option("--zero-based", is_flag=True, help="Columns count from 0.")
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
    """
    from sinkdrop.cli.progress import progress_bar
    from sinkdrop.engines.connect4 import Solver

    lines, solver, refused = _read(file), Solver(book=not no_book, threads=threads), False
    with progress_bar(isinstance(lines, list) and len(lines) >= _LONG_FILE) as bar:
        for number, line in enumerate(bar.track(lines, description="Solving"), 1):
            try:
                if tidy(line):
                    print(_answer(solver, line, every_column, zero_based), flush=True)
            except SinkdropError as error:
                print(f"Line {number}: {error}", file=sys.stderr)
                refused = True
    if refused:
        raise SystemExit(1)


def _read(file: BinaryIO) -> Iterable[str]:
    """A file's lines all at once, but a pipe's or a keyboard's as they come."""
    first = file.readline()
    wide = b"\0" in first or first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if wide or (file.seekable() and not file.isatty()):
        return decode(first + file.read()).splitlines()
    chunks = chain([first], file) if first else ()
    return (line for chunk in chunks for line in chunk.decode("utf-8-sig", "replace").splitlines())


def _answer(solver: "Solver", line: str, every_column: bool, zero_based: bool) -> str:
    text = tidy(line)
    if scored := _WITH_SCORE.fullmatch(text):
        text = scored[1]
    moves = "" if text == _NOTHING else parse_position(text, zero_based)
    shown = (moves.translate(_FROM_ZERO) if zero_based else moves) or _NOTHING
    if not every_column:
        return f"{shown} {solver.solve(moves)}"
    scores = solver.scores(moves)
    return " ".join([shown, *(str(scores.get(column, _NOTHING)) for column in _COLUMNS)])
