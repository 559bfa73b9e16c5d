"""`sinkdrop make-puzzles`: find and prove the puzzles again."""

from pathlib import Path

import click

from sinkdrop.puzzles import notation
from sinkdrop.puzzles.collection import PUZZLE_GAMES
from sinkdrop.puzzles.puzzle import DIFFICULTIES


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
def command(game: str, file: Path, each: int | None, seed: int) -> None:
    """Find puzzles in casual games, prove each one, and write them to FILE."""
    from sinkdrop.cli.progress import progress_bar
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
