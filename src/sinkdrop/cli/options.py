"""Options that several commands take."""

import click

database_option = click.option(
    "--db",
    envvar="SINKDROP_DB",
    show_envvar=True,
    metavar="URL",
    help="Where games are kept, as a SQLAlchemy URL.  [default: a file in your data folder]",
)
