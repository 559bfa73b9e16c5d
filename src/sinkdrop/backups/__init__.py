"""A backup moves all that one device has to another.

`file` says what a backup holds, and writes and reads one. `saving` gathers a device's players and
games into it. `opening` adds one to a device, once `whose` has matched its players to the device's.
"""
