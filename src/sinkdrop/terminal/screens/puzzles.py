"""The menu of puzzles, and a puzzle on its board."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from sinkdrop.contract.study import Posed, PuzzleAnswer, PuzzleData
from sinkdrop.terminal import news
from sinkdrop.terminal.boards.board import Scene
from sinkdrop.terminal.client import Client
from sinkdrop.terminal.command import Command
from sinkdrop.terminal.puzzles import Entry, Solving, entries, pose, pose_next
from sinkdrop.terminal.screens.base import BaseScreen
from sinkdrop.terminal.screens.dialogs import Menu
from sinkdrop.terminal.screens.quiz import QuizScreen, Verdict
from sinkdrop.words import msg, sentences


class Puzzles:
    """Its menus and puzzles open over the first screen, one at a time."""

    def __init__(self, home: BaseScreen, client: Client) -> None:
        self.session, self.client, self._home = home.session, client, home

    async def open(self, course: str = "") -> None:
        """With no course, the menu."""
        if course:
            self._fetch(partial(pose, self.client, course), self._home)
        else:
            self._offer(msg("Puzzles"), await entries(self.client))

    def back_to_the_menu(self, leaving: BaseScreen) -> None:
        leaving.close()
        self._home.attempt(self.open)

    def go_on(self, last: Posed, leaving: BaseScreen) -> None:
        self._fetch(partial(pose_next, self.client, last), leaving)

    def _offer(self, title: str, listed: Sequence[Entry]) -> None:
        def choose(entry: Entry) -> None:
            if entry.lessons:
                self._offer(entry.label, entry.lessons)
            else:
                self._home.attempt(partial(self.open, entry.course))

        options = [Command(each.label, partial(choose, each)) for each in listed]
        self._show(Menu(self.session, title, options), self._home)

    def _fetch(self, ask: Callable[[], Awaitable[Posed]], origin: BaseScreen) -> None:
        """A puzzle from the player's own games has to be looked for first."""

        def explain(readiness: float) -> None:
            looking = msg("Looking over the game…")
            origin.say(news.getting_ready(readiness) if readiness < 1 else looking)

        async def fetch() -> None:
            posed = await self.client.patiently(ask(), explain)
            origin.say("")
            if posed["puzzle"]:
                self._show(PuzzleScreen(self, posed, posed["puzzle"]), origin)
            else:
                onward = Command(msg("Next"), partial(self.go_on, posed, self._home))
                menu = Command(msg("Puzzles"), partial(self._home.attempt, self.open))
                options = [menu] if origin is self._home else [onward, menu]
                self._show(Menu(self.session, posed["title"], options, posed["text"]), origin)

        origin.attempt(fetch)

    def _show(self, screen: BaseScreen, origin: BaseScreen) -> None:
        if origin.on_top:
            (origin.app.push_screen if origin is self._home else origin.app.switch_screen)(screen)


class PuzzleScreen(QuizScreen):
    def __init__(self, puzzles: Puzzles, posed: Posed, puzzle: PuzzleData) -> None:
        super().__init__(puzzles.session)
        self._puzzles, self._posed = puzzles, posed
        self._solving = Solving(puzzles.client, puzzle)
        self.headings = puzzle["task"], posed["title"]
        self.ask(self._position, posed["text"])

    def on_mount(self) -> None:
        self.history.add([self._solving.puzzle["clue"]])

    async def judge(self, move: str) -> None:
        told = await self._solving.attempt(move)
        if not told["right"]:
            text = sentences(msg("Not quite."), told["sentence"])
            await self.tell(Verdict(False, text, self._scenes(told)))
        elif told["solved"]:
            await self._conclude(told)
        elif await self.play_out(self._scenes(told)):
            self.ask(self._position, told["sentence"])

    def helps(self) -> list[Command]:
        return [
            Command(msg("Hint"), partial(self.attempt, self._hint), "T"),
            Command(msg("Answer"), partial(self.attempt, self._reveal), "S"),
        ]

    def move_on(self) -> None:
        self._puzzles.go_on(self._posed, self)

    def commands(self) -> list[Command]:
        back = Command(msg("Back"), partial(self._puzzles.back_to_the_menu, self), "Esc")
        return [*super().commands(), back]

    @property
    def _position(self) -> Scene:
        return Scene(self._solving.position["view"], self._solving.names, target_only=True)

    def _scenes(self, told: PuzzleAnswer) -> list[Scene]:
        return [self._position._replace(view=s["view"], marks=s["marks"]) for s in told["scenes"]]

    async def _hint(self) -> None:
        self.advise(await self._solving.hint())

    async def _reveal(self) -> None:
        told = await self._solving.reveal()
        self.set_out(self._scenes(told)[0])
        await self._conclude(told)

    async def _conclude(self, told: PuzzleAnswer) -> None:
        await self.tell(Verdict(True, told["sentence"], self._scenes(told)))
        self.history.add([told["progress"]])
