"""Puzzles with one right answer. Only making them needs an engine: the data holds every proof.

>>> from sinkdrop.puzzles.answers import answer
>>> from sinkdrop.puzzles.collection import puzzles
>>> puzzle = puzzles("connect4")[0]
>>> puzzle.task, answer(puzzle, puzzle.solution[0]).solved
('Win in 1 move.', True)

`collection` reads the puzzles in `data/`, `lessons` groups them by idea, and `answers` judges a
try. `making` finds new ones. Import from those modules with `from`: the attribute
`sinkdrop.puzzles` is the library's function of that name, not this package.
"""
