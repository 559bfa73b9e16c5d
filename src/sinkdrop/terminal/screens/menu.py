"""The first screen: the four games as pictures, and any game to continue."""

from dataclasses import replace
from functools import partial

from sinkdrop.terminal import words
from sinkdrop.terminal.art import furniture, posters
from sinkdrop.terminal.art.canvas import Area, Canvas, Spot
from sinkdrop.terminal.art.furniture import Button
from sinkdrop.terminal.art.palette import FAINT, GOLD, INK, ORANGE
from sinkdrop.terminal.remote.links import read_link
from sinkdrop.terminal.screens.popups import Choices, Question
from sinkdrop.terminal.screens.setup import SetupScreen
from sinkdrop.terminal.screens.stage import Stage
from sinkdrop.terminal.table import Unfinished

_ROWS = 3
"""How many buttons fit under the pictures."""
_AROUND = posters.LOGO_ROWS + 2 * _ROWS + 8
"""The rows that the screen needs besides a picture's."""


class Menu(Stage):
    def __init__(self) -> None:
        super().__init__()
        self._game = 0
        self._row: int | None = None
        """The chosen button, or None while a picture is chosen."""
        self._unfinished: list[Unfinished] = []

    def on_mount(self) -> None:
        self.call_after_refresh(self.attempt, self._list_games)

    def paint(self, canvas: Canvas) -> None:
        pitch = max(filter(partial(_fits, canvas.area), (4, 6, 8, 10)), default=4)
        width, height = posters.poster_size(pitch)
        games = self.house.lobby.catalogue["games"]
        room = canvas.area.inset(0, 1).middle(4 * (width + 3), height + _AROUND - 2)
        posters.draw_logo(canvas, room)
        tiles = room.below(posters.LOGO_ROWS + 1)._replace(width=width + 2, height=height + 3)
        for at in range(len(games)):
            self._paint_tile(canvas, tiles._replace(x=room.x + at * (width + 3)), at, pitch)
        room = room.below(tiles.bottom - room.row)
        if self._row is None:
            canvas.centre(room, games[self._game]["blurb"], FAINT)
        furniture.paragraph(canvas, room.below(2), self.notice, ORANGE)
        for at, each in enumerate([] if self.notice else self._buttons()):
            area = room.below(2 + 2 * at)._replace(height=1).middle(64, 1)
            furniture.button(canvas, area, each.label, chosen=at == self._row)
            canvas.spots.append(Spot(area, each.press, partial(self._point, self._game, at)))
        furniture.bottom_bar(canvas, self._bar())

    def press(self, key: str) -> None:
        action, buttons = self.action_for(key), self._buttons()
        rows = [None, *range(len(buttons))]
        step = -1 if action in ("left", "up") else 1
        if action in ("left", "right"):
            self._point((self._game + step) % len(self.house.lobby.catalogue["games"]), None)
        elif action in ("up", "down"):
            self._row = rows[(rows.index(self._row) + step) % len(rows)]
        elif action in ("confirm", "softkey"):
            self._confirm()
        elif action == "type" and key in "1234":
            self._open(int(key) - 1)
        for each in self._bar()[1:]:
            if key == each.key.lower():
                each.press()

    def _paint_tile(self, canvas: Canvas, area: Area, at: int, pitch: int) -> None:
        game, chosen = (
            self.house.lobby.catalogue["games"][at],
            (at, None) == (self._game, self._row),
        )
        inside = furniture.card(canvas, area, chosen=chosen)
        posters.draw_poster(canvas, inside.x, inside.row, game["name"], pitch)
        caption = inside.below(posters.poster_size(pitch)[1])
        canvas.centre(caption, game["title"], GOLD if chosen else INK, bold=True)
        canvas.spots.append(Spot(area, partial(self._open, at), partial(self._point, at, None)))

    def _buttons(self) -> list[Button]:
        games = [
            Button(f"Continue {words.listing(game)}", self._resuming(game))
            for game in self._unfinished
        ]
        if len(games) >= _ROWS:
            choose = partial(self._choose_among, games)
            games = [games[0], Button(f"All {len(games)} unfinished games…", choose)]
        return [*games, Button("Join a friend with their link…", self._ask_for_link)]

    def _bar(self) -> list[Button]:
        play, leave = Button("Play", self._confirm, "Enter"), Button("Quit", self.app.exit, "Q")
        return [play, *self.house.settings(), leave]

    def _resuming(self, game: Unfinished) -> partial[None]:
        return partial(self.attempt, partial(self.house.sit_at, game.table))

    def _choose_among(self, games: list[Button]) -> None:
        self.app.push_screen(Choices(self, "Unfinished games", games))

    def _point(self, game: int, row: int | None) -> None:
        self._game, self._row = game, row

    def _confirm(self) -> None:
        if self._row is None:
            self._open(self._game)
        else:
            self._buttons()[self._row].press()

    def _open(self, at: int) -> None:
        self._point(at, None)
        self.app.push_screen(SetupScreen(self.house.lobby.catalogue["games"][at], self.house.wish))

    def _ask_for_link(self) -> None:
        async def join(link: str) -> None:
            await self.house.sit_at(
                await self.house.lobby.grant(replace(self.house.wish, link=link))
            )

        def accept(link: str) -> None:
            read_link(link)
            self.attempt(partial(join, link))

        self.app.push_screen(Question(self, "Paste your friend's link", accept))

    async def _list_games(self) -> None:
        """Those on this computer first, since a server may be slow to answer."""
        for listing in (self.house.lobby.unfinished_here, self.house.lobby.unfinished):
            self._unfinished = await listing()
            if self._row is not None:
                self._row = min(self._row, len(self._buttons()) - 1)
            self.redraw()


def _fits(area: Area, pitch: int) -> bool:
    width, height = posters.poster_size(pitch)
    return 4 * (width + 3) <= area.width and height + _AROUND <= area.height
