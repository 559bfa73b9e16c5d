"""Connect 4, and its variant Power Chips.

`rules` and `power_chips` play a move in the `frame`, and `view` shows it. `chips` is the table of
power chips.
"""
