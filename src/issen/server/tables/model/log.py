"""A table's log. Each seat has its own, which holds only what that seat may know."""

from typing import NamedTuple

from pydantic_core import to_json

from issen.core.screen.scene import Narration
from issen.core.state import EVERYONE, SPECTATOR

_CHUNK = 500


class Entry(NamedTuple):
    witness: int
    kind: str
    seat: int | None
    fields: bytes
    """JSON members, encoded once for every reader. The version is added for each."""

    @staticmethod
    def of(
        witness: int, kind: str, seat: int | None, turn: int, move: str | None, told: Narration
    ) -> "Entry":
        fields = {"kind": kind, "seat": seat, "turn": turn, "move": move, **told}
        return Entry(witness, kind, seat, to_json(fields)[1:-1])

    def known_to(self, seat: int | None) -> bool:
        return self.witness in (EVERYONE, seat)


_Line = tuple[str, int | None, bytes]
"""An entry's kind, seat and fields. Plain tuples unpickle quickly, and the collector skips them."""


class Log:
    def __init__(self, seats: int) -> None:
        # The spectators' is last, where the index `SPECTATOR` finds it.
        self._logs: list[list[_Line]] = [[] for _ in range(seats + 1)]
        self.same_for_all = True
        self._chunks: dict[tuple[int | None, int], bytes] = {}

    def add(self, entry: Entry) -> None:
        self.same_for_all &= entry.witness == EVERYONE
        line = entry.kind, entry.seat, entry.fields
        for log in self._logs if entry.witness == EVERYONE else [self._logs[entry.witness]]:
            log.append(_linked(entry, log) if entry.kind == "undo" else line)

    def version(self, seat: int | None) -> int:
        return len(self._of(seat))

    def json(self, seat: int | None, since: int) -> bytes:
        log, parts = self._of(seat), []
        while since < len(log):
            end = since - since % _CHUNK + _CHUNK
            # A long log is encoded once, however often it is read.
            if since % _CHUNK or end > len(log):
                parts.append(_joined(log, since, end))
            else:
                if (seat, since) not in self._chunks:
                    self._chunks[seat, since] = _joined(log, since, end)
                parts.append(self._chunks[seat, since])
            since = end
        return b"[%b]" % b",".join(parts)

    def _of(self, seat: int | None) -> list[_Line]:
        return self._logs[SPECTATOR if seat is None else seat]


def _joined(log: list[_Line], since: int, end: int) -> bytes:
    entries = enumerate(log[since:end], since + 1)
    return b",".join(b'{"version":%d,%b}' % (n, fields) for n, (_, _, fields) in entries)


def _linked(undo: Entry, log: list[_Line]) -> _Line:
    """The undo, with the version in this log of the move that it takes back."""
    version, owed = len(log) + 1, 1
    while owed:
        version -= 1
        kind, seat, _ = log[version - 1]
        if seat == undo.seat:
            owed += {"undo": 1, "move": -1}.get(kind, 0)
    return undo.kind, undo.seat, b'%b,"undoes":%d' % (undo.fields, version)
