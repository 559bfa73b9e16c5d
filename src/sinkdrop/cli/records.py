"""What `show`, `review` and `solve` share: opening a game, and naming its seats."""

import io
import os
import re
from typing import Any, BinaryIO

import click

from sinkdrop.games import Game, InvalidRecord
from sinkdrop.games.connect4.view import MARKS
from sinkdrop.games.narration import SEAT_NAMES, Names
from sinkdrop.games.positions import Reading, read_game
from sinkdrop.games.record import LARGEST_RECORD
from sinkdrop.games.terms import Family
from sinkdrop.words import laid_out, msg

_TYPED_POSITION = re.compile(
    r"[-0-9 ,;]{2,}|[0-9]|[a-g ]+|[xob ,]{42}.*|(1[.)] ?)?([a-g][0-9]|[0-9] )[-a-g0-9 ,.?!]*"
    r"|.*[?&#]pos=.*|\s*[\[{].*[]}]\s*|.*\n.*",
    re.IGNORECASE | re.DOTALL,
)


class FileOrPosition(click.File):
    """A file, or if none has that name a position. A mistyped name is still "No such file"."""

    def __init__(self) -> None:
        super().__init__("rb")

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        # Path.exists would raise on a name that is too long for the system.
        if _TYPED_POSITION.fullmatch(value) and not os.path.exists(value):  # noqa: PTH110
            return io.BytesIO(value.encode(errors="replace"))
        return super().convert(value, param, ctx)


record_argument = click.argument("file", type=FileOrPosition())
zero_based_option = click.option("--zero-based", is_flag=True, help="Columns count from 0.")


def read_record(file: BinaryIO, zero_based: bool = False) -> Reading:
    """One byte past the limit is enough for a larger file to be refused."""
    try:
        return read_game(file.read(LARGEST_RECORD + 1), zero_based)
    except OSError as error:
        raise InvalidRecord(
            msg("The file cannot be read: {cause}.", cause=error.strerror)
        ) from error


def names_for(game: Game) -> Names:
    if game.rules.family is Family.CONNECT4:
        return [
            laid_out("{name} ({mark})", name=name, mark=mark)
            for name, mark in zip(SEAT_NAMES, MARKS, strict=True)
        ]
    return SEAT_NAMES


def heading(game: Game) -> str:
    """The game's title, and the house rules that differ from the usual."""
    rules = game.rules
    changed = [
        f"{option.name}: {option.spell(getattr(rules, option.name))}"
        for option in rules.offered
        if not option.recorded and getattr(rules, option.name) != getattr(type(rules), option.name)
    ]
    titled = laid_out("{title} ({rules})", title=rules.title, rules=", ".join(changed))
    return titled if changed else rules.title
