"""The coach for the Connect 4 family.

`judges` says what moves are worth. `ideas` (in a game for a line), `points` (in Power Chips) and
`strategy` (when no tactic is near) find the idea behind a move, with the help of `tactics`, and
hold the sentences that tell it. `reasons` makes one judgement of these.
`hints` and `reviews` use that.
"""
