"""Keeping a tournament's results on disk while it runs."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from sinkdrop.arena.report import Report
from sinkdrop.arena.umpire import Result
from sinkdrop.games import SinkdropError

Export = Callable[[Report], str]


class Archive:
    """A file for each kind of export, and perhaps a folder for the records."""

    def __init__(self, exports: Mapping[Path, Export], records: Path | None) -> None:
        """Raises SinkdropError now, before any game is played, if a place cannot be written to."""
        self._exports, self._records = exports, records
        if records:
            with _writing(records):
                records.mkdir(parents=True, exist_ok=True)
        for path in exports:
            with _writing(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.open("a").close()

    def keep_report(self, report: Report) -> None:
        for path, export in self._exports.items():
            with _writing(path):
                _replace(path, export(report))

    def keep_record(self, result: Result) -> None:
        """Write a game's record, but never over a different one from an earlier run."""
        if not self._records:
            return
        first, second = result.names
        record = f"# seat 0: {first}\n# seat 1: {second}\n{result.record}".encode()
        stem = re.sub(r"\W+", "-", f"{result.number:04} {first[:40]} vs {second[:40]}")
        with _writing(self._records):
            paths = (self._records / f"{stem}{f'.{n}' if n else ''}.txt" for n in count())
            free = next(path for path in paths if not path.exists() or path.read_bytes() == record)
            free.write_bytes(record)


def _replace(path: Path, text: str) -> None:
    """Leave the old file whole until the new one is."""
    if path.exists() and not path.is_file():  # A pipe or a device must stay what it is.
        path.write_text(text, encoding="utf-8")
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name}.part")
    draft.write_text(text, encoding="utf-8")
    draft.replace(target)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SinkdropError(f"{path} cannot be written: {error.strerror}.") from error
