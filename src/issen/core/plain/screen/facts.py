"""Sorts an author's view into cards, each seat's facts, and the game's."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from issen.core.screen.scene import Panel
from issen.core.screen.screen import fact_row

_MOST_CARDS = 30
_LONGEST_NAME = 30


class Card(NamedTuple):
    place: str
    seat: int | None
    pile: str
    name: str
    held: bool
    """In the viewer's hand, so that a move which names it is played by clicking it."""


def lists_by_seat(first_view: Mapping[str, Any], seats: int) -> frozenset[str]:
    """The names with an entry for each seat from the start. A pile may just pass through that."""
    return frozenset(
        name
        for name, value in first_view.items()
        if isinstance(value, list) and len(value) == seats
    )


class Facts:
    def __init__(
        self, seat_names: tuple[str, ...], by_seat: Collection[str], places: Collection[str]
    ) -> None:
        self._by_seat, self._places = by_seat, places
        self._seats: list[Panel] = [
            {"title": name, "seat": seat, "rows": []} for seat, name in enumerate(seat_names)
        ]
        self._common: Panel = {"title": "The game", "rows": []}
        self.cards: list[Card] = []

    @property
    def panels(self) -> list[Panel]:
        return [panel for panel in (*self._seats, self._common) if panel["rows"]]

    def add_own(self, seat: int, name: str, value: object) -> None:
        """A fact that a spectator lacks."""
        if isinstance(value, list) and len(value) <= _MOST_CARDS and all(map(self._is_card, value)):
            for each in value:
                self._deal(seat, name, each, held=True)
        elif value is not None and not self._laid_down(seat, name, value):
            self._seats[seat]["rows"].append(fact_row(name, value))

    def add_open(self, name: str, value: object) -> None:
        if name in self._by_seat and isinstance(value, list) and len(value) == len(self._seats):
            for seat, entry in enumerate(value):
                if not self._laid_down(seat, name, entry):
                    self._seats[seat]["rows"].append(fact_row(name, entry))
        else:
            self._common["rows"].append(fact_row(name, value))

    def _laid_down(self, seat: int, name: str, value: object) -> bool:
        """Where there is no board, a seat's word lies on the table as a card."""
        if self._places or not isinstance(value, str) or not self._is_card(value):
            return False
        self._deal(seat, name, value, held=False)
        return True

    def _is_card(self, value: object) -> bool:
        if isinstance(value, str):
            return 0 < len(value) <= _LONGEST_NAME and value not in self._places
        return type(value) is int

    def _deal(self, seat: int, name: str, value: object, held: bool) -> None:
        pile, _ = fact_row(name, "")
        self.cards.append(Card(f"card:{len(self.cards)}", seat, pile, str(value), held))
