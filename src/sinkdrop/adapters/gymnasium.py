"""One agent against a built-in opponent, as a Gymnasium environment. See docs/training.md."""

from collections.abc import Mapping
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from sinkdrop.adapters.arguments import read_action, read_placing, whole_number
from sinkdrop.adapters.encoding import Observation, encoding_for
from sinkdrop.bots import Bot, bot
from sinkdrop.bots.battleship import random_fleet_move
from sinkdrop.games import InvalidOption
from sinkdrop.games.game import begin, rules_named
from sinkdrop.games.terms import Reason, Trait

try:
    import gymnasium
    from gymnasium.envs.registration import EnvSpec

    from sinkdrop.adapters.spaces import RENDER_MODES, read_render_mode, rendered, space_of
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "The environment needs Gymnasium. Install it with: pip install 'sinkdrop[gymnasium]'",
        name=error.name,
    ) from error

__all__ = ["Environment", "env"]


def env(
    name: str,
    opponent: str | Bot | type[Bot] = "normal",
    *,
    seat: int | None = None,
    placing: bool = False,
    render_mode: str | None = None,
    **options: object,
) -> "Environment":
    """One of the four games. The options are those of `new_game`.

    The `opponent` is whatever `sinkdrop.bot` accepts, or a class or object with `choose(view)`.
    The agent's `seat` is drawn for each game unless given. With `placing`, it places its own fleet.
    """
    made = Environment(name, opponent, seat, placing, render_mode, options)
    given = {"name": name, "opponent": opponent, "seat": seat, "placing": placing, **options}
    made.spec = EnvSpec(
        f"sinkdrop/{made.game.name}-v0",
        f"{__name__}:env",
        kwargs={**given, "render_mode": render_mode},
    )
    return made


class Environment(gymnasium.Env[Observation, SupportsIndex]):
    """A win is rewarded with 1 and a loss with -1. A masked action forfeits the game."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012 - Gymnasium's

    def __init__(
        self,
        name: str,
        opponent: str | Bot | type[Bot],
        seat: int | None,
        placing: bool,
        render_mode: str | None,
        options: Mapping[str, object],
    ) -> None:
        self._kind, self._options = rules_named(name), options
        self.game = begin(self._kind.configure(options).without_calls())
        """The whole game, for records and replays. It holds the opponent's secrets."""
        self.seat = 0 if seat is None else whole_number("seat", seat, 0, 1)
        self.render_mode = read_render_mode(render_mode)
        self._draws_seat, self._placing = seat is None, read_placing(placing, self.game.rules)
        self._opponent, self._player = opponent, _player(opponent, 0)
        self._encoding = encoding_for(self.game.rules)
        self.actions = self._encoding.actions
        """What each action means."""
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = space_of(self._observe()[0])
        self._begun = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        if options:
            raise InvalidOption("Give the game's options to env(), and none to reset().")
        super().reset(seed=seed)
        rng = Random(int(self.np_random.integers(2**63)))
        self.game = begin(self._kind.configure(self._options, rng.getrandbits(48)))
        self.seat = rng.getrandbits(1) if self._draws_seat else self.seat
        self._player, self._begun = _player(self._opponent, rng.getrandbits(48)), True
        self._encoding.reset()
        self._let_the_opponent_play()
        if Trait.FLEETS in self.game.rules.traits and not self._placing:
            self.game = self.game.play(random_fleet_move(self.game.rules, rng))
            self._let_the_opponent_play()
        return self._observe()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._begun or self.game.outcome:
            raise gymnasium.error.ResetNeeded("No game is in play. Call reset() first.")
        number = read_action(action, len(self.actions))
        if not self._mask[number]:
            self.game = self.game.forfeit(self.seat, Reason.ILLEGAL_MOVE)
        elif move := self._encoding.move(self.game.view(self.seat), number):
            self.game = self.game.play(move)
            self._let_the_opponent_play()
        observation, info = self._observe()
        if self.render_mode == "human":
            self.render()
        if not (outcome := self.game.outcome):
            return observation, 0.0, False, False, info
        reward = {self.seat: 1.0, None: 0.0}.get(outcome.winner, -1.0)
        return observation, reward, True, False, {**info, "reason": str(outcome.reason)}

    def action_masks(self) -> NDArray[np.bool_]:
        """The open actions, under the name that sb3-contrib's MaskablePPO looks for."""
        return self._mask.astype(np.bool_)

    def render(self) -> Any:
        """The game as the agent sees it."""
        return rendered(self.game, self.seat, self.render_mode)

    def _let_the_opponent_play(self) -> None:
        while self.game.turn == 1 - self.seat:
            self.game = self.game.play(self._player.choose(self.game.view(1 - self.seat)))

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        observation = self._encoding.observe(self.game.view(self.seat))
        self._mask = observation["action_mask"].copy()
        return observation, {"action_mask": self._mask.copy()}


def _player(opponent: Any, seed: int) -> Bot:
    if isinstance(opponent, str):
        return bot(opponent, seed)
    if not hasattr(opponent, "choose"):
        raise InvalidOption(
            "opponent is a built-in one's name, or a class or object with choose(view), "
            f"not {opponent!r}."
        )
    player: Bot = opponent() if isinstance(opponent, type) else opponent
    return player
