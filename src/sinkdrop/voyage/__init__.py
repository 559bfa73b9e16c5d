"""The missions of the voyage. Each is a short game against the computer that teaches one idea.

>>> from random import Random
>>> from sinkdrop.voyage.missions import missions
>>> mission = missions()["four-in-a-line"]
>>> mission.goal.asks(mission.marks[-1]), mission.set_up(Random()).turn
('Win in 2 moves.', 0)

`missions.toml` lists them, `missions` reads that list, and `goals` says how a game is measured for
its stars. `matches.missions` follows one that is being played, and `referee.voyage` is the map.
"""
