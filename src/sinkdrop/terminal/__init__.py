"""The game in a terminal: full screen, or plain lines. Both show snapshots and hold no rules."""
