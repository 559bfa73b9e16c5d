"""The progress bar of the commands that take a while."""

import sys

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress


def progress_bar(wanted: bool = True) -> Progress:
    """Drawn on standard error, and only on a terminal, so that output can be piped."""
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        disable=not (wanted and sys.stderr.isatty()),
        redirect_stdout=sys.stdout.isatty(),
        transient=True,
    )
