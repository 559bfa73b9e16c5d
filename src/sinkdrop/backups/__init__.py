"""A backup moves all that one device has to another.

`file` says what a backup holds, and writes and reads one. `saving` gathers a device's players and
games into it. `opening` adds one to a device, and works out whose the games are.
"""
