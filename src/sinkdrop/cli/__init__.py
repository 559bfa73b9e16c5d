"""The `sinkdrop` command. A subcommand imports what it needs only when it is run."""

from collections import ChainMap
from pkgutil import resolve_name

import click

from sinkdrop.cli.options import Refused
from sinkdrop.cli.serve import launch
from sinkdrop.games import SinkdropError

_LISTED = {
    "Playing": {"play": "play:command", "puzzle": "puzzle:command", "join": "join:command"},
    "Keeping and hosting games": {
        "backup": "backup:command",
        "erase": "erase:command",
        "serve": "serve:serve",
        "app": "build:app",
    },
    "Studying games and bots": {
        "show": "records:show",
        "review": "review:command",
        "advise": "advise:command",
        "solve": "solve:command",
        "arena": "arena:command",
    },
}
"""Under each heading of --help, each subcommand's module and function."""
_FOR_MAINTAINERS = {"book": "build:book", "make-puzzles": "build:make_puzzles"}
COMMANDS = dict(ChainMap(*_LISTED.values(), _FOR_MAINTAINERS))


def _command(name: str) -> click.Command:
    command: click.Command = resolve_name(f"{__name__}.{COMMANDS[name]}")
    return command


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in _LISTED.items():
            rows = [(name.ljust(6), _command(name).get_short_help_str(200)) for name in names]
            with formatter.section(heading):
                formatter.write_dl(rows)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _command(cmd_name) if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except SinkdropError as error:
            raise Refused(error.message) from error


main = _Commands(
    "sinkdrop",
    callback=launch.callback,
    params=launch.params,
    help=launch.help,
    epilog="For a command's own options, add --help to it, as in: sinkdrop play --help",
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
