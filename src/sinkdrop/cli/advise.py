"""`sinkdrop advise`: where to fire next in a game of Battleship on a real board."""

import json
from collections.abc import Iterator

import click

from sinkdrop.cli.options import language_option, rules_option, say
from sinkdrop.coach.advice import Advice
from sinkdrop.games.battleship.grid import ROWS
from sinkdrop.games.battleship.view import OceanView, marks_of
from sinkdrop.terminal.wording import reader
from sinkdrop.words import ENGLISH, msg, sentences, worded


@click.command("advise")
@click.argument("answers", nargs=-1)
@rules_option
@click.option("--any-order", is_flag=True, help="The answers are not in the order of the shots.")
@click.option("--json", "as_json", is_flag=True, help="Print the advice as JSON.")
@language_option
def command(
    answers: tuple[str, ...], rules: dict[str, str], any_order: bool, as_json: bool
) -> None:
    """Say where to fire next in Battleship.

    ANSWERS are the shots so far, as in: B7 miss, C3 hit, C4 sunk Destroyer
    """
    from sinkdrop.coach.battleship.advising import advice_on, fleets_in_words, view_after

    view, _ = view_after(" ".join(answers), not any_order, rules)
    advice = advice_on(view)
    if as_json:  # for a program, which the locale must not surprise
        click.echo(json.dumps(worded(advice.to_json(), reader.asked or ENGLISH), indent=2))
        return
    for line in _grid(view.target, advice):
        say(line)
    say(msg("Each number is the chance of a ship, in 100. o is a miss, X a hit and * a wreck."))
    say(fleets_in_words(advice))
    best = msg("Fire at {square}.", square=advice.move) if advice.move else ""
    say(sentences(best, advice.reason))


def _grid(ocean: OceanView, advice: Advice) -> Iterator[str]:
    cells = marks_of(ocean) | {at: f"{100 * chance:.0f}" for at, chance in advice.heat.items()}
    columns = range(1, ocean.sea.columns + 1)
    yield " " + "".join(f"{column:>4}" for column in columns)
    for row in ROWS[: ocean.sea.rows]:
        yield row + "".join(f"{cells.get(f'{row}{column}', '.'):>4}" for column in columns)
