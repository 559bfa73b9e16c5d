"""The menus of players: who is playing and in which language; adding, changing and erasing."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from sinkdrop.contract.players import DevicePlayer
from sinkdrop.contract.terms import AVATARS, Avatar
from sinkdrop.terminal.art.canvas import Canvas
from sinkdrop.terminal.art.faces import draw_face
from sinkdrop.terminal.files import AUTOMATIC
from sinkdrop.terminal.players import erase_question, language_setting, record_lines
from sinkdrop.terminal.screens.base import BaseScreen
from sinkdrop.terminal.screens.dialogs import Menu, Question, Sheet, confirmation
from sinkdrop.terminal.widgets import Choices, Command, Picture
from sinkdrop.terminal.wording import language
from sinkdrop.words import languages, msg


def open_languages(screen: BaseScreen, then: Callable[[], object]) -> None:
    async def choose(code: str) -> None:
        await screen.app.lobby.players.choose_language(code)
        then()

    names = {**languages(), AUTOMATIC: msg("Automatic")}
    options = [
        Command(name, partial(screen.attempt, partial(choose, code)))
        for code, name in names.items()
    ]
    at = [*names].index(language().code) if language().code in names else 0
    screen.app.push_screen(Menu(language_setting(), options, at=at))


class AvatarMenu(Menu):
    def __init__(self, chosen: Avatar, accept: Callable[[str], None]) -> None:
        options = [Command(name, partial(accept, key)) for key, name in AVATARS.items()]
        super().__init__(msg("Picture"), options, at=[*AVATARS].index(chosen))
        self._picture = Picture(self._paint)

    def inside(self) -> ComposeResult:
        yield Horizontal(self._picture, Choices())

    def on_option_list_option_highlighted(self) -> None:
        self._picture.redraw()

    def _paint(self, canvas: Canvas) -> None:
        draw_face([*AVATARS][self.query_one(Choices).highlighted or 0], canvas)


def open_players(screen: BaseScreen) -> None:
    app, show = screen.app, screen.app.push_screen
    lobby, players = app.lobby, app.lobby.players

    def do(work: Callable[[], Awaitable[None]]) -> None:
        async def and_list_their_games() -> None:
            await work()
            app.setup = replace(app.setup, nickname="")
            await lobby.list_games(screen.redraw)

        screen.attempt(and_list_their_games)

    def add() -> None:
        async def and_picture(name: str) -> None:
            repicture(await players.add(name))

        title = msg("What is the new player called?")
        show(Question(title, lambda name: do(partial(and_picture, name))))

    def repicture(player: DevicePlayer) -> None:
        def accept(avatar: str) -> None:
            do(partial(players.change, player, {"avatar": avatar}))

        show(AvatarMenu(player["avatar"] or Avatar.PANDA, accept))

    async def show_record() -> None:
        show(Sheet(msg("Wins and losses"), await record_lines(await lobby.client(), lobby.games)))

    def rename(player: DevicePlayer) -> None:
        def accept(name: str) -> None:
            do(partial(players.change, player, {"name": name}))

        show(Question(msg("Your name"), accept, player["name"]))

    def erase(player: DevicePlayer) -> None:
        yes = Command(msg("Yes, erase them"), partial(do, partial(lobby.erase, player)))
        show(confirmation(erase_question(player), msg("No, keep them"), yes))

    options = [
        Command(each["name"], partial(do, partial(players.choose, each)))
        for each in players.all
        if each["name"]
    ]
    options.append(Command(msg("Add a player…"), add))
    if player := players.named:
        options += [
            Command(msg("Rename {name}…", name=player["name"]), partial(rename, player)),
            Command(msg("Change the picture…"), partial(repicture, player)),
            Command(msg("Erase {name}…", name=player["name"]), partial(erase, player)),
        ]
    options.append(Command(msg("Wins and losses"), partial(screen.attempt, show_record)))
    at = players.all.index(player) if player else 0
    show(Menu(msg("Who is playing?"), options, at=at))
