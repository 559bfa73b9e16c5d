"""Puzzles with one right answer. Only making them needs an engine: the data holds every proof."""
