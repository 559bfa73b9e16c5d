"""A match is one game with its two seats: who sits there, their clocks and their offers.

    arranged ─▶ INVITED ─joined─▶ PLACING ─played─▶ PLAYING ─played, claimed, timed_out─▶ OVER
                   └────────────────┴─── called_off ───┴─▶ CALLED_OFF

Only a game with a friend is INVITED, and only one with fleets is PLACING. The steps are functions
in `starting`, `turns`, `offers` and `clocks`. Each takes a match and gives a new one, or the same
one if nothing changes, or raises a refusal. `access` calls them for a request, `ledger` stores the
result, and `snapshot` is what a client is then sent.
"""
