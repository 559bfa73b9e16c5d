"""The four games as PettingZoo environments. docs/training.md gives actions and observations."""

from collections.abc import Mapping
from random import Random
from typing import Any, SupportsIndex

from sinkdrop.adapters.arguments import read_action
from sinkdrop.adapters.encoding import Observation, encoding_for
from sinkdrop.games import SEATS, View
from sinkdrop.games.game import begin, rules_named
from sinkdrop.games.terms import Trait

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]

    from sinkdrop.adapters.spaces import RENDER_MODES, read_render_mode, rendered, space_of
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "The environments need PettingZoo. Install it with: pip install 'sinkdrop[pettingzoo]'",
        name=error.name,
    ) from error

__all__ = ["Environment", "env"]

_AGENTS = ("player_0", "player_1")
_SEAT_OF = dict(zip(_AGENTS, SEATS, strict=True))


def env(name: str, render_mode: str | None = None, **options: object) -> "Environment":
    """One of the four games as an AEC environment. The options are those of `new_game`."""
    return Environment(name, render_mode, options)


class Environment(AECEnv[str, Observation, SupportsIndex | None]):  # type: ignore[misc]
    """A win is rewarded with 1 and a loss with -1. A masked action raises and changes nothing."""

    def __init__(self, name: str, render_mode: str | None, options: Mapping[str, object]) -> None:
        self._kind, self._options, self._rng = rules_named(name), options, Random()
        self._rules = self._kind.configure(options).without_calls()
        self.metadata = {
            "name": f"sinkdrop_{self._kind.name.replace('-', '_')}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = read_render_mode(render_mode)
        self.possible_agents = list(_AGENTS)
        self._encodings = (encoding_for(self._rules), encoding_for(self._rules))
        self.reset()
        self.actions = self._encodings[0].actions
        """What each action means."""
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in _AGENTS}
        self.observation_spaces = {agent: space_of(self.observe(agent)) for agent in _AGENTS}

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng.seed(int(seed))
        if Trait.HANDS in self._rules.traits:  # a deal of its own, unless one was chosen
            self._rules = self._kind.configure(self._options, self._rng.getrandbits(48))
        self.game = begin(self._rules)
        """The whole game, for records and replays. It holds both agents' secrets."""
        for encoding in self._encodings:
            encoding.reset()
        self._latest: View | None = None
        self.agents = list(_AGENTS)
        self.agent_selection = _AGENTS[self.game.turn or 0]
        self.rewards = dict.fromkeys(_AGENTS, 0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}

    def observe(self, agent: str) -> Observation:
        seat = _SEAT_OF[agent]
        return self._encodings[seat].observe(self._view(seat))

    def step(self, action: SupportsIndex | None) -> None:
        if self.game.outcome:
            self._was_dead_step(action)
            return
        seat = _SEAT_OF[self.agent_selection]
        number = read_action(action, len(self.actions))
        if move := self._encodings[seat].move(self._view(seat), number):
            self.game, self._latest = self.game.play(move), None
            turn = self.game.turn
            self.agent_selection = _AGENTS[1 - seat if turn is None else turn]
            if self.game.outcome:
                self._finish(self.game.outcome.winner)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The game as a spectator sees it."""
        return rendered(self.game, None, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _view(self, seat: int) -> View:
        if self._latest is None or self._latest.seat != seat:
            self._latest = self.game.view(seat)
        return self._latest

    def _finish(self, winner: int | None) -> None:
        for seat, agent in enumerate(_AGENTS):
            reward = 0 if winner is None else 1 if seat == winner else -1
            self.rewards[agent] = self._cumulative_rewards[agent] = reward
            self.terminations[agent] = True
