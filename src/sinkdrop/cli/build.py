"""The commands that build something: `app`, `book` and `make-puzzles`."""

import os
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

import click

from sinkdrop.cli.options import progress_bar
from sinkdrop.puzzles import notation
from sinkdrop.puzzles.collection import PUZZLE_GAMES
from sinkdrop.puzzles.puzzle import DIFFICULTIES


def _web_address(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    try:
        if url is None or (urlsplit(url).scheme in ("http", "https") and urlsplit(url).hostname):
            return url
    except ValueError:
        pass
    raise click.BadParameter("Give a whole address, such as https://games.example.org.")


@click.command("app")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--server",
    metavar="URL",
    callback=_web_address,
    help="A Sinkdrop server to link to, for playing online.",
)
def app(folder: Path, server: str | None) -> None:
    """Write the game as a static site that plays with no server or network.

    Publish DIR on any host that has HTTPS. Run this again to update it.
    """
    if not all(map(find_spec, ("deno", "pip", "resvg_py", "ziglang"))):
        raise click.ClickException(
            "Building the app needs the extra `app`. In the clone, run ./play app DIR, "
            "or pip install '.[app]'."
        )
    from sinkdrop.app.builder import site

    try:
        site.check(folder)
        folder.mkdir(parents=True, exist_ok=True)
        files = site.site(server, click.echo)
        site.write(folder, files)
    except OSError as error:
        raise click.ClickException(
            f"Cannot write {error.filename or folder}: {error.strerror}."
        ) from error
    click.echo(f"Wrote the app to {folder}: {sum(map(len, files.values())) / 1e6:.0f} MB.")


_BUCKETS_PER_MIB = 2**16


@click.command("book")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--plies",
    type=click.IntRange(0, 10),
    default=8,
    show_default=True,
    help="Hold every position up to this many moves on.",
)
@click.option(
    "--slow",
    type=click.IntRange(min=1),
    default=500_000,
    show_default=True,
    metavar="NODES",
    help="Go a move deeper after any position that takes this many nodes.",
)
@click.option("--start", default="", metavar="POSITION", help="Begin here, not at the empty board.")
@click.option(
    "--threads",
    type=click.IntRange(1, 1024),
    default=os.cpu_count() or 1,
    metavar="N",
    help="Positions to solve at once.  [default: one for each core]",
)
@click.option(
    "--memory",
    type=click.IntRange(1, 2**20),
    default=1024,
    show_default=True,
    metavar="MIB",
    help="The most that the table may take.",
)
def book(file: Path, plies: int, slow: int, start: str, threads: int, memory: int) -> None:
    """Compute a Connect 4 opening book.

    Each search is saved in FILE.journal. If you stop it, the same command carries on.
    """
    from sinkdrop.engines.connect4 import Position, Searcher, TranspositionTable
    from sinkdrop.engines.connect4.book_builder import Journal, Plan, build

    root = Position.parse(start)
    try:
        table = TranspositionTable((memory * _BUCKETS_PER_MIB).bit_length() - 1)
        searchers = [Searcher(table) for _ in range(threads)]
        journal = Journal(file.with_name(file.name + ".journal"))
        with progress_bar() as bar:
            task = bar.add_task("Listing positions", total=None)

            def show(ply: int, solved: int, total: int) -> None:
                bar.update(task, description=f"Ply {ply}", completed=solved, total=total)

            book = build(root, Plan(plies, slow), journal, searchers, show)
        file.write_bytes(book.to_bytes())
    except MemoryError:
        raise click.ClickException("There is not that much memory. Lower --memory.") from None
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from error
    click.echo(f"Wrote {len(book):,} positions to {file}.")


@click.command("make-puzzles")
@click.argument("game", type=click.Choice(PUZZLE_GAMES, case_sensitive=False))
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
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
    try:
        file.touch()  # to fail now, and not after minutes of work
        with progress_bar() as bar:
            total = each * len(DIFFICULTIES)
            found = list(bar.track(generate(game, each, seed), total, description="Proving"))
        found.sort(key=lambda puzzle: puzzle.rating)
        file.write_text(notation.dumps(found), "ascii", newline="\n")
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from error
    click.echo(f"Wrote {len(found):,} puzzles to {file}.")
