"""What Sinkdrop raises when it refuses something. Each message is fit to show a player."""


class SinkdropError(Exception):
    """The base of every refusal."""

    @property
    def message(self) -> str:
        """As `str` gives it, but still a Message that can be worded for its reader."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class InvalidMove(SinkdropError, ValueError):
    """The text cannot be read as a move."""


class IllegalMove(SinkdropError, ValueError):
    """The move can be read, but breaks a rule."""


class ImpossibleAnswer(IllegalMove):
    """No layout of an unseen fleet could give this answer, together with the others."""

    def __init__(self, message: str, squares: list[str]) -> None:
        super().__init__(message, squares)
        self.squares = squares
        """Of the answers that clash."""

    def __str__(self) -> str:
        return self.message


class InvalidOption(SinkdropError, ValueError):
    """There is no such game, option or value, or the options make no sense together."""


class InvalidRecord(SinkdropError, ValueError):
    """The text or file cannot be read as a game."""


class IsABackup(InvalidRecord):
    """The file holds a whole device's games, and so must be opened as a backup."""
