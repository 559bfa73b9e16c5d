"""What someone asks the terminal for, on the command line or in its menu."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from sinkdrop.contract.menus import SeaInfo
from sinkdrop.contract.players import Suggestion
from sinkdrop.contract.requests import GameClock, NewGame
from sinkdrop.contract.terms import FRIEND, GUEST_PREFIX, SAME_DEVICE
from sinkdrop.games import InvalidOption
from sinkdrop.games.battleship.seas import SEAS, sea_options
from sinkdrop.games.connect4.solved import perfect_play
from sinkdrop.games.game import rules_named
from sinkdrop.games.terms import Family
from sinkdrop.matches.names import read_nickname
from sinkdrop.referee.catalogue import sea_info
from sinkdrop.terminal.typed_words import is_called
from sinkdrop.words import msg

SUGGESTED = "next"
"""In place of an opponent: whoever the ladder suggests."""
OPENERS = {"me": msg("Me"), "them": msg("Them"), "coin": msg("Coin toss")}
Clock = int | GameClock | None
"""Seconds a turn, or a clock for the whole game."""


def sea_called(text: str) -> SeaInfo:
    """By its key, its name in the reader's language, or its link. Raises InvalidOption."""
    keys = (key for key, sea in SEAS.items() if is_called(sea.name, text))
    return sea_info(sea_options(next(keys, text)))


@dataclass(frozen=True)
class Setup:
    game: str = ""
    """Empty to choose from the menu."""
    opponent: str = SUGGESTED
    rules: Mapping[str, object] = field(default_factory=dict)
    sea: str = ""
    """A key or a link, for a game that has a sea. Left empty, the menu offers the player's last."""
    opener: str = "me"
    nickname: str = ""
    guest_nickname: str = ""
    clock: Clock = None
    helpers: tuple[str | None, str | None] = (None, None)
    """By seat, for two at this keyboard."""
    player: str = ""
    """The name of who is playing, if not whoever played last."""
    server: str = ""
    link: str = ""
    """An invite to accept or a game to watch, in place of a new game."""
    resume: bool = False
    """Go on with the latest unfinished game, of the kind `game` if that is given."""
    course: str | None = None
    """Begin with these puzzles, or if it is empty with their menu."""

    @property
    def settled(self) -> bool:
        """Whether it leads straight to a game, with no menu."""
        return bool(self.game or self.link or self.resume)

    @property
    def options(self) -> dict[str, object]:
        """The house rules, on the sea."""
        at_sea = self.sea and rules_named(self.game).family == Family.BATTLESHIP
        return {**(sea_options(self.sea) if at_sea else {}), **self.rules}

    @property
    def perfect_play(self) -> str:
        """Who wins with it, if that is known."""
        try:
            return perfect_play(rules_named(self.game).configure(self.options))
        except InvalidOption:
            return ""

    def checked(self) -> Self:
        """With the game's name and the sea as they are spelled. Raises InvalidOption."""
        for nickname in (self.nickname, self.guest_nickname):
            read_nickname(nickname, "nickname")
        if self.opponent == FRIEND and not self.server and not self.resume:
            raise InvalidOption(
                msg(
                    "A game against a friend needs a server. Name one, as in "
                    "--server localhost:8420, or start one with: sinkdrop --lan"
                )
            )
        if self.server and self.opponent.startswith(GUEST_PREFIX):
            raise InvalidOption(msg("Your own bot plays on this computer. Leave out --server."))
        if self.rules and (self.resume or not self.game):
            example = "sinkdrop play connect4 --rule popout=yes"
            raise InvalidOption(
                msg("House rules are for a new game, as in: {command}", command=example)
            )
        sea = self.sea and sea_called(self.sea)["code"]
        dropping = self.game and rules_named(self.game).family != Family.BATTLESHIP
        if self.sea and (self.resume or dropping):
            example = "sinkdrop play battleship --sea quick"
            raise InvalidOption(
                msg("A sea is for a new game with ships, as in: {command}", command=example)
            )
        spelled = replace(self, sea=sea)
        if not self.game:
            return spelled
        rules = rules_named(self.game).configure(spelled.options)
        return replace(spelled, game=rules.without_calls().name)

    def against(self, suggestion: Suggestion) -> Self:
        """On this computer, with the usual rules and the sea that was last played on."""
        game, opponent, rules = suggestion["game"], suggestion["opponent"], suggestion["options"]
        here = replace(self, sea="", server="", link="", resume=False)
        return replace(here, game=game, opponent=opponent, rules=rules)

    def new_game(self) -> NewGame:
        first = random.randrange(2) if self.opener == "coin" else int(self.opener == "them")
        return {
            "game": self.game,
            "opponent": self.opponent,
            "options": {"first": first, **self.options},
            "nickname": self.nickname,
            "guest_nickname": self.guest_nickname,
            "helpers": list(self.helpers) if self.opponent == SAME_DEVICE else None,
            "clock": self.clock if isinstance(self.clock, int) else None,
            "game_clock": None if isinstance(self.clock, int) else self.clock,
        }
