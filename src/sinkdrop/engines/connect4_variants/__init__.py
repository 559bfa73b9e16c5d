"""One search for Power Chips, PopOut and every size of board."""
