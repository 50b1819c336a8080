"""Reading the files that people write, however their editor saved them."""

import codecs
from pathlib import Path

from issen.core.errors import IssenError


def decode(data: bytes) -> str:
    """UTF-8, or what Notepad offers: UTF-16 with its byte-order mark, or Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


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
