"""Reviews and puzzles as conversations."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from sinkdrop.coach.terms import MarkKind
from sinkdrop.contract.study import Posed, PuzzleAnswer
from sinkdrop.games import InvalidOption, SinkdropError
from sinkdrop.games.describing import teller_of
from sinkdrop.games.describing.contract import Sight
from sinkdrop.terminal.client import Client
from sinkdrop.terminal.coaching import Entry, Moments, PuzzleAttempt, entries, pose, pose_next
from sinkdrop.terminal.lobby import Lobby
from sinkdrop.terminal.plain.console import PICTURE_COMMANDS, Console
from sinkdrop.terminal.plain.questions import Questions, how_to_ask
from sinkdrop.terminal.typed_words import as_move, in_english, word_for
from sinkdrop.terminal.wording import lines_of
from sinkdrop.words import all_of, laid_out, msg, one_of, sentences

BORROWED_WORDS = ("hint", "answer", "board", "next")
"""Commands of the game that speak of the moment while one is open."""


class ReviewDialogue:
    def __init__(self, moments: Moments, console: Console) -> None:
        self._moments, self._console = moments, console

    def open(self) -> Iterator[str]:
        yield from self._moments.summaries()
        yield from self._question()

    def hear(self, line: str) -> Callable[[], Iterable[str]] | None:
        """What answers a line, unless the review has no use for it."""
        word, moments = in_english(line), self._moments
        if word == "moves":
            return moments.every_move
        if moments.finished:
            return None
        words: dict[str, Callable[[], Iterable[str]]] = {
            "hint": lambda: [moments.hint()["text"]],
            "answer": lambda: [moments.solution, msg("Type more to go on.")],
            "more": self._next,
            "next": self._next,
            "board": self._question if self._console.draws else self._questions().board,
        }
        mistake = moments.moment["mistake"]
        words["why"] = (lambda: self._try(mistake)) if mistake else words["answer"]
        return words.get(word) or self._questions().find(line) or (lambda: self._try(as_move(line)))

    def _questions(self) -> Questions:
        moment = self._moments.moment
        view = self._moments.position.view(moment["seat"]).to_dict()
        sight: Sight = {"view": view, "names": self._moments.names, "reader": moment["seat"]}
        return Questions(sight, moment["task"], script=not self._console.interactive)

    def _question(self) -> Iterator[str]:
        moments = self._moments
        if moments.finished:
            yield msg("For the coach's word on every move, type moves.")
            return
        moment = moments.moment
        yield laid_out("{title} ({place})", title=moment["title"], place=moments.place)
        if self._console.draws:
            yield from lines_of(str(moments.position.view(moment["seat"])))
        yield moment["task"]
        words = ["hint", *["board"] * (not self._console.draws), *["why"] * bool(moment["mistake"])]
        commands = one_of(map(word_for, [*words, "more"]))
        yield msg("Type a move. You can also type {commands}.", commands=commands)

    def _next(self) -> Iterator[str]:
        self._moments.advance()
        yield from self._question()

    def _try(self, move: str) -> Iterator[str]:
        reply = self._moments.answer(move)
        yield from filter(None, (reply.text, reply.line))
        yield (
            msg("Type more to go on.")
            if reply.found
            else msg("Try another move, or type hint or more.")
        )


_ASKING = msg("Type a move, or hint, answer, board, next, menu or quit.")
_DONE = msg("Type next, menu or quit.")


async def solve(lobby: Lobby, console: Console, course: str = "") -> None:
    """Until `menu` leads out of the puzzles' own. Raises EOFError when the player leaves."""
    talk = _PuzzleDialogue(await lobby.client(), console)
    console.say(*await talk.begin(course))
    while (command := in_english(line := await console.read())) != "menu" or not talk.at_the_menu:
        try:
            if command in PICTURE_COMMANDS:
                console.say(*console.switch_pictures(command))
            else:
                console.say(*filter(None, await talk.hear(command.rstrip("."), line)))
        except SinkdropError as refusal:
            console.say(refusal.message)


class _PuzzleDialogue:
    def __init__(self, client: Client, console: Console) -> None:
        self._client, self._console = client, console
        self._listed: Sequence[Entry] = ()
        self._posed: Posed | None = None
        self._solving: PuzzleAttempt | None = None

    @property
    def at_the_menu(self) -> bool:
        return not self._posed and any(entry.lessons for entry in self._listed)

    async def begin(self, course: str) -> list[str]:
        if course:
            return self._present(await pose(self._client, course))
        return self._list(await entries(self._client))

    async def hear(self, command: str, line: str) -> list[str]:
        asks_for_help, solving = command in ("", "help", "?"), self._solving
        if command == "menu" or (asks_for_help and not self._posed):
            return await self.begin("")
        if not self._posed:
            return await self._choose(command)
        if command in ("next", "skip") or (not command and (not solving or solving.over)):
            return self._present(await pose_next(self._client, self._posed))
        if not solving:
            return [_DONE]
        if asks_for_help:
            return [
                how_to_ask(solving.puzzle["view"]["family"]),
                _DONE if solving.over else _ASKING,
            ]
        return await self._at_the_puzzle(solving, command, line)

    async def _at_the_puzzle(self, solving: PuzzleAttempt, command: str, line: str) -> list[str]:
        if command == "board":
            return self._board(solving)
        if answer := self._questions(solving).find(line):
            return answer()
        if command == "answer":
            return [*_story(await solving.reveal()), _DONE]
        if solving.over:
            return [_DONE]
        if command == "hint":
            return [(await solving.hint())["text"]]
        told = await solving.attempt(as_move(command))
        if not told["right"]:
            return [msg("Not quite."), *_story(told), msg("The board is as it was. Try again.")]
        if solving.over:
            return [*_story(told), _DONE]
        return [*_story(told), *(self._board(solving) if self._console.draws else [])]

    def _list(self, listed: Sequence[Entry]) -> list[str]:
        self._posed, self._listed = None, listed
        lines = (laid_out("{at}. {it}.", at=at, it=it.label) for at, it in enumerate(listed, 1))
        return [*lines, msg("Type a number, menu or quit.")]

    async def _choose(self, number: str) -> list[str]:
        numbered = {str(at): entry for at, entry in enumerate(self._listed, 1)}
        if not (entry := numbered.get(number)):
            raise InvalidOption(msg("Choose a number from 1 to {last}.", last=len(numbered)))
        return self._list(entry.lessons) if entry.lessons else await self.begin(entry.course)

    def _present(self, posed: Posed) -> list[str]:
        puzzle = posed["puzzle"]
        self._posed, self._solving = posed, puzzle and PuzzleAttempt(self._client, puzzle)
        if not puzzle or not self._solving:
            return [posed["text"], _DONE]
        heading = msg("{title}: {about}.", title=posed["title"], about=puzzle["about"])
        told = [heading, posed["text"], *self._board(self._solving), puzzle["task"], _ASKING]
        return list(filter(None, told))

    def _board(self, solving: PuzzleAttempt) -> list[str]:
        """In words, it comes with what a picture has beside it, such as the chips in hand."""
        if self._console.draws:
            return lines_of(solving.position["board"])
        beside = teller_of(_sight(solving)).status()
        return [solving.puzzle["clue"], *self._questions(solving).board(), *beside]

    def _questions(self, solving: PuzzleAttempt) -> Questions:
        script = not self._console.interactive
        return Questions(_sight(solving), solving.puzzle["task"], script=script)


def _sight(solving: PuzzleAttempt) -> Sight:
    view = solving.position["view"]
    return {"view": view, "names": solving.names, "reader": view["seat"], "target_only": True}


def _story(told: PuzzleAnswer) -> Iterator[str]:
    """The first move, what the coach says of it, and then the play that follows."""
    first, *rest = [sentences(*s["narration"]) for s in told["scenes"] if s["narration"]] or [""]
    yield from (first, told["sentence"], *rest)
    hulls = [
        laid_out("{bow}-{stern}", bow=mark["squares"][0], stern=mark["squares"][-1])
        for mark in told["scenes"][0]["marks"]
        if mark["kind"] == MarkKind.LINE and mark["squares"]
    ]
    if hulls:
        yield msg("They would be at {places}.", places=all_of(hulls))
