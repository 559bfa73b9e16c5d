"""python -m benchmarks.commanders: the balance of the commanders, with `hard` on both sides."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import mean

import click

import sinkdrop
from benchmarks.battleship.duels import duel
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import spell_fleet
from sinkdrop.games.battleship.seas import SEAS


class Abstainer:
    """A bot that never uses its power."""

    def __init__(self, bot):
        self.bot = bot

    def choose(self, view):
        return self.bot.choose(replace(view, footprints={}))


def percent_won(pair, games, options, abstain=False):
    """How often the first commander wins, on uniform fleets, opening every other game."""
    rng, wins = Random(f"balance {pair} {abstain}"), 0
    for number in range(games):
        game = sinkdrop.new_game("power-attacks", first=number % 2, **options)
        for commander in pair:
            game = game.play(spell_fleet(game.rules.random_fleet(rng), commander))
        bot = sinkdrop.bot("hard", number)
        wins += duel(game, (bot, Abstainer(bot) if abstain else bot)) == 0
    return 100 * wins / games


@click.command()
@click.option(
    "--games", default=2_000, help="For each pairing; a tenth as many against abstaining."
)
@click.option("--sea", type=click.Choice(list(SEAS)), default="full")
@click.option("--rates", help="Try other charge rates, as in 'bomber=9 scout=12'.")
@click.option("--only", type=click.Choice(list(COMMANDERS)), help="Only this one's pairings.")
def main(games, sea, rates, only):
    options, chosen = {**SEAS[sea].options, "rates": rates or {}}, [only] if only else COMMANDERS
    click.echo(f"Rates: {sinkdrop.new_game('power-attacks', **options).options['rates']}")
    click.echo(f"% won of {games} games, standard error {50 / games**0.5:.1f}")
    overall = defaultdict(list)
    for one, other in combinations(COMMANDERS, 2):
        if one in chosen or other in chosen:
            won = percent_won((one, other), games, options)
            overall[one].append(won)
            overall[other].append(100 - won)
            click.echo(f"  {one} over {other}: {won:.1f}")
    click.echo("% won overall")
    for commander in chosen:
        click.echo(f"  {commander}: {mean(overall[commander]):.1f}")
    games = max(games // 10, 2)
    click.echo(f"% won of {games} games against the same commander never using the power")
    for commander in chosen:
        click.echo(f"  {commander}: {percent_won((commander,) * 2, games, options, True):.1f}")


if __name__ == "__main__":
    main()
