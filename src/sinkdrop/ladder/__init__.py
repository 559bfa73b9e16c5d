"""A player's progress against the computer: `stars` and their record, and their `ratings`."""
