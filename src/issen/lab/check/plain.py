"""Probes for the mistakes that are easy to make in a game in ordinary Python."""

from collections.abc import Iterator
from numbers import Rational

from issen.core.fast.rng import Rng
from issen.core.plain.state import PlainState
from issen.core.state import CHANCE, State
from issen.lab.check.probes import Broken, require, some_move


def _containers(value: object, name: str) -> Iterator[tuple[int, str]]:
    if isinstance(value, list | dict | set):
        yield id(value), name
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _containers(item, f"{name}[{key!r}]")
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from _containers(item, f"{name}[{index}]")


def _class_containers(state: PlainState) -> dict[str, str]:
    return {
        name: repr(value)
        for owner in type(state.rules).__mro__
        for name, value in vars(owner).items()
        if isinstance(value, list | dict | set) and not name.startswith("__")
    }


def shared_lists(state: State, rng: Rng) -> None:
    if not isinstance(state, PlainState):
        return
    seen: dict[int, str] = {}
    for attribute, value in state.attributes().items():
        for identity, name in _containers(value, f"self.{attribute}"):
            require(
                seen.setdefault(identity, name) == name,
                f"a shared list: {seen[identity]} and {name} are one object, so changing one"
                " changes both. Build each on its own, and not as `[[…]] * n`",
            )
    fresh = [state.game.start(), state.game.start()]
    first, second = (dict(_containers(vars(start)["rules"].__dict__, "self")) for start in fresh)
    for identity in first.keys() & second.keys():
        raise Broken(
            f"a shared list: every game gets the same {first[identity]}. Copy it in `start`"
        )
    if state.seat is not None:
        before = _class_containers(state)
        seat, move = some_move(state, rng)
        state.copy().play(move, seat)
        for name, text in _class_containers(state).items():
            require(
                before[name] == text,
                f"a shared list: `{name}` belongs to the class, so all games share it."
                f" Set self.{name} in `start`",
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
    total = sum(odds.values())
    require(total == 1, f"the odds add up to {total}, and not to 1")
