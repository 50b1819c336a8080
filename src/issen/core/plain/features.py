"""Features for a game whose author gave no `score`, read off its attributes and pieces."""

import random
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from enum import Enum
from numbers import Real
from typing import cast

from issen.core.dice import roll
from issen.core.plain.state import PlainState
from issen.core.state import CHANCE, State

_DEEPEST, _MOST_ITEMS, _MOST_FEATURES = 3, 128, 160
_POSITIONS_SEEN = 600


def _numbers(name: str, value: object, depth: int = 0) -> Iterator[tuple[str, float]]:
    """A number is itself, a word is 1 under its own name, and a container is its size and parts."""
    if isinstance(value, str | Enum):
        yield f"{name}={value}", 1.0
    elif isinstance(value, Real):
        yield name, max(-1e6, min(float(value), 1e6))
    elif isinstance(value, Collection) and depth < _DEEPEST:
        yield f"{name}#", len(value)
        if len(value) > _MOST_ITEMS:
            return
        parts = value.items() if isinstance(value, Mapping) else enumerate(value)
        for key, part in parts:
            yield from _numbers(f"{name}[]", part, depth + 1)
            if not isinstance(value, set | frozenset):
                yield from _numbers(f"{name}[{key}]", part, depth + 1)
    elif hasattr(value, "__dict__") and depth < _DEEPEST:
        for key, part in vars(value).items():
            yield from _numbers(f"{name}.{key}", part, depth + 1)


def features(state: PlainState, seat: int) -> Iterator[tuple[str, float]]:
    """A name may come more than once, and then its amounts add up."""
    seats, moving = state.game.seats, seat == state.mover
    yield "to move", float(moving)
    for name, value in state.attributes().items():
        if isinstance(value, list | tuple) and len(value) == seats:
            yield from _numbers(f"own {name}", value[seat])
        elif name != "seat" and (seat or moving):
            # What belongs to nobody may still favour one seat, or whoever is to move.
            for feature, amount in _numbers(name, value):
                if seat:
                    yield f"{feature} for seat {seat}", amount
                if moving:
                    yield f"{feature} to move", amount
    for place, (owner, name, *_) in state.rules.pieces(seat).items():
        if owner == seat:
            yield f"piece {name}", 1.0
            yield f"piece {name} on {place} for seat {seat}", 1.0


def telling_features(start: State) -> list[str]:
    """Those that tell the seats apart most often in some random games."""
    dice, state, telling = random.Random(0), start.copy(), Counter[str]()
    for _ in range(_POSITIONS_SEEN):
        if state.seat is None:
            state = start.copy()
        if state.seat is None:
            break
        state.play(roll(state, dice) if state.seat == CHANCE else dice.choice(state.moves()))
        amounts: defaultdict[str, list[float]] = defaultdict(lambda: [0.0] * start.game.seats)
        for seat in range(state.game.seats):
            for name, amount in features(cast(PlainState, state), seat):
                amounts[name][seat] += amount
        for name, by_seat in amounts.items():
            # A seat's own things say more than the same news to every seat.
            telling[name] += (len(set(by_seat)) > 1) * (
                4 if name.startswith(("own", "piece")) else 1
            )
    ranked = sorted(telling, key=lambda name: (-telling[name], name))
    return [name for name in ranked[:_MOST_FEATURES] if telling[name]]
