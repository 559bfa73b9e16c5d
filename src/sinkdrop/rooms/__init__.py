"""Rooms: a class or a party plays a tournament from one code.

`room` is what a room holds. `places` is how people come and go, `rounds` how play moves on,
`pairing` who plays whom, and `timetable` how many rounds there are and how long they last.
`proposal` suggests a room for a lesson, from the `lengths` of games.

A room's games are ordinary matches. Each request is one transaction, in `games`, which first copies
the results of finished matches into the room, and last makes the matches follow it. `access` has
the requests, and `view`, `standings` and `downloads` what they answer.

Here a `place` is the number that someone has in the room, and a `player` is a device's player.
"""
