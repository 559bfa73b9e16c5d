"""Puzzles and the moments of a review, each as a question on a board."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

from sinkdrop.coach.contract import StepData
from sinkdrop.contract.study import Posed, PuzzleAnswer, PuzzleData
from sinkdrop.games import Game
from sinkdrop.games.terms import Family
from sinkdrop.terminal.boards.base import Scene
from sinkdrop.terminal.boards.battleship import BattleshipBoard
from sinkdrop.terminal.boards.connect4 import Connect4Board
from sinkdrop.terminal.client import Client
from sinkdrop.terminal.coaching import Entry, Moments, PuzzleAttempt, entries, pose, pose_next
from sinkdrop.terminal.screens.base import BaseScreen
from sinkdrop.terminal.screens.board import BoardScreen
from sinkdrop.terminal.screens.dialogs import Menu, Sheet
from sinkdrop.terminal.widgets import Command, beside
from sinkdrop.words import msg, sentences

_BETWEEN_MOVES = 0.6
"""Seconds, while a line is played out."""


class Verdict(NamedTuple):
    found: bool
    text: str
    scenes: Sequence[Scene]
    """After the move that was tried, and after each that would follow it."""


class QuizScreen(BoardScreen):
    """A subclass sets the headings, and calls `ask` for each question."""

    def __init__(self) -> None:
        super().__init__()
        self.catalogue = self.app.lobby.catalogue
        self.headings = "", ""
        self._said = ""
        self._verdict: Verdict | None = None
        self._judging = False

    async def judge(self, move: str) -> None:
        """Answer a try, through `tell` or `ask`."""
        raise NotImplementedError

    def helps(self) -> list[Command]:
        """What can be done, besides moving, while the question is open."""
        raise NotImplementedError

    def move_on(self) -> None:
        raise NotImplementedError

    def ask(self, scene: Scene, text: str) -> None:
        self._again = partial(self.ask, scene, text)
        self._verdict, self._said = None, text
        self.set_out(scene)

    def set_out(self, scene: Scene) -> None:
        kind = Connect4Board if scene.view["family"] == Family.CONNECT4 else BattleshipBoard
        self.board = kind(self, scene)

    def advise(self, step: StepData) -> None:
        self._said = step["text"]
        self.board.mark(step["marks"])

    async def tell(self, verdict: Verdict) -> None:
        """What follows a wrong try waits to be asked for."""
        self._verdict, self._said = verdict, verdict.text
        if self.resting:
            self.expect_haste()
        self.redraw()
        await self.play_out(verdict.scenes if verdict.found else verdict.scenes[:1])

    async def play_out(self, scenes: Sequence[Scene]) -> bool:
        """Says whether it got to the end, with the same board still on the screen."""
        board = self.board
        for at, scene in enumerate(scenes):
            async for _ in self.frames(_BETWEEN_MOVES if at else 0):
                pass
            if self.board is board and scene.view["moves"] != board.scene.view["moves"]:
                await board.animate(scene)
            board.show(_at_rest(scene) if self.resting else scene)
        return self.board is board

    def play(self, move: str) -> None:
        async def judge() -> None:
            try:
                await self.judge(move)
            finally:
                self._judging = False

        if not self._judging and not self.resting:
            self._judging = True
            self.attempt(judge)

    @property
    def resting(self) -> bool:
        """A wrong shot is not fired, so the next can follow at once."""
        verdict = self._verdict
        return bool(verdict and (verdict.found or self.board.family == Family.CONNECT4))

    def heading(self) -> tuple[str, str, str]:
        (title, aside), found = self.headings, self._verdict and self._verdict.found
        return title, beside(title, aside, self.app.size.width), "won" if found else "your-turn"

    def prompt(self) -> tuple[str, str]:
        return (self._said, "$green") if self._said else super().prompt()

    def buttons(self) -> list[Command]:
        verdict = self._verdict
        if not verdict or not self.resting:
            return []
        if verdict.found:
            return [self._onward._replace(urgent=True)]
        watch = Command(msg("Watch"), partial(self.attempt, partial(self._watch, verdict)), "W")
        again = Command(msg("Try again"), self._again, "A", urgent=True)
        return [again, *([watch] if verdict.scenes[1:] else []), self._onward]

    def commands(self) -> list[Command]:
        if self.resting:
            return self.buttons()
        switch = [each._replace(spare=True) for each in self.board.commands() if each.key == "↑"]
        return [*switch, *self.helps(), self._onward]

    @property
    def _onward(self) -> Command:
        return Command(msg("Next"), self.move_on, "N")

    async def _watch(self, verdict: Verdict) -> None:
        self.set_out(verdict.scenes[0])
        await self.play_out(verdict.scenes)


def _at_rest(scene: Scene) -> Scene:
    """With no chip in hand and no crosshair."""
    view = scene.view.copy()
    view["choices"] = []
    return scene._replace(view=view)


def whole_game(moments: Moments) -> Sheet:
    return Sheet(msg("Review"), [*moments.summaries(), *moments.every_move()])


class ReviewScreen(QuizScreen):
    def __init__(self, moments: Moments) -> None:
        super().__init__()
        self._moments = moments
        self._begin()

    async def judge(self, move: str) -> None:
        reply = self._moments.answer(move)
        # A shot is not fired, since its luck is not the point.
        games = reply.games if self.board.family == Family.CONNECT4 else []
        text = sentences(reply.text, reply.line)
        await self.tell(Verdict(reply.found, text, list(map(self._scene, games))))

    def helps(self) -> list[Command]:
        moments = self._moments
        mistake = not moments.finished and moments.moment["mistake"]
        why = [Command(msg("Why not?"), partial(self.play, mistake), "Y")] if mistake else []
        return [Command(msg("Hint"), lambda: self.advise(moments.hint()), "T"), *why]

    def move_on(self) -> None:
        self._moments.advance()
        if self._moments.finished:
            self.app.switch_screen(whole_game(self._moments))
        else:
            self._begin()

    def commands(self) -> list[Command]:
        every = Command(msg("All moves"), lambda: self.open(whole_game(self._moments)), "L")
        return [*super().commands(), every, Command(msg("Back"), self.close, "Esc")]

    def _begin(self) -> None:
        moments = self._moments
        self.headings = moments.moment["title"], moments.place
        self.ask(self._scene(moments.position), moments.moment["task"])

    def _scene(self, game: Game) -> Scene:
        return Scene(game.view(self._moments.moment["seat"]).to_dict(), self._moments.names)


class Puzzles:
    """Its menus and puzzles open over the first screen, one at a time."""

    def __init__(self, home: BaseScreen, client: Client) -> None:
        self.client, self._home = client, home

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
        self._show(Menu(title, options), self._home)

    def _fetch(self, ask: Callable[[], Awaitable[Posed]], origin: BaseScreen) -> None:
        """A puzzle from the player's own games has to be looked for first."""

        async def fetch() -> None:
            posed = await self.client.patiently(ask(), origin.say, msg("Looking over the game…"))
            origin.say("")
            if posed["puzzle"]:
                self._show(PuzzleScreen(self, posed, posed["puzzle"]), origin)
            else:
                onward = Command(msg("Next"), partial(self.go_on, posed, self._home))
                menu = Command(msg("Puzzles"), partial(self._home.attempt, self.open))
                options = [menu] if origin is self._home else [onward, menu]
                self._show(Menu(posed["title"], options, posed["text"]), origin)

        origin.attempt(fetch)

    def _show(self, screen: BaseScreen, origin: BaseScreen) -> None:
        if origin.on_top:
            (origin.app.push_screen if origin is self._home else origin.app.switch_screen)(screen)


class PuzzleScreen(QuizScreen):
    def __init__(self, puzzles: Puzzles, posed: Posed, puzzle: PuzzleData) -> None:
        super().__init__()
        self._puzzles, self._posed = puzzles, posed
        self._solving = PuzzleAttempt(puzzles.client, puzzle)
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
