"""Everything that is cut out, counted against the printer's limits."""

from dataclasses import replace
from typing import Any

from issen.core.components.parts import Components
from issen.core.errors import BadOptions
from issen.core.game import Game
from issen.printer.mats import track_markers

MOST_PIECES = 2000
"""Counters and markers together."""
MOST_CARDS = 300


def stock_of(game: Game[Any]) -> Components:
    """The game's components, with the markers of its tracks, and without any of which it has 0."""
    given = game.components()
    markers = [*(each for mat in given.mats for each in track_markers(mat)), *given.markers]
    pieces = sum(each.count for each in given.counters) + sum(each.count for each in markers)
    for what, count, most in (
        ("counters and markers", pieces, MOST_PIECES),
        ("cards", sum(card.count for card in given.cards), MOST_CARDS),
    ):
        if count > most:
            raise BadOptions(f"these options need {count:,} {what}, and a set has at most {most:,}")
    return replace(
        given,
        counters=[each for each in given.counters if each.count > 0],
        markers=[each for each in markers if each.count > 0],
        cards=[each for each in given.cards if each.count > 0],
    )
