"""python benchmarks/battleship/digest.py: whether two versions play the classic sea alike.

It uses only the public API, so it runs on any release that PYTHONPATH names.
"""

import time
from hashlib import sha256

import sinkdrop

GAMES = {"bubbles": 10, "shelly": 10, "normal": 10, "luna": 10, "hard": 100, "master": 3}


def played(name, level, games):
    """The moves of a level's games against itself, in which `master` learns as it goes."""
    history = []
    for seed in range(games):
        game, bot = sinkdrop.new_game(name), sinkdrop.bot(level, seed, history)
        while not game.outcome:
            game = game.play(bot.choose(game.view(game.turn)))
        history += [game.view(0)] * (level == "master")
        yield from game.moves


def main():
    list(played("battleship", "master", 1))  # loads the kernels
    for name in ("battleship", "power-attacks"):
        for level, games in GAMES.items():
            start = time.process_time()
            moves = list(played(name, level, games))
            each = 1e3 * (time.process_time() - start) / len(moves)
            digest = sha256(" ".join(moves).encode()).hexdigest()[:12]
            print(f"{name:14}{level:8}{len(moves):6} moves  {digest}{each:7.2f} ms a move")


if __name__ == "__main__":
    main()
