"""The words that can be typed in place of a move."""

from sinkdrop.games.text import tidy
from sinkdrop.matches.catalogue import REACTIONS
from sinkdrop.matches.snapshot import Snapshot
from sinkdrop.terminal import words
from sinkdrop.terminal.lobby import Lobby
from sinkdrop.terminal.plain import telling
from sinkdrop.terminal.plain.console import Console
from sinkdrop.terminal.table import Seat, Table

LEAVING = ("quit", "exit", "q")
_ANSWERS = {"yes": True, "y": True, "no": False, "n": False}
_LOOKS = ("board", "board on", "board off", "report", "hint", "review", "help", "?")
_DEEDS = ("undo", "resign", "claim", "rematch")


class Commands:
    def __init__(self, lobby: Lobby, table: Table, seat: Seat, console: Console) -> None:
        self._lobby, self._table, self._seat, self._console = lobby, table, seat, console
        self._always_board = False

    def knows(self, line: str, snapshot: Snapshot) -> bool:
        command = tidy(line)
        if command in _ANSWERS:
            return bool(words.question(snapshot))
        return command in (*LEAVING, *_LOOKS, *_DEEDS) or command.partition(" ")[0] == "say"

    async def run(self, line: str, snapshot: Snapshot) -> Snapshot | None:
        """The new snapshot, if the command changes the game. Raises EOFError to leave."""
        command, seat = tidy(line), self._seat
        if command in LEAVING:
            raise EOFError
        if command in _LOOKS:
            self._console.say(*await self._look(command, snapshot))
            return None
        if command in _ANSWERS:
            return await seat.answer_takeback(_ANSWERS[command])
        match command:
            case "undo":
                return await seat.undo(snapshot["version"])
            case "resign":
                return await seat.move(command, snapshot["version"])
            case "claim":
                return await seat.claim()
            case "rematch":
                return await seat.rematch()
        return await seat.react(_reaction(command.removeprefix("say").strip(" !.")))

    async def show_board_if_wanted(self) -> None:
        if self._always_board:
            self._console.say(*(await self._seat.board()).splitlines())

    async def _look(self, command: str, snapshot: Snapshot) -> list[str]:
        match command:
            case "board" | "board on":
                self._always_board |= command == "board on"
                return (await self._seat.board()).splitlines()
            case "board off":
                self._always_board = False
                return ["The board is shown only when you ask."]
            case "report":
                return telling.report(await self._seat.report())
            case "hint":
                hint = await self._seat.hint()
                return [f"Hint: {hint['move']}. {hint['reason']}"]
            case "review":
                if not snapshot["view"]["outcome"]:
                    return ["The review comes after the game."]
                review = await self._lobby.review(self._table)
                return words.review_lines(review, words.names(snapshot))
        return telling.guide(snapshot, self._lobby.catalogue)


def _reaction(said: str) -> str:
    """A reaction's key, from the key or from its words."""
    by_text = {tidy(text).strip("!."): key for key, text in REACTIONS.items()}
    return by_text.get(said, said)
