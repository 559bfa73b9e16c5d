import json
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import sinkdrop
from sinkdrop.games.positions import (
    layout_of,
    layouts_of_a_stream,
    moves_of,
    parse_position,
    read_game,
)
from tests.playing import connect4, random_game

PICTURE = ". . . . . . .\n" * 4 + ". . . O . . .\n. . O X X . .\n"
LABELS = "1 2 3 4 5 6 7\n"
UCI = "b," * 12 + "x,o,b,b,b,b,x,o,x,o,x,o," + "b," * 18 + "win"


def cells_of(game):
    view = game.view(None)
    rows = reversed(range(view.rules.rows))
    return [stack[row] + 1 if row < len(stack) else 0 for row in rows for stack in view.board]


def rows_of(cells):
    return [cells[at : at + 7] for at in range(0, 42, 7)]


def episode(moves, ending=None, **options):
    """As Kaggle saves it: the waiting agent's action is 0, and only the first has the board."""

    def step(game, mover=None, action=0, status="INACTIVE"):
        agents = [{"action": 0, "status": "ACTIVE", "observation": {"mark": n}} for n in (1, 2)]
        agents[0]["observation"]["board"] = cells_of(game)
        if mover is not None:
            agents[mover].update(action=action, status=status)
        return agents

    steps = [step(connect4("", **options))]
    for at, move in enumerate(moves):
        steps.append(step(connect4(moves[: at + 1], **options), at % 2, int(move) - 1))
    if ending:
        steps.append(step(connect4(moves, **options), len(moves) % 2, None, ending))
    configuration = {"columns": 7, "rows": 6, "inarow": 4, "actTimeout": 2, **options}
    return {"name": "connectx", "configuration": configuration, "steps": steps}


CELLS = cells_of(connect4("4453"))


@pytest.mark.parametrize(
    "typed",
    [
        *["4453", "4 4 5 3", "4,4,5,3", "4, 4, 5, 3,", "44 53", "[4, 4, 5, 3]", "４４５３"],
        "(4, 4, 5, 3)",
        *["ddec", "DDEC", "d1 d2 e1 c1", "http://x.example/?pos=4453#top", "#pos=4+4+5+3"],
        *["1. d1 d2 2. e1 c1", "1. d1 d2 2. e1? c1!", "1.d1 d2\n2.e1 c1 *", "1. 4 4 2. 5 3"],
        *["4453 -2", "4453,-2", "4453;-2,0", "4453\t−2", '"4453","-2"', "4 4 5 3,-2", "ddec,loss"],
        *["4453,-5,-5,-2,-3,-4,-2,-2", "4453 -2 -5 -5 -2 -3 -4 -2 -2", "4453,1,,1,100,x,-,1"],
        *["score,position\n-2,4453", "# mine\n\n4453  # the usual\n"],
    ],
)
def test_moves_as_people_write_them(typed):
    assert parse_position(typed) == "4453"
    assert read_game(typed)[:2] == (connect4("4453"), True)


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        ("352,2,2,3,5,5,3,2", "352"),
        ("44,1", "44"),
        ("4,-1", "4"),
        ("4,-4,-2,-2,-1,-2,-2,-4", "4"),
        ("-,-2,-1,0,1,0,-1,-2", ""),
        ("```\n44\n```", "44"),
        (f"row 7,{UCI},xo", "44444433"),
        ("- 1", ""),
        ("", ""),
        ("1 2", "12"),
        ("3,2,2,3,5,5,3,2", "32235532"),
        ("1 2 3 4 5 6 7", "1234567"),
        ("1 2 1 2 1 2 1", "1212121"),
        ("moves,score\n1,2", "1"),
        (UCI, "44444433"),
    ],
)
def test_figures_are_not_moves(typed, moves):
    assert parse_position(typed) == moves


@pytest.mark.parametrize(
    "board",
    [
        PICTURE,
        PICTURE + LABELS,
        LABELS + PICTURE,
        PICTURE.replace(" ", "").lower(),
        PICTURE.replace(".", "-").replace("\n", " \r\n\r\n") + LABELS,
        "".join(f"{6 - at} {row}\n" for at, row in enumerate(PICTURE.splitlines())),
        "".join(f"|{row.replace(' ', '|').replace('.', ' ')}|\n" for row in PICTURE.splitlines()),
        "".join(f"+---+\n| {' | '.join(map(str, row))} |\n" for row in rows_of(CELLS)),
        "\n".join(" ".join(map(str, row)) for row in rows_of(CELLS)),
        "\n".join(map(str, rows_of(CELLS))),
        str(rows_of(CELLS)).replace("], ", "]\n ").replace(",", ""),
        str(connect4("4453").view(None)),
        str(CELLS),
        str(np.array(CELLS)),
        repr(np.array(rows_of(CELLS), np.int8)),
        str(np.array(rows_of(CELLS), float)),
        str(np.array(rows_of([-1 if cell == 2 else cell for cell in CELLS]))),
        "\n".join(" ".join(f"{cell:.18e}" for cell in row) for row in rows_of(CELLS)),
        "\n".join("".join(map(str, row)) for row in rows_of(CELLS)),
        "".join(f"│{'│'.join(row.split())}│\n├──┼──┤\n" for row in PICTURE.splitlines()),
        "".join(map(str, CELLS)),
        ",".join(map(str, CELLS)),
        json.dumps({"board": CELLS, "mark": 1}, indent=2),
        json.dumps({"observation": {"board": rows_of(CELLS)}}),
        str({"board": CELLS, "mark": 1}),
        json.dumps({"board": list(map(float, CELLS))}),
        "```json\n" + json.dumps({"team": 'a "[" b', "board": CELLS}, indent=1) + "\n```",
    ],
)
def test_a_board_is_the_position_on_it(board):
    game, ordered, *_ = read_game(board)
    assert (cells_of(game), ordered) == (CELLS, False)
    assert parse_position(board) == "".join(game.moves)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", [PICTURE, PICTURE.replace(".", "·"), "4453,−2\n"])
def test_a_file_that_is_nothing_like_prose_is_read_in_its_own_encoding(text, encoding):
    assert cells_of(sinkdrop.loads(record=text.encode(encoding))) == CELLS


def test_every_board_that_a_game_reaches_is_read_back():
    for seed in range(40):
        whole = random_game(sinkdrop.new_game("connect4"), Random(seed))
        for game in (whole, connect4(whole.moves[: seed % len(whole.moves)])):
            read = sinkdrop.loads(str(game.view(None)))
            assert (cells_of(read), read.outcome) == (cells_of(game), game.outcome)


def picture(*rows):
    return "\n".join(["......."] * (6 - len(rows)) + list(rows))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (picture("...O...", "..X...."), "floating in column 4"),
        (picture("..XXO.X"), "counts are wrong: 3 for the first player and 1"),
        (picture("...O..."), "counts are wrong"),
        (picture("...X...", "...O..."), "No order of play"),
        (picture("OOOO...", "XXXX..."), "ended it sooner"),
        (picture("OOO....", "XXXX..O"), "ended it sooner"),
        (PICTURE[14:], "7 by 5"),
        (". . . . . . .\n" + PICTURE, "7 by 7"),
        (str(CELLS[1:]), "this has 41"),
        (UCI[2:], "this has 41"),
        ("48", "Move 2"),
        (",1", "no position"),
        ("#VALUE!,1", "not a position"),
        ("d1 d3", "lands on d2"),
        ("4x", "4453"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        ("1111111", "Move 7 cannot be played. Column 1 is full"),
        ("1. d1 d2 3. e1 c1", "Move 2 should come here"),
        ("1. 4453\n2. 4455", "not a position"),
        ("4453\n4455", "Line 2: There is more here"),
        ("3302", "--zero-based"),
        ("0 1 2 0 1 2 0", "--zero-based"),
        ('{"board": [0, 1', "cut short"),
        ('{"name": "halite", "steps": []}', "neither"),
        ("4" * 5000, "at most 2000"),
        *[(both, "could be all moves.*--column") for both in ("352,2,2", "44 5 3", "1 4453 2")],
        ("4453,4455", "could be in these columns: 1, 2. Choose with --column"),
        ("position,moves\n4453,4455", r"1 \('position'\), 2 \('moves'\). Choose with --column"),
        ("moves,history\n4,4453", "Choose with --column"),
        ("game,idx,player,move,winner\n1,0,1,3,1\n1,1,-1,3,1", "No column .* whole positions"),
        ("game,winner\n1,2\n2,1", "No column .* whole positions"),
        ("position,score\n4,4,5,3,-2", "Line 2: This row is not laid out like"),
        ('name,position\n"Ann,4453\nBen,44', "quotation mark"),
        (",".join(map(str, [*CELLS, 1])), "could be in these columns: 1, 2"),
        (picture("...Y...", "...R..."), "Write X for the first player, O for the second"),
        (picture("..GYR.."), "Write X for the first player"),
        ('{"sinkdrop-backup": 2, "players": []}', "This is a backup"),
        ("44 53 -2", "not a position"),
        ("44,12,13,14,15,16,17,2", "could be all moves"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(sinkdrop.InvalidRecord, match=cause):
        sinkdrop.loads(text)


def test_the_base_is_never_guessed():
    assert parse_position("3302", zero_based=True) == "4413"
    assert sinkdrop.loads("0 1 2 0 1 2 0", zero_based=True).moves == list("1231231")


def read_all(layouts):
    """Each entry's moves, or its line if it is refused."""
    found = []
    for entry in (entry for layout in layouts for entry in layout.entries):
        try:
            found.append(moves_of(entry))
        except sinkdrop.SinkdropError:
            found.append(entry.line)
    return found


LISTED = ",".join(map(str, CELLS))
SLOTS = ",".join(f"c{number}" for number in range(42))
BOARD = json.dumps({"board": CELLS})
UCI_HEADER = ",".join(f"{column}{row}" for column in "abcdefg" for row in range(1, 7))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("game,moves,winner/1,4453,2/2,44,1", ["4453", "44"]),
        ("name,position/Game #1,4453/#2,44/sharp; risky,4455/# 4,45", ["4453", "44", "4455", "45"]),
        ("#,position/1,4453", ["4453"]),
        ('"name","position"/"Ann","-"/"Ben","dd"/"Cy","4453"', ["", "44", "4453"]),
        ("4,4,5,3/,4,5,3/4,,5,3/[4, 4/4,4,,", ["4453", 2, 3, 4, "44"]),
        ("[/4, 4,/5, 3/]", ["4453"]),
        (f"{SLOTS},move/?{LISTED},1/{LISTED},2", [2, "4453"]),
        (f"{UCI_HEADER}/{UCI[:-4]}", ["44444433"]),
        ('name,position/"two/lines",4453/x,"4,4"', ["4453", "44"]),
        ("Connect 4 positions/,/position,score/4453,-2", ["4453"]),
        ("Our 2 games//Position\tScore/4453.0\t-2/Total\t-2", ["4453"]),
        ("name;moves/Ann;4453/Ben;44/Total;4455", ["4453", "44"]),
        ("| position | score |/|---|---|/| 4453 | -2 |", ["4453"]),
        ("Stellung;Wert/4453;-2/4455;18", ["4453", "4455"]),
        ("moves,sequence/4,4453/2,44", ["4453", "44"]),
        ("moves/4 4 5 3/4,4", ["4453", "44"]),
        (f"{SLOTS},move/{LISTED},1/{LISTED},2", ["4453", "4453"]),
        (f"id,{SLOTS}/1,{LISTED}/2,{LISTED}", ["4453", "4453"]),
        (f"{LISTED},1/{LISTED},5/{LISTED},2", ["4453"] * 3),
        (f"{UCI_HEADER},class/{UCI}/{UCI[2:]}", ["44444433", 3]),
        ("44,1/1,2/352,2,2,3,5,5,3,2/4", ["44", "1", "352", "4"]),
        ("4455 18/4 4 5 3/44 53/d1 d2/44 1", ["4455", 2, 3, 4, "44"]),
        ("4455,18/44 1", ["4455", 2]),
        ("352;3/4.455;18/4.453;-2", ["352", 2, 3]),
        ("4,4,5,3/4,4,x,3/what is this/4 4/d1 d2", ["4453", 2, 3, "44", "44"]),
        ("1. d1 d2/2. e1 c1/1. d1 d2", ["4453", "44"]),
        (f"{BOARD}/{BOARD[:30]}/{BOARD}", ["4453", 2, "4453"]),
        (f"{LABELS}{PICTURE}/{PICTURE}Who wins?/{PICTURE}", ["4453", "4453", 15, "4453"]),
        (picture("...YR..", "..YRR.."), ["44535"]),
        (picture("...🟡🔴..", "..🟡🔴🔴..").replace(".", "⚪\ufe0f"), ["44535"]),
        (sinkdrop.dumps(connect4("44")) + sinkdrop.dumps(connect4("45")), ["44", "45"]),
    ],
)
def test_every_row_is_read_one_way_or_refused_from_a_file_or_a_pipe(text, expected):
    lines = text.replace("/", "\n").splitlines()
    assert read_all([layout_of(lines)]) == expected
    assert read_all(layouts_of_a_stream(iter(lines), False, typed=False)) == expected


def test_a_later_row_settles_how_a_files_first_is_read():
    assert read_all([layout_of(["1,2", "2,1"])]) == ["12", "21"]
    assert read_all([layout_of(["1,2", "2,1", "4,-1"])]) == ["1", "2", "4"]


def test_the_reader_says_which_column_it_read_and_what_it_left_out():
    assert layout_of(["Games", "name,moves", "Ann,4453", "Total,4453"]).notes == (
        "The positions are read from the table's column 2 ('moves'), starting at line 3.",
        "Line 4 is a total, and not a position.",
    )


@pytest.mark.parametrize(("column", "moves"), [("1", "4453"), ("After", "4455"), (2, "4455")])
def test_a_column_can_be_chosen(column, moves):
    assert sinkdrop.loads("before,after\n4453,4455", column=column).moves == list(moves)


def test_a_chosen_column_may_begin_a_board_and_must_exist():
    assert cells_of(sinkdrop.loads(f"1,{LISTED}", column="2")) == CELLS
    with pytest.raises(sinkdrop.InvalidRecord, match="no column 'game'"):
        sinkdrop.loads("before,after\n4453,4455", column="game")


def test_at_a_keyboard_an_empty_line_ends_a_picture():
    lines = iter([*PICTURE.splitlines(), "", "44"])
    assert read_all([next(layouts_of_a_stream(lines, False, typed=True))]) == ["4453"]
    assert next(lines) == "44"


@pytest.mark.parametrize("options", [{}, {"columns": 8, "rows": 5}])
@pytest.mark.parametrize("indent", [None, 2])
def test_an_episode_is_its_game(options, indent):
    saved = json.dumps(episode("4455362", **options), indent=indent).encode()
    assert read_game(saved) == (connect4("4455362", **options), True, (), 0)


@pytest.mark.parametrize(
    ("status", "reason"),
    [("TIMEOUT", "timeout"), ("ERROR", "crashed"), ("INVALID", "illegal-move")],
)
def test_an_agent_that_failed_forfeits(status, reason):
    assert sinkdrop.loads(json.dumps(episode("445", status))).outcome == (0, reason)


def test_an_episode_that_contradicts_itself_is_refused():
    changed = episode("4455")
    changed["steps"][3][0]["action"] = 0
    with pytest.raises(sinkdrop.InvalidRecord, match="step 3"):
        sinkdrop.loads(json.dumps(changed))


JSON = st.recursive(
    st.none() | st.integers(-1, 8) | st.text("a1", max_size=2),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["steps", "board", "action", "status", "configuration", "rows"]), inner
        )
    ),
)


@given(st.text('0124789abdxo.,;-|[]{}"#?! \t\r\n\0²') | JSON.map(json.dumps))
def test_any_text_is_read_or_plainly_refused(text):
    try:
        game = sinkdrop.loads(text)
    except sinkdrop.InvalidRecord as error:
        game, said = None, str(error)
    assert game.name == "connect4" if game else said.startswith("Line ")
