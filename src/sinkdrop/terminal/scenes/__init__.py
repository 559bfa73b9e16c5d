"""The parts of a match: each draws a snapshot, and turns keys and clicks into moves."""
