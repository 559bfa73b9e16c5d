"""Matches and round robins between bots, on every core. docs/bots.md is the manual.

    tournament = Tournament(roster(["my_bot.py", "easy"]).entrants, games=20)
    report = report_on(tournament, play(tournament))

`entries` finds the bots, `tournament` pairs them, and `workers` shares the games among processes,
in each of which an `umpire` plays them. `tables` and `exports` show the `report`.
`shooting` and `accuracy` are the two measures of a bot that do not depend on whom it beat.
"""

from sinkdrop.arena.entries import roster
from sinkdrop.arena.report import Report, report_on
from sinkdrop.arena.tournament import Tournament
from sinkdrop.arena.umpire import Result
from sinkdrop.arena.workers import play

__all__ = ["Report", "Result", "Tournament", "play", "report_on", "roster"]
