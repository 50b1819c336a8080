"""Sides that bring a designer's own figurines and cards."""

from typing import Any

from issen.games.chiikai.options import (
    MOST_CARDS,
    MOST_FIGURINES,
    ChiiKaiOptions,
    bundled_cards,
    bundled_figurines,
)


def showcase_sides(options: ChiiKaiOptions) -> list[dict[str, Any]]:
    """The first side takes the figurines left at home, and the second a match for each."""
    sides = [side.model_dump() for side in options.sides]
    figurines, bundled = options.figurines, bundled_figurines()
    fielded = {id for side in options.sides for id in side.team}
    own = [id for id, figurine in figurines.items() if figurine != bundled.get(id)]
    waiting = [id for id in own if id not in bundled and id not in fielded]
    if own and not fielded.intersection(own):
        waiting = waiting or own
        for side in sides:
            side.update(team=[], mat=None)
    first, second = (side["team"] for side in sides)
    while waiting and max(len(first), len(second)) < MOST_FIGURINES:
        first.append(waiting.pop(0))
        crowded = len(waiting) > MOST_FIGURINES - len(first)
        second.append(waiting.pop() if crowded else _match(options, first[-1], second, own))

    held = {id for side in options.sides for id in side.cards}
    cards = [id for id, card in options.cards.items() if card != bundled_cards().get(id)]
    unheld = [id for id in cards if id not in held]
    for side, dealt in zip(sides, (unheld, unheld[::-1]), strict=True):
        side["cards"] = [*side["cards"], *dealt][:MOST_CARDS]
    return sides


def _match(options: ChiiKaiOptions, figurine: str, team: list[str], own: list[str]) -> str:
    """A bundled figurine of its rarity, as in the lab. Failing any, its own double."""
    rarity = options.figurines[figurine].rarity
    peers = [id for id, each in options.figurines.items() if each.rarity == rarity]
    return next((id for id in peers if id not in team and id not in own), figurine)
