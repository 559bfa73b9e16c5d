"""Looking at a record or a position. Nothing here touches a stored game."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from sinkdrop import coach
from sinkdrop.coach.connect4.tactics import threats
from sinkdrop.coach.contract import ReviewData
from sinkdrop.contract.errors import InvalidField, InvalidRequest
from sinkdrop.contract.requests import Answers
from sinkdrop.contract.study import AdviceBoard, Analysis, Branch, Pasted, Replay
from sinkdrop.games import Game, InvalidRecord, View, replay
from sinkdrop.games.battleship.answers import spell_shot
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.connect4.view import Connect4View
from sinkdrop.games.game import rewind
from sinkdrop.games.narration import move_in_words, narrate, status
from sinkdrop.games.positions import CountsFromZero, Reading, WhichColumn, parse_position, read_game
from sinkdrop.games.positions.links import (
    LONGEST_STUDY,
    TOO_MANY_MOVES,
    analysable,
    packed,
    played_under,
    rules_code,
    rules_in,
)
from sinkdrop.games.record import lines_of
from sinkdrop.games.report import battle_report
from sinkdrop.games.terms import Phase, Trait
from sinkdrop.matches.calls import answer_choices
from sinkdrop.matches.jobs import Jobs, Queue
from sinkdrop.matches.names import ANONYMOUS
from sinkdrop.words import msg, sentences


class Study:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs

    async def replay(
        self,
        record: str | bytes,
        seat: int | None = None,
        names: Sequence[str] = ANONYMOUS,
        reader: int | None = None,
    ) -> Replay:
        """The game at its start and after each move, as the seat saw it."""
        return await self._jobs.run(Queue.REPLAY, partial(_frames, record, seat, names, reader))

    async def branch(self, record: str | bytes, at: int, line: Sequence[str]) -> Branch:
        """What might have been: the game after its first `at` moves, and after each of a line."""
        return await self._jobs.run(Queue.REPLAY, partial(_branch, record, at, line))

    async def review(
        self, record: str | bytes, seat: int | None = None, opening: int = 0
    ) -> ReviewData:
        read = await self._jobs.run(Queue.REPLAY, partial(_opened, record))
        job = partial(coach.review, read.game.view(seat), opening=opening or read.opening)
        return (await self._jobs.run(Queue.REVIEW, job)).to_json()

    async def analyse(
        self, position: str, rules: str = "", *, hinted: bool = True, first: int = 0
    ) -> Analysis:
        """A position of Connect 4 or Power Chips, and if `hinted` the value of each move."""
        game = await self._jobs.run(Queue.REPLAY, partial(_position, position, rules, first))
        view, hint = game.view(game.turn), None
        assert isinstance(view, Connect4View)
        if hinted and not game.outcome:
            hint = (await self._jobs.run(Queue.HINT, partial(coach.hint, view))).to_json()
        return {
            "position": packed(game),
            "view": view.to_dict(),
            "status": status(view, ANONYMOUS),
            "hint": hint,
            "threats": [mark.to_json() for mark in threats(game)],
        }

    async def advise(self, asked: Answers) -> AdviceBoard:
        return await self._jobs.run(Queue.HINT, partial(_advised, asked))

    async def paste(
        self, text: str | bytes, rules: str = "", *, zero_based: bool = False
    ) -> Pasted:
        """The moves and the rules, from any form that people keep a game or a board in."""
        return await self._jobs.run(Queue.REPLAY, partial(_pasted, text, rules, zero_based))


def _advised(asked: Answers) -> AdviceBoard:
    from sinkdrop.coach.battleship.advising import advice_on, fleets_in_words, view_after

    in_order, options = asked.get("in_order", True), asked.get("options") or {}
    view, squares = view_after(asked["answers"], in_order, options)
    advice = advice_on(view)
    shown, spelled = view.to_dict(), {shot.square: spell_shot(shot) for shot in view.target.shots}
    for tool in shown["choices"]:  # a peg can be changed, so only an island is refused
        for at, square in enumerate(view.rules.sea.names):
            if square not in shown["oceans"][1]["islands"]:
                tool["targets"][at] = {"move": square}
    return {
        "view": shown,
        "given": [spelled[square] for square in squares],
        "advice": advice.to_json(),
        "fleets": fleets_in_words(advice),
        "answers": answer_choices(view.rules, view.target),
    }


def _position(text: str, code: str, first: int) -> Game:
    """People keep the usual game in many forms. Any other is only ever a list of moves."""
    rules = rules_in(code, first)
    return played_under(rules, text if rules_code(rules) else parse_position(text))


def _pasted(text: str | bytes, code: str, zero_based: bool) -> Pasted:
    """One line of moves is played under the rules at hand. A record or a picture has its own."""
    rules, lines = rules_in(code), list(filter(str.strip, lines_of(text)))
    if not lines or (rules_code(rules) and len(lines) == 1):
        game, _, notes, _ = Reading(played_under(rules, "".join(lines)))
    else:
        game, _, notes, _ = _read(text, zero_based)
    return {
        "position": packed(game),
        "rules": rules_code(analysable(game.rules)),
        "note": sentences(*notes),
    }


def _read(text: str | bytes, zero_based: bool = False) -> Reading:
    try:
        return read_game(text, zero_based)
    except InvalidRecord as error:
        if isinstance(error.__cause__, WhichColumn):
            unclear = msg("It is not clear where this table's position is. Give it on its own.")
            raise InvalidRecord(unclear) from error
        if not isinstance(error.__cause__, CountsFromZero):
            raise
        zero = msg("Columns count from 1 here, and this position has a 0.")
        raise InvalidField(zero, "zero_based") from error


def _opened(record: str | bytes) -> Reading:
    read = _read(record)
    if len(read.as_played().history) > LONGEST_STUDY:
        raise InvalidRecord(TOO_MANY_MOVES)
    return read


def _branch(record: str | bytes, at: int, line: Sequence[str]) -> Branch:
    game = _opened(record).game
    if not 0 <= at <= len(game.history) or len(line) > LONGEST_STUDY:
        raise InvalidRequest(
            msg(
                "A line begins after 0 to {moves} of this game's moves, and has at most {most}.",
                moves=len(game.history),
                most=LONGEST_STUDY,
            )
        )
    games = list(accumulate(line, Game.play, initial=rewind(game, at)))
    return {
        "views": [each.view(each.turn).to_dict() for each in games],
        "moves": [move_in_words(game.rules, each.history[-1].move) for each in games[1:]],
    }


def _frames(
    record: str | bytes, seat: int | None, names: Sequence[str], reader: int | None
) -> Replay:
    game, _, _, opening = _opened(record)
    views = [step.view(seat) for step in replay(game.rules, game.history)]
    last = views[-1]
    return {
        "frames": [
            {
                "view": view.to_dict(),
                "status": status(view, names, reader),
                "narration": narrate(view, names, reader),
                "known": _known(before, view),
            }
            for before, view in zip([None, *views[:-1]], views, strict=True)
        ],
        "opening": opening,
        "report": battle_report(last, names, reader) if isinstance(last, BattleshipView) else None,
        "position": packed(game) if isinstance(last, Connect4View) else None,
        "rules": rules_code(game.rules) if isinstance(last, Connect4View) else "",
    }


def _known(before: View | None, after: View) -> list[str] | None:
    """As they stood then, even if one was corrected later."""
    if not isinstance(before, BattleshipView) or before.phase is not Phase.BATTLE:
        return None
    if Trait.COMMANDERS in before.rules.traits:
        return None
    return list(map(spell_shot, before.oceans[1 - after.events[0].seat].shots))
