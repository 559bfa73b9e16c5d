"""Battleship and Connect 4 in one game."""
