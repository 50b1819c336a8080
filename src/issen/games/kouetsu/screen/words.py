"""The names and phrases that the screen and the log share."""

from issen.core.fast.sets import members
from issen.games.kouetsu.rules.setup import Setup

SIDE_NAMES = ("Takeda", "Uesugi")


def listed(words: list[str]) -> str:
    return " and ".join([", ".join(words[:-1]), words[-1]] if len(words) > 1 else words)


def percent(chance: float) -> str:
    """Never rounds to a certainty."""
    if 1e-9 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 - 1e-9 else f"{chance:.0%}"


def dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def label(setup: Setup, number: int) -> str:
    """What a general is called for short: the word of its name that is its key, if there is one."""
    general = setup.generals[number]
    return next((w for w in general.name.split() if w.lower() == general.key), general.name)


def names(setup: Setup, group: int) -> str:
    """The most senior first."""
    return listed([label(setup, general) for general in by_seniority(setup, group)])


def by_seniority(setup: Setup, group: int) -> list[int]:
    return sorted(members(group), key=lambda general: -setup.seniorities[general])


def verb(group: int, one: str, several: str) -> str:
    return one if group.bit_count() == 1 else several
