"""The searches behind the strong opponents, the coach and the solver.

A kernel is a function that Numba compiles to machine code. Importing an engine that has kernels
loads Numba, which is slow, so callers ask `support` which engine to use and import only that one.

- `connect4` solves the standard board exactly.
- `connect4_variants` searches every other board, PopOut and Power Chips.
- `battleship` counts the fleets that fit the answers so far, and chooses shots.
- `plain` has no kernels. It plays whatever rules the others do not know.
- `batch` steps many games at once, for training a bot.

`jit` compiles kernels and `cache` keeps them on disk. `compiling` fills that cache in the
background, by running the functions of `warm_up`.
"""
