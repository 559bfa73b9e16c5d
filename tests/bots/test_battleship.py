import json
import subprocess
import sys
from collections import Counter
from itertools import cycle, product
from random import Random

import pytest

import sinkdrop
from benchmarks.battleship import duels, opponents
from benchmarks.battleship.solitaire import hard_shots
from sinkdrop.bots import LEVELS, OPPONENTS, battleship, habits
from sinkdrop.bots.history import past_games
from sinkdrop.bots.strength import strength_of
from sinkdrop.engines.battleship import shooter
from sinkdrop.engines.battleship.shooter import new_workspace
from sinkdrop.engines.support import Engine, engine_for
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import (
    FULL_SEA,
    INDEX,
    NAMES,
    names_in,
    parse_ships,
    pattern,
    spell_fleet,
    squares_in,
)
from sinkdrop.words import language_named, worded
from tests.playing import UNLIKE_SEAS

CORNER = "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2"
SPREAD = "B2-B6 D2-D5 F2-F4 H2-H4 E8-F8"
HOUSE_RULES = [
    {"fleet": "mobile", "announce": "hit"},
    {"touching": False},
    {"shots": "salvo"},
    {"fleet": "russian", "touching": False, "shots": "streak"},
    {"fleet": "russian", "shots": "salvo", "announce": "hit"},
    {"touching": False, "shots": "salvo"},
]


@pytest.fixture(autouse=True)
def shallow_search(monkeypatch):
    monkeypatch.setattr(shooter, "CUTOFF", 0.5)


def played(*moves, name="battleship", **options):
    game = sinkdrop.new_game(name, **options)
    for move in moves:
        game = game.play(move)
    return game


def known_water(view):
    ocean = view.target
    water = {*ocean.clear, *ocean.scanned} - set(ocean.detected)
    if not view.rules.touching:
        for hit in (INDEX[shot.square] for shot in ocean.shots if shot.kind != "miss"):
            water.update(names_in(pattern(hit, ((-1, -1), (-1, 1), (1, -1), (1, 1)))))
    return water


def charged(commander, *moves):
    fleets = f"fleet {commander} {SPREAD}", f"fleet gunner {CORNER}"
    return played(*fleets, *moves, name="power-attacks", rates={commander: 100})


@pytest.mark.parametrize("options", HOUSE_RULES, ids=str)
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_finishes_every_house_rule(level, options):
    game, bot = played(**options), sinkdrop.bot(level, 1)
    while not game.outcome:
        view = game.view(game.turn)
        move = bot.choose(view)
        water = known_water(view)
        assert move not in water or water >= set(view.legal_moves)
        game = game.play(move)
    assert game.outcome.reason == "fleet-sunk"


@pytest.mark.parametrize("name", ["battleship", "power-attacks"])
@pytest.mark.parametrize("sea", UNLIKE_SEAS)
def test_every_opponent_plays_every_sea(sea, name):
    """They take the moves in turn, so each also meets the positions that the others leave."""
    game = played(name=name, **UNLIKE_SEAS[sea])
    assert engine_for(game.rules) == Engine.BATTLESHIP
    for key in cycle(reversed(OPPONENTS)):
        view = game.view(game.turn)
        move = sinkdrop.bot(key, 1).choose(view)
        assert move not in known_water(view)
        if (game := game.play(move)).outcome:
            break
    assert game.outcome.reason == "fleet-sunk"


@pytest.mark.parametrize("commander", COMMANDERS)
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_uses_every_power(level, commander):
    game, bot = charged(commander), sinkdrop.bot(level, 2)
    while not game.outcome:
        view = game.view(game.turn)
        move = bot.choose(view)
        assert move not in known_water(view)
        game = game.play(move)
    assert any(ply.seat == 0 and ply.move.startswith("power") for ply in game.history)


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_depends_only_on_view_seed_and_history(level):
    history = opponents.revealed(opponents.rim_fleets(3, Random(0)))
    games = [played(f"fleet {SPREAD}", f"fleet {f}", "J10", "J10") for f in (CORNER, SPREAD)]
    moves = []
    for game in games * 2:
        bot = sinkdrop.bot(level, 7, history)
        moves.append(bot.choose(game.view(0)))
        bot.choose(game.play("B2").view(1))  # other work leaves no trace
        assert bot.choose(game.view(0)) == moves[-1]
    assert len(set(moves)) == 1


@pytest.mark.parametrize("level", LEVELS)
def test_a_hit_is_followed_up(level):
    view = played(f"fleet {CORNER}", f"fleet {SPREAD}", "D4", "J10").view(0)
    beside, beyond = {"C4", "E4", "D3", "D5"}, {"B4", "F4", "D2", "D6"}
    near = beside if level in ("easy", "normal") else beside | beyond
    assert {sinkdrop.bot(level, seed).choose(view) for seed in range(9)} <= near


@pytest.mark.parametrize("level", LEVELS[1:])
def test_two_ships_that_touch_are_both_sunk(level):
    game = played(f"fleet {CORNER}", "fleet J1-J5 H1-H4 C4-C6 D4-D6 A9-A10", "C5", "J1", "D5", "J2")
    replies, bot = iter(reversed(NAMES[:90])), sinkdrop.bot(level, 3)
    for _ in range(14):
        game = game.play(bot.choose(game.view(0))).play(next(replies))
    assert [ship.status for ship in game.view(0).target.ships[2:4]] == ["sunk", "sunk"]


@pytest.mark.parametrize("level", LEVELS)
def test_radar_findings_are_fired_at(level):
    assert sinkdrop.bot(level, 1).choose(charged("scout", "power F3").view(0)) == "E2"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_mine_goes_beside_the_ship_under_attack(level):
    view = charged("minelayer", "J10", "D4").view(0)
    assert sinkdrop.bot(level, 1).choose(view) in ("power C4", "power E4")


@pytest.mark.parametrize("level", ["hard", "master"])
def test_openings_vary(level):
    bots = [sinkdrop.bot(level, seed) for seed in range(20)]
    games = [duels.views_until_sunk(bot, parse_ships(CORNER)) for bot in bots]
    openings = {tuple([next(views) for _ in range(5)][-1].moves) for views in games}
    assert len(openings) >= 17


def test_the_benchmark_kernel_plays_as_hard_does():
    class Fixed(Random):
        def getrandbits(self, bits):
            return 5

    class Hard:
        def choose(self, view):
            return battleship.choose(view, strength_of("hard", view.rules), Fixed())

    for hulls in duels.fleets("test", 5):
        *_, last = duels.views_until_sunk(Hard(), hulls)
        public = [INDEX[shot.square] for shot in last.target.shots]
        assert public == hard_shots(hulls, 5, new_workspace()).tolist()


def test_easy_and_normal_never_load_numba():
    script = """import sinkdrop, sys
game = sinkdrop.new_game("power-attacks")
while not game.outcome:
    game = game.play(sinkdrop.bot(("easy", "normal")[game.turn]).choose(game.view(game.turn)))
print("numba" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_master_hides_on_every_square_about_alike():
    fleets = opponents.hidden_fleets(400)
    times = Counter(square for hulls in fleets for square in squares_in(sum(hulls)))
    assert 0.09 < min(times.values()) / 400 < max(times.values()) / 400 < 0.27


def test_master_hides_from_an_opponent_who_sweeps_from_the_top():
    game = played(f"fleet {CORNER}", "fleet J1-J5 J6-J9 I1-I3 I4-I6 I7-I8")
    for square in NAMES[:41]:
        game = game.play(square).play(square)
    history = [game.play("resign").view(0)] * 5
    move = sinkdrop.bot("master", 1, history).choose(played().view(0))
    assert min(squares_in(sum(parse_ships(move.removeprefix("fleet"))))) >= 40
    notes = habits.summary(history)["notes"]
    assert "You fire at the top half first." in notes
    assert not set(notes) & set(worded(notes, language_named("de")))


def test_master_learns_that_an_opponent_hugs_the_rim():
    fleets = opponents.rim_fleets(29, Random(1))
    history = opponents.revealed(fleets[:9])
    workspace, learned = (
        opponents.learned_workspace(history),
        json.loads(json.dumps(habits.summary(history))),
    )
    assert sum(len(hard_shots(hulls, 0, workspace)) for hulls in fleets[9:]) / 20 < 33
    assert learned["games"] == 9
    assert learned["placing"][4] > 10 * learned["placing"][44]
    assert learned["notes"][0] == "You like to hide ships along the edge."


def test_past_games_teach_master_all_that_the_views_do():
    history = opponents.revealed(opponents.rim_fleets(9, Random(1)))
    assert habits.summary(past_games(history)) == habits.summary(history)
    for view in (played().view(0), played(f"fleet {CORNER}", f"fleet {SPREAD}").view(0)):
        moves = {sinkdrop.bot("master", 1, h).choose(view) for h in (history, past_games(history))}
        assert len(moves) == 1


def test_master_sees_no_habit_in_uniform_fleets_or_other_games():
    others = [played("resign", name="connect4").view(0), played("resign").view(0)]
    learned = habits.summary(opponents.revealed(duels.fleets("test", 30)) + others)
    assert (learned["games"], learned["notes"]) == (30, [])
    assert learned["placing"] == pytest.approx(habits.summary([])["placing"], abs=0.02)


def test_master_does_not_search_a_sea_crowded_with_ships(monkeypatch):
    searched = []
    monkeypatch.setattr(
        shooter, "search", lambda position, *_: searched.append(position.ships) or 0
    )
    for options in ({"fleet": "russian"}, {"rows": 8, "columns": 8, "fleet": "3," * 9}):
        game, master = played(**options), sinkdrop.bot("master", 1)
        for seat in (0, 1, 0):
            game = game.play(master.choose(game.view(seat)))
    assert searched == [10]


def quick_games(fleets):
    games = (
        played(*[spell_fleet(hulls)] * 2, "resign", **UNLIKE_SEAS["quick"]) for hulls in fleets
    )
    return [game.view(0) for game in games]


def test_master_learns_each_sea_apart():
    far_side = [["F1-F4", "F2-F5", "F3-F6"], ["A6-C6", "B6-D6", "C6-E6"], ["A1-A2", "A3-A4"]]
    quick = quick_games(parse_ships(" ".join(ships)) for ships in product(*far_side))
    full = opponents.revealed(opponents.rim_fleets(9, Random(1)))
    learned = habits.summary(quick + full)
    assert (learned["rows"], learned["columns"], learned["games"]) == (6, 6, 18)
    assert learned["notes"][0] == "You like to hide ships along the edge."
    assert learned["placing"][32] > 10 * learned["placing"][21]
    assert (habits.placing(quick, FULL_SEA).weights == 1).all()
    assert (habits.placing(full, quick[0].rules.sea).weights == 1).all()


def test_master_sees_no_habit_in_uniform_fleets_on_a_small_sea():
    rules, rng = played(**UNLIKE_SEAS["quick"]).rules, Random(0)
    assert not habits.summary(quick_games(rules.random_fleet(rng) for _ in range(50)))["notes"]


def test_land_is_no_part_of_a_habit():
    coast = " ".join(f"{row}{column}" for row in "ABC" for column in range(1, 6))
    game = played(*["fleet F1-F2"] * 2, rows=6, columns=5, fleet="2", islands=coast)
    for square in ("D1", "E1", "D2", "E2"):
        game = game.play(square).play(square)
    learned = habits.summary([game.play("resign").view(0)] * 3)
    assert [note for note in learned["notes"] if "half" in note] == [
        "You fire at the left half first."
    ]
    assert learned["placing"][:15] == learned["shooting"][:15] == [0] * 15
