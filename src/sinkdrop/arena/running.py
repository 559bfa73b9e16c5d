"""Running a tournament with a progress bar, and saving its results as they come."""

import re
import signal
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from time import monotonic

from rich.progress import Progress

from sinkdrop.arena.report import Report, report_on
from sinkdrop.arena.tournament import Tournament
from sinkdrop.arena.umpire import Result
from sinkdrop.arena.workers import play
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


_SAVE_EVERY = 10.0
"""Seconds. Even a run that is killed outright loses no more than this."""


def run(tournament: Tournament, jobs: int | None, archive: Archive, progress: Progress) -> Report:
    """The report on every game, or after an interruption on those that finished."""
    results: list[Result] = []
    try:
        with suppress(KeyboardInterrupt), _interruptible(), progress:
            saved = monotonic()
            with closing(play(tournament, jobs)) as games:
                for result in progress.track(games, tournament.total, description="Playing"):
                    # A long run's records would fill memory. Reports show only a forfeit's.
                    results.append(result if result.fault else result._replace(record=""))
                    archive.keep_record(result)
                    if monotonic() > saved + _SAVE_EVERY:
                        archive.keep_report(report_on(tournament, results))
                        saved = monotonic()
    finally:
        report = report_on(tournament, results)
        if results:
            archive.keep_report(report)
    return report


@contextmanager
def _interruptible() -> Iterator[None]:
    """Treat a request to end as Ctrl+C."""
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)
