"""A designer's own figurines and cards that neither side brings."""

from collections.abc import Iterator

from issen.games.chiikai.options import ChiiKaiOptions, bundled_cards, bundled_figurines


def warnings_of(options: ChiiKaiOptions) -> Iterator[tuple[str, str]]:
    """The bundled ones are a stock to choose from, so it is no mistake to leave them at home."""
    teams = {id for side in options.sides for id in side.team}
    for id, figurine in options.figurines.items():
        if id not in teams and figurine != bundled_figurines().get(id):
            yield f"figurines.{id}", f"{figurine.name} is on neither side. Put it in a side's team."
    hands = {id for side in options.sides for id in side.cards}
    for id, card in options.cards.items():
        if id not in hands and card != bundled_cards().get(id):
            yield f"cards.{id}", f"Neither side has {card.name}. Put it among a side's cards."
