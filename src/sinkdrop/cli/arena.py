"""`sinkdrop arena`: bots against each other."""

import math
from pathlib import Path
from typing import Any

import click

from sinkdrop.cli.options import checked_by, progress_bar
from sinkdrop.games.text import quote, tidy

_INTERRUPTED = 130
_STDOUT = Path("-")
_FILE = click.Path(dir_okay=False, allow_dash=True, path_type=Path)


def _pairs(given: tuple[str, ...]) -> dict[str, str]:
    if wrong := [pair for pair in given if "=" not in pair]:
        raise ValueError(f"{quote(wrong[0])} is not NAME=VALUE, such as popout=true.")
    return {tidy(name): value for name, value in (pair.split("=", 1) for pair in given)}


def _a_number(seconds: float) -> float:
    if math.isnan(seconds):
        raise ValueError("It must be a number.")
    return seconds


@click.command("arena", context_settings={"show_default": True})
@click.argument("bots", nargs=-1, metavar="BOT_OR_FOLDER...")
@click.option("--game", "-g", default="connect4", metavar="GAME", help="Any of the four games.")
@click.option(
    "--option",
    "-o",
    "options",
    multiple=True,
    callback=checked_by(_pairs),
    metavar="NAME=VALUE",
    help="A house rule, such as popout=true.",
)
@click.option(
    "--games", "-n", type=click.IntRange(1, 1_000_000), default=100, help="Games in each match."
)
@click.option("--seed", default=0, help="The same seed gives the same games.")
@click.option(
    "--opening", type=click.IntRange(0, 20), default=0, help="Random moves to begin each game."
)
@click.option(
    "--seconds",
    type=click.FloatRange(0.01, 3600),
    default=5.0,
    callback=checked_by(_a_number),
    help="An outside bot's time for a move.",
)
@click.option(
    "--overage",
    type=click.FloatRange(0, 3600),
    default=60.0,
    callback=checked_by(_a_number),
    help="A Kaggle agent's extra seconds for a whole game.",
)
@click.option(
    "--patience",
    type=click.IntRange(0),
    default=5,
    help="Stop asking a bot for a move that it failed this often and never made; 0 always asks.",
)
@click.option(
    "--alone", is_flag=True, help="Battleship: count each bot's shots, beside Density's and hard's."
)
@click.option(
    "--accuracy",
    is_flag=True,
    help="Connect 4: count the moves that keep the result, by the solver.",
)
@click.option("--learn", is_flag=True, help="Let master learn from its earlier games of a match.")
@click.option("--echo", is_flag=True, help="Show what the bots print.")
@click.option(
    "--jobs", "-j", type=click.IntRange(1, 512), help="Games at once.  [default: one a core]"
)
@click.option("--json", type=_FILE, help="Save every figure and result; - prints them.")
@click.option("--csv", type=_FILE, help="Save the standings; - prints them.")
@click.option(
    "--cross-table", type=_FILE, help="Save every bot's score against every other, as CSV."
)
@click.option("--html", type=_FILE, help="Save one page with the tables and each bot's errors.")
@click.option("--chart", type=_FILE, help="Save a chart of the win rates or the shots, as SVG.")
@click.option(
    "--records",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep each game's record in this folder.",
)
def command(bots: tuple[str, ...], jobs: int | None, records: Path | None, **settings: Any) -> None:
    """Play bots against each other, and measure them.

    A BOT is a level (easy, normal, hard, master), a Python bot (my_bot.py:Name), a Kaggle
    ConnectX agent (agent.py) or a command ("node my_bot.js"). A folder enters every bot in it.
    Every pair plays a match, with seats swapped after each game. In Battleship, a single bot
    plays alone. A bot that cannot start is reported and left out. Bots are not sandboxed: run
    only those that you trust.
    """
    from rich.console import Console

    from sinkdrop.arena import Tournament, exports, roster, running
    from sinkdrop.arena.running import Archive, Export
    from sinkdrop.arena.tables import as_tables
    from sinkdrop.games.game import rules_named

    kinds: dict[str, Export] = {
        "json": exports.as_json,
        "csv": exports.as_csv,
        "cross_table": exports.as_cross_table,
        "html": exports.as_html,
        "chart": exports.as_chart,
    }
    asked = {kind: path for kind in kinds if (path := settings.pop(kind))}
    if (chart := asked.get("chart", _STDOUT)) != _STDOUT and chart.suffix.lower() != ".svg":
        raise click.UsageError("The chart is an SVG picture. Give it a name that ends in .svg.")
    files = {path: kinds[kind] for kind, path in asked.items()}
    if len(files) < len(asked):
        raise click.UsageError("The files to save each need a place of their own.")
    printed = files.pop(_STDOUT, None)
    rules = rules_named(settings["game"]).configure(settings["options"])
    at_sea = rules.name == "battleship"
    fewest = 1 if settings["alone"] or (at_sea and len(bots) == 1) else 2
    try:
        with progress_bar() as progress:
            progress.add_task("Starting the bots", total=None)
            entered = roster(bots, rules, settings["seconds"], jobs, fewest)
    except KeyboardInterrupt:
        raise click.exceptions.Exit(_INTERRUPTED) from None
    settings["alone"] |= at_sea and len(entered.entrants) == 1
    if settings["alone"] and "cross_table" in asked:
        raise click.UsageError("Bots that play alone have no cross-table.")
    tournament = Tournament(**entered._asdict(), **settings)
    for notice in entered.left_out:
        click.echo(f"Leaving out {notice.name}: {notice.cause}", err=True)
    report = running.run(
        tournament, jobs, Archive(files, records), progress_bar(not tournament.echo)
    )
    console = Console(stderr=bool(printed))
    console.print(as_tables(report, console.width))
    if printed:
        click.echo(printed(report), nl=False)
    if len(report.results) < report.planned:
        raise click.exceptions.Exit(_INTERRUPTED)
