"""The commands that build something: `app`, `book` and `make-puzzles`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

import click

from sinkdrop.cli.options import checked_by, progress_bar
from sinkdrop.cli.solve import columns_option, rows_option
from sinkdrop.engines.cores import cores
from sinkdrop.engines.solvable import STANDARD, Board
from sinkdrop.puzzles import notation
from sinkdrop.puzzles.collection import PUZZLE_GAMES
from sinkdrop.puzzles.puzzle import DIFFICULTIES

_BUCKETS_PER_MIB = 2**16
_file_argument = click.argument("file", type=click.Path(dir_okay=False, path_type=Path))


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        where, why = error.filename or path, error.strerror or repr(error)
        raise click.ClickException(f"Cannot write {where}: {why}.") from error


def _web_address(url: str) -> str:
    with suppress(ValueError):
        if urlsplit(url).scheme in ("http", "https") and urlsplit(url).hostname:
            return url
    raise ValueError("Give a whole address, such as https://games.example.org.")


@click.command("app")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--server",
    metavar="URL",
    callback=checked_by(_web_address),
    help="A Sinkdrop server to link to, for playing online.",
)
def app(folder: Path, server: str | None) -> None:
    """Write the game as a static site that plays with no network.

    Publish DIR on any host that has HTTPS. Run this again to update it.
    """
    if not all(map(find_spec, ("deno", "pip", "resvg_py", "ziglang"))):
        raise click.ClickException(
            "Building the app needs the extra `app`. In the clone, run ./play app DIR, "
            "or pip install '.[app]'."
        )
    from sinkdrop.app.builder import site

    with _writing(folder):
        site.check(folder)
        folder.mkdir(parents=True, exist_ok=True)
        files = site.site(server, click.echo)
        site.write(folder, files)
    click.echo(f"Wrote the app to {folder}: {sum(map(len, files.values())) / 1e6:.0f} MB.")


@click.command("book", context_settings={"show_default": True})
@_file_argument
@columns_option
@rows_option
@click.option(
    "--plies",
    type=click.IntRange(0, 10),
    default=8,
    help="Hold every position up to this many moves on.",
)
@click.option(
    "--slow",
    type=click.IntRange(min=1),
    default=500_000,
    metavar="NODES",
    help="Go a move deeper after any position that takes this many nodes.",
)
@click.option("--start", default="", metavar="POSITION", help="Begin here, not at the empty board.")
@click.option(
    "--threads",
    type=click.IntRange(1, 1024),
    default=cores(),
    show_default="one for each core",
    metavar="N",
    help="Positions to solve at once.",
)
@click.option(
    "--memory",
    type=click.IntRange(1, 2**20),
    default=1024,
    metavar="MIB",
    help="The most that the table may take.",
)
def book(
    file: Path,
    columns: int,
    rows: int,
    plies: int,
    slow: int,
    start: str,
    threads: int,
    memory: int,
) -> None:
    """Compute a Connect 4 opening book.

    Each search is saved in a journal beside FILE. If you stop it, the same command carries on.
    """
    from sinkdrop.engines.connect4 import Position, Searcher, TranspositionTable
    from sinkdrop.engines.connect4.book_builder import Journal, Plan, build

    board = Board(columns, rows)
    root = Position.parse(start, board)
    try:
        table = TranspositionTable((memory * _BUCKETS_PER_MIB).bit_length() - 1)
    except MemoryError:
        raise click.ClickException("There is not that much memory. Lower --memory.") from None
    with _writing(file), progress_bar() as bar:
        task = bar.add_task("Listing positions", total=None)

        def show(ply: int, solved: int, total: int) -> None:
            bar.update(task, description=f"Ply {ply}", completed=solved, total=total)

        searchers = [Searcher(table, board, book=False) for _ in range(threads)]
        # A key does not tell one board from another, so each has a journal of its own.
        suffix = ".journal" if board == STANDARD else f".{board}.journal"
        journal = Journal(file.with_name(file.name + suffix))
        book = build(root, Plan(plies, slow), journal, searchers, show)
        file.write_bytes(book.to_bytes())
    click.echo(f"Wrote {len(book):,} positions to {file}.")


@click.command("make-puzzles")
@click.argument("game", type=click.Choice(PUZZLE_GAMES, case_sensitive=False))
@_file_argument
@click.option(
    "--each",
    type=click.IntRange(1, 10_000),
    metavar="N",
    help="Puzzles of each difficulty.  [default: as many as come with Sinkdrop]",
)
@click.option("--seed", default=0, show_default=True, help="Another seed gives other puzzles.")
def make_puzzles(game: str, file: Path, each: int | None, seed: int) -> None:
    """Find puzzles in casual games, prove each one, and write them to FILE."""
    from sinkdrop.puzzles.generator import EACH_DIFFICULTY, generate

    each = each or EACH_DIFFICULTY[game]
    with _writing(file), progress_bar() as bar:
        file.touch()  # to fail now, and not after minutes of work
        proving = generate(game, each, seed)
        found = list(bar.track(proving, each * len(DIFFICULTIES), description="Proving"))
        found.sort(key=lambda puzzle: puzzle.rating)
        file.write_text(notation.dumps(found), "ascii", newline="\n")
    click.echo(f"Wrote {len(found):,} puzzles to {file}.")
