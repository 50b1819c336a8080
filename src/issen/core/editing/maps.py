"""Asks for the map editor."""

from collections.abc import Mapping, Sequence

from issen.core.editing.hints import Editor


class Map(Editor):
    """A list of links, each of two keys that refer to places, and perhaps a `Literal` kind.

    The places are `Rows` with a `name`, an `x` and a `y`. The editor finds the rest by what refers
    to them: a table whose keys do is something that a place may be, such as a city, and a table
    with a field that does stands on the map, as generals do.

    `noun` is what one link is called. `tints` are the fields that colour a place or a counter.
    `colours` are for their values, and for kinds of link. Each must be dark enough for white text.
    """

    def __init__(
        self, noun: str, tints: Sequence[str] = (), colours: Mapping[str, str] | None = None
    ) -> None:
        super().__init__("map", noun=noun, tints=list(tints), colours=dict(colours or {}))
