"""The `sinkdrop` command. A subcommand imports what it needs only when it is run."""

from pkgutil import resolve_name

import click

from sinkdrop.cli.options import Refused
from sinkdrop.cli.serve import launch
from sinkdrop.games import SinkdropError

COMMANDS = {
    "play": "play:command",
    "puzzle": "puzzle:command",
    "join": "join:command",
    "backup": "backup:command",
    "serve": "serve:serve",
    "erase": "erase:command",
    "app": "build:app",
    "show": "records:show",
    "review": "review:command",
    "advise": "advise:command",
    "solve": "solve:command",
    "arena": "arena:command",
    "book": "build:book",
    "make-puzzles": "build:make_puzzles",
}
"""Each subcommand's module and function, in the order that --help lists them."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = resolve_name(f"{__name__}.{COMMANDS[cmd_name]}")
        return command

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
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
