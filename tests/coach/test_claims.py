"""Every sentence, mark and line of the Connect 4 family's coach, replayed in the rules."""

import re
from dataclasses import replace
from random import Random

import pytest

import sinkdrop
from sinkdrop.coach.connect4 import judges
from sinkdrop.coach.connect4.judges import judge_for, line_from
from sinkdrop.coach.connect4.reasons import explain, judgement
from sinkdrop.coach.terms import Theme
from sinkdrop.games.positions import is_standard
from sinkdrop.words import Message
from tests.coach import claims
from tests.engines.connect4_positions import sign, true_score
from tests.playing import play

LINES = {theme for theme in Theme if list(Theme).index(theme) <= list(Theme).index(Theme.CENTRE)}
POINTS = {"points", "power", "wasted-chip", "block", "threat"}


def positions(name, options, games, seed, skipped):
    """From games in which each seat avoids losing at once, and otherwise plays at random."""
    rng = Random(seed)
    for number in range(games):
        game, seen = sinkdrop.new_game(name, seed=seed + number, first=number % 2, **options), []
        while not game.outcome:
            seen.append(game)
            safe = [move for move in game.legal_moves() if not claims.loses_at_once(game, move)]
            quiet = [move for move in safe if not game.play(move).outcome]
            game = game.play(rng.choice(quiet or game.legal_moves()))
        yield from reversed(seen[skipped:])


def check_refutation(game, move, why, judge):
    after, said = game.play(move), why.sentence
    play(after, *why.line)
    assert why.line or after.outcome
    if why.theme in ("winning-line", "blocked-line"):
        check_the_line_wins(game, move, why, judge)
    elif why.theme == "wasted-threat":
        blocked, [line] = after.play(why.line[0]), claims.marked(why.marks, "line")
        assert claims.wins_by_threats(claims.skip(after))
        assert not claims.wins_by_threats(blocked)
        assert claims.slot(after, why.line[0]) in line.slots
        assert f"column {why.line[0]}" in said
        claims.check_marks(after, why.line, why.marks)
    elif why.theme in ("growing-line", "in-the-way"):
        named = [m for m in game.legal_moves() if f"Playing {claims.in_words(game, m)} " in said]
        line, tick = why.marks  # the line is only shaded if the mistake shifted chips
        claims.check_idea(game, replace(why, line=named, marks=[replace(line, kind="line"), tick]))
    elif why.theme == "centre":
        [column] = re.findall(r"column (\d+) would have had more room", said)
        assert claims.lines_open(game, column) >= claims.lines_open(game, move) + 2
    elif "Playing" in said and why.theme:
        [move] = [m for m in game.legal_moves() if f"Playing {claims.in_words(game, m)} " in said]
        same = explain(game, move, judge)
        assert same.theme == why.theme
        assert {mark.slots for mark in why.marks} <= {mark.slots for mark in same.marks}
        claims.check_idea(game, replace(same, sentence=said) if "point" in said else same)
    elif why.theme == "wasted-chip":
        theirs, own = claims.struck(game, move)
        assert not claims.gain(game, move)[0]
        assert theirs == 0 if "none" in said else theirs < own
    elif "their chips into line" in said:
        assert f"{claims.gain(game, move)[1]} points" in said
    elif why.theme == "block":
        assert why.line[0] in claims.wins(claims.skip(game))
        claims.check_idea(after, replace(why, theme="win-in-one"))
    elif why.theme == "under-threat":
        column, row = claims.slot(game, move)
        assert claims.slot(after, why.line[0]) == (column, row + 1)
        claims.check_idea(after, replace(why, theme="win-in-one"))
    elif why.theme:
        claims.check_idea(after, why)


def check_the_line_wins(game, move, why, judge):
    """The marked line ends best play, which the independent solver confirms where it can."""
    after, [line] = game.play(move), claims.marked(why.marks, "line")
    start, moves = after, why.line
    if line.seat == game.turn:
        named = re.findall(r"Playing column (\d+)", why.sentence)
        firsts = named or [m for m, value in judge.values(game).items() if value.verdict == "win"]
        plays = (line_from(game, first, judge) for first in firsts)
        start = game
        moves = next(m for m in plays if set(line.slots) <= set(play(game, *m).events[-1].slots))
    end = play(start, *moves)
    assert claims.winner(end) == line.seat == start.turn
    assert set(line.slots) <= set(end.events[-1].slots)
    if is_standard(game):
        scores = [true_score("".join(start.moves + moves[:at])) for at in range(len(moves))]
        for_the_winner = {score * (-1) ** at for at, score in enumerate(scores) if at}
        assert len(for_the_winner) == 1
        assert min(for_the_winner) > 0
    if why.theme == "blocked-line":
        claims.check_marks(after, why.line, why.marks)
        assert claims.slot(after, why.line[0]) in line.slots
        assert line.seat in {claims.owner(after, at) for at in line.slots}
        return
    claims.check_marks(start, moves, why.marks)
    shown = max(len(mark.slots) for mark in why.marks if mark.kind in ("path", "move"))
    before, then = (
        sum(claims.owner(each, at) == line.seat for at in line.slots)
        for each in (start, play(start, *moves[:shown]))
    )
    assert before < then >= 2
    assert shown <= (7 if then >= game.rules.connect - 1 else 5)


def check_all(name, options, games, seed=0, skipped=0, every=1):
    themes, judge = set(), None
    for game in list(positions(name, options, games, seed, skipped))[::every]:
        judge = judge if name == "connect4" and not options else None
        judge = judge or judge_for(game.rules, nodes=3_000)
        best = max(value.score for value in judge.values(game).values())
        for move, value in judge.values(game).items():
            said = judgement(game, move, judge)
            if said.verdict.sound and value.score < best and not said.why.theme:
                continue
            why = explain(game, move, judge) if said.verdict.sound else said.why
            assert isinstance(why.sentence, Message)
            assert "{" not in why.sentence
            themes.add(why.theme)
            claims.check_pointing(why.sentence, why.marks)
            claims.check_pointing(said.why.sentence, said.why.marks)
            if said.verdict.sound:
                assert why.line[0] == move
                claims.check_idea(game, why)
                ahead, behind = (claims.marked(each.marks, "path") for each in (why, said.why))
                assert [mark.slots[1:] for mark in ahead] == [mark.slots for mark in behind]
            else:
                check_refutation(game, move, why, judge)
    return themes


def test_every_claim_on_the_standard_board():
    assert check_all("connect4", {}, games=8, skipped=14) >= LINES - {"centre"}


@pytest.mark.parametrize(
    "options",
    [{"popout": True}, {"columns": 5, "rows": 5, "connect": 3}, {"columns": 8, "rows": 7}],
    ids=str,
)
def test_every_claim_under_house_rules(options, monkeypatch):
    monkeypatch.setattr(judges, "SOLVER_NODES", 20_000)
    assert len(check_all("connect4", options, games=2, every=4)) > 4


def test_every_claim_in_power_chips():
    assert check_all("power-chips", {}, games=1, skipped=4, every=3) >= POINTS


def test_a_line_is_best_play_by_an_independent_solver():
    for game in list(positions("connect4", {}, 2, 5, 18))[::2]:
        judge = judge_for(game.rules)
        for move in game.legal_moves():
            line = explain(game, move, judge).line
            score = sign(judge.values(game)[move].score)
            for length in range(1, len(line)):
                found = sign(true_score("".join(game.moves + line[:length])))
                assert found == (-score if length % 2 else score)


def test_a_chain_is_named():
    *moves, last = "4223353354326747154"
    game = play(sinkdrop.new_game("power-chips", deal="plain " * 20), *moves)
    why = explain(game, last, judge_for(game.rules, nodes=3_000))
    assert why.theme == "chain"
    claims.check_idea(game, why)
