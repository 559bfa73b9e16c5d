"""Connect 4, and its variant Power Chips."""
