import csv
from collections import Counter
from importlib.resources import files

import pytest

from sinkdrop import InvalidRecord, Solver
from sinkdrop.engines.connect4 import Position, Searcher, TranspositionTable, opening_book
from sinkdrop.engines.connect4.book import Book
from sinkdrop.engines.connect4.book_builder import Journal, Plan, build, successors
from tests.engines.connect4_positions import random_positions, sign, true_score

START = "5455174361263362"
NEVER_SLOW = 10**9


def small_book(journal_path, plan, progress=lambda *_: None):
    table = TranspositionTable(16)
    searchers = [Searcher(table, book=False), Searcher(table, book=False)]
    book = build(Position.parse(START), plan, Journal(journal_path), searchers, progress)
    return book, sum(searcher.nodes for searcher in searchers)


def with_mirror_image(position):
    columns = (position.mine + 2**64 * position.theirs).to_bytes(15)
    return 1 if columns[:7] == columns[6::-1] and columns[8:] == columns[:7:-1] else 2


def test_the_book_gives_the_published_totals_through_ply_8(shared_data):
    with (shared_data / "connect4" / "positions_per_ply.csv").open() as file:
        rows = list(csv.DictReader(file))[:9]
    book, level = opening_book(), [Position()]
    finished = []
    for ply, row in enumerate(rows):
        results = Counter({-1: sum(map(with_mirror_image, finished))})
        for position in level:
            results[sign(book.get(position))] += with_mirror_image(position)
        first = -1 if ply % 2 else 1
        expected = [int(row[name]) for name in ("first_player_won", "drawn", "first_player_lost")]
        assert [results[first], results[0], results[-first]] == expected, ply
        if ply < 8:
            won = (p.play(column) for p in level for column in range(7) if p.wins(column))
            finished, level = {p.key: p for p in won}.values(), successors(level)


def test_the_book_agrees_with_bitbully():
    for moves in random_positions(150, range(6, 9)):
        assert opening_book().get(Position.parse(moves)) == true_score(moves), moves


def test_only_the_middle_column_wins_the_empty_board():
    assert list(Solver().scores("").values()) == [-2, -1, 0, 1, 0, -1, -2]


def test_the_books_together_are_small():
    books = (files("sinkdrop.engines.connect4") / "books").iterdir()
    assert sum(len(book.read_bytes()) for book in books) < 750_000


def test_a_built_book_is_right_at_every_ply(tmp_path):
    book = Book.from_bytes(small_book(tmp_path / "journal", Plan(2, NEVER_SLOW))[0].to_bytes())
    for moves in ("", "1", "7", "17", "66"):
        assert book.get(Position.parse(START + moves)) == true_score(START + moves)
    assert book.get(Position.parse(START + "176")) is None


def test_a_build_goes_deeper_after_slow_positions(tmp_path):
    plies = set()
    book, _ = small_book(tmp_path / "journal", Plan(0, 200), lambda ply, *_: plies.add(ply))
    assert len(plies) > 1
    assert book.get(Position.parse(START + "1")) == true_score(START + "1")


def test_a_build_carries_on_from_a_journal_cut_short(tmp_path):
    journal, plan = tmp_path / "journal", Plan(2, NEVER_SLOW)
    whole, _ = small_book(journal, plan)
    lines = journal.read_bytes().splitlines(keepends=True)
    journal.write_bytes(b"".join(lines[:10]) + lines[10][:5])
    assert small_book(journal, plan)[0].to_bytes() == whole.to_bytes()
    assert len(journal.read_bytes().splitlines()) == len(lines)
    assert small_book(journal, plan)[1] == 0


@pytest.mark.parametrize("text", ["my shopping list\n", "no line ending"])
def test_another_file_is_not_taken_for_a_journal(tmp_path, text):
    (tmp_path / "journal").write_text(text)
    with pytest.raises(InvalidRecord, match="journal"):
        Journal(tmp_path / "journal")
    assert (tmp_path / "journal").read_text() == text


def test_a_damaged_or_newer_book_is_refused():
    data = Book.of({1: 2}).to_bytes()
    with pytest.raises(InvalidRecord, match="damaged"):
        Book.from_bytes(data[:-9])
    with pytest.raises(InvalidRecord, match="format"):
        Book.from_bytes(data.replace(b"book 1", b"book 2"))
