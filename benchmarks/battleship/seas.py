"""python -m benchmarks.battleship.seas: the strong opponents on seas other than the classic one."""

from random import Random

import click
import numpy as np

import sinkdrop
from benchmarks.battleship import best_play
from benchmarks.battleship.duels import Timed, duel, mean
from benchmarks.battleship.solitaire import density_shots, hard_shots
from sinkdrop.bots import habits
from sinkdrop.engines import warm_up
from sinkdrop.engines.battleship.shooter import new_workspace
from sinkdrop.games.battleship.seas import SEAS

PRESETS = {key: sea.options for key, sea in SEAS.items()}
UNLIKE = {key: options for key, options in PRESETS.items() if key != "full"} | {
    # Training met none of these.
    "tiny": {"rows": 5, "columns": 5, "fleet": "3,2"},
    "crowded": {"rows": 7, "columns": 7, "fleet": "5,4,3,3,2,2,2"},
    "apart": {"rows": 7, "columns": 9, "fleet": "4,3,3,2,2", "touching": False},
    "minnows": {"rows": 8, "columns": 8, "fleet": "2,2,2,2,2,2"},
    "islands": {"islands": "B3 C3 C8 E5 E6 F5 H2 H9 I9"},
}


def rules_of(options):
    return sinkdrop.new_game("battleship", **options).rules


def needed(rules, fleets):
    """The shots that Density and `hard` take at each fleet."""
    workspace, seeded = new_workspace(), list(enumerate(fleets))
    return (
        np.array([len(density_shots(hulls, seed, rules)) for seed, hulls in seeded]),
        np.array([len(hard_shots(hulls, seed, workspace, rules)) for seed, hulls in seeded]),
    )


def shooters(size):
    click.echo(f"Shots at the same {size(10_000):,} uniform fleets: Density, hard, and hard's lead")
    for key, options in UNLIKE.items():
        rules, rng = rules_of(options), Random(f"benchmark {key}")
        density, hard = needed(rules, [rules.random_fleet(rng) for _ in range(size(10_000))])
        click.echo(f"  {key:12}{density.mean():8.2f}{hard.mean():8.2f}{mean(density - hard):>14}")


def best(size):
    rules = rules_of(PRESETS["quick"])
    layouts = best_play.every_layout(rules)
    click.echo(f"Shots at every one of Quick's {len(layouts):,} layouts")
    for name, shots in zip(("Density", "hard"), needed(rules, layouts), strict=True):
        click.echo(f"  {name}: {mean(shots)}")
    for level in range(len(best_play.WIDTHS)):
        click.echo(f"  level {level}: {best_play.mean_shots(layouts, level):.3f}")


def hiding(size):
    click.echo(f"Shots at {size(2_000):,} fleets that master hides from a stranger: Density, hard")
    for key, options in PRESETS.items():
        rules, rng = rules_of(options), Random(f"benchmark {key}")
        density, hard = needed(rules, [habits.hide(rules, rng, ()) for _ in range(size(2_000))])
        click.echo(f"  {key:12}{mean(density):>14}{mean(hard):>14}")


def replies(size):
    click.echo("master's replies to hard, in processor ms: the mean, 99th percentile and slowest")
    for key, options in PRESETS.items():
        times, seed = [], 0
        while len(times) < size(600):
            game = sinkdrop.new_game(("battleship", "power-attacks")[seed % 2], **options)
            duel(game, [Timed(sinkdrop.bot("master", seed), times), sinkdrop.bot("hard", seed)])
            seed += 1
        figures = np.mean(times), np.percentile(times, 99), max(times)
        click.echo(f"  {key:12}" + "".join(f"{figure:6.0f}" for figure in figures))


PARTS = {part.__name__: part for part in (shooters, best, hiding, replies)}


@click.command()
@click.option("--only", multiple=True, type=click.Choice(list(PARTS)))
@click.option("--scale", default=1.0, help="Play this share of the games.")
def main(only, scale):
    warm_up.battleship()
    for name in only or PARTS:
        PARTS[name](lambda games: max(2, round(games * scale)))


if __name__ == "__main__":
    main()
