"""The review of a finished game, as questions on its moments. Both modes ask them this way."""

from itertools import accumulate
from typing import NamedTuple, Self

from sinkdrop.coach.contract import GradeData, MomentData, ReviewData, StepData
from sinkdrop.coach.terms import MomentKind
from sinkdrop.coach.wording import line_in_words
from sinkdrop.contract.play import Snapshot
from sinkdrop.games import Game, IllegalMove, loads
from sinkdrop.games.game import rewind
from sinkdrop.terminal import facts, news
from sinkdrop.terminal.client import Seat
from sinkdrop.words import msg, sentences


class Reply(NamedTuple):
    found: bool
    text: str
    games: list[Game]
    """After the move, and after each move that would punish it."""
    line: str
    """Those moves in words."""


class Moments:
    def __init__(self, game: Game, review: ReviewData, snapshot: Snapshot) -> None:
        self._game, self._review = game, review
        self.names = facts.names(snapshot)
        self._for_both = facts.reader(snapshot) is None
        self._number = self._hints = 0

    @classmethod
    async def of(cls, seat: Seat, snapshot: Snapshot) -> Self:
        record = await seat.ask(str, "GET", "/record")
        reader = facts.reader(snapshot)
        review = await seat.client.ask(ReviewData, "POST", "/review", record.encode(), seat=reader)
        return cls(loads(record), review, snapshot)

    @property
    def finished(self) -> bool:
        return self._number >= len(self._review["moments"])

    @property
    def moment(self) -> MomentData:
        return self._review["moments"][self._number]

    @property
    def position(self) -> Game:
        """The game before the moment's move."""
        return rewind(self._game, self.moment["ply"])

    @property
    def mistake(self) -> str | None:
        """The move that was played, unless it was a good one."""
        was_good = self.moment["kind"] == MomentKind.GOOD_MOVE
        return None if was_good else self._game.moves[self.moment["ply"]]

    @property
    def place(self) -> str:
        return msg(
            "{number} of {count}: {place}, {name}",
            number=self._number + 1,
            count=len(self._review["moments"]),
            place=self.moment["place"],
            name=self.names[self.moment["seat"]],
        )

    @property
    def solution(self) -> str:
        return self.moment["steps"][-1]["text"]

    def advance(self) -> None:
        self._number, self._hints = self._number + 1, 0

    def hint(self) -> StepData:
        steps = self.moment["steps"]
        self._hints = min(self._hints + 1, len(steps))
        return steps[self._hints - 1]

    def answer(self, typed: str) -> Reply:
        """Raises the rules' own refusal of a move that cannot be played."""
        after = self.position.play(typed)
        move = after.moves[-1]
        if move not in self.moment["replies"]:
            raise IllegalMove(msg("Here the coach asks for an ordinary move. Try another."))
        reply, found = self.moment["replies"][move], move in self.moment["answers"]
        wrong = (
            msg("That is the move that was played.") if move == self.mistake else msg("Not quite.")
        )
        line = [] if found else reply["line"]
        return Reply(
            found,
            sentences(msg("Yes!") if found else wrong, reply["sentence"]),
            list(accumulate(line, Game.play, initial=after)),
            line_in_words(line) if line else "",
        )

    def summaries(self) -> list[str]:
        return list(map(news.said, self.names, self._review["summaries"]))

    def in_short(self) -> list[str]:
        moments = self._review["moments"]
        named = (news.said(self.names[each["seat"]], each["brief"]) for each in moments)
        own = (each["brief"] for each in moments)
        return [*self.summaries(), *(named if self._for_both else own)]

    def every_move(self) -> list[str]:
        return [self._graded(grade) for grade in self._review["grades"]]

    def _graded(self, grade: GradeData) -> str:
        return msg(
            "Move {number}, {name}. {heading}. {comment}",
            number=grade["ply"] + 1,
            name=self.names[grade["seat"]],
            heading=grade["heading"],
            comment=grade["comment"],
        )
