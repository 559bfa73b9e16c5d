"""Choosing an opponent, with the house rules folded away behind one button."""

from dataclasses import replace
from functools import partial

from sinkdrop.matches.catalogue import FRIEND, GUEST_PREFIX
from sinkdrop.terminal import words
from sinkdrop.terminal.art import furniture, posters
from sinkdrop.terminal.art.canvas import Canvas, Spot
from sinkdrop.terminal.art.furniture import Button
from sinkdrop.terminal.art.palette import FAINT, GOLD, INK, ORANGE
from sinkdrop.terminal.remote.links import read_server
from sinkdrop.terminal.screens.house_rules import HouseRules
from sinkdrop.terminal.screens.popups import Question
from sinkdrop.terminal.screens.stage import Stage
from sinkdrop.terminal.table import Json
from sinkdrop.terminal.wish import Wish


class SetupScreen(Stage):
    def __init__(self, game: Json, wish: Wish) -> None:
        super().__init__()
        self.game = game
        self.wish = replace(wish, game=game["name"], rules={}, link="", resume=False)
        self._at, self._starting = 0, False

    def on_mount(self) -> None:
        keys = [key for key, _, _ in self._opponents()]
        self._at = keys.index(self.wish.opponent)

    def paint(self, canvas: Canvas) -> None:
        furniture.top_bar(canvas, self.game["title"], self.game["blurb"])
        room = canvas.area.inset(1, 1).middle(78, 21)
        about = room._replace(width=29)
        width, height = posters.poster_size(6)
        posters.draw_poster(canvas, about.middle(width, 1).x, about.row + 1, self.game["name"], 6)
        about = about.below(height + 2)
        for text in words.HOW_TO_PLAY[self.game["name"]]:
            about = furniture.paragraph(canvas, about, text).below(1)
        side = room._replace(x=room.x + 31, width=47)
        canvas.text(side.x, side.row + 1, "Who will you play?", GOLD, bold=True)
        rows = self._rows()
        for at, (each, blurb) in enumerate(rows):
            area = side.below(3 + 2 * at)._replace(width=17, height=1)
            furniture.button(canvas, area, each.label, chosen=at == self._at)
            canvas.text(area.right + 1, area.row, blurb, INK if at == self._at else FAINT)
            line = area._replace(width=side.width)
            canvas.spots.append(Spot(line, each.press, partial(self._point, at)))
        told = "Setting up your game…" if self._starting else self.notice
        furniture.paragraph(canvas, side.below(2 + 2 * len(rows))._replace(height=4), told, ORANGE)
        start = Button("Start", rows[self._at][0].press, "Enter")
        furniture.bottom_bar(canvas, [start, Button("Back", self.close, "Esc")])

    def press(self, key: str) -> None:
        action, rows = self.action_for(key), self._rows()
        if action in ("up", "down"):
            self._point((self._at + (1 if action == "down" else -1)) % len(rows))
        elif action in ("confirm", "softkey"):
            rows[self._at][0].press()
        elif key == "escape" or action == "left":
            self.close()

    def _opponents(self) -> list[tuple[str, str, str]]:
        computers = self.house.lobby.catalogue["opponents"]
        return [(each["key"], each["name"], each["blurb"]) for each in computers] + [
            (key, *text) for key, text in words.COMPANY.items()
        ]

    def _rows(self) -> list[tuple[Button, str]]:
        rows = [
            (Button(name, partial(self._choose, key)), blurb)
            for key, name, blurb in self._opponents()
        ]
        fold = Button("House rules…", lambda: self.app.push_screen(HouseRules(self)))
        return [*rows, (fold, "And names, and who opens.")]

    def _point(self, at: int) -> None:
        self._at = at

    def _choose(self, opponent: str) -> None:
        if opponent == FRIEND and not self.wish.server:
            address = self.house.preferences.server or "localhost:8420"
            title = "Which server will you meet on?"
            self.app.push_screen(Question(self, title, self._meet_on, address))
        else:
            server = "" if opponent.startswith(GUEST_PREFIX) else self.wish.server
            clock = self.wish.clock if opponent == FRIEND else None
            self._start(replace(self.wish, opponent=opponent, server=server, clock=clock))

    def _meet_on(self, address: str) -> None:
        self.house.preferences.server = read_server(address)
        self.house.preferences.save()
        self._start(replace(self.wish, opponent=FRIEND, server=address))

    def _start(self, wish: Wish) -> None:
        async def start() -> None:
            try:
                await self.house.sit_at(await self.house.lobby.grant(wish))
            finally:
                self._starting = False

        if not self._starting:
            self._starting = True
            self.attempt(start)
