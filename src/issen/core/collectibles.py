"""The optional hook for games whose players own things, and bring them to a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

Loadout = Mapping[str, Any]
"""What one seat brings, as JSON that the game defines."""


@dataclass(frozen=True)
class Item:
    """Something for the store. Its id is unique within its game."""

    id: str
    name: str
    kind: str
    """The store's shelf, such as `figurine`."""
    price: int
    description: str = ""
    art: str = ""
    rarity: str = ""
    cap: int | None = None
    """The most that may exist on one server."""
    stakeable: bool = False
    starter: bool = False
    """Given to whoever owns nothing of its kind."""


class Collectibles(Protocol):
    def catalogue(self) -> list[Item]: ...

    def check(self, loadout: Loadout) -> dict[str, Any]:
        """The loadout in its standard form. Otherwise `BadOptions` says what is wrong."""

    def needs(self, loadout: Loadout) -> list[str]:
        """The ids of the items that a player must own to bring a checked loadout."""

    def suggest(self, owned: Sequence[str], like: Loadout | None = None) -> dict[str, Any]:
        """A sensible loadout from these items: a fair match for `like`, if that is given."""

    def bracket(self, loadout: Loadout) -> str:
        """The queue pairs only loadouts of the same bracket."""

    def describe(self, loadout: Loadout) -> list[str]:
        """Lines that show a loadout to an opponent."""

    def options(
        self, options: Mapping[str, Any], loadouts: Sequence[Loadout | None]
    ) -> dict[str, Any]:
        """The table's options with each seat's loadout put in. None leaves a seat as it is."""
