"""What a game says of one rule while it is being edited: see `Game.odds`."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Menu:
    """Something that the odds depend on, such as who attacks."""

    key: str
    label: str
    choices: list[tuple[str, str]]
    """Each one's key and name."""
    chosen: str

    @classmethod
    def of(
        cls, key: str, label: str, choices: Mapping[str, str], wishes: Mapping[str, str]
    ) -> "Menu":
        """A wish that is no longer among the choices gives way to the first."""
        chosen = wishes[key] if wishes.get(key) in choices else next(iter(choices))
        return cls(key, label, list(choices.items()), chosen)


@dataclass(frozen=True)
class Chance:
    what: str
    share: float
    """From 0 to 1."""
    percent: str
    fraction: str
    """Exact, as `7/8`."""


@dataclass(frozen=True)
class Outcomes:
    """Outcomes of which exactly one happens."""

    title: str
    chances: list[Chance]


@dataclass(frozen=True)
class Odds:
    menus: list[Menu]
    summary: str
    spreads: list[Outcomes] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
