"""The text record of a game. docs/records.md gives the format."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile

from sinkdrop.games.errors import InvalidRecord, SinkdropError
from sinkdrop.games.events import Ply
from sinkdrop.games.game import Game, begin, rewind, rules_named
from sinkdrop.games.terms import Reason
from sinkdrop.games.text import decode, quote, split_lines, tidy
from sinkdrop.words import msg

FORMAT = 1
LARGEST_RECORD = 1024 * 1024
"""In bytes, or characters. Most games take under 4 KB, and the longest possible fits."""
BACKUP_MARK = "sinkdrop-backup"
"""The key that shows a JSON file to be a backup, which is easily taken for a record."""

_SET_UP = "# set-up move"
"""A comment, so that every reader of format 1 can open the record."""

_HEADER = re.compile(r"sinkdrop record ([0-9]{1,6})")
_FIELD = re.compile(r"([a-z]+) ?: ?(.*)")
_MOVE = re.compile(r"([0-9]{1,6}) ?\. ?seat ?([01]) ?: ?(.*)")

_Line = tuple[int, str]


def dumps(game: Game, *, opening: int = 0) -> str:
    """The whole game as text, secrets included. The first `opening` moves set a position up."""
    rules = game.rules
    lines = [f"sinkdrop record {FORMAT}", f"game: {game.name}"]
    chosen = ((each, getattr(rules, each.name)) for each in rules.offered)
    lines += [f"{each.name}: {each.spell(it)}" for each, it in chosen if it != each.implied]
    lines.append("")
    moves = [f"{n}. seat {ply.seat}: {ply.move}" for n, ply in enumerate(game.history, 1)]
    lines += [f"{move}  {_SET_UP}" for move in moves[:opening]] + moves[opening:]
    lines += ["", f"result: {_result(game)}", "end", ""]
    return "\n".join(lines)


def loads(record: str | bytes) -> Game:
    """The game that a record holds. Raises InvalidRecord, naming the line and the cause."""
    header, *lines = _lines(record)
    with on_line(header[0]):
        _check_header(header[1])
    end = next((at for at, (_, text) in enumerate(lines) if text == "end"), None)
    if end is None:
        last = (lines or [header])[-1][0]
        raise refusal_at(last, msg("The record is cut short: its last line must be 'end'."))
    if end + 1 < len(lines):
        raise refusal_at(lines[end + 1][0], msg("Nothing may follow 'end'."))
    body = lines[:end]
    fields = _leading_fields(body)
    game, history = _set_up(fields, header[0]), list[Ply]()
    for number, text in body[len(fields) :]:
        with on_line(number):
            # The history is kept apart, or every move would copy it.
            game = _follow(replace(game, history=()), text, len(history) + 1)
        history += game.history
    return replace(game, history=tuple(history))


def opening_of(record: str | bytes) -> int:
    """How many moves at the start of a record are marked as setting a position up."""
    lines = (tidy(line) for line in lines_of(record))
    moves = (line for line in lines if _MOVE.fullmatch(line))
    return len(list(takewhile(lambda move: move.endswith(_SET_UP), moves)))


def lines_of(record: str | bytes) -> list[str]:
    if not isinstance(record, str | bytes):
        raise TypeError(f"A record is a file's text or bytes, not a {type(record).__name__}.")
    if len(record) > LARGEST_RECORD:
        most = LARGEST_RECORD // 1024
        raise InvalidRecord(msg("A record is at most {most} KB; this is larger.", most=most))
    return split_lines(decode(record) if isinstance(record, bytes) else record)


def _lines(record: str | bytes) -> list[_Line]:
    tidied = (tidy(line.partition("#")[0]) for line in lines_of(record))
    lines = [(number, line) for number, line in enumerate(tidied, 1) if line]
    if not lines:
        raise refusal_at(1, msg("The record is empty."))
    return lines


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except SinkdropError as error:
        raise refusal_at(number, error.message) from error


def refusal_at(line: int, cause: str) -> InvalidRecord:
    return InvalidRecord(msg("Line {line}: {cause}", line=line, cause=cause))


def _check_header(text: str) -> None:
    header = _HEADER.fullmatch(text)
    if not header or int(header[1]) < 1:
        raise InvalidRecord(
            msg(
                "A record begins with 'sinkdrop record {format}', not {text}.",
                format=FORMAT,
                text=quote(text),
            )
        )
    if int(header[1]) > FORMAT:
        raise InvalidRecord(
            msg(
                "This record is in format {format}, from a newer Sinkdrop. Upgrade to open it.",
                format=header[1],
            )
        )


def _leading_fields(body: list[_Line]) -> dict[str, _Line]:
    fields: dict[str, _Line] = {}
    for number, text in body:
        field = _FIELD.fullmatch(text)
        if not field or field[1] == "result":
            break
        if field[1] in fields:
            raise refusal_at(number, msg("{name} is given twice.", name=quote(field[1])))
        fields[field[1]] = (number, field[2])
    return fields


def _set_up(fields: dict[str, _Line], header_line: int) -> Game:
    if "game" not in fields:
        raise refusal_at(header_line + 1, msg("A line such as 'game: connect4' is missing."))
    game_line, name = fields["game"]
    with on_line(game_line):
        rules = rules_named(name)
    options = {name: line for name, line in fields.items() if name != "game"}
    for name, (number, value) in options.items():
        with on_line(number):
            rules.option(name).read(value)
    with on_line(max(number for number, _ in fields.values())):
        for option in rules.offered:
            if option.recorded and option.name not in options:
                raise InvalidRecord(msg("The line '{name}: …' is missing.", name=option.name))
        return begin(rules.configure({name: value for name, (_, value) in options.items()}))


def _follow(game: Game, text: str, expected: int) -> Game:
    if move := _MOVE.fullmatch(text):
        if int(move[1]) != expected:
            raise InvalidRecord(
                msg(
                    "Move {expected} should come here, not move {found}.",
                    expected=expected,
                    found=move[1],
                )
            )
        return game.redo(int(move[2]), move[3])
    field = _FIELD.fullmatch(text)
    if not field or field[1] != "result":
        raise InvalidRecord(
            msg("Expected a move such as '1. seat 0: 4', not {text}.", text=quote(text))
        )
    if field[2] != _result(game):
        raise InvalidRecord(
            msg(
                "The moves give the result '{result}', not {stated}.",
                result=_result(game),
                stated=quote(field[2]),
            )
        )
    return game


def _result(game: Game) -> str:
    if game.outcome and game.outcome.reason is Reason.RULED:  # a record tells what its moves give
        game = rewind(game, len(game.history))
    if not game.outcome or game.outcome.reason is Reason.CALLED_OFF:
        return "unfinished"
    winner, reason = game.outcome
    return f"draw ({reason})" if winner is None else f"seat {winner} won ({reason})"
