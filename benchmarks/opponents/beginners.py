"""Scripted beginners. They share no code with the opponents, and they are not children."""

from functools import partial

from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import INDEX, SIZE, spell_fleet
from sinkdrop.games.terms import Family, Phase, Trait


def _play(view, rng, *, blocks, follows_up, middle=False):
    if view.rules.family == Family.CONNECT4:
        return _drop(view, rng, blocks, middle)
    if view.phase == Phase.PLACING:
        commander = rng.choice(list(COMMANDERS)) if Trait.COMMANDERS in view.rules.traits else None
        return spell_fleet(view.rules.random_fleet(rng), commander)
    return _fire(view, rng, follows_up, middle)


def _gain(rules, board, move):
    after, _, outcome = rules.play(board, board.turn, move)
    won = bool(outcome) and outcome.winner == board.turn
    return 100 * won + after.scores[board.turn] - board.scores[board.turn]


def _drop(view, rng, blocks, middle):
    rules, board = view.rules, view.state
    moves = rng.sample(view.legal_moves, len(view.legal_moves))
    gains = {move: _gain(rules, board, move) for move in moves}
    if max(gains.values()) > 0:
        return max(gains, key=gains.get)
    if rng.random() < blocks and (board.unplayed[1 - board.turn] or not any(board.unplayed)):
        theirs = board._replace(turn=1 - board.turn, locked=None)
        threats = {m[-1] for m in rules.legal_moves(theirs) if _gain(rules, theirs, m) > 0}
        moves = [move for move in moves if move[-1] in threats] or moves
    return min(moves[: 2 if middle else 1], key=lambda move: abs(int(move[-1]) - 4))


def _fire(view, rng, follows_up, middle):
    if view.footprints:
        return rng.choice(list(view.footprints))
    sunk = {at for ship in view.target.ships if ship.status == "sunk" for at in ship.squares}
    hits = [INDEX[s.square] for s in view.target.shots if s.kind == "hit" and s.square not in sunk]
    near = {at + step for at in hits for step in (-SIZE, SIZE)}
    near |= {at + step for at in hits for step in (-1, 1) if (at + step) // SIZE == at // SIZE}
    leads = [m for m in view.legal_moves if INDEX[m] in near or m in view.target.detected]
    if leads and rng.random() < follows_up:
        return rng.choice(leads)
    picks = rng.choices(view.legal_moves, k=2 if middle else 1)
    return min(picks, key=lambda move: _from_the_middle(view.rules.sea, INDEX[move]))


def _from_the_middle(sea, square):
    row, column = divmod(square, SIZE)
    return abs(row - (sea.rows - 1) / 2) + abs(column - (sea.columns - 1) / 2)


BEGINNERS = {
    # Each takes a win or a score in one, and otherwise plays at random but for this:
    "beginner": partial(_play, blocks=0.5, follows_up=1),
    "careless": partial(_play, blocks=0.1, follows_up=0.5),
    "watchful": partial(_play, blocks=1, follows_up=1, middle=True),
}
