"""How often the coach names a reason for a mistake, and how long its hints and reviews take."""

from collections import Counter
from collections.abc import Iterator
from statistics import median
from time import perf_counter, process_time

import click

import sinkdrop
from sinkdrop import coach
from sinkdrop.coach.terms import GENERAL, Verdict
from sinkdrop.games import GAMES, replay

PAIRS = (("normal", "normal"), ("normal", "hard"), ("hard", "normal"), ("easy", "normal"))
DEPTHS = ((3, "lost within 3 moves each"), (6, "lost in 4 to 6 each"), (21, "lost later"))


def games(name: str, count: int, seed: int, **options: int) -> Iterator[sinkdrop.Game]:
    for number in range(seed, seed + count):
        levels = PAIRS[number % len(PAIRS)]
        bots = [sinkdrop.bot(level, 2 * number + seat) for seat, level in enumerate(levels)]
        game = sinkdrop.new_game(name, seed=number, **options)
        while not game.outcome:
            game = game.play(bots[game.turn].choose(game.view(game.turn)))
        yield game


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--games", "count", default=200)
@click.option("--seed", default=0)
def reasons(count: int, seed: int) -> None:
    """Every Connect 4 move that changes the result, by how soon it is punished."""
    themes = {label: Counter() for label in [*dict(DEPTHS).values(), "a win let slip to a draw"]}
    lines, hints = 0, Counter()
    for game in games("connect4", count, seed):
        for grade in coach.review(game.view(None)).grades:
            if grade.verdict == Verdict.BEST:
                hints[grade.theme not in GENERAL] += 1
            if grade.verdict != Verdict.BLUNDER:  # on this board, just those change the result
                continue
            label = "a win let slip to a draw"
            if grade.standing:  # it loses, and the line is the quickest win against best defence
                label = next(label for most, label in DEPTHS if len(grade.line) < 2 * most)
            themes[label][grade.theme] += 1
            lines += bool(grade.line)
    mistakes = sum(found.total() for found in themes.values())
    click.echo(f"{count} games, {mistakes} mistakes that change the result, {lines} with a line")
    for label, found in themes.items():
        named = found.total() - sum(found[theme] for theme in GENERAL)
        click.echo(
            f"{label}: {named} of {found.total()} named ({named / max(found.total(), 1):.1%})"
        )
        click.echo("    " + ", ".join(f"{theme} {times}" for theme, times in found.most_common()))
    click.echo(f"best moves with a named reason: {hints[True] / hints.total():.1%}")


@main.command()
@click.option("--games", "count", default=8)
@click.option("--seed", default=0)
@click.option("--processor", is_flag=True, help="Processor time, for a busy machine.")
def times(count: int, seed: int, processor: bool) -> None:
    """Seconds for a hint at every third move, and for a review, once the kernels are loaded."""
    clock = process_time if processor else perf_counter

    def timed(ask, view) -> float:
        start = clock()
        ask(view).to_json()
        return clock() - start

    for name in GAMES:
        played = list(games(name, count, seed))
        coach.review(played[0].view(0))
        views = [
            each.view(each.turn)
            for number, game in enumerate(played)
            for each in list(replay(game.rules, game.history))[number % 3 : -1 : 3]
        ]
        for kind, seconds in (
            ("hint", [timed(coach.hint, view) for view in views if view.legal_moves]),
            ("review", [timed(coach.review, game.view(0)) for game in played]),
        ):
            click.echo(
                f"{name} {kind}: median {median(seconds):.3f}, "
                f"slowest of {len(seconds)} {max(seconds):.3f}"
            )


@main.command()
@click.argument("sizes", nargs=-1)
@click.option("--games", "count", default=4)
def boards(sizes: list[str], count: int) -> None:
    """On boards such as 8x7: processor seconds, and after how many chips hints are exact."""
    for size in sizes:
        columns, rows = map(int, size.split("x"))
        hints, reviews, exact = [], [], {True: [], False: []}
        for number, game in enumerate(games("connect4", count, 0, columns=columns, rows=rows)):
            sinkdrop.bots.warm_up(game.view(None))
            for each in list(replay(game.rules, game.history))[number % 3 : -1 : 3]:
                start = process_time()
                exact[coach.hint(each.view(each.turn)).exact].append(len(each.history))
                hints.append(process_time() - start)
            start = process_time()
            coach.review(game.view(0))
            reviews.append(process_time() - start)
        click.echo(
            f"{size}: hint {median(hints):.2f}, slowest {max(hints):.2f}; "
            f"review {median(reviews):.2f}, slowest {max(reviews):.2f}; "
            f"{len(exact[True])} of {len(hints)} hints exact, "
            f"and all from {max(exact[False], default=-1) + 1} chips on"
        )


if __name__ == "__main__":
    main()
