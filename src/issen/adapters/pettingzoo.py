"""Any game as a PettingZoo environment, in which the agents take turns."""

import os
import random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from issen.adapters.common import (
    apply_action,
    legal_actions,
    observation,
    require_adaptable,
    returns,
)
from issen.core.dice import roll
from issen.core.errors import BadOptions, nearest, quoted
from issen.core.game import Game
from issen.core.state import CHANCE
from issen.games.registry import load


def env(game: str | os.PathLike[str], /, render_mode: str | None = None, **options: Any) -> Any:
    """GAME and the options are those of `issen.load`."""
    return OrderEnforcingWrapper(IssenEnv(load(game, **options), render_mode))


class IssenEnv(AECEnv):  # type: ignore[misc]
    """It rolls the dice itself, and truncates a game after `game.most_moves` moves."""

    _RENDER_MODES: ClassVar = ["ansi", "human"]

    def __init__(self, game: Game[Any], render_mode: str | None = None) -> None:
        super().__init__()
        require_adaptable(game)
        if render_mode not in (None, *self._RENDER_MODES):
            advice = nearest(render_mode, self._RENDER_MODES)
            raise BadOptions(f"unknown render mode {quoted(render_mode)}: {advice}")
        self.metadata = {
            "name": f"issen_{game.id.replace('-', '_')}_v{game.rules_version}",
            "render_modes": self._RENDER_MODES,
            "is_parallelizable": False,
        }
        self.game, self.game_state, self.render_mode = game, game.start(), render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(game.seats)]
        self._dice = random.Random()
        shape = observation(self.game_state, 0).shape
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(game.move_codes) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (game.move_codes,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._dice = random.Random(int(seed))
        self.game_state, self._moves = self.game.start(), 0
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._advance()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, mask = self.possible_agents.index(agent), np.zeros(self.game.move_codes, np.int8)
        if seat == self.game_state.seat:
            mask[legal_actions(self.game_state, seat)] = 1
        return {"observation": observation(self.game_state, seat), "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        apply_action(self.game_state, -1 if action is None else action)
        self._moves += 1
        self._advance()
        if self.render_mode == "human":
            self.render()

    def _advance(self) -> None:
        state = self.game_state
        while state.seat == CHANCE:
            state.play(roll(state, self._dice))
            self._moves += 1
        over = state.seat is None
        self.rewards = dict(zip(self.agents, returns(state), strict=True))
        self.terminations = dict.fromkeys(self.agents, over)
        too_long = not over and self._moves >= self.game.most_moves
        self.truncations = dict.fromkeys(self.agents, too_long)
        self._accumulate_rewards()
        if state.seat is not None:
            self.agent_selection = self.possible_agents[state.seat]

    def render(self) -> str | None:
        """What a spectator sees, as text."""
        text = self.game.screen.diagram(self.game_state, None)
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing that needs closing."""
