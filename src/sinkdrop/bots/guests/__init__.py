"""Other people's bots, each run in a child process with limits on time and output.

The process is no sandbox: a bot can do whatever the person who starts it can.
"""

from sinkdrop.bots.guests.child import BotFailure
from sinkdrop.bots.guests.guest import SECONDS, Guest, load

__all__ = ["SECONDS", "BotFailure", "Guest", "load"]
