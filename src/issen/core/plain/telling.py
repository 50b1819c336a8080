"""An author's own lines for the log. They are no part of the state."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_LONGEST_LINE = 300
_heard: ContextVar[list[str] | None] = ContextVar("heard", default=None)


def tell(line: str) -> None:
    """Called in `play`, it puts a line in everyone's log, even if the move is secret."""
    if (lines := _heard.get()) is not None:
        lines.append(str(line)[:_LONGEST_LINE])


@contextmanager
def listening() -> Iterator[list[str]]:
    lines: list[str] = []
    token = _heard.set(lines)
    try:
        yield lines
    finally:
        _heard.reset(token)
