"""How well and how quickly the computer plays Battleship."""
