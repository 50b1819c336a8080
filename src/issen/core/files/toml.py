"""Reads TOML as people type it, and as strangers send it."""

import re
import tomllib
from typing import Any

from issen.core.errors import BadOptions

DEEPEST = 32
MOST_LEVELS = 50_000
"""The dots and opening brackets in a whole file, each of which the parser makes a table of."""
BACKSLASH_ADVICE = "a backslash in double quotes has a special meaning, so write / in a path"

_SPACES = {0xA0: " ", 0x3000: " ", 0x202F: " ", 0x200B: "", 0xFEFF: ""}
_DOUBLE_QUOTES = dict.fromkeys(map(ord, "“”„"), '"')
# A curly quote between two letters is an apostrophe.
_SINGLE_QUOTES = re.compile(r"(?<!\w)[‘’]|[‘’](?!\w)")
_BOOLEANS = re.compile(r"(?im)(=[ \t]*+)(true|false)(?=[ \t]*+(?:[,}#]|$))")
# Strings and comments, which hide the marks that nest, and then those marks.
_TOKENS = re.compile(
    r'''"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?'''
    r"""|'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?|#.*+|([\[\]{}.,\n])"""
)


def parse(text: str) -> dict[str, Any]:
    """Mends a word processor's help only as far as needed, so valid text is never altered."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    plain = text.translate(_SPACES | _DOUBLE_QUOTES)
    plainer = _BOOLEANS.sub(lambda found: found[0].lower(), _SINGLE_QUOTES.sub("'", plain))
    for attempt in dict.fromkeys((text, plain, plainer)):
        if fault := _excess(attempt):
            continue
        try:
            return tomllib.loads(attempt)
        except ValueError as error:
            fault = f"not valid TOML: {str(error)[:200]}{_advice(str(error), attempt)}"
    raise BadOptions(fault)


def _excess(text: str) -> str:
    """The parser's memory grows with the square of a dotted key's length, so this comes first."""
    opened: list[int] = []
    depth = levels = 0
    for token in _TOKENS.finditer(text):
        match token[1]:
            case ".":
                depth, levels = depth + 1, levels + 1
            case "[" | "{":
                depth, levels = depth + 1, levels + 1
                opened.append(depth)
            case "]" | "}":
                depth = opened.pop() - 1 if opened else 0
            case "," | "\n":
                depth = opened[-1] if opened else 0
        if depth > DEEPEST:
            line = text.count("\n", 0, token.start()) + 1
            return f"keys, lists or tables are nested over {DEEPEST} deep (at line {line})"
        if levels > MOST_LEVELS:
            return f"it has more than {MOST_LEVELS:,} dots and brackets"
    return ""


def _advice(fault: str, text: str) -> str:
    if fault.startswith("Invalid value"):
        return "; put words in quotes"
    place = re.search(r"\(at line (\d+), column \d+\)$", fault)
    line = text.split("\n")[int(place[1]) - 1 if place else -1]
    return f"; {BACKSLASH_ADVICE}" if "\\" in line else ""
