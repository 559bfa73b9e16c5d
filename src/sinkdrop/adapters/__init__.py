"""Sinkdrop's games in the shape that other libraries expect."""
