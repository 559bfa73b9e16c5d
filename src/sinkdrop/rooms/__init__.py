"""Rooms: a class or a party plays a tournament from one code.

`room` is what a room holds, `rules` what may happen to it, and `pairing` who plays whom. Its games
are ordinary matches. Each request is one transaction, in `games`, which first copies the results of
finished matches into the room, and last makes the unfinished ones follow it. `access` has the
requests, and `view` and `standings` what they answer.
"""
