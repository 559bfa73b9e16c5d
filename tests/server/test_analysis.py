from random import Random
from urllib.parse import urlencode

import pytest

import sinkdrop
from sinkdrop import IllegalMove, InvalidMove, InvalidOption
from sinkdrop.api import Local
from tests.playing import connect4

pytestmark = pytest.mark.anyio


@pytest.fixture
def ask(referee):
    def request(route, body=None, **query):
        method, path = route.split()
        return Local(referee).request(method, f"{path}?{urlencode(query)}", body)

    return request


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("connect4", {}),
        ("connect4", {"columns": 10, "rows": 4, "connect": 6, "popout": True, "first": 1}),
        ("connect4", {"columns": 4, "rows": 10, "connect": 5}),
        ("power-chips", {"first": 1}),
    ],
)
async def test_a_record_opens_on_the_analysis_board_as_it_was_played(ask, name, options):
    game, rng = sinkdrop.new_game(name, seed=5, **options), Random(1)
    for _ in range(24):
        game = rng.choice([each for each in map(game.play, game.legal_moves()) if not each.outcome])
    record = sinkdrop.dumps(game.play("resign")).encode()
    replayed, pasted = await ask("POST /replay", record), await ask("POST /position", record)
    pos, rules = replayed["position"], replayed["rules"]
    assert (pasted["position"], pasted["rules"]) == (pos, rules)
    shown = await ask("GET /analysis", pos=pos, rules=rules, first=game.rules.first, hint=False)
    assert (shown["position"], shown["view"]) == (pos, game.view(game.turn).to_dict())


async def test_the_best_line_of_a_draw_goes_to_the_end(ask):
    line = (await ask("GET /analysis", pos="34", rules="columns=6&rows=5"))["hint"]["line"]
    end = connect4(["3", "4", *line], columns=6, rows=5)
    assert (len(end.moves), end.outcome.winner) == (30, None)


async def test_typed_moves_are_played_under_the_rules_at_hand(ask):
    pasted = await ask("POST /position", b"10, 1 Pop 10\n", rules="popout=yes&columns=10&rows=6")
    assert pasted == {"position": "101pop10", "rules": "columns=10&popout=true", "note": ""}
    picture = str(sinkdrop.loads("4453").view(None)).encode()
    assert (await ask("POST /position", picture, rules="columns=10"))["rules"] == ""


@pytest.mark.parametrize(
    ("text", "rules", "error", "words"),
    [
        ("3 1 0", "columns=10", InvalidMove, "is not a position"),
        ("47", "columns=6", IllegalMove, "Move 2 cannot be played"),
        ("44pop4", "rows=5", IllegalMove, "PopOut"),
        ("12pop1pop2" * 151, "popout=true", InvalidMove, "up to 600 moves"),
        ("", "wrap=true", InvalidOption, "no option 'wrap'"),
        ("", "game=battleship", InvalidOption, "for Connect 4 and Power Chips"),
    ],
)
async def test_a_wrong_link_is_refused_with_its_cause(ask, text, rules, error, words):
    with pytest.raises(error, match=words):
        await ask("GET /analysis", pos=text, rules=rules)
