"""Writing the lab's files."""

from pathlib import Path

from issen.core.errors import IssenError


def folder(path: Path) -> Path:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise IssenError(f"{path}: cannot be made a folder: {error.strerror}") from None
    return path


def write(path: Path, content: str | bytes) -> None:
    try:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    except OSError as error:
        raise IssenError(f"{path}: cannot be written: {error.strerror}") from None
