"""Placing a fleet in words. It starts from a shuffled one, so that one word will do."""

from sinkdrop.games.text import tidy
from sinkdrop.matches.snapshot import Snapshot
from sinkdrop.terminal.plain.console import Console
from sinkdrop.terminal.table import Json, Seat

_READY = ("", "ok", "okay", "yes", "y", "play", "ready", "done", "random", "auto", "fleet")


class Shipyard:
    def __init__(self, seat: Seat, snapshot: Snapshot, catalogue: Json, console: Console) -> None:
        view = snapshot["view"]
        self._seat, self._console = seat, console
        self._names = [ship["name"] for ship in view["oceans"][view["seat"]]["ships"]]
        self._commanders = catalogue["commanders"] if view["game"] == "power-attacks" else []
        self._commander: Json | None = next(iter(self._commanders), None)
        self._ships: list[str] = []

    async def open(self) -> None:
        self._ships = await self._seat.shuffle()
        self._console.say(
            *(f"{each['key']}: {each['name']}. {each['sentence']}" for each in self._commanders)
        )
        self._describe()
        self._console.say(
            f"To change it, type shuffle, or one ship as in '{self._names[0]} {self._ships[0]}', "
            "or the two ends of every ship in order."
            + " To change commander, type one from the list."
            * bool(self._commanders)
        )

    async def hear(self, line: str) -> str | None:
        """The fleet move, once the line settles it."""
        text = tidy(line)
        ships = self._after_commander(text.removeprefix("fleet").strip())
        if text in _READY:
            return self._move(" ".join(self._ships))
        if ships == "shuffle":
            self._ships = await self._seat.shuffle()
        elif ships and not await self._moved_one(ships):
            return self._move(" ".join(self._ships) if ships in _READY else ships)
        self._describe()
        return None

    def _after_commander(self, text: str) -> str:
        """Take a commander's name off the front of the text, and appoint them."""
        for commander in self._commanders:
            for name in (commander["key"], tidy(commander["name"])):
                if f"{text} ".startswith(f"{name} "):
                    self._commander = commander
                    return text.removeprefix(name).strip()
        return text

    async def _moved_one(self, text: str) -> bool:
        for at, name in enumerate(map(tidy, self._names)):
            if text.startswith((f"{name} ", f"{name}:")):
                ships = self._ships.copy()
                ships[at] = text.removeprefix(name).strip(" :").upper()
                faults = await self._seat.faults(ships)
                self._console.say(*(fault["message"] for fault in faults))
                if all(len(fault["ships"]) > 1 for fault in faults):  # the other ship may move next
                    self._ships = ships
                return True
        return False

    def _describe(self) -> None:
        fleet = ", ".join(map(" ".join, zip(self._names, self._ships, strict=True)))
        leader = f" Commander: {self._commander['key']}." if self._commander else ""
        self._console.say(f"Your fleet: {fleet}.{leader} Type ok to play.")

    def _move(self, ships: str) -> str:
        return f"fleet {self._commander['key']} {ships}" if self._commander else f"fleet {ships}"
