"""What an account may be called, and which names are the same."""

import re
import unicodedata

from issen.core.errors import IssenError, quoted

LONGEST = 30
_RESERVED = re.compile(r"guest ?\d*|\S+ bot|a former player")
_JOINERS = "\u200c\u200d"
_SELECTORS = "\u180b-\u180d\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef"
_SHAPING = re.compile(f"(?<=[^\x00-\u02af{_JOINERS}{_SELECTORS}])[{_SELECTORS}]?[{_JOINERS}]?")
"""What changes how the character before it is drawn, as in Persian, Sinhala and emoji.

After a Latin letter it would only make a double of somebody's name.
"""
_BLANK = re.compile(f"[\u034f\u115f\u1160\u17b4\u17b5\u2800\ufffc\U0001d159{_SELECTORS}]")
"""Python takes these for printable, yet they leave no ink. U+3164 is normalised to one of them."""


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def key_of(name: str) -> str:
    """Names that differ only in case, width, spacing or joiners are the same name."""
    return tidy(re.sub(f"[{_JOINERS}]", "", name)).casefold()


def checked(name: str) -> str:
    name = tidy(name)
    if not 1 <= len(name) <= LONGEST:
        raise IssenError(f"A name has 1 to {LONGEST} characters.")
    inked = _SHAPING.sub("", name)
    if not inked.isprintable() or _BLANK.search(inked):
        raise IssenError("A name has no invisible characters.")
    if all(unicodedata.category(each)[0] in "MZ" for each in inked):
        raise IssenError("A name needs a letter, a digit or a symbol.")
    if _RESERVED.fullmatch(key_of(name)):
        raise IssenError(f"{quoted(name)} would be taken for a guest or a bot.")
    return name
