"""Importing this module registers each game with OpenSpiel, as `issen_ID` with `_` for `-`.

A game's options that are single numbers, words or flags are its OpenSpiel parameters.
"""

import json
from typing import Any

import pyspiel

from issen.adapters.common import (
    apply_action,
    is_adaptable,
    legal_actions,
    observation,
    require_adaptable,
    returns,
)
from issen.core.game import Game
from issen.core.state import CHANCE, State
from issen.games.registry import game_ids, load


class _State(pyspiel.State):  # type: ignore[misc]
    """Seats that move at once take turns here, lowest first, and still cannot see each other."""

    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.issen_state: State = game.issen_game.start()

    def current_player(self) -> Any:
        if self.is_terminal():
            return pyspiel.PlayerId.TERMINAL
        seat = self.issen_state.seat
        return pyspiel.PlayerId.CHANCE if seat == CHANCE else seat

    def is_terminal(self) -> bool:
        state = self.issen_state
        return state.seat is None or self.move_number() >= state.game.most_moves

    def returns(self) -> list[float]:
        return returns(self.issen_state)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        state = self.issen_state
        return sorted(zip(legal_actions(state), map(float, state.odds().values()), strict=True))

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(legal_actions(self.issen_state, player))

    def _apply_action(self, action: int) -> None:
        apply_action(self.issen_state, action)

    def _action_to_string(self, player: int, action: int) -> str:
        return self.issen_state.text(action)

    def __str__(self) -> str:
        return self.issen_state.position()


class _Observer:
    def __init__(self, game: Game[Any]) -> None:
        self.tensor = observation(game.start(), 0)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = observation(state.issen_state, player)

    def string_from(self, state: _State, player: int) -> str:
        return json.dumps(state.issen_state.view(player))


class _Game(pyspiel.Game):  # type: ignore[misc]
    standard: Game[Any]
    kind: Any

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        game = self.standard.from_resolved(self.standard.resolved() | (params or {}))
        info = pyspiel.GameInfo(
            num_distinct_actions=game.move_codes,
            max_chance_outcomes=game.move_codes,
            num_players=game.seats,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=game.most_moves,
        )
        super().__init__(self.kind, info, params or {})
        self.issen_game = game

    def new_initial_state(self) -> _State:
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.issen_game.most_moves

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> _Observer:
        return _Observer(self.issen_game)


def register(game: Game[Any]) -> str:
    """Registers one more game, such as a user's own or a variant, and returns its name."""
    require_adaptable(game)
    name, kinds = f"issen_{game.id.replace('-', '_')}", pyspiel.GameType
    secretive = game.start().has_secrets()
    kind = kinds(
        short_name=name,
        long_name=f"Issen: {game.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=getattr(kinds.Information, f"{'IM' if secretive else ''}PERFECT_INFORMATION"),
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=max(game.seats, 4) if "seats" in game.resolved() else game.seats,
        min_num_players=2,
        provides_information_state_string=False,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={
            key: value
            for key, value in game.resolved().items()
            if isinstance(value, bool | int | float | str)
        },
    )
    # A name in this module lets OpenSpiel pickle the game.
    globals()[name] = type(name, (_Game,), {"standard": game, "kind": kind, "__module__": __name__})
    pyspiel.register_game(kind, globals()[name])
    return name


for _game in filter(is_adaptable, map(load, game_ids())):
    register(_game)
