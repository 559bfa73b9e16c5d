"""Ways to get a game to where a test needs it."""

import sinkdrop
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import spell_fleet
from sinkdrop.games.battleship.seas import SEAS

SHIPS = "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2"
FLEET = f"fleet {SHIPS}"
FLEET_SQUARES = [
    f"{row}{column}"
    for row, length in zip("ABCDE", (5, 4, 3, 3, 2), strict=True)
    for column in range(1, length + 1)
]
WATER = [f"{row}{column}" for row in "JIHG" for column in range(10, 0, -1)]
UNLIKE_SEAS = {key: dict(sea.options) for key, sea in SEAS.items() if key != "full"} | {
    "crowded": {"rows": 7, "columns": 7, "fleet": "3,3,3,3,2,2,1,1", "touching": False},
    "walled": {"rows": 9, "columns": 5, "fleet": "1,5,1", "islands": "A1 B1 C2 C3 C4 C5 E3 H2 H5"},
    "one ship": {"rows": 5, "columns": 5, "fleet": "5", "islands": "A1 B2 C3 D4"},
}


def play(game, *moves):
    for move in moves:
        game = game.play(move)
    return game


def connect4(moves, **options):
    return play(sinkdrop.new_game("connect4", **options), *moves)


def battleship(*moves, fleets=(FLEET, FLEET), **options):
    return play(sinkdrop.new_game("battleship", **options), *fleets, *moves)


def random_move(game, rng):
    if legal := game.legal_moves():
        powers = [move for move in legal if move.startswith("power")]
        return rng.choice(powers if powers and rng.random() < 0.5 else legal)
    commander = rng.choice(list(COMMANDERS)) if game.name == "power-attacks" else None
    return spell_fleet(game.rules.random_fleet(rng), commander)


def random_game(game, rng):
    while not game.outcome:
        game = game.play(random_move(game, rng))
    return game


def kinds(game):
    return [event.kind for event in game.events]
