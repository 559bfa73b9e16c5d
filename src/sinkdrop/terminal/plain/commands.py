"""The words that can be typed in place of a move."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Literal, TypeVar

from sinkdrop.contract.errors import Conflict
from sinkdrop.contract.menus import Catalogue
from sinkdrop.contract.play import Snapshot
from sinkdrop.contract.terms import Ability
from sinkdrop.terminal import snapshots
from sinkdrop.terminal.client import Seat
from sinkdrop.terminal.coaching import Hints, Moments
from sinkdrop.terminal.ladder import next_step, told
from sinkdrop.terminal.plain import narration
from sinkdrop.terminal.plain.coaching import BORROWED_WORDS, Review
from sinkdrop.terminal.plain.console import PICTURES, Console
from sinkdrop.terminal.plain.questions import questions_about
from sinkdrop.terminal.room import Room
from sinkdrop.terminal.snapshots import is_over, open_offer
from sinkdrop.terminal.typed_words import LEAVING, in_english, is_called, to_type
from sinkdrop.terminal.wording import lines_of
from sinkdrop.words import msg, sentences

T = TypeVar("T")
_ANSWERS: dict[str, tuple[Ability, Literal["accept", "decline", "withdraw"]]] = {
    "yes": (Ability.ACCEPT, "accept"),
    "y": (Ability.ACCEPT, "accept"),
    "no": (Ability.DECLINE, "decline"),
    "n": (Ability.DECLINE, "decline"),
    "withdraw": (Ability.WITHDRAW, "withdraw"),
}
Run = Callable[[], Awaitable[Snapshot | None]]
"""A command. It gives the new snapshot if it changes the game, and raises EOFError to leave."""


class Commands:
    def __init__(self, seat: Seat, catalogue: Catalogue, console: Console) -> None:
        self._seat, self._catalogue, self._console = seat, catalogue, console
        self._always_board = False
        self._hints = Hints()
        self._review: Review | None = None
        self.moved_on_to: Seat | Room | None = None
        """Where `next` or `room` leads."""

    def find(self, line: str, snapshot: Snapshot, draft: list[str]) -> Run | None:
        """The `draft` is a fleet that is still being placed."""
        command, seat, offer = in_english(line), self._seat, open_offer(snapshot)
        if offer and command in _ANSWERS and _ANSWERS[command][0] in snapshot["can"]:
            return partial(seat.answer, offer, _ANSWERS[command][1])
        if command.partition(" ")[0] == "say":
            return partial(self._react, command.removeprefix("say").strip(" !."))
        draws, typed = self._console.draws, self._console.interactive
        questions = questions_about(snapshot, draft, script=not typed)
        known: dict[str, Run] = {
            **dict.fromkeys(LEAVING, _leave),
            **dict.fromkeys(("help", "?"), partial(self._guide, snapshot)),
            **dict.fromkeys(PICTURES, partial(self._switch_pictures, command)),
            "board": self._draw if draws and not draft else partial(self._tell, questions.board),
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
            "undo": partial(seat.undo, snapshot["version"]),
            "resign": seat.resign,
            "cancel": seat.call_off,
            "claim": seat.claim,
            "rematch": seat.rematch,
            "room": partial(self._back_to_the_room, snapshot),
            "ladder": partial(self._ladder, snapshot),
            "next": partial(self._next, snapshot),
        }
        free = command not in known or command in BORROWED_WORDS
        if free and self._review and (lines := self._review.hear(line)):
            return partial(self._tell, lines)
        if command not in known and (lines := questions.find(line)):
            return partial(self._tell, lines)
        return known.get(command)

    async def suggest(self, ended: Snapshot) -> None:
        if step := await next_step(self._seat.client, ended, self._catalogue):
            self._say([narration.next_game(step.ladder)])

    async def show_board_if_wanted(self, snapshot: Snapshot) -> None:
        if self._always_board and (show := self.find("board", snapshot, [])):
            await show()

    async def patiently(self, work: Awaitable[T], excuse: str = "") -> T:
        """If it takes long, say so once; and say each tenth of an engine that is being compiled."""
        said = {""}

        def explain(readiness: float) -> None:
            text = snapshots.getting_ready(int(10 * readiness) / 10) if readiness < 1 else excuse
            self._say({text} - said)
            said.add(text)

        return await self._seat.client.patiently(work, explain)

    def _say(self, lines: Iterable[str]) -> None:
        self._console.say(*lines)

    async def _draw(self, *, reveal: bool = False) -> None:
        self._say(lines_of(await self._seat.board(reveal=reveal)))

    async def _switch_pictures(self, command: str) -> None:
        self._console.switch_pictures(command)

    async def _show_every_turn(self, snapshot: Snapshot, always: bool) -> None:
        self._always_board = always
        await self.show_board_if_wanted(snapshot)
        self._say([] if always else [msg("The board is shown only when you ask.")])

    async def _report(self, *, short: bool, reveal: bool = False) -> None:
        pages = await self._seat.report(reveal=reveal)
        if short:
            self._say([*pages["brief"], msg("For every shot, type full report.")])
        else:
            self._say(narration.report(pages, charted=self._console.draws))

    async def _guide(self, snapshot: Snapshot) -> None:
        guide = await self._seat.client.guide(snapshot["view"])
        self._say(narration.guide(snapshot, guide, self._catalogue))

    async def _hint(self, snapshot: Snapshot, *, whole: bool) -> None:
        version, hints = snapshot["version"], self._hints
        await self.patiently(hints.advance(version, self._seat.hint, to_the_end=whole))
        hint = hints.given_away(version)
        more = (
            msg("To play it, type {move}.", move=to_type(hint["move"]))
            if hint
            else msg("Type hint for more.")
        )
        self._say([sentences(hints.step(version)["text"], more)])

    async def _hint_to_a_script(self) -> None:
        """Which has no use for a clue, and reads the move from the start of the line."""
        hint = await self.patiently(self._seat.hint())
        self._say([msg("Hint: {move}. {reason}", move=hint["move"], reason=hint["reason"])])

    async def _open_review(self, snapshot: Snapshot) -> None:
        self._review = Review(await self._moments(snapshot), self._console)
        self._say(self._review.open())

    async def _sum_up(self, snapshot: Snapshot) -> None:
        self._say((await self._moments(snapshot)).in_short())

    async def _moments(self, snapshot: Snapshot) -> Moments:
        if not is_over(snapshot):
            raise Conflict(msg("The review comes after the game."))
        return await self.patiently(Moments.of(self._seat, snapshot), msg("Looking over the game…"))

    async def _ladder(self, snapshot: Snapshot) -> None:
        self._say(told(await self._seat.client.ladder(snapshot["view"]["game"])))

    async def _next(self, snapshot: Snapshot) -> None:
        if step := await next_step(self._seat.client, snapshot, self._catalogue):
            self.moved_on_to = await self._seat.client.create(step.game)
        else:
            self._say([msg("The next opponent comes after a game against the computer.")])

    async def _tell(self, lines: Callable[[], Iterable[str]]) -> None:
        self._say(lines())

    async def _back_to_the_room(self, snapshot: Snapshot) -> None:
        if snapshot["room"] and is_over(snapshot):
            self.moved_on_to = Room(self._seat.client, snapshot["room"])
        else:
            self._say([msg("That is for when a room's game is over.")])

    async def _react(self, said: str) -> Snapshot:
        """By a reaction's key, or by its words."""
        keys = (r["key"] for r in self._catalogue["reactions"] if is_called(r["text"], said))
        return await self._seat.react(next(keys, said))


async def _leave() -> None:
    raise EOFError
