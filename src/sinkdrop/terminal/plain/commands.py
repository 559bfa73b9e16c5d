"""The words that can be typed in place of a move."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import TypeVar

from sinkdrop.contract.errors import Conflict
from sinkdrop.contract.menus import Catalogue
from sinkdrop.contract.play import Snapshot
from sinkdrop.contract.terms import Ability
from sinkdrop.terminal.client import ANSWERS, Room, Seat
from sinkdrop.terminal.coaching import Hints, Moments
from sinkdrop.terminal.plain import narration
from sinkdrop.terminal.plain.coaching import BORROWED_WORDS, ReviewDialogue
from sinkdrop.terminal.plain.console import PICTURE_COMMANDS, Console
from sinkdrop.terminal.plain.questions import questions_about
from sinkdrop.terminal.players import ladder_lines
from sinkdrop.terminal.snapshots import BREAK_BEGUN, is_awaited, is_over
from sinkdrop.terminal.typed_words import in_english, is_called, to_type
from sinkdrop.terminal.wording import lines_of
from sinkdrop.words import msg, sentences

T = TypeVar("T")
_ABILITIES = {
    **dict.fromkeys(("yes", "y"), Ability.ACCEPT),
    **dict.fromkeys(("no", "n"), Ability.DECLINE),
    "withdraw": Ability.WITHDRAW,
    "undo": Ability.UNDO,
    "resign": Ability.RESIGN,
    "cancel": Ability.CALL_OFF,
    "claim": Ability.CLAIM,
    "rematch": Ability.REMATCH,
}
_HELP = {"hint": Ability.HINT, "answer": Ability.HINT, "undo": Ability.UNDO}
Lines = Iterable[str]
Run = Callable[[], Lines | Awaitable[Lines | Snapshot]]
"""A command. It gives what to say, or the game as it has changed."""


class Commands:
    def __init__(
        self, seat: Seat, catalogue: Catalogue, console: Console, room: Room | None
    ) -> None:
        self._room = room
        self._seat, self._catalogue, self._console = seat, catalogue, console
        self.always_board = False
        self._hints, self._warned_in = Hints(), ""
        self._review: ReviewDialogue | None = None
        self.moved_on_to: Seat | Room | None = None
        """Where `next` or `room` leads."""

    def find(self, line: str, snapshot: Snapshot, draft: list[str]) -> Run | None:
        """The `draft` is a fleet that is still being placed."""
        command = in_english(line)
        if warning := self._warning(command, snapshot):
            return lambda: [sentences(warning, msg("Type it again if you are sure."))]
        ability = _ABILITIES.get(command)
        if ability and (ability not in ANSWERS or ability in snapshot["can"]):
            return partial(self._seat.use, ability, snapshot)
        if command.partition(" ")[0] == "say":
            return partial(self._react, command.removeprefix("say").strip(" !."))
        draws, typed = self._console.draws, self._console.interactive
        questions = questions_about(snapshot, draft, script=not typed)
        known: dict[str, Run] = {
            **dict.fromkeys(("help", "?"), partial(self._guide, snapshot)),
            **dict.fromkeys(PICTURE_COMMANDS, partial(self._console.switch_pictures, command)),
            "board": self._draw if draws and not draft else questions.board,
            **({"my board": partial(self._draw, reveal=True)} if draws and not draft else {}),
            "board on": partial(self._show_every_turn, snapshot, True),
            "board off": partial(self._show_every_turn, snapshot, False),
            "report": partial(self._report, short=not draws),
            "my report": partial(self._report, short=False, reveal=True),
            **dict.fromkeys(("short report", "report short"), partial(self._report, short=True)),
            **dict.fromkeys(("full report", "report full"), partial(self._report, short=False)),
            **dict.fromkeys(("short review", "review short"), partial(self._sum_up, snapshot)),
            "hint": partial(self._hint, snapshot, whole=False) if typed else self._hint_to_a_script,
            "answer": partial(self._hint, snapshot, whole=True),
            "review": partial(self._open_review, snapshot),
            "room": partial(self._back_to_the_room, snapshot),
            "ladder": partial(self._ladder, snapshot),
            "next": self._next,
        }
        if self._room:
            known |= {"break": partial(_rest, self._room), "leave": partial(_leave, self._room)}
        free = command not in known or command in BORROWED_WORDS
        reviewing = self._review.hear(line) if free and self._review else None
        return reviewing or known.get(command) or questions.find(line)

    def _warning(self, command: str, snapshot: Snapshot) -> str | None:
        """Once a game, before a word for help that has a cost. A script means what it says."""
        if _HELP.get(command) not in snapshot["can"] or self._warned_in == snapshot["id"]:
            return None
        self._warned_in = snapshot["id"]
        warning = snapshot["help_warning"]
        return warning["text"] if warning and self._console.interactive else None

    async def board(self, snapshot: Snapshot) -> Lines:
        """Drawn, or with pictures off in words."""
        if self._console.draws:
            return await self._draw()
        return questions_about(snapshot, [], script=False).board()

    async def patiently(self, work: Awaitable[T], excuse: str = "") -> T:
        """If it takes long, say so once; and say each tenth of an engine that is being compiled."""
        said = {""}

        def explain(text: str) -> None:
            self._console.say(*{text} - said)
            said.add(text)

        return await self._seat.client.patiently(work, explain, excuse)

    async def _draw(self, *, reveal: bool = False) -> Lines:
        return lines_of(await self._seat.board(reveal=reveal))

    async def _show_every_turn(self, snapshot: Snapshot, always: bool) -> Lines:
        self.always_board = always
        return (
            await self.board(snapshot) if always else [msg("The board is shown only when you ask.")]
        )

    async def _report(self, *, short: bool, reveal: bool = False) -> Lines:
        pages = await self._seat.report(reveal=reveal)
        if short:
            return [*pages["brief"], msg("For every shot, type full report.")]
        return narration.report(pages, charted=self._console.draws)

    async def _guide(self, snapshot: Snapshot) -> Lines:
        guide = await self._seat.client.guide(snapshot["view"])
        return narration.guide(snapshot, guide, self._catalogue)

    async def _hint(self, snapshot: Snapshot, *, whole: bool) -> Lines:
        version, hints = snapshot["version"], self._hints
        await self.patiently(hints.advance(version, self._seat.hint, to_the_end=whole))
        more = msg("Type hint for more.")
        if hint := hints.given_away(version):
            more = msg("To play it, type {move}.", move=to_type(hint["move"]))
        return [sentences(hints.step(version)["text"], more)]

    async def _hint_to_a_script(self) -> Lines:
        """Which has no use for a clue, and reads the move from the start of the line."""
        hint = await self.patiently(self._seat.hint())
        return [msg("Hint: {move}. {reason}", move=hint["move"], reason=hint["reason"])]

    async def _open_review(self, snapshot: Snapshot) -> Lines:
        self._review = ReviewDialogue(await self._moments(snapshot), self._console)
        return self._review.open()

    async def _sum_up(self, snapshot: Snapshot) -> Lines:
        return (await self._moments(snapshot)).in_short()

    async def _moments(self, snapshot: Snapshot) -> Moments:
        if not is_over(snapshot):
            raise Conflict(msg("The review comes after the game."))
        return await self.patiently(Moments.of(self._seat, snapshot), msg("Looking over the game…"))

    async def _ladder(self, snapshot: Snapshot) -> Lines:
        return ladder_lines(await self._seat.client.ladder(snapshot["view"]["game"]))

    async def _next(self) -> Lines:
        if not (opponent := await self._seat.next_opponent()):
            return [msg("The next opponent comes after a game against the computer.")]
        self.moved_on_to = await self._seat.client.create(opponent["game"])
        return []

    def _back_to_the_room(self, snapshot: Snapshot) -> Lines:
        if not self._room or is_awaited(snapshot):
            return [msg("That is for when a room's game is over.")]
        self.moved_on_to = self._room
        return []

    async def _react(self, said: str) -> Snapshot:
        """By a reaction's key, or by its words."""
        keys = (r["key"] for r in self._catalogue["reactions"] if is_called(r["text"], said))
        return await self._seat.react(next(keys, said))


async def _rest(room: Room) -> Lines:
    await room.set_break(True)
    return [BREAK_BEGUN]


async def _leave(room: Room) -> Lines:
    await room.leave()
    raise EOFError
