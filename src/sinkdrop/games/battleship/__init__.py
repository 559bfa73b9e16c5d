"""Battleship, and its variant Power Attacks."""
