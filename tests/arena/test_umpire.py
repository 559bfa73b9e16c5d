from contextlib import closing

import sinkdrop
from sinkdrop.arena import Tournament, roster
from sinkdrop.arena.umpire import Umpire


def results_of(tournament):
    with closing(Umpire(tournament)) as umpire:
        return [result for batch in tournament.batches(3) for result in umpire.play(*batch)]


def test_two_games_share_a_deal_and_an_opening_with_the_seats_swapped():
    results = results_of(
        Tournament(roster(["easy", "Easy"]).entrants, "power-chips", games=4, opening=3)
    )
    assert [result.names for result in results[:2]] == [("easy", "easy #2"), ("easy #2", "easy")]
    games = [sinkdrop.loads(result.record) for result in results]
    starts = [(game.rules, game.moves[:3]) for game in games]
    assert starts[0] == starts[1] != starts[2] == starts[3]
    assert len(set(games)) == 4


def test_shots_are_counted_for_each_seat():
    (result,) = results_of(
        Tournament(roster(["easy", "normal"]).entrants, "power-attacks", games=1)
    )
    oceans = sinkdrop.loads(result.record).view(None).oceans
    assert result.efforts == (len(oceans[1].shots), len(oceans[0].shots))


def test_learning_gives_each_level_its_own_earlier_views(monkeypatch):
    given, real = set(), sinkdrop.bots.bot

    def spy(level, seed, history):
        given.add((level, *(view.seat for view in history if view.outcome)))
        return real(level, seed)

    monkeypatch.setattr(sinkdrop.bots, "bot", spy)
    results_of(Tournament(roster(["easy", "normal"]).entrants, games=3))
    assert given == {("easy",), ("normal",)}
    results_of(Tournament(roster(["easy", "normal"]).entrants, games=3, learn=True))
    assert given >= {("easy", 0), ("easy", 0, 1), ("normal", 1), ("normal", 1, 0)}
