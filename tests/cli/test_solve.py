import subprocess
import sys

import pytest
from click.testing import CliRunner

from sinkdrop import dumps
from sinkdrop.cli import main
from sinkdrop.engines.connect4 import Position
from sinkdrop.engines.connect4.book import Book
from sinkdrop.engines.solvable import Board
from tests.playing import connect4

AS_ON_WINDOWS = """
import io, sys
from sinkdrop.cli import main

class Pipe(io.BufferedReader):
    def seekable(self):
        return True

    def tell(self):
        return 0

sys.stdin = io.TextIOWrapper(Pipe(io.FileIO(0)))
main()
"""
SOLVE = [sys.executable, "-c", AS_ON_WINDOWS, "solve"]


def run(*arguments, text=None):
    return CliRunner().invoke(main, arguments, input=text)


@pytest.mark.parametrize(
    "line", ["4455", "4 4 5 5", "4,4,5,5", "DDEE", "d1 d2 e1 e2", "http://x/?pos=4455", "4455 -3"]
)
def test_any_spelling_gives_moves_and_score(line):
    assert run("solve", text=line).stdout == "4455 18\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_as_people_save_it(tmp_path, encoding):
    (tmp_path / "in").write_bytes("4455  \r\n\r\n172737\r\n".encode(encoding))
    result = run("solve", str(tmp_path / "in"), "--no-book", "--threads", "2")
    assert (result.stdout, result.exit_code) == ("4455 18\n172737 18\n", 0)


def test_a_bad_line_is_reported_and_the_rest_still_run():
    result = run("solve", text="4455\n\n3340\n1111111\nwhat?\n172737\n")
    assert (result.stdout, result.exit_code) == ("4455 18\n172737 18\n", 1)
    zero, full, nonsense = result.stderr.splitlines()
    assert zero.startswith("Line 3: ")
    assert "--zero-based" in zero
    assert full.startswith("Line 4: Move 7")
    assert nonsense.startswith("Line 5: ")


def test_zero_based_columns_come_back_as_given():
    assert run("solve", "--zero-based", text="061626").stdout == "061626 18\n"


def test_all_scores_each_column_and_a_dash_is_the_empty_board_or_a_full_column():
    empty, full = run("solve", "--all", text="-\n111111\n").stdout.splitlines()
    assert empty == "- -2 -1 0 1 0 -1 -2"
    assert full.split()[:2] == ["111111", "-"]


def test_a_pipe_is_answered_line_by_line_though_windows_says_that_it_can_seek():
    with subprocess.Popen(SOLVE, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for line in (b"\xef\xbb\xbf4455\r\n", b"ddee\n"):
            process.stdin.write(line)
            process.stdin.flush()
            assert process.stdout.readline().strip() == b"4455 18"
    assert process.returncode == 0


def test_another_board_has_its_own_columns_and_scores():
    size = ("--columns", "8", "--rows", "4")
    assert run("solve", *size, "75255").stdout == "75255 2\n"
    assert len(run("solve", *size, "--all", "88881122").stdout.split()) == 9
    assert "6 columns" in run("solve", "--columns", "6", "17").stderr


@pytest.mark.parametrize("text", ["3344", "moves\n3344", "ccdd", dumps(connect4("3344"))])
def test_column_is_not_taken_for_columns(text):
    result = run("solve", "--column", "6", text=text)
    assert (result.stdout, result.exit_code) == ("", 1)
    assert "use --columns" in result.stderr


@pytest.mark.parametrize("column", ["Moves", "1"])
def test_a_table_may_have_only_one_column(column):
    assert run("solve", "--column", column, text="moves\n4455").stdout == "4455 18\n"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"columns": 6, "rows": 5}, "is not 7 by 6. Give --columns 6 --rows 5."),
        ({"columns": 9}, "up to 8 columns by 7 rows"),
        ({"columns": 6, "popout": True}, "no PopOut.\n"),
    ],
)
def test_a_saved_game_of_other_rules_is_refused_with_what_to_do(options, words):
    assert words in run("solve", text=dumps(connect4("34", **options))).stderr


def test_a_picture_of_another_board_is_refused_and_its_labels_are_no_position():
    picture = str(connect4("34", columns=6, rows=5).view(None))
    result = run("solve", "--columns", "6", "--rows", "5", picture)
    assert (result.stdout, result.exit_code) == ("", 1)
    assert "only if it has 7 columns and 6 rows, and this one is 6 by 5" in result.stderr


@pytest.mark.parametrize("text", ["", "\n# none yet\n"])
def test_input_with_no_position_is_an_error(text):
    result = run("solve", "-", text=text)
    assert (result.stdout, result.exit_code) == ("", 1)
    assert "echo - | sinkdrop solve" in result.stderr


@pytest.mark.parametrize("flags", [(), ("--all",)])
def test_a_long_file_gets_the_answers_of_its_lines(flags):
    lines = ["172737", "111111", "4455", "oops", "27374"]
    alone = "".join(run("solve", *flags, text=line).stdout for line in lines)
    result = run("solve", *flags, text="\n".join(lines * 3))
    assert (result.stdout, result.exit_code, result.stderr.count("Line")) == (alone * 3, 1, 3)


@pytest.mark.parametrize(
    "text",
    [
        "172737\n" * 70,
        "game,moves\n" + "1,172737\n" * 70 + "Total,4455\n",
        "1. a1 g1 2. b1 g2\n3. c1 g3\n" * 70,
    ],
    ids=["list", "table", "sheets"],
)
def test_a_file_read_in_parts_gives_what_it_would_whole(monkeypatch, text):
    monkeypatch.setattr("sinkdrop.games.positions.layout._PART", 50)
    result = run("solve", text=text)
    assert (result.stdout, result.exit_code) == ("172737 18\n" * 70, 0)


def test_the_journal_of_one_board_is_not_used_for_another(tmp_path):
    file = tmp_path / "small.book"
    for rows, score in ((4, -1), (5, 0)):
        run(
            "book",
            str(file),
            "--columns",
            "6",
            "--rows",
            str(rows),
            "--plies",
            "0",
            "--memory",
            "9",
        )
        assert Book.from_bytes(file.read_bytes()).get(Position(board=Board(6, rows))) == score


def test_book_writes_a_book_and_its_journal(tmp_path):
    start, file = "5554224333234511764415115", tmp_path / "small.book"
    result = run("book", str(file), "--start", start, "--plies", "2", "--memory", "1")
    assert result.exit_code == 0, result.output
    assert Book.from_bytes(file.read_bytes()).get(Position.parse(start)) == 4
    assert (tmp_path / "small.book.journal").stat().st_size > 0


def test_book_says_at_once_when_it_cannot_write(tmp_path):
    result = run("book", str(tmp_path / "missing" / "x.book"), "--memory", "1")
    assert result.exit_code == 1
    assert "Cannot write" in result.stderr


def test_positions_as_people_keep_them():
    picture = ". . . . . . .\n" * 4 + ". . . O . . .\n. . O X X . .\n1 2 3 4 5 6 7\n"
    uci = "b," * 12 + "x,o,b,b,b,b,x,o,x,o,x,o," + "b," * 18 + "win"
    files = ["352,2,2,3,5,5,3,2\n44,1", "1. d1 d2 2. e1? c1!", picture, uci]
    printed = "".join(run("solve", text=text).stdout for text in files)
    assert printed == "352 1\n44 1\n4453 -2\n4453 -2\n44444433 16\n"
    assert run("solve", "4453").stdout == "4453 -2\n"


def test_a_table_says_which_column_is_read_or_asks():
    named = run("solve", text="game,moves,winner\n1,4453,2\n2,44,1\nTotal,4497,3\n")
    assert (named.stdout, named.exit_code) == ("4453 -2\n44 1\n", 0)
    assert "column 2 ('moves')" in named.stderr
    assert "Line 4 is a total" in named.stderr
    unsure = run("solve", text="4453,4455\n")
    assert (unsure.stdout, unsure.exit_code) == ("", 1)
    assert "--column" in unsure.stderr
    assert run("solve", "--column", "2", text="4453,4455\n").stdout == "4455 18\n"


def test_a_pipe_in_utf_16_is_read():
    piped = subprocess.run(SOLVE, input="4455\r\nddee\r\n".encode("utf-16"), capture_output=True)
    assert piped.stdout.splitlines() == [b"4455 18"] * 2
