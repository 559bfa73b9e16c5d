"""What someone asks the terminal for, on the command line or in its menu."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from sinkdrop.contract.players import Suggestion
from sinkdrop.contract.requests import GameClock, NewGame
from sinkdrop.contract.terms import FRIEND, GUEST_PREFIX, SAME_DEVICE
from sinkdrop.games import InvalidOption
from sinkdrop.games.game import rules_named
from sinkdrop.matches.names import read_nickname
from sinkdrop.words import msg

SUGGESTED = "next"
"""In place of an opponent: whoever the ladder suggests."""
OPENERS = {"me": msg("Me"), "them": msg("Them"), "coin": msg("Coin toss")}
Clock = int | GameClock | None
"""Seconds a turn, or a clock for the whole game."""


@dataclass(frozen=True)
class Setup:
    game: str = ""
    """Empty to choose from the menu."""
    opponent: str = SUGGESTED
    rules: Mapping[str, object] = field(default_factory=dict)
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

    def checked(self) -> Self:
        """With the game's name as it is spelled. Raises InvalidOption."""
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
        if not self.game:
            return self
        return replace(self, game=rules_named(self.game).configure(self.rules).without_calls().name)

    def against(self, suggestion: Suggestion) -> Self:
        """On this computer, with the usual rules."""
        game, opponent = suggestion["game"], suggestion["opponent"]
        return replace(
            self, game=game, opponent=opponent, rules={}, server="", link="", resume=False
        )

    def new_game(self) -> NewGame:
        first = random.randrange(2) if self.opener == "coin" else int(self.opener == "them")
        return {
            "game": self.game,
            "opponent": self.opponent,
            "options": {"first": first, **self.rules},
            "nickname": self.nickname,
            "guest_nickname": self.guest_nickname,
            "helpers": list(self.helpers) if self.opponent == SAME_DEVICE else None,
            "clock": self.clock if isinstance(self.clock, int) else None,
            "game_clock": None if isinstance(self.clock, int) else self.clock,
        }
