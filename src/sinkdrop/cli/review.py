"""`sinkdrop review`: the coach's word on each move. It is apart so that `show` loads no coach."""

import json
from collections.abc import Iterator
from typing import BinaryIO

import click

from sinkdrop import coach
from sinkdrop.cli.options import language_option, say
from sinkdrop.cli.records import (
    column_option,
    heading,
    names_for,
    read_record,
    record_argument,
    zero_based_option,
)
from sinkdrop.coach.advice import Review
from sinkdrop.coach.terms import MomentKind, Verdict
from sinkdrop.coach.wording import line_in_words
from sinkdrop.games import Game
from sinkdrop.games.game import rewind
from sinkdrop.games.narration import Names, status
from sinkdrop.terminal.wording import reader, shown
from sinkdrop.words import ENGLISH, in_context, msg, sentences, worded

_VERDICTS = {
    Verdict.BEST: in_context("verdict on a move", "best"),
    Verdict.GOOD: in_context("verdict on a move", "good"),
    Verdict.WEAK: in_context("verdict on a move", "weak"),
    Verdict.BLUNDER: in_context("verdict on a move", "blunder"),
}


@click.command("review")
@record_argument
@click.option("--json", "as_json", is_flag=True, help="Print the review as JSON.")
@zero_based_option
@column_option
@language_option
def command(file: BinaryIO, as_json: bool, zero_based: bool, column: str | None) -> None:
    """Grade each move of a finished game. FILE may be its moves, or - for standard input."""
    reading = read_record(file, zero_based, column)
    game = reading.as_played()
    for note in reading.notes:
        click.echo(shown(note), err=True)
    review = coach.review(game.view(None), opening=reading.opening)
    if as_json:  # for a program, which the locale must not surprise
        click.echo(json.dumps(worded(review.to_json(), reader.asked or ENGLISH), indent=2))
    else:
        for line in _lines(game, review):
            say(line)


def _lines(game: Game, review: Review) -> Iterator[str]:
    names = names_for(game)
    width = max((len(grade.move) for grade in review.grades), default=0)
    column = max(len(shown(each)) for each in _VERDICTS.values())
    yield from (heading(game), "")
    for grade in review.grades:
        played = f"{grade.ply + 1:>3}. {shown(names[grade.seat])}  {grade.move:<{width}}"
        lost_it = msg("This move lost the game.") if grade.lost_it else ""
        graded = f"{played}  {shown(_VERDICTS[grade.verdict]):<{column}}  "
        yield (graded + shown(sentences(grade.comment, lost_it))).rstrip()
        if grade.line and not grade.verdict.sound:
            yield " " * len(graded) + shown(line_in_words(grade.line))
    yield from ("", status(game.view(None), names))
    for name, summary in zip(names, review.summaries, strict=True):
        yield msg("{name}: {text}", name=name, text=summary)
    yield from _moments(game, review, names)
    if not review.exact:
        yield ""
        yield msg("Some of these grades rest on estimates.")


def _moments(game: Game, review: Review, names: Names) -> Iterator[str]:
    grades = {grade.ply: grade for grade in review.grades}
    for moment in review.moments:
        grade = grades[moment.ply]
        yield ""
        yield msg(
            "{title}: {place}, by {name}",
            title=moment.title,
            place=moment.place,
            name=names[moment.seat],
        )
        yield str(rewind(game, moment.ply).view(moment.seat))
        yield grade.heading
        yield grade.comment
        if moment.kind != MomentKind.GOOD_MOVE:
            yield msg("Instead: {hint}", hint=moment.steps[-1].text)
