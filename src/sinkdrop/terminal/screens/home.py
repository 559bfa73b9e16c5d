"""The first screen: the four games as pictures, and the games that are waiting for you."""

import asyncio
from dataclasses import replace
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.content import Content
from textual.events import DescendantFocus
from textual.widgets import ListItem, ListView, OptionList

from sinkdrop.controls import Action
from sinkdrop.games import SinkdropError
from sinkdrop.terminal.art import posters
from sinkdrop.terminal.links import read_link
from sinkdrop.terminal.lobby import LISTING_SECONDS, Listed
from sinkdrop.terminal.players import language_setting
from sinkdrop.terminal.screens.base import BaseScreen
from sinkdrop.terminal.widgets import Choices, Command, Gallery, Picture, Text, content
from sinkdrop.words import msg

_LINE = 72
_AROUND = 16
"""The rows that the screen needs besides a poster's."""


class HomeScreen(BaseScreen):
    def __init__(self) -> None:
        super().__init__()
        self._games = self.app.lobby.catalogue["games"]
        self._titles = [Text() for _ in self._games]
        cards = (
            ListItem(Picture(partial(posters.draw_poster, game["name"])), title)
            for game, title in zip(self._games, self._titles, strict=True)
        )
        self._gallery = Gallery(*cards, across=len(self._games))
        self._blurb, self._list = Text(classes="centred faint"), Choices(_line)

    def content(self) -> ComposeResult:
        with Vertical(classes="page"):
            yield Picture(posters.draw_logo, classes="logo")
            yield from (self._gallery, self._blurb, Center(self._list), self.notice)

    def options(self) -> dict[str, Command]:
        """The lines under the pictures."""
        games = {game.seat.id: self._continuing(game) for game in self.app.lobby.listed}
        rooms = {
            room.id: Command(title, partial(self.open_game, room), detail=msg("Back to the room"))
            for room, title in self.app.lobby.rooms
        }
        return (games | rooms or self._suggested()) | {
            "join": Command(msg("Join a friend or a room…"), self._ask_for_link),
            "puzzles": Command(msg("Puzzles"), partial(self.attempt, self._open_puzzles)),
            "language": Command(language_setting(), self._open_languages),
        }

    def commands(self) -> list[Command]:
        chosen = (game for game in self.app.lobby.listed if game.seat.id == self._list.chosen)
        game = next(chosen, None) if self.focused is self._list else None
        return [
            Command(msg("Play"), partial(self.app.simulate_key, "enter"), "Enter"),
            *([Command(msg("Delete"), partial(self._ask_to_delete, game), "D")] if game else []),
            Command(self._who, self._open_players, "P"),
            *(each._replace(spare=True) for each in self.app.settings()),
            Command(msg("Quit"), self.app.exit, "Q"),
        ]

    def press(self, key: str) -> bool:
        numbers = [str(number + 1) for number in range(len(self._games))]
        if key in numbers and self.action_for(key) == Action.TYPE:
            self._set_up(numbers.index(key))
        return super().press(key)

    def redraw(self) -> None:
        options = self.options()
        self._list.offer(options, "" if self.focused is self._list else next(iter(options)))
        for title, game in zip(self._titles, self._games, strict=True):
            title.show(game["title"])  # each time, since the language changes with the player
        self._blurb.show(self._games[self._gallery.index or 0]["blurb"])
        super().redraw()

    def on_mount(self) -> None:
        self.on_resize()
        self.call_after_refresh(self.attempt, self._keep_listing)
        if (course := self.app.setup.course) is not None:
            self.app.setup = replace(self.app.setup, course=None)
            self.call_after_refresh(self.attempt, partial(self._open_puzzles, course))

    def on_resize(self) -> None:
        room, across = self.app.size, len(self._games)
        width, height = max(
            (w, h)
            for w, h in map(posters.poster_size, (4, 6, 8, 10))
            if w < 20 or (across * (w + 3) <= room.width and h + _AROUND <= room.height)
        )
        self._gallery.styles.grid_columns = str(width + 2)
        self._gallery.styles.height = height + 3

    @on(DescendantFocus)
    @on(OptionList.OptionHighlighted)
    @on(ListView.Highlighted)
    def _follow_the_highlight(self) -> None:
        self.redraw()

    def on_list_view_selected(self, event: ListView.Selected) -> None:
        self._set_up(event.index)

    async def _keep_listing(self) -> None:
        trouble = ""
        while True:
            before, trouble = trouble, ""
            try:
                if self.on_top:
                    await self.app.lobby.list_games(self.redraw)
            except SinkdropError as refusal:
                trouble = refusal.message
            if trouble or before:  # so that it is taken down once it has passed
                self.say(trouble)
            await asyncio.sleep(LISTING_SECONDS)

    def _suggested(self) -> dict[str, Command]:
        if not (suggestion := self.app.lobby.suggestion):
            return {}
        start = partial(self.open_game, self.app.setup.against(suggestion))
        return {"next": Command(suggestion["label"], start, detail=suggestion["title"])}

    def _continuing(self, game: Listed) -> Command:
        lobby, entry = self.app.lobby, game.entry
        delete, go_on = partial(self._ask_to_delete, game), partial(self.open_game, game.seat)
        standing = (
            msg("Sending your move") if entry["id"] in lobby.outbox.unsent else entry["standing"]
        )
        run = delete if entry["damaged"] else go_on
        return Command(lobby.label(entry), run, detail=standing, urgent=bool(entry["attention"]))

    def _set_up(self, at: int) -> None:
        from sinkdrop.terminal.screens.setup import SetupScreen

        self._gallery.index = at
        self.open(SetupScreen(self._games[at]))

    @property
    def _who(self) -> str:
        player = self.app.lobby.players.named
        return player["name"] if player else msg("Players")

    def _open_players(self) -> None:
        from sinkdrop.terminal.screens.players import open_players

        open_players(self)

    def _open_languages(self) -> None:
        from sinkdrop.terminal.screens.players import open_languages

        open_languages(self, self.redraw)

    async def _open_puzzles(self, course: str = "") -> None:
        from sinkdrop.terminal.screens.coaching import Puzzles

        await Puzzles(self, await self.app.lobby.client()).open(course)

    def _ask_for_link(self) -> None:
        from sinkdrop.terminal.screens.dialogs import Question

        def join(link: str) -> None:
            read_link(link, self.app.setup.server)
            self.open_game(replace(self.app.setup, link=link))

        self.open(Question(msg("Paste the link"), join))

    def _ask_to_delete(self, game: Listed) -> None:
        from sinkdrop.terminal.screens.dialogs import confirmation

        async def delete() -> None:
            await game.seat.delete()
            await self.app.lobby.list_games(self.redraw)

        damaged = msg("This game is damaged, and cannot be opened. Delete it?")
        question = damaged if game.entry["damaged"] else msg("Delete this game?")
        yes = Command(msg("Yes, delete it"), partial(self.attempt, delete))
        note = game.entry["if_deleted"]
        self.open(confirmation(question, msg("No, keep it"), yes, note))


def _line(command: Command) -> Content:
    if not command.detail:
        return content(command.label).center(_LINE)
    standing = content(command.detail, "bold" if command.urgent else "").truncate(30, ellipsis=True)
    mark = Content("▶ " if command.urgent else "  ")
    room = _LINE - standing.cell_length - 4
    return mark + content(command.label).truncate(room, ellipsis=True, pad=True) + " " + standing
