"""Battleship, and its variant Power Attacks.

`rules` and `power_attacks` play a move on a `state`, and `view` is what a seat may know of it.
`fleets` and `commanders` are the tables to add to.
"""
