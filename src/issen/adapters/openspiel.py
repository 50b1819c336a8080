"""Importing this module registers each game with OpenSpiel, as `issen_ID` with `_` for `-`.

A game's options that are single numbers, words or flags are its OpenSpiel parameters.
"""

import json
import re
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
from issen.ai.solver.knowledge import remembered
from issen.core.errors import BadOptions
from issen.core.fast.rng import derive_seed
from issen.core.game import Game
from issen.core.state import CHANCE, State
from issen.games.registry import game_ids, load

_PRIVATE = pyspiel.PrivateInfoType
_registered: dict[str, Game[Any]] = {}


class _State(pyspiel.State):  # type: ignore[misc]
    """Seats that move at once take turns here, lowest first, and still cannot see each other."""

    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.issen_state: State = game.issen_game.start()
        # What each seat remembers, and then a spectator.
        self.memories = [""] * (game.issen_game.seats + 1)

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
        state, before = self.issen_state, self.issen_state.copy()
        apply_action(state, action)
        code = state.game.notation.actions()[action]
        for index, seat in enumerate([*range(state.game.seats), None]):
            self.memories[index] += remembered(before, code, state, seat)

    def _action_to_string(self, player: int, action: int) -> str:
        return self.issen_state.text(action)

    def __str__(self) -> str:
        return self.issen_state.position()

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.get_game(), self.history())


def _replayed(game: Any, actions: list[int]) -> Any:
    state = game.new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state


class _Observer:
    """Has a tensor only for one seat's present, or for a game in which everything is public."""

    def __init__(self, game: Game[Any], kind: Any) -> None:
        if kind.perfect_recall and not kind.public_info:
            raise BadOptions("an information state always includes what is public")
        self._recalls, self._public = kind.perfect_recall, kind.public_info
        self._private = kind.private_info
        start = game.start()
        whole = self._private == _PRIVATE.SINGLE_PLAYER or not start.has_secrets()
        has_tensor = whole and self._public and not self._recalls
        self.tensor = observation(start, 0) if has_tensor else None
        self.dict = {"observation": self.tensor} if has_tensor else {}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            seat = player if self._private == _PRIVATE.SINGLE_PLAYER else 0
            self.tensor[:] = observation(state.issen_state, seat)

    def string_from(self, state: _State, player: int) -> str:
        if self._private == _PRIVATE.ALL_PLAYERS:
            seats = range(state.issen_state.game.seats)
            return "\n".join(self._known_to(state, seat) for seat in seats)
        return self._known_to(state, None if self._private == _PRIVATE.NONE else player)

    def _known_to(self, state: _State, seat: int | None) -> str:
        if self._recalls:
            return state.memories[-1] if seat is None else f"seat {seat}\n{state.memories[seat]}"
        view = state.issen_state.view(seat)
        if not self._public:
            public = state.issen_state.view(None)
            view = {name: fact for name, fact in view.items() if fact != public.get(name)}
        return json.dumps(view, sort_keys=True)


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
        if not isinstance(iig_obs_type, pyspiel.IIGObservationType):
            iig_obs_type = pyspiel.IIGObservationType(perfect_recall=False)
        return _Observer(self.issen_game, iig_obs_type)

    def __reduce__(self) -> tuple[Any, ...]:
        return _loaded, (self.standard, self.get_parameters())


def _loaded(standard: Game[Any], params: dict[str, Any]) -> Any:
    """A process that has never heard of the game registers it first."""
    return pyspiel.load_game(register(standard), params)


def _name_for(game: Game[Any]) -> str:
    """The game's own id, unless that stands for other options or other rules already."""
    name = plain = f"issen_{game.id.replace('-', '_')}"
    options = json.dumps(game.resolved())
    while (taken := _registered.get(name)) is not None:
        if type(taken) is type(game) and json.dumps(taken.resolved()) == options:
            break
        name = f"{plain}_{derive_seed(name, options) >> 32:08x}"
    return name


def _is_a_parameter(value: Any) -> bool:
    """OpenSpiel writes parameters into a game's name, where a comma or a bracket would end one."""
    if isinstance(value, str):
        return re.search(r"[,()=\n]", value) is None
    return isinstance(value, bool | int | float)


def register(game: Game[Any]) -> str:
    """Registers one more game, such as a user's own or a variant, and returns its name."""
    require_adaptable(game)
    name, kinds = _name_for(game), pyspiel.GameType
    if name in _registered:
        return name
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
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={
            key: value for key, value in game.resolved().items() if _is_a_parameter(value)
        },
    )
    pyspiel.register_game(kind, type(name, (_Game,), {"standard": game, "kind": kind}))
    _registered[name] = game
    return name


for _game in filter(is_adaptable, map(load, game_ids())):
    register(_game)
