"""Small pieces of writing that rulebooks and screens share."""

import re

_MARKUP = re.compile(r"[\\`*_\[\]<>&|#~]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def escaped(*sentences: str) -> str:
    """On one line, and with no meaning in Markdown."""
    return _MARKUP.sub(lambda found: "\\" + found[0], " ".join(" ".join(sentences).split()))


def faces(lowest: int, highest: int = 6) -> str:
    """Of a die: `5–6`."""
    lowest = max(lowest, 1)
    if lowest > highest:
        return "no roll"
    return str(lowest) if lowest == highest else f"{lowest}–{highest}"
