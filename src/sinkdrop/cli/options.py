"""What several commands share: options, words in the reader's language, and a progress bar."""

import sys
from collections.abc import Callable
from typing import IO, TYPE_CHECKING, Any

import click

from sinkdrop.games.text import quote, tidy
from sinkdrop.terminal.wording import language, reader
from sinkdrop.words import UnknownLanguage, language_named, msg, worded

if TYPE_CHECKING:
    from rich.progress import Progress


def progress_bar(wanted: bool = True) -> "Progress":
    """Drawn on standard error, and only on a terminal, so that output can be piped."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        disable=not (wanted and sys.stderr.isatty()),
        redirect_stdout=sys.stdout.isatty(),
        transient=True,
    )


database_option = click.option(
    "--db",
    envvar="SINKDROP_DB",
    show_envvar=True,
    metavar="URL",
    help="Where games are kept, as a SQLAlchemy URL.  [default: a file in your data folder]",
)
plain_option = click.option(
    "--plain", is_flag=True, help="Play line by line, for screen readers and pipes."
)
pictures_option = click.option(
    "--pictures/--no-pictures",
    default=None,
    help="With none, play is line by line and the board is told in words. It is remembered.",
)


def checked_by(read: Callable[[Any], object]) -> Callable[[click.Context, object, Any], object]:
    """A callback for an option. `read` gives its value, or raises a ValueError that says why."""

    def callback(_context: click.Context, _option: object, given: Any) -> object:
        try:
            return None if given is None else read(given)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return callback


class Refused(click.ClickException):
    def __init__(self, message: str) -> None:
        super().__init__(message)
        self._told = msg("Error: {reason}", reason=message)

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(worded(self._told, language()), file, err=True)


def say(text: str = "", *, err: bool = False) -> None:
    click.echo(worded(text, language()), err=err)


def misuse(text: str) -> click.UsageError:
    return click.UsageError(worded(text, language()))


def _choose(_context: click.Context, _option: click.Parameter, code: str | None) -> None:
    from sinkdrop.terminal.files import Preferences

    reader.asked = None
    reader.follow(Preferences.load().language)
    try:
        reader.asked = language_named(code) if code else None
    except UnknownLanguage as error:
        raise misuse(error.args[0]) from None


language_option = click.option(
    "--language",
    metavar="CODE",
    callback=_choose,
    is_eager=True,
    expose_value=False,
    help="The language for this run, such as es.  [default: the player's, or the system's]",
)


def _house_rules(_context: click.Context, _option: object, given: tuple[str, ...]) -> object:
    if bare := [text for text in given if "=" not in text]:
        wrong = msg("Give the rule {name} a value, as in --rule popout=yes.", name=quote(bare[0]))
        raise misuse(wrong)
    return {tidy(name): value for name, _, value in (text.partition("=") for text in given)}


rules_option = click.option(
    "--rule",
    "-o",
    "rules",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_house_rules,
    help="A house rule, such as shots=salvo. Repeat it for more.",
)
