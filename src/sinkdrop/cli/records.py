"""What `show` and `review` share: opening a record, and naming its seats."""

from typing import BinaryIO

import click

from sinkdrop.games import Game, InvalidRecord, loads
from sinkdrop.games.connect4.drawing import MARKS
from sinkdrop.games.narration import SEAT_NAMES, Names
from sinkdrop.games.record import LARGEST_RECORD

record_argument = click.argument("file", type=click.File("rb"))


def read_record(file: BinaryIO) -> Game:
    """One byte past the limit is enough for a larger file to be refused."""
    try:
        return loads(file.read(LARGEST_RECORD + 1))
    except OSError as error:
        raise InvalidRecord(f"The file cannot be read: {error.strerror}.") from error


def names_for(game: Game) -> Names:
    if game.rules.family == "connect4":
        return [f"{name} ({mark})" for name, mark in zip(SEAT_NAMES, MARKS, strict=True)]
    return SEAT_NAMES


def heading(game: Game) -> str:
    """The game's title, and the house rules that differ from the usual."""
    rules = game.rules
    changed = [
        f"{option.name}: {option.spell(getattr(rules, option.name))}"
        for option in rules.offered
        if not option.recorded and getattr(rules, option.name) != getattr(type(rules), option.name)
    ]
    return f"{rules.title} ({', '.join(changed)})" if changed else rules.title
