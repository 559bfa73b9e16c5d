"""Any game of the Connect 4 family as a link holds it: its rules in one text, and its moves in one.

>>> game = played_under(rules_in("columns=10&popout=true"), "10 4 pop 10")
>>> rules_code(game.rules), packed(game)
('columns=10&popout=true', '104pop10')
"""

import re
from urllib.parse import parse_qsl, urlencode

from sinkdrop.games.connect4.rules import Connect4
from sinkdrop.games.errors import InvalidMove, InvalidOption
from sinkdrop.games.game import Game, begin, rules_named
from sinkdrop.games.options import FIRST
from sinkdrop.games.positions.moves import play_numbered
from sinkdrop.games.rules import Rules
from sinkdrop.games.text import quote, tidy
from sinkdrop.words import msg

LONGEST_STUDY = 600
"""In moves. Only a PopOut game can be longer."""
TOO_MANY_MOVES = msg("Only a game of up to {most} moves can be replayed here.", most=LONGEST_STUDY)

_MOVE = re.compile(r"((?:[a-z]{3,9} ?)?(?:10|[1-9]))")
"""No column is 0, so moves need nothing between them."""


def rules_code(rules: Rules) -> str:
    """What differs from plain Connect 4, as a link's query. Who began makes no difference."""
    game = {} if rules.name == Connect4.name else {"game": rules.name}
    chosen = ((each, getattr(rules, each.name)) for each in rules.offered if each != FIRST)
    usual = type(rules)
    return urlencode(
        game | {each.name: each.spell(it) for each, it in chosen if it != getattr(usual, each.name)}
    )


def rules_in(code: str, first: int = 0) -> Rules:
    """The reverse of `rules_code`. With no deal in it, Power Chips always gets the same one."""
    options = dict(parse_qsl(code))
    kind = rules_named(options.pop("game", Connect4.name))
    return analysable(kind.configure({**options, "first": first}, seed=0))


def analysable(rules: Rules) -> Rules:
    if not isinstance(rules, Connect4):
        raise InvalidOption(msg("The analysis board is for Connect 4 and Power Chips."))
    return rules


def packed(game: Game) -> str:
    """The moves close together, without a resignation or a forfeit."""
    return "".join(ply.move.replace(" ", "") for ply in game.history if ply.is_play)


def played_under(rules: Rules, text: str) -> Game:
    """The reverse of `packed`, which also takes moves with spaces or commas between them."""
    parts = _MOVE.split(tidy(text), LONGEST_STUDY + 1)
    moves, between = parts[1::2], "".join(parts[::2])
    if len(moves) > LONGEST_STUDY:
        raise InvalidMove(TOO_MANY_MOVES)
    if between.strip(" ,;"):
        raise InvalidMove(
            msg("{text} is not a position. List the columns played, as in 4453.", text=quote(text))
        )
    game = begin(rules)
    for number, move in enumerate(moves, 1):
        game = play_numbered(game, number, move)
    return game
