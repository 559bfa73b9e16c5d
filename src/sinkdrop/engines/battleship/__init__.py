"""Reasoning about a hidden fleet. docs/battleship-engine.md explains the method.

    position = position_after(view.rules, known_of(view.rules, view.target))
    count(position).chances  # For each square, the chance that a ship lies on it.

`position` holds what is known, as sets of `placements`, and `counter` counts the fleets that fit
it. `belief` is a quicker estimate, whose `features` the `networks` read so that the `shooter` can
choose a square. `tactics` makes whole moves, with salvos and powers.
"""
