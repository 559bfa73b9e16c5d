from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sinkdrop
from sinkdrop.games import GAMES
from sinkdrop.games.positions import parse_position
from sinkdrop.games.record import LARGEST_RECORD
from sinkdrop.games.text import decode
from tests.playing import connect4, random_game

GAME = connect4("112244553")
RECORD = sinkdrop.dumps(GAME)


@pytest.mark.parametrize(
    "saved",
    [
        RECORD.encode("utf-8-sig"),
        RECORD.encode("utf-8-sig").decode(),
        RECORD.encode("utf-16"),
        RECORD.encode("utf-16-le"),
        RECORD.encode("utf-16-be"),
        RECORD.replace("\n", "\r\n"),
        RECORD.replace("\n", "\r"),
        "\n" + RECORD.replace("\n", " \t\n\n"),
        RECORD.upper(),
        RECORD.rstrip(),
        f"# Zoë's best game\n{RECORD}".encode("cp1252"),
        RECORD.replace(" ", "\xa0").encode(),
    ],
)
def test_a_record_as_people_save_it(saved):
    assert sinkdrop.loads(saved) == GAME


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("record 1", "record 2", "Line 1: .*newer Sinkdrop"),
        ("sinkdrop record 1", "dear diary", "Line 1: A record begins"),
        ("game: connect4", "game: chess", "Line 2: There is no game"),
        ("game: connect4\n", "", "Line 2: .*missing"),
        ("columns: 7", "columns: 70", "Line 4: The option columns"),
        ("rows: 6", "columns: 6", "Line 5: 'columns' is given twice"),
        ("2. seat 1: 1", "2. seat 1: 9", "Line 10: '9' is not a column"),
        ("2. seat 1", "2. seat 0", "Line 10: It is not your turn"),
        ("2. seat 1: 1\n", "", "Line 10: Move 2 should come here"),
        ("seat 0 won", "seat 1 won", "Line 19: The moves give the result"),
        ("end\n", "end\n" + RECORD, "Line 21: Nothing may follow"),
    ],
)
def test_a_bad_record_is_refused_with_the_line_and_the_cause(old, new, cause):
    with pytest.raises(sinkdrop.InvalidRecord, match=cause):
        sinkdrop.loads(RECORD.replace(old, new))


def test_a_record_cut_short_anywhere_is_refused():
    for length in range(len(RECORD.rstrip())):
        with pytest.raises(sinkdrop.InvalidRecord, match=r"Line \d+"):
            sinkdrop.loads(RECORD[:length])


def test_a_deal_is_never_shuffled_anew():
    lines = sinkdrop.dumps(sinkdrop.new_game("power-chips")).splitlines()
    with pytest.raises(sinkdrop.InvalidRecord, match="deal"):
        sinkdrop.loads("\n".join(line for line in lines if not line.startswith("deal")))


def test_an_oversized_record_is_refused():
    with pytest.raises(sinkdrop.InvalidRecord, match="1024 KB"):
        sinkdrop.loads(RECORD + " " * LARGEST_RECORD)


@pytest.mark.parametrize(
    "ended", [connect4("4").play("resign", 0), connect4("4").forfeit(1, "left")]
)
def test_resigning_and_forfeiting_are_recorded(ended):
    assert sinkdrop.loads(sinkdrop.dumps(ended)).outcome == ended.outcome


RECORDS = [sinkdrop.dumps(random_game(sinkdrop.new_game(n, seed=1), Random(1))) for n in GAMES]


@settings(max_examples=300)
@given(st.sampled_from(RECORDS), st.integers(0, 400), st.integers(0, 9), st.text(max_size=9))
def test_a_mangled_record_gets_only_our_own_errors(record, at, cut, text):
    check_reads_or_refuses(sinkdrop.loads, record[:at] + text + record[at + cut :])


@given(st.text(), st.binary())
def test_anything_at_all_gets_only_our_own_errors(text, data):
    check_reads_or_refuses(sinkdrop.loads, text)
    check_reads_or_refuses(sinkdrop.loads, data)
    check_reads_or_refuses(parse_position, text)


def check_reads_or_refuses(parser, given_input):
    try:
        said = repr(parser(given_input))
    except sinkdrop.SinkdropError as error:
        said = str(error)
    assert said.isprintable()


@pytest.mark.parametrize("text", ["4", "44", "4453 – 2", "4\xa04\xa05", "4453 # Zoë", " ·  X  O"])
def test_even_a_short_file_reads_in_every_encoding(text):
    utfs = [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
    for encoding in ["utf-8", "utf-8-sig", *utfs]:
        assert decode(text.encode(encoding)) == text, encoding
