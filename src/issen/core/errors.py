"""The errors that bad input raises. Each message is one line that names the cause."""

from collections.abc import Iterable
from difflib import get_close_matches
from textwrap import shorten
from unicodedata import normalize


class IssenError(ValueError):
    """Any input that Issen refuses."""


class BadOptions(IssenError):
    """An unknown game or bot, a bad option, or an unreadable variant file."""


class IllegalMove(IssenError):
    """A move that the rules do not allow now."""


class BadPosition(IssenError):
    """Text that is not a position of this game."""


class BadRecord(IssenError):
    """A record that cannot be read or replayed."""


class BadRules(IssenError):
    """A mistake in an author's game that shows as it is played."""


def quoted(value: object, longest: int = 60) -> str:
    """A user's value, made short and printable enough for a one-line message."""
    text = repr(value)
    return text if len(text) <= longest else text[: longest - 1] + "…"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def nearest(word: object, choices: Iterable[object]) -> str:
    """The end of a message about an unknown word: the closest choice, or a few of them."""
    names = [str(choice) for choice in choices]
    if not names:
        return "there are none"
    typed = normalize("NFKC", str(word)[:100]).lower()  # a Japanese keyboard types wide letters
    if close := get_close_matches(typed, names, n=1):
        return f"did you mean {close[0]!r}?"
    return "choose from " + shorten(", ".join(names), 160, placeholder=" …")
