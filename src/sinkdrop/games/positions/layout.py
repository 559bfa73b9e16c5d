"""Settles how a file is laid out, from all of its lines, and cuts it into entries."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby, islice, takewhile
from typing import NamedTuple, NoReturn
from urllib.parse import unquote_plus

from sinkdrop.games import record as records
from sinkdrop.games.errors import InvalidMove, SinkdropError
from sinkdrop.games.game import Game
from sinkdrop.games.positions import boards, tables
from sinkdrop.games.positions.kaggle import from_json
from sinkdrop.games.positions.moves import COLUMNS, MOVE_NUMBER, ROWS, Columns, columns_in
from sinkdrop.games.text import tidy
from sinkdrop.words import msg

LONGEST_LINE = 2000
TOO_LONG = msg("A position has at most {most} characters.", most=LONGEST_LINE)

_NO_TABLE = msg(
    "--column chooses a column of a table, and this is not a table. "
    "To give solve the board's width, use --columns."
)
_PART = 10_000
_MOST_HEADINGS = 20
_BLANK = re.compile(r'[ ,;"]*|sep=.|```\w*')
_COMMENT = re.compile(r"#(?!pos=|n/a|[a-z/0]+[!?])( .*|[^,;\t]*)", re.IGNORECASE)
"""A spreadsheet's `#VALUE!` is no comment, and nor is the row `#2,44`."""
_JSON = re.compile(r"[\[\s]*\{")
_IN_URL = re.compile(r"[?&#]pos=([^&#]*)")
_UCI_HEADER = [column for column in range(COLUMNS) for _ in range(ROWS)]
"""What `a1,a2,…,g6` would be as moves."""

Found = Game | boards.Cells | Columns
"""A game, a bare board, or the columns played."""
_Line = tuple[int, str]


class Entry(NamedTuple):
    line: int
    """Where it starts, from 1."""
    read: Callable[[], Found]
    """Raises SinkdropError, so that one bad entry spoils no other."""


class Layout(NamedTuple):
    entries: list[Entry]
    notes: tuple[str, ...] = ()
    """For the user: which column of a table is read, and what is left out."""
    table: tables.Table | None = None


def layout_of(lines: Iterable[str], zero_based: bool = False, column: str | None = None) -> Layout:
    """`column` is the heading, or the number from 1, of a table's positions."""
    return _settled(list(enumerate(lines, 1)), zero_based, column)


def layouts_of_a_file(
    lines: Iterable[str], zero_based: bool, column: str | None
) -> Iterator[Layout]:
    """As `layout_of`, but a long file with a position on each line is read a part at a time."""
    numbered = enumerate(lines, 1)
    part = list(islice(numbered, _PART))
    first = _settled(part, zero_based, column)
    if len(part) == _PART and sum(map(_says_something, part)) - len(first.entries) > _MOST_HEADINGS:
        first = _settled([*part, *numbered], zero_based, column)
    yield first
    while part := list(islice(filter(_says_something, numbered), _PART)):
        if first.table:
            yield _body(first.table, _rows(part, first.table.separator), zero_based)
        else:
            yield _by_line(part, partial(_position, zero_based=zero_based))


def layouts_of_a_stream(lines: Iterable[str], zero_based: bool, typed: bool) -> Iterator[Layout]:
    """Positions a line at a time, as they come. If the stream begins otherwise, it is a file.

    Such a file ends where the stream does, or if it is `typed` at an empty line.
    """
    numbered, table, by_line = enumerate(lines, 1), None, False
    for number, line in filter(_says_something, numbered):
        if table:
            yield Layout([Entry(number, partial(_split_row, table, line, zero_based))])
            continue
        alone = _settled([(number, line)], zero_based)
        if by_line := by_line or _stands_alone(line, alone):
            table = alone.table
            yield alone
        elif line.strip().isdecimal():  # a mistake, which settles nothing
            yield alone
        else:
            rest = takewhile(lambda each: each[1].strip() or not typed, numbered)
            yield _settled([(number, line), *rest], zero_based)


def _stands_alone(line: str, layout: Layout) -> bool:
    """A line such as `1. d1 d2`, or a picture's labels, may be only the first of several."""
    opens_a_sheet = MOVE_NUMBER.match(tidy(line)) and not re.search(r"\s2[.)]", line)
    if not (opens_a_sheet or (boards.is_caption(line) and " " in line.strip())):
        with suppress(SinkdropError):
            found = [entry.read() for entry in layout.entries]
            return bool(found) and not (
                isinstance(found[0], Columns) and found[0].played == _UCI_HEADER
            )
    return False


def _settled(everything: list[_Line], zero_based: bool, column: str | None = None) -> Layout:
    lines = list(filter(_says_something, everything))
    only_column: tuple[str, ...] = ()  # a list with a heading is a table of one column
    if lines and (heading := tidy(lines[0][1]).strip('",;')) in tables.HEADINGS:
        lines, only_column = lines[1:], (heading, "1")
    if not lines:
        return Layout([])
    try:
        layout = _recognised(everything, lines, zero_based, column)
        if column and not layout.table and tidy(column) not in only_column:
            raise InvalidMove(_NO_TABLE)
    except InvalidMove as error:
        return Layout([Entry(lines[0][0], partial(_refuse, error))])
    return layout


def _recognised(
    everything: list[_Line], lines: list[_Line], zero_based: bool, column: str | None
) -> Layout:
    (start, first), texts = lines[0], [tidy(line) for _, line in lines]
    one_line = partial(_position, zero_based=zero_based)
    if texts[0].startswith("sinkdrop"):
        return _in_blocks(everything[start - everything[0][0] :], "sinkdrop", records.loads)
    if all(text.startswith("{") for text in texts):
        return _by_line(lines, one_line)
    if boards.are_pictures(texts, zero_based):
        return Layout(list(_pictures(lines, one_line)))
    if _JSON.match(" ".join(texts[:3])) or first.count("[") > first.count("]"):
        return Layout([Entry(start, partial(one_line, " ".join(texts)))])
    if all(map(MOVE_NUMBER.match, texts)) and not column:
        return _in_blocks([(n, _uncommented(line)) for n, line in lines], "1[.)]", one_line)
    return _table(everything, lines, zero_based, column) or _by_line(lines, one_line)


def _says_something(line: _Line) -> bool:
    text = tidy(line[1].replace("\t", ";"))
    return not (_BLANK.fullmatch(text) or _COMMENT.fullmatch(text) or boards.is_rule(text))


def _by_line(lines: Sequence[_Line], read: Callable[[str], Found]) -> Layout:
    return Layout([Entry(number, partial(read, line)) for number, line in lines])


def _in_blocks(lines: Sequence[_Line], opening: str, read: Callable[[str], Found]) -> Layout:
    """Records or score sheets, each of which runs until the next one opens."""
    starts = [at for at, (_, line) in enumerate(lines) if not at or re.match(opening, tidy(line))]
    blocks = [lines[at:end] for at, end in zip(starts, [*starts[1:], None], strict=True)]
    return _by_line([(each[0][0], "\n".join(line for _, line in each)) for each in blocks], read)


def _pictures(lines: Sequence[_Line], read_other: Callable[[str], Found]) -> Iterator[Entry]:
    widths = {len(row) for _, line in lines if (row := boards.drawn_row(line))}
    for drawn, group in groupby(lines, lambda line: bool(boards.drawn_row(line[1]))):
        run = [line for line in group if not boards.is_caption(line[1], widths)]
        if not drawn:
            yield from _by_line(run, read_other).entries
            continue
        height = len(run) if len(run) % ROWS else ROWS
        for at in range(0, len(run), height):
            rows = [boards.drawn_row(line) for _, line in run[at : at + height]]
            yield Entry(run[at][0], partial(boards.from_picture, rows))


def _table(
    everything: list[_Line], lines: list[_Line], zero_based: bool, column: str | None
) -> Layout | None:
    separator = tables.separator_of([line for _, line in lines if len(line) <= LONGEST_LINE])
    if separator != " ":  # what looks like a comment may be a row, such as `# 2,44`
        like_rows = [each for each in everything if each[1][:1] == "#" and separator in each[1]]
        lines = sorted({*lines, *(each for each in like_rows if each > lines[0])})
    rows = _rows(lines, separator)
    if not (table := tables.table_of([row for _, row in rows], separator, zero_based, column)):
        return None
    rows = rows[table.above :]
    read = msg("The positions are read from the table's column {name}, starting at line {line}.")
    return _body(table, rows, zero_based, read.fill(name=table.name, line=rows[0][0]))


def _rows(lines: list[_Line], separator: str) -> list[tuple[int, tables.Row]]:
    return [(lines[at][0], row) for at, row in tables.rows_of([t for _, t in lines], separator)]


def _body(
    table: tables.Table, rows: list[tuple[int, tables.Row]], zero_based: bool, *said: str
) -> Layout:
    notes = list(said)
    while rows[1:] and tables.is_total(rows[-1][1]):
        notes.append(msg("Line {line} is a total, and not a position.", line=rows.pop()[0]))
    entries = [Entry(number, partial(_row, table, row, zero_based)) for number, row in rows]
    return Layout(entries, tuple(notes), table)


def _split_row(table: tables.Table, line: str, zero_based: bool) -> Found:
    [(_, row)] = tables.rows_of([line], table.separator)
    return _row(table, row, zero_based)


def _row(table: tables.Table, row: tables.Row, zero_based: bool) -> Found:
    return _position(table.position_in(row), zero_based)


def _position(line: str, zero_based: bool) -> Found:
    """Text that is one position, and nothing else."""
    if _JSON.match(text := tidy(line)):
        return from_json(text)
    if len(text) > LONGEST_LINE:
        raise InvalidMove(TOO_LONG)
    if in_url := _IN_URL.search(text):
        return columns_in(tidy(unquote_plus(in_url[1])), zero_based)
    bare = tidy(re.sub("^=|[\"']", "", _uncommented(line).strip().replace("\t", ";")))
    return boards.from_list(bare) or columns_in(re.sub(r"^[\[(](.*)[])]$", r"\1", bare), zero_based)


def _uncommented(line: str) -> str:
    return line.partition(" #")[0]


def _refuse(error: SinkdropError) -> NoReturn:
    raise error
