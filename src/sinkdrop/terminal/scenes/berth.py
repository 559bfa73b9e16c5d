"""Where a ship lies while it is being moved about."""

from typing import NamedTuple, Self

from sinkdrop.games.battleship.grid import INDEX, NAMES, SIZE


class Berth(NamedTuple):
    row: int
    column: int
    length: int
    down: bool

    @classmethod
    def read(cls, ship: str, length: int) -> Self:
        first, last = ship.split("-")
        row, column = divmod(INDEX[first], SIZE)
        return cls(row, column, length, down=first[0] != last[0])

    @property
    def squares(self) -> list[str]:
        first, step = self.row * SIZE + self.column, SIZE if self.down else 1
        return [NAMES[first + at * step] for at in range(self.length)]

    @property
    def spelled(self) -> str:
        return f"{self.squares[0]}-{self.squares[-1]}"

    def held_at(self, square: str, grip: int) -> Self:
        """Moved so that its `grip`th square is on this one, as far as the edge allows."""
        row, column = divmod(INDEX[square], SIZE)
        start = max(0, min(SIZE - self.length, (row if self.down else column) - grip))
        return self._replace(row=start if self.down else row, column=column if self.down else start)
