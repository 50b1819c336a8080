"""Probes for the mistakes that are easy to make in a game in ordinary Python."""

from numbers import Rational
from typing import Any

from issen.core.fast.rng import Rng
from issen.core.plain.state import PlainState
from issen.core.plain.values.shapes import is_object, shape_of
from issen.core.plain.values.walking import mutables
from issen.core.state import CHANCE, State
from issen.lab.check.probes import Broken, require, some_move


def _class_containers(state: PlainState) -> dict[str, str]:
    return {
        name: repr(value)
        for owner in type(state.rules).__mro__
        for name, value in vars(owner).items()
        if isinstance(value, list | dict | set) and not name.startswith("__")
    }


def _constants(state: PlainState) -> dict[str, str]:
    things: dict[str, Any] = state.game.catalogue.things
    return {
        name: repr(getattr(thing, "__dict__", thing))
        for name, thing in things.items()
        if not callable(thing)
    }


def shared_lists(state: State, rng: Rng) -> None:
    if not isinstance(state, PlainState):
        return
    state.position()  # it names an attribute that cannot be kept at all
    seen: dict[int, str] = {}
    constants = state.author.constants
    for name, value in mutables(state.rules, constants):
        # Two attributes may well lead to one object of the author's own, such as a unit.
        require(
            seen.setdefault(id(value), name) == name or is_object(shape_of(type(value))),
            f"a shared list: {seen[id(value)]} and {name} are one object, so changing one"
            " changes both. Build each on its own, and not as `[[…]] * n`",
        )
    fresh = [state.game.start().rules for _ in range(2)]
    others = {id(value) for _, value in mutables(fresh[1], constants)}
    for name, value in mutables(fresh[0], constants):
        if id(value) in others:
            raise Broken(f"a shared list: every game gets the same {name}. Copy it in `start`")
    if state.seat is not None:
        before, constant = _class_containers(state), _constants(state)
        seat, move = some_move(state, rng)
        state.copy().play(move, seat)
        for name, text in _class_containers(state).items():
            require(
                before[name] == text,
                f"a shared list: `{name}` belongs to the class, so all games share it."
                f" Set self.{name} in `start`",
            )
        for name, text in _constants(state).items():
            require(
                constant[name] == text,
                f"a shared object: `{name}` is made only once, so all games share it."
                " Make it in `start`",
            )


def stated_odds(state: State, rng: Rng) -> None:
    if not isinstance(state, PlainState) or state.seat != CHANCE:
        return
    odds = state.rules.odds()
    for move, chance in odds.items():
        require(
            isinstance(chance, Rational),
            f"the odds of {move!r} are {chance!r}. Give exact ones, such as Fraction(1, 6)",
        )
