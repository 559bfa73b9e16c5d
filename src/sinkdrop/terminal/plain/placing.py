"""Placing a fleet in words. It starts from a shuffled one, so that one word will do."""

from sinkdrop.contract.menus import Catalogue
from sinkdrop.contract.play import Layout
from sinkdrop.games.battleship.grid import parse_ships
from sinkdrop.games.contract import BattleView
from sinkdrop.games.terms import Trait
from sinkdrop.games.text import tidy
from sinkdrop.terminal.client import Seat
from sinkdrop.terminal.news import said
from sinkdrop.terminal.plain.console import Console
from sinkdrop.terminal.vocabulary import after, as_ships, in_english
from sinkdrop.terminal.wording import shown
from sinkdrop.words import laid_out, msg, sentences, series

_READY = ("", "ok", "okay", "yes", "y", "play", "ready", "done", "random", "auto")


class Placing:
    def __init__(
        self, seat: Seat, view: BattleView, catalogue: Catalogue, console: Console
    ) -> None:
        self._seat, self._console = seat, console
        self._names = [ship["name"] for ship in view["oceans"][view["seat"] or 0]["ships"]]
        self._commanders = catalogue["commanders"] if Trait.COMMANDERS in view["traits"] else []
        self._commander = next((each["key"] for each in self._commanders), None)
        self.ships: list[str] = []

    async def open(self) -> None:
        self.ships = (await self._seat.shuffle(None))["ships"]
        for each in self._commanders:
            self._console.say(said(each["name"], each["sentence"]))
        self._describe()
        change = msg(
            "To change it, type shuffle, or one ship as in '{ship} {squares}', "
            "or the two ends of every ship in order.",
            ship=self._names[0],
            squares=self.ships[0],
        )
        another = msg("To change commander, type one from the list.") if self._commanders else ""
        self._console.say(sentences(change, another))

    async def hear(self, line: str) -> str | None:
        """The fleet's move, once the line settles it."""
        text = tidy(line).removeprefix("fleet").strip()
        rest = in_english(self._after_commander(as_ships(text)))
        if rest == "shuffle":
            self.ships = (await self._seat.shuffle(None))["ships"]
        elif not text or (rest and not await self._moved_one(rest)):
            layout = await self._checked(self.ships if rest in _READY else [rest])
            return None if layout["faults"] else layout["move"]
        self._describe()
        return None

    def _after_commander(self, text: str) -> str:
        """Take a commander's name off the front of the text, and appoint them."""
        for commander in self._commanders:
            surname = shown(commander["name"]).split()[-1]
            for name in (commander["key"], commander["name"], surname):
                if (rest := after(name, text)) is not None:
                    self._commander = commander["key"]
                    return rest
        return text

    async def _moved_one(self, text: str) -> bool:
        for at, name in enumerate(self._names):
            if squares := after(name, text):
                ships = self.ships.copy()
                ships[at] = squares.strip(" :")
                parse_ships(ships[at])  # so that a refusal quotes only what was typed
                layout = await self._checked(ships)
                if all(len(fault["ships"]) > 1 for fault in layout["faults"]):
                    self.ships = layout["ships"]  # the other ship may move next
                return True
        return False

    async def _checked(self, ships: list[str]) -> Layout:
        layout = await self._seat.lay_out({"ships": ships, "commander": self._commander})
        self._console.say(*(fault["message"] for fault in layout["faults"]))
        return layout

    def _describe(self) -> None:
        ships = zip(self._names, self.ships, strict=True)
        fleet = series(laid_out("{name} {squares}", name=name, squares=at) for name, at in ships)
        chosen = [each["name"] for each in self._commanders if each["key"] == self._commander]
        leader = msg("Commander: {name}.", name=chosen[0]) if chosen else ""
        self._console.say(
            sentences(msg("Your fleet: {ships}.", ships=fleet), leader, msg("Type ok to play."))
        )
