"""The coach for the Battleship family.

`judges` and `counting` say what moves are worth, and `reasons` puts that into sentences. `hints`
and `reviews` use them.
"""
