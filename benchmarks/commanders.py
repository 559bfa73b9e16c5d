"""python -m benchmarks.commanders: the balance of the commanders, with `hard` on both sides."""

from dataclasses import replace
from itertools import combinations
from random import Random

import click

import sinkdrop
from benchmarks.battleship.duels import duel
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import spell_fleet


class Abstainer:
    """A bot that never uses its power."""

    def __init__(self, bot):
        self.bot = bot

    def choose(self, view):
        return self.bot.choose(replace(view, footprints={}))


def percent_won(pair, games, rates, abstain=False):
    """How often the first commander wins, on uniform fleets, opening every other game."""
    rng, wins = Random(f"balance {pair} {abstain}"), 0
    for number in range(games):
        game = sinkdrop.new_game("power-attacks", first=number % 2, rates=rates or {})
        for commander in pair:
            game = game.play(spell_fleet(game.rules.random_fleet(rng), commander))
        bot = sinkdrop.bot("hard", number)
        wins += duel(game, (bot, Abstainer(bot) if abstain else bot)) == 0
    return 100 * wins / games


@click.command()
@click.option(
    "--games", default=2_000, help="For each pairing; a tenth as many against abstaining."
)
@click.option("--rates", help="Try other charge rates, as in 'bomber=9 scout=12'.")
@click.option("--only", type=click.Choice(list(COMMANDERS)), help="Only this one's pairings.")
def main(games, rates, only):
    click.echo(f"Rates: {sinkdrop.new_game('power-attacks', rates=rates or {}).options['rates']}")
    click.echo(f"% won of {games} games, standard error {50 / games**0.5:.1f}")
    for pair in combinations(COMMANDERS, 2):
        if not only or only in pair:
            click.echo(f"  {pair[0]} over {pair[1]}: {percent_won(pair, games, rates):.1f}")
    games = max(games // 10, 2)
    click.echo(f"% won of {games} games against the same commander never using the power")
    for commander in [only] if only else COMMANDERS:
        click.echo(f"  {commander}: {percent_won((commander,) * 2, games, rates, True):.1f}")


if __name__ == "__main__":
    main()
