"""Reading the files that people write, however their editor saved them."""

import math
import re
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from issen.core.errors import IssenError

_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp932"]
_CLEAR_OF_LATIN = re.compile(r"(?<![A-Za-z])(?:[\u3000-\u9fff]|[ｦ-ﾟ]{3})(?![A-Za-z])")


def decode(data: bytes, refusal: type[IssenError]) -> str:
    """UTF-8, or what Notepad offers: UTF-16, Windows-1252 or Shift-JIS."""
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    if (reading := max(readings, key=_likelihood, default=None)) is None:
        raise refusal("it is not text: save it as UTF-8")
    return str(reading)


def _likelihood(reading: CharsetMatch) -> int:
    """The library ranks by language, and our English keys outvote the few names between them.

    Western accents misread as Shift-JIS become rare kanji, or stand inside Latin words.
    """
    if reading.encoding == "cp932":
        words = _CLEAR_OF_LATIN.findall(str(reading))
        return 2 if any(word.encode("cp932") < b"\xe0" for word in words) else 0
    return 1 if reading.encoding == "cp1252" else 3


def read_limited(path: Path, most_bytes: int, refusal: type[IssenError]) -> bytes:
    """A file's bytes, without reading on past the limit."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise refusal(f"{path}: cannot be read: {cause}") from None
    if len(data) > most_bytes:
        raise refusal(f"{path}: larger than the limit of {most_bytes // 1_000_000} MB")
    return data
