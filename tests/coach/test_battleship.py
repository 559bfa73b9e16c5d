import json
import re
from dataclasses import asdict

import pytest

import sinkdrop
from sinkdrop import coach
from sinkdrop.coach.battleship.judges import Appraisal
from sinkdrop.coach.battleship.reasons import on_shot, reason_for

CORNER = "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2"
SPREAD = "B2-B6 D2-D5 F2-F4 H2-H4 E8-F8"


def played(*moves, name="battleship", **options):
    game = sinkdrop.new_game(name, **options)
    for move in moves:
        game = game.play(move)
    return game


def test_the_heat_map_holds_every_unhit_ship_square():
    hint = coach.hint(played(f"fleet {CORNER}", f"fleet {SPREAD}", "D4", "J10").view(0))
    assert hint.exact
    assert hint.move in ("B4", "C4", "E4", "F4", "D2", "D3", "D5", "D6")
    assert "D4" not in hint.heat
    assert sum(hint.heat.values()) == pytest.approx(16)


def test_a_hint_goes_after_a_wounded_ship():
    shots = [each for shot in ("D4", "J10", "A9", "G8") for each in (shot, shot)]
    hint = coach.hint(played(f"fleet {CORNER}", f"fleet {SPREAD}", *shots).view(0))
    assert hint.theme == "wounded-ship"
    assert [mark.squares for mark in hint.marks] == [("D4",), (hint.move,)]


def test_a_hint_does_not_depend_on_the_hidden_fleet():
    games = [played(f"fleet {CORNER}", f"fleet {fleet}", "J1", "J1") for fleet in (CORNER, SPREAD)]
    assert coach.hint(games[0].view(0)) == coach.hint(games[1].view(0))


def test_a_hint_uses_the_power_and_then_its_findings():
    fleets = f"fleet scout {SPREAD}", f"fleet gunner {CORNER}"
    game = played(*fleets, name="power-attacks", rates={"scout": 100})
    assert coach.hint(game.view(0)).reason.startswith("Radar is ready")
    hint = coach.hint(game.play("power F3").view(0))
    assert (hint.reason, hint.heat["F3"]) == ("The radar saw a ship on E2.", 0)


def test_shots_are_graded_by_what_was_known_and_not_by_what_they_hit():
    shots = "A2", "E5", "B1", "F6", "A1", "G7"
    review = coach.review(played(f"fleet {CORNER}", f"fleet {SPREAD}", *shots, "resign").view(0))
    walled_in, central_miss = review.grades[4], review.grades[1]
    assert (walled_in.ply, walled_in.verdict) == (6, "blunder")
    assert walled_in.comment.startswith("No ship could be on A1.")
    assert central_miss.verdict in ("best", "good")


def test_a_win_without_a_miss_is_put_down_to_luck():
    game = played(f"fleet {CORNER}", f"fleet {SPREAD}")
    targets = [square for ship in game.view(1).own.ships for square in ship.squares]
    replies = [f"{row}{column}" for row in "JI" for column in range(1, 9)]
    for shot, reply in zip(targets, replies, strict=False):
        game = game.play(shot).play(reply)
    review = coach.review(game.play(targets[-1]).view(None))
    assert review.shooting[0].hits == 17
    assert review.shooting[0].luck > 7 > 0 > review.shooting[1].luck
    assert "Good luck saved about 2" in review.summaries[0]
    assert review.grades[-1].standing == 1


def test_a_poor_shot_that_hits_is_called_lucky():
    game = played(f"fleet {CORNER}", f"fleet {SPREAD}", "A1", "A1", "resign")
    missed, hit = coach.review(game.view(0)).grades
    assert missed.verdict == hit.verdict == "weak"
    assert hit.comment == f"A lucky hit. {missed.comment}"


@pytest.mark.parametrize(
    ("name", "options", "exact"),
    [("power-attacks", {}, True), ("battleship", {"fleet": "russian", "shots": "salvo"}, False)],
)
def test_hard_outscores_easy_in_any_rules(name, options, exact):
    game, bots = played(name=name, **options), [sinkdrop.bot("hard", 1), sinkdrop.bot("easy", 1)]
    while len(game.moves) < 50 and not game.outcome:
        game = game.play(bots[game.turn].choose(game.view(game.turn)))
    review = coach.review((game if game.outcome else game.play("resign")).view(0))
    best = [sum(g.verdict == "best" for g in review.grades if g.seat == seat) for seat in (0, 1)]
    assert len(json.loads(json.dumps(asdict(review)))["grades"]) == len(game.moves) - 2
    assert best[0] > 1.3 * best[1]
    assert review.exact == exact


def test_a_game_resigned_before_a_shot():
    assert coach.review(played("resign").view(0)).summaries[0] == "No shots were fired."


def test_a_shared_device_is_never_shown_the_own_ocean():
    fleets = f"fleet minelayer {SPREAD}", f"fleet gunner {CORNER}"
    view = played(*fleets, name="power-attacks", rates={"minelayer": 100}).view(0)
    assert [mark.seat for mark in coach.hint(view).marks] == [0]
    hint = coach.hint(view, shared_device=True)
    assert hint.move in hint.heat
    assert {mark.seat for step in hint.steps for mark in step.marks} == {1}


def test_each_grade_of_a_salvo_names_its_own_square_and_the_chances_add_up():
    game, bot = played(shots="salvo"), sinkdrop.bot("normal", 2)
    while not game.outcome:
        game = game.play(bot.choose(game.view(game.turn)))
    review = coach.review(game.view(0))
    for grade in review.grades:
        assert grade.move in re.findall(r"[A-J]\d+", grade.comment)
        assert (grade.move,) in [mark.squares for mark in grade.marks]
        assert not (grade.verdict.sound and re.search(r"\b0%", grade.comment))
    assert sum(shooting.shots for shooting in review.shooting) == len(review.grades)


def test_a_shot_left_over_in_a_salvo_is_not_called_fine():
    view = played(f"fleet {CORNER}", f"fleet {CORNER}", shots="salvo").view(0)
    appraisal = Appraisal("J1", {"J1": 1, "J2": 1}, {"J1": 0.0, "J2": 0.0}, exact=True)
    assert on_shot(view, "J1", appraisal).sentence.startswith("J1 is a spare shot")


@pytest.mark.parametrize("options", [{}, {"fleet": "russian", "touching": False}], ids=str)
def test_every_reason_for_a_square_holds_against_the_real_fleet(options):
    themes = set()
    for seed in range(4):
        game, bot = played(**options), sinkdrop.bot(("easy", "normal")[seed % 2], seed)
        while not game.outcome:
            view = game.view(game.turn)
            for square in view.legal_moves[:: 1 + len(view.legal_moves) // 15]:
                if why := reason_for(view, square):
                    check_reason(game, square, why)
                    themes.add(why.theme)
            game = game.play(bot.choose(view))
    assert themes >= {"only-gap", "wounded-ship"} | (set() if options else {"checkerboard"})


def check_reason(game, square, why):
    ocean = game.view(1 - game.turn).own
    afloat = [ship for ship in ocean.ships if ship.status != "sunk"]
    pegs = {shot.square: shot.kind for shot in ocean.shots}
    shown = why.marks[0].squares
    assert square in why.sentence
    assert why.marks[-1].squares == (square,)
    if why.theme == "only-gap":
        ships = [ship for ship in afloat if f"ship of {ship.length} " in why.sentence]
        assert ships
        assert all(square in ship.squares and set(ship.squares) <= set(shown) for ship in ships)
    elif why.theme == "wounded-ship":
        assert all(pegs[hit] == "hit" and hit in why.sentence for hit in shown)
        assert {at[0] for at in shown} == {square[0]} or {at[1:] for at in shown} == {square[1:]}
    else:
        assert len({(ord(at[0]) + int(at[1:])) % 2 for at in (square, *shown)}) == 1
        assert all(set(ship.squares) & set(shown) for ship in afloat)


def test_a_moment_counts_the_players_own_shots_and_an_opening_shot_is_never_praised():
    fleets = f"fleet {CORNER}", f"fleet {SPREAD}"
    review = coach.review(played(*fleets, "E5", "J10", "J1", "resign").view(0))
    assert [(each.kind, each.place) for each in review.moments] == [("mistake", "shot 2")]
