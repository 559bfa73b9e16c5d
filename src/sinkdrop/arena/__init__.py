"""Matches and round robins between bots, on every core."""

from sinkdrop.arena.pool import play
from sinkdrop.arena.referee import Result
from sinkdrop.arena.report import Report, report_on
from sinkdrop.arena.tournament import Tournament, entrants

__all__ = ["Report", "Result", "Tournament", "entrants", "play", "report_on"]
