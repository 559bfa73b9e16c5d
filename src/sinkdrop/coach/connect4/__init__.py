"""The coach for the Connect 4 family.

`judges` says what moves are worth. `ideas` (in a game for a line) and `points` (in Power Chips)
find the idea behind a move, with the help of `tactics`, and hold the sentences that tell it.
`reasons` picks what to say. `hints` and `reviews` use them.
"""
