"""python -m benchmarks.battleship [DATA]: the Battleship engine on the classic sea, and a chart."""

import time
from pathlib import Path
from random import Random

import click
import numpy as np

import sinkdrop
from benchmarks.battleship import chart, duels, opponents
from benchmarks.battleship.duels import Timed, mean
from benchmarks.battleship.opponents import RULES
from benchmarks.battleship.solitaire import density_shots, hard_shots
from sinkdrop.engines import warm_up
from sinkdrop.engines.battleship.counter import count
from sinkdrop.engines.battleship.position import answers_to, observe, position_after
from sinkdrop.engines.battleship.shooter import luck_of, new_workspace
from sinkdrop.games.battleship.grid import squares_in


def row(label, shots):
    click.echo(f"  {label:46}{mean(shots):>14}{np.percentile(shots, 95):6.0f}{len(shots):9,} games")


def answers(level, fleets, times=None, history=()):
    """For each fleet, the answers to a level's shots at it, through the public API."""
    games = []
    for seed, hulls in enumerate(fleets):
        bot = Timed(sinkdrop.bot(level, seed, history), [] if times is None else times)
        *_, last = duels.views_until_sunk(bot, hulls)
        games.append(answers_to(RULES, last.target.shots))
    return games


def without_luck(game):
    position, workspace, luck = position_after(RULES, []), new_workspace(), 0.0
    for answer in game:
        luck += luck_of(position, count(position), answer, workspace)
        observe(position, *answer)
    return len(game) + luck


def by_hard(fleets, workspace=None):
    workspace = new_workspace() if workspace is None else workspace
    return [len(hard_shots(hulls, seed, workspace)) for seed, hulls in enumerate(fleets)]


def by_density(fleets):
    return [len(density_shots(hulls, seed)) for seed, hulls in enumerate(fleets)]


def counter(size, data):
    times = []
    for _ in range(9):
        start = time.process_time()
        layouts = count(position_after(RULES, [])).layouts
        times.append(1e3 * (time.process_time() - start))
    click.echo(f"The empty grid: {layouts:,.0f} layouts in {np.median(times):.0f} ms (median)")


def shooters(size, data):
    click.echo("Shots at uniform fleets: mean ± standard error, and 95th percentile")
    fleets, rng, times = duels.fleets("shooters", size(100_000)), np.random.default_rng(0), []
    results = {
        "Random": [1 + rng.permutation(100)[list(squares_in(sum(f)))].max() for f in fleets[:9999]],
        "easy": list(map(len, answers("easy", fleets[: size(500)]))),
        "normal": list(map(len, answers("normal", fleets[: size(500)]))),
        "Density": by_density(fleets[: size(30_000)]),
        "hard": by_hard(fleets),
    }
    for name, shots in results.items():
        row(name, shots)
    answers("hard", fleets[: size(100)], times)
    click.echo(f"  hard takes {np.mean(times):.2f} ms a move through the public API")
    if len(fleets) == 100_000:
        (Path(__file__).parents[2] / "docs/images/shooters.svg").write_text(chart.draw(results))


def master(size, data):
    click.echo("master at uniform fleets")
    times = []
    games = answers("master", duels.fleets("master", size(300)), times)
    row("as played", list(map(len, games)))
    click.echo(f"  {'with luck taken out':46}{mean(list(map(without_luck, games))):>14}")
    click.echo(f"  a move: mean {np.mean(times):.0f} ms, 99% {np.percentile(times, 99):.0f} ms")
    click.echo(f"  against Density, % won: {races(map(len, games), size)}")


def races(shots, size):
    """A game is a race between two solitaires, so each result can meet many of the rival's."""
    rival = np.sort(by_density(opponents.hidden_fleets(size(5_000))))
    shots = np.sort(list(shots))

    def shares(these, those):
        slower = np.searchsorted(those, these, "left") + np.searchsorted(those, these, "right")
        return 100 - 50 * slower / len(those)

    sides = shares(shots, rival), shares(rival, shots)
    return f"{sides[0].mean():.1f} ± {sum(side.var() / len(side) for side in sides) ** 0.5:.1f}"


def hiding(size, data):
    click.echo("Shots at the fleets that master hides from a stranger")
    fleets = opponents.hidden_fleets(size(20_000))
    known, fleets = fleets[::2], fleets[1::2]
    row("Density", by_density(fleets))
    row("hard", by_hard(fleets))
    row("hard, knowing how master hides", by_hard(fleets, opponents.informed_workspace(known)))
    click.echo("master without its look-ahead, against Density")
    shots = by_hard(duels.fleets("races", size(10_000)))
    click.echo(f"  single games, % won: {races(shots, size)}")
    wins = np.array([opponents.match(seed) for seed in range(size(30))])
    click.echo(f"  50-game matches: {sum(wins > 25)} of {len(wins)} won", nl=False)
    click.echo(f", and {mean(2 * wins, 1)}% of their games")


def learning(size, data):
    click.echo("master's shots at opponents with habits")
    rng, tenth = Random("habits"), []
    for _ in range(size(50)):
        *earlier, last = opponents.rim_fleets(10, rng)
        tenth += map(len, answers("master", [last], history=opponents.revealed(earlier)))
    row("all on the rim: tenth game", tenth)
    row("all on the rim: Density", by_density(opponents.rim_fleets(size(2_000), rng)))
    if not data:
        click.echo("  (give DATA to try fleets fitted to people's)")
        return
    shares = np.loadtxt(data / "battleship/human_squares.csv", delimiter=",").ravel()
    fleets = opponents.fitted_fleets(shares, size(10_000), rng)
    row("fitted to people: Density", by_density(fleets))
    row("fitted to people: first game, no look-ahead", by_hard(fleets))
    later = []
    for start in range(0, len(fleets), 250):
        history = opponents.revealed(fleets[start : start + 50])
        later += by_hard(fleets[start + 50 : start + 250], opponents.learned_workspace(history))
    row("fitted to people: after 50, no look-ahead", later or [np.nan] * 2)


def levels(size, data):
    click.echo(f"Each level against the one below, % won of {size(400)} games")
    for name in ("battleship", "power-attacks"):
        for level, rival in (("normal", "easy"), ("hard", "normal")):
            share = duels.ladder(name, level, rival, size(400))
            error = (share * (1 - share) / size(400)) ** 0.5
            click.echo(f"  {name}, {level} over {rival}: {100 * share:.1f} ± {100 * error:.1f}")


PARTS = {part.__name__: part for part in (counter, shooters, master, hiding, learning, levels)}


@click.command()
@click.argument("data", required=False, type=click.Path(exists=True, path_type=Path))
@click.option("--only", multiple=True, type=click.Choice(list(PARTS)))
@click.option("--scale", default=1.0, help="Play this share of the games. Only 1 draws the chart.")
def main(data, only, scale):
    """DATA is a folder that holds battleship/human_squares.csv."""
    warm_up.battleship()
    for name in only or PARTS:
        PARTS[name](lambda games: max(2, round(games * scale)), data)


if __name__ == "__main__":
    main()
