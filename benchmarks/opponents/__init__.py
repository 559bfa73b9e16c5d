"""The twelve opponents: fitting their strengths, and measuring the ladder that results."""
