"""The referee for every way of playing: seats, versions, undo, computer turns and storage."""
