"""People: a device, such as a browser, has players, and each player has games of their own.

`device` adds, renames and lists a device's players, and says which one a key belongs to. `player`
is what one of them can ask for. `erasing` takes a player out of everything.
"""
