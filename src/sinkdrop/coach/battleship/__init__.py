"""The coach for the Battleship family.

`judges` and `counting` say what moves are worth. `reasons` says why a move is good, in ships and
gaps, and `faults` makes one judgement of a move. `hints` and `reviews` use them, and `summaries`
sums a player's game up.
"""
