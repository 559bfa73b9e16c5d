"""Who takes part: reading what was named, giving each a name, and leaving out the broken."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from sinkdrop.arena.tournament import Entrant, Notice
from sinkdrop.bots.guests import SECONDS, BotFailure, Guest
from sinkdrop.bots.guests.kaggle import ONLY_CONNECTX, is_connectx
from sinkdrop.bots.guests.spec import BrokenFile, Spec, bots_in, parse_spec
from sinkdrop.bots.opponents import opponent_called
from sinkdrop.engines.cores import cores
from sinkdrop.games import InvalidOption
from sinkdrop.games.rules import Rules

Entry = str | Spec | BrokenFile
"""A built-in opponent, an outside bot, or a file that should have been one."""


class Roster(NamedTuple):
    entrants: tuple[Entrant, ...]
    left_out: tuple[Notice, ...]
    warnings: tuple[Notice, ...]
    ignored: tuple[str, ...]
    """What a folder held besides bots."""


def roster(
    specs: Iterable[str],
    rules: Rules[Any] | None = None,
    seconds: float = SECONDS,
    jobs: int | None = None,
    fewest: int = 2,
) -> Roster:
    """The bots and folders named. Each outside bot is started once, and left out if that fails."""
    found = list(_read(specs))
    entries = _named([each for each in found if not isinstance(each, Path)])
    guests = {n: Guest(e, seconds) for n, e in entries if isinstance(e, Spec)}
    failures = {name: str(entry) for name, entry in entries if isinstance(entry, BrokenFile)}
    not_started = _try_all(guests, rules, jobs or cores())
    if not len(entries) == fewest == 2:  # In a single match it forfeits instead.
        failures |= not_started
    left_out = tuple(Notice(n, printable(failures[n])) for n, _ in entries if n in failures)
    playing = tuple(
        Entrant(name, entry)
        for name, entry in entries
        if name not in failures and not isinstance(entry, BrokenFile)
    )
    ignored = tuple(printable(each.name) for each in found if isinstance(each, Path))
    if len(playing) < fewest and (left_out or ignored):
        causes = [f"{notice.name}: {notice.cause}" for notice in left_out]
        causes += [f"These are not bots: {', '.join(ignored)}."] if ignored else []
        lack = "Only one bot can play." if playing else "No bot can play."
        raise InvalidOption("\n".join((lack, *causes)))
    warnings = tuple(Notice(n, printable(g.warning)) for n, g in guests.items() if g.warning)
    return Roster(playing, left_out, warnings, ignored)


def printable(text: str) -> str:
    """A file's name may hold control codes, or bytes that are in no encoding."""
    return "".join(char if char.isprintable() else "?" for char in text)


def _read(specs: Iterable[str]) -> Iterator[Entry | Path]:
    for text in specs:
        folder = os.path.expanduser(text)  # noqa: PTH111 - Path makes "" the current folder
        if opponent := opponent_called(text):
            yield opponent.key
        elif os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir raises for an overlong name
            held = list(bots_in(Path(folder)))
            if not held:
                raise InvalidOption(f"The folder {printable(text)} is empty.")
            yield from held
        else:
            try:
                yield parse_spec(text)
            except BrokenFile as error:
                yield error


def _named(entries: Sequence[Entry]) -> list[tuple[str, Entry]]:
    """Each under the shortest name that tells it from the others, or failing that a number."""
    ways = [[printable(name).strip() or "?" for name in _names_for(each)] for each in entries]
    sharing = Counter(name for names in set(map(tuple, ways)) for name in set(names))
    named: dict[str, Entry] = {}
    for entry, names in zip(entries, ways, strict=True):
        best = next((name for name in names if sharing[name] == 1), names[0])
        numbered = (f"{best} #{number}" if number > 1 else best for number in count(1))
        name = next(name for name in numbered if name not in named)
        named[name] = entry._replace(name=name) if isinstance(entry, Spec) else entry
    return list(named.items())


def _names_for(entry: Entry) -> list[str]:
    if isinstance(entry, str):
        return [entry]
    file = (entry.file or Path()).absolute()
    name = entry.name if isinstance(entry, Spec) else file.stem
    return [name, file.stem, file.name, f"{file.parent.name}/{file.stem}"]


def _try_all(guests: dict[str, Guest], rules: Rules[Any] | None, jobs: int) -> dict[str, str]:
    """Why each bot that cannot play cannot."""

    def attempt(guest: Guest) -> str | None:
        try:
            with closing(guest):
                guest.start()
        except BotFailure as failure:
            return str(failure)
        return ONLY_CONNECTX if guest.is_kaggle and rules and not is_connectx(rules) else None

    with ExitStack() as stack:  # On Ctrl+C nothing more is started, and what is loading is ended.
        pool = stack.enter_context(ThreadPoolExecutor(jobs))
        for guest in guests.values():
            stack.callback(guest.close)
        stack.callback(pool.shutdown, wait=False, cancel_futures=True)
        causes = list(pool.map(attempt, guests.values()))
    return {name: cause for name, cause in zip(guests, causes, strict=True) if cause}
