"""`sinkdrop play`: the game in this terminal."""

from contextlib import ExitStack, closing

import click

from sinkdrop.bots.opponents import OPPONENTS
from sinkdrop.cli.options import (
    database_option,
    language_option,
    misuse,
    pictures_option,
    plain_option,
    rules_option,
)
from sinkdrop.contract.terms import FRIEND, GUEST_PREFIX, SAME_DEVICE, Helper
from sinkdrop.games.battleship.seas import SEAS
from sinkdrop.games.text import as_key
from sinkdrop.terminal.typed_words import opponent_key
from sinkdrop.words import msg


@click.command("play")
@click.argument("game", default="")
@click.option(
    "--vs",
    metavar="OPPONENT",
    help=f"{', '.join(OPPONENTS)} (weakest first); next, for the one suggested; same-device; "
    "friend; or your own bot, as my_bot.py:Name.  [default: normal with a GAME, or else next]",
)
@rules_option
@click.option(
    "--sea",
    default="",
    metavar="SEA",
    help=f"For Battleship and Power Attacks: {', '.join(SEAS)}, or the link of a sea.",
)
@click.option(
    "--first",
    type=click.Choice(["me", "them", "coin"], case_sensitive=False),
    default="me",
    show_default=True,
    help="Who opens.",
)
@click.option(
    "--nickname",
    "nicknames",
    multiple=True,
    help="Your name in the game. Give a second for the other player on the same device.",
)
@click.option("--player", default="", metavar="NAME", help="Who is playing, from now on.")
@click.option(
    "--helpers",
    type=click.Choice(["none", *map(str, Helper)], case_sensitive=False),
    nargs=2,
    default=("none", "none"),
    help="With --vs same-device, help for the first player and for the second.",
)
@click.option("--continue", "resume", is_flag=True, help="Go on with your latest unfinished game.")
@click.option("--server", default="", metavar="URL", help="Play on this server, as a friend needs.")
@plain_option
@pictures_option
@language_option
@database_option
def command(
    game: str,
    vs: str | None,
    rules: dict[str, str],
    sea: str,
    first: str,
    nicknames: tuple[str, ...],
    player: str,
    helpers: tuple[str, str],
    resume: bool,
    server: str,
    plain: bool,
    pictures: bool | None,
    db: str | None,
) -> None:
    """Play in this terminal.

    GAME is battleship, power-attacks, connect4 or power-chips. Leave it out for the menu.
    """
    from sinkdrop.terminal.launch import launch
    from sinkdrop.terminal.setup import SUGGESTED, Setup

    if len(nicknames) > 2:
        raise misuse(msg("A game has two players, so give --nickname at most twice."))
    nickname, guest_nickname = (*nicknames, "", "")[:2]
    with ExitStack() as running:
        if vs is None:
            vs = "normal" if game else SUGGESTED
        opponent, guests = as_key(vs), {}
        if key := opponent_key(vs):
            opponent = key
        elif opponent not in (SUGGESTED, SAME_DEVICE, FRIEND):
            from sinkdrop.bots.guests import load

            guest = running.enter_context(closing(load(vs)))
            guest.start()  # so that a broken bot is reported, and does not just forfeit
            opponent, guests = GUEST_PREFIX + guest.name, {guest.name: guest}
        first_helper, second_helper = (None if each == "none" else each for each in helpers)
        if (first_helper or second_helper) and opponent != SAME_DEVICE:
            raise misuse(msg("Helpers are for two on one device: add --vs same-device."))
        setup = Setup(
            game=game,
            opponent=opponent,
            rules=rules,
            sea=sea,
            opener=first,
            nickname=nickname,
            guest_nickname=guest_nickname,
            player=player,
            helpers=(first_helper, second_helper),
            server=server,
            resume=resume,
        )
        launch(setup, db, guests, plain=plain, pictures=pictures)
