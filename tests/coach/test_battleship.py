import json
import re
from dataclasses import asdict

import pytest

import sinkdrop
from sinkdrop import coach
from sinkdrop.coach.battleship.faults import judgement
from sinkdrop.coach.battleship.judges import Appraisal
from sinkdrop.coach.battleship.reasons import reason_for
from sinkdrop.games.battleship.grid import names_in

CORNER = "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2"
SPREAD = "B2-B6 D2-D5 F2-F4 H2-H4 E8-F8"
ISLANDS = {"rows": 6, "columns": 7, "islands": "A1 A3 B2 C3 D4 E1", "fleet": "4,3,2"}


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
    assert coach.hint(game.view(0)).reason.startswith("Here, Radar covers 9 squares")
    hint = coach.hint(game.play("power F3").view(0))
    assert (hint.reason, hint.heat["F3"]) == ("The radar saw a ship on E2.", 0)


def test_shots_are_graded_by_what_was_known_and_not_by_what_they_hit():
    shots = "A2", "E5", "B1", "F6", "A1", "G7"
    review = coach.review(played(f"fleet {CORNER}", f"fleet {SPREAD}", *shots, "resign").view(0))
    walled_in, central_miss = review.grades[4], review.grades[1]
    assert (walled_in.ply, walled_in.verdict) == (6, "blunder")
    assert walled_in.comment.startswith("The gap at A1 is too small for any ship that is left.")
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


@pytest.mark.parametrize("corner", ["A1", "A10", "J1", "J10"])
def test_a_first_shot_in_a_corner_is_no_mistake(corner):
    grade, review = last_grade(alone(corner))
    assert (grade.verdict, grade.comment, review.moments) == ("good", "", [])


def test_a_miss_in_a_gap_too_small_for_a_ship_is_shown_the_gap():
    grade, _ = last_grade(alone("A8 C10 A10"))
    assert (grade.verdict, grade.theme) == ("weak", "little-room")
    assert grade.comment.startswith("The gap at A10 is too small for the Carrier. A shot at")
    assert (grade.marks[0].kind, grade.marks[0].squares) == ("area", ("A9", "A10", "B10"))


def test_a_poor_shot_that_hits_is_called_lucky():
    grade, review = last_grade(alone("A8 C10 A10", "B2-B6 D2-D5 F2-F4 H2-H4 A9-A10"))
    assert (grade.verdict, grade.heading) == ("good", "Lucky hit: A10")
    assert grade.comment.startswith("This hit a ship, with some luck")
    assert not review.moments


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
        named = re.findall(r"[A-J]\d+", grade.comment)
        assert grade.move in named or not grade.comment or grade.theme == "lucky-hit"
        assert (grade.move,) in [mark.squares for mark in grade.marks]
    assert sum(shooting.shots for shooting in review.shooting) == len(review.grades)


def test_a_shot_left_over_in_a_salvo_is_not_called_fine():
    view = played(f"fleet {CORNER}", f"fleet {CORNER}", shots="salvo").view(0)
    appraisal = Appraisal("J1", {"J1": 1, "J2": 1}, {"J1": 0.0, "J2": 0.0}, exact=True)
    assert judgement(view, "J1", appraisal).why.sentence.startswith("J1 is a spare shot")


@pytest.mark.parametrize("options", [{}, {"fleet": "russian", "touching": False}, ISLANDS], ids=str)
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
        ships = [ship for ship in afloat if f"The {ship.name} fits" in why.sentence]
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
    review = coach.review(played(*fleets, "D4", "J10", "J1", "resign").view(0))
    assert [(each.kind, each.place) for each in review.moments] == [("mistake", "shot 2")]


def alone(shots, fleet=SPREAD, **options):
    """Seat 0's shots at a fleet, while seat 1 fires along the bottom rows."""
    replies = (f"{row}{column}" for row in "JIHG" for column in range(1, 11))
    moves = [move for pair in zip(shots.split(), replies, strict=False) for move in pair]
    return played(f"fleet {CORNER}", f"fleet {fleet}", *moves, **options)


def last_grade(game):
    review = coach.review(game.play("resign").view(0))
    return [grade for grade in review.grades if grade.seat == 0][-1], review


def test_walking_away_from_a_fresh_hit_is_asked_first():
    grade, review = last_grade(alone("A2 B1 A1 J10 D4 G7"))
    assert grade.comment.startswith("G7 is not next to the hit at D4. The rest of")
    [asked] = (moment for moment in review.moments if moment.mistake == "G7")
    assert {"C4", "E4", "D3", "D5"} <= set(asked.answers)
    assert all(square[0] == "D" or square[1:] == "4" for square in asked.answers)
    assert asked.replies["G7"].sentence == "G7 is not next to the hit at D4."


def test_a_shot_off_a_line_of_hits_is_told_so():
    grade, _ = last_grade(alone("D4 D3 C3"))
    assert grade.comment.startswith("The hits at D3 and D4 make a line, and C3 is off that line.")


def test_the_last_ship_is_named_where_it_cannot_fit():
    sunk = "D2 D3 D4 D5 F2 F3 F4 H2 H3 H4 E8 F8"
    grade, _ = last_grade(alone(f"{sunk} A7 C10 A10"))
    assert grade.comment.startswith("Only the Carrier is left, and it is too long for the gap at")
    assert grade.marks[0].squares == ("A8", "A9", "A10", "B10")


def test_a_small_difference_in_chances_is_no_mistake():
    view, shares = alone("").view(0), {"A1": 0.4, "E5": 1}
    said = judgement(view, "A1", Appraisal("E5", shares, {"A1": 0.02, "E5": 0.03}, exact=True))
    assert (said.verdict, said.why.sentence) == ("good", "")


def test_a_likely_shot_that_misses_is_bad_luck_and_no_mistake():
    grade, _ = last_grade(alone("D2 D3 D4 D1"))
    assert grade.verdict.sound
    assert grade.comment.endswith("It was bad luck that it missed.")


def test_within_a_salvo_a_hit_may_be_followed_up_last():
    first = ["D4", "A9", "C8", "J6", "G6"]
    fleets = f"fleet {CORNER}", f"fleet {SPREAD}"
    game = played(*fleets, *first, *["J1", "J2", "J3", "J4", "J5"], "E7", shots="salvo")
    left, _ = last_grade(game)
    followed = played(*game.moves, left.best, "resign", shots="salvo")
    assert left.theme == "wounded-ship"
    assert coach.review(followed.view(0)).grades[left.ply - 2].verdict.sound


@pytest.mark.parametrize("options", [{}, ISLANDS], ids=str)
def test_a_hint_is_the_square_that_its_comparison_shows_as_likeliest(options):
    game, bot = played(**options), sinkdrop.bot("normal", 1)
    while not game.outcome and len(game.moves) < 30:
        view = game.view(game.turn)
        if not game.placing:
            hint = coach.hint(view)
            shown = {square: round(100 * chance) for square, chance in hint.heat.items()}
            assert all(chance <= shown[hint.move] for chance in shown.values())
            assert "%" not in hint.reason
            area = hint.steps[1].marks[0].squares
            assert hint.move in area
            assert set(area) <= set(names_in(game.rules.sea.water))
        game = game.play(bot.choose(view))


def test_islands_of_one_colour_are_no_checkerboard():
    game = played("fleet F1-F4 A5-A7 C6-C7", "fleet F1-F4 A5-A7 C6-C7", **ISLANDS)
    assert not any(reason_for(game.view(0), square) for square in game.legal_moves())


def test_a_hint_for_a_mine_offers_no_comparison_of_the_other_ocean():
    fleets = f"fleet minelayer {SPREAD}", f"fleet gunner {CORNER}"
    hint = coach.hint(played(*fleets, name="power-attacks", rates={"minelayer": 100}).view(0))
    assert hint.move.startswith("power")
    assert (hint.comparison, hint.steps[-1].more) == (None, "")


def test_a_power_is_judged_by_the_room_that_it_covers_and_by_being_used():
    fleets = f"fleet bomber {CORNER}", f"fleet gunner {SPREAD}"
    waits = [square for square in ("E6", "G7", "C8", "H8") for _ in range(2)]
    game = played(*fleets, *waits, "power J10", name="power-attacks", rates={"bomber": 100})
    grade, review = last_grade(game)
    assert grade.verdict == "weak"
    assert grade.comment.startswith("This covers only 4 squares with room for a ship.")
    assert "The power was ready, but not used, for 4 shots." in review.summaries[0]


@pytest.mark.parametrize(
    ("fleet", "said"),
    [
        (CORNER, "the Battleship touched the Carrier, so the shots at one found the other."),
        (SPREAD, "the Destroyer stayed hidden longest, for 20 shots."),
    ],
)
def test_a_summary_has_a_word_on_how_the_fleet_was_hidden(fleet, said):
    shots = "A1 B1 B2 D2 F2 H2 " + " ".join(f"{row}{at}" for row in "IJ" for at in range(1, 8))
    _, review = last_grade(alone(shots, fleet))
    assert review.summaries[1].endswith(f"Hiding the fleet: {said}")
