"""A rulebook's drawings, as SVG that fetches nothing: the board, and each pattern."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from issen.core.fast.geometry import Geometry
from issen.core.screen.grids import outline
from issen.core.tiling import Offset, Tiling, cell_name
from issen.games.skirmish.options.building.patterns import Compass
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.patterns import Pattern
from issen.games.skirmish.options.units import Move, Unit
from issen.games.skirmish.screen.art import Art
from issen.games.skirmish.screen.board import owners
from issen.games.skirmish.screen.prose.patterns import length

MOVES, STRIKES, AFFECTS = "#5fae72", "#e0765c", "#a583d6"
_SEATS = ("#3570c4", "#c93a26")
_GROUND, _INK = "#e4e3bd", "#3d3324"
_FARTHEST = 6
"""How far a pattern is drawn, unless one of its steps is longer."""
_CELL_PIXELS, _MOST_PIXELS = 22, 300


def _centre(tiling: Tiling, place: Offset) -> tuple[float, float]:
    x, y = tiling.centre(place)
    return round(x, 2), round(-y, 2)


def _cells(tiling: Tiling, places: Iterable[Offset], paint: str) -> str:
    corners = outline(tiling)
    pairs = pairwise(corners)
    sides = "".join(f"l{bx - ax:.3g} {by - ay:.3g}" for (ax, ay), (bx, by) in pairs)
    centres = (_centre(tiling, place) for place in places)
    path = "".join(f"M{x + corners[0][0]:.2f} {y + corners[0][1]:.2f}{sides}z" for x, y in centres)
    return f'<path d="{path}" {paint} stroke="{_INK}" stroke-opacity=".45" stroke-width=".03"/>'


def _svg(tiling: Tiling, places: Iterable[Offset], body: str, rim: float, pixels: int) -> str:
    xs, ys = zip(*(_centre(tiling, place) for place in places), strict=True)
    width, height = max(xs) - min(xs) + 2 * rim, max(ys) - min(ys) + 2 * rim
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * pixels:.0f}"'
        f' height="{height * pixels:.0f}" viewBox="{min(xs) - rim:.2f} {min(ys) - rim:.2f}'
        f' {width:.2f} {height:.2f}">{body}</svg>'
    )


class Diagrams:
    def __init__(self, design: Design, art: Art) -> None:
        board = design.board
        self._design, self._art, self._tiling = design, art, board.tiling
        self._geometry = Geometry(board.tiling, list(board.letters), board.diagonals)
        self._compass = Compass(design, self._geometry)

    def covered(self, pattern: Pattern, unit: Unit | None, faces: bool = False) -> set[Offset]:
        """On open ground, for the first side as it starts. A stat is the unit's, or else 2."""
        turned = faces and pattern.turns_with == "facing"
        heading = 2 + self._compass.facing(0) if turned else 0
        least, most = (length(term, unit) for term in (pattern.least, pattern.most))
        most = most if isinstance(most, int) else _FARTHEST if most == "any" else 2
        least = least if isinstance(least, int) else 1
        most = min(most, max(_FARTHEST, least + 1))
        steps = self._compass.steps(pattern, heading)
        way = pattern.way or ("walk" if isinstance(pattern, Move) else "jump")
        if way == "jump":
            costs = list(self._compass.landings(pattern, heading, most))
        elif way == "slide":
            costs = [
                ((q * n + dq, r * n + dr), n)
                for q, r in steps
                for n in range(1, most + 1)
                for dq, dr in self._compass.bends(pattern, (q, r)) or [(0, 0)]
            ]
        else:
            costs = list(self._walked(steps, most).items())
        limit = max(
            [
                _FARTHEST,
                most + bool(pattern.then),
                *(self._geometry.length(*step) for step in steps),
            ]
        )
        return {
            place
            for place, cost in [((0, 0), 0), *costs]
            if cost >= least and max(map(abs, place)) <= limit
        }

    def _walked(self, steps: list[Offset], most: int) -> dict[Offset, int]:
        costs, edge = {(0, 0): 0}, {(0, 0)}
        limit = max([_FARTHEST, most, *(abs(part) for step in steps for part in step)])
        for cost in range(1, most + 1):
            reached = {(q + dq, r + dr) for q, r in edge for dq, dr in steps}
            edge = {place for place in reached - costs.keys() if max(map(abs, place)) <= limit}
            costs |= dict.fromkeys(edge, cost)
        return costs

    def pattern(self, patterns: Sequence[Pattern], colour: str, unit: Unit | None) -> str:
        """A move that needs a condition is paler."""
        tiling, faces = self._tiling, unit is not None and unit.facing != "none"
        always, sometimes = set[Offset](), set[Offset]()
        for each in patterns:
            conditional = isinstance(each, Move) and each.only is not None
            (sometimes if conditional else always).update(self.covered(each, unit, faces))
        shown = always | sometimes | {(0, 0)}
        ground = self._around(shown)
        forward = (
            tiling.directions[self._compass.facing(0)] if faces else self._design.board.forward
        )
        body = (
            _cells(tiling, ground, f'fill="{_GROUND}"')
            + _cells(tiling, sorted(always), f'fill="{colour}"')
            + _cells(tiling, sorted(sometimes - always), f'fill="{colour}" fill-opacity=".45"')
            + f'<circle r=".38" fill="{_SEATS[0]}"/><path d="M0-.26l.2.42L0 .06l-.2.1z" fill="#fff"'
            f' transform="rotate({tiling.bearing(forward)})"/>'
        )
        across = max(abs(part) for place in ground for part in tiling.centre(place))
        return _svg(tiling, ground, body, 0.62, min(_CELL_PIXELS, int(_MOST_PIXELS / 2 / across)))

    def _around(self, shown: set[Offset]) -> list[Offset]:
        """The cells of the smallest box that holds these, and the unit's neighbours."""
        tiling = self._tiling
        xs, ys = zip(*(_centre(tiling, place) for place in (*shown, *tiling.steps)), strict=True)
        far = 2 * max(abs(part) for place in shown for part in place) + 1
        return [
            (q, r)
            for q in range(-far, far + 1)
            for r in range(-far, far + 1)
            for x, y in [_centre(tiling, (q, r))]
            if min(xs) <= x <= max(xs) and min(ys) <= y <= max(ys)
        ]

    def board(self) -> str:
        """With its terrain, its zones and the units that start on it."""
        design, tiling, art = self._design, self._tiling, self._art
        places = {cell: tiling.place(*cell) for cell in design.board.letters}
        starting = [(seat, *each) for seat in (0, 1) for each in design.starting_units(seat)]
        corners = " ".join(f"{x:.3f},{y:.3f}" for x, y in outline(tiling))
        parts = [f'<defs><clipPath id="cell"><polygon points="{corners}"/></clipPath>']
        reach = 0.58 if tiling.hexes else 0.5
        for key in design.terrain:
            parts.append(
                self._image(f"t-{key}", art.terrain[key], reach, ' clip-path="url(#cell)"')
            )
        for key in dict.fromkeys(key for _, key, _ in starting):
            parts.append(self._image(f"u-{key}", art.units[key], 0.34))
        parts += ["</defs>", _cells(tiling, places.values(), f'fill="{_GROUND}"')]
        for cell, place in places.items():
            if (terrain := design.terrain_at(cell)) is not None:
                parts.append(self._use(f"t-{terrain}", place))
        for seat, colour in enumerate(_SEATS):
            own = [place for cell, place in places.items() if seat in owners(design, cell)]
            parts.append(_cells(tiling, own, f'fill="{colour}" fill-opacity=".22"'))
        parts.append(_cells(tiling, places.values(), 'fill="none"'))
        for seat, key, cell in starting:
            x, y = _centre(tiling, places[cell])
            # Not quite round: Chromium leaves some exactly round rectangles out of a PDF.
            parts.append(
                f'<rect x="{x - 0.4:.2f}" y="{y - 0.4:.2f}" width=".8" height=".8"'
                f' rx="{0.18 if seat else 0.39}" fill="{_SEATS[seat]}"/>'
                + self._use(f"u-{key}", places[cell])
            )
        return _svg(tiling, places.values(), "".join(parts) + self._labels(), 1.2, 40)

    def _image(self, name: str, art: str, reach: float, more: str = "") -> str:
        return (
            f'<g id="{name}"{more}><image x="-{reach}" y="-{reach}" width="{2 * reach}"'
            f' height="{2 * reach}" href="{self._art.address(art)}"/></g>'
        )

    def _use(self, name: str, place: Offset) -> str:
        return '<use href="#{}" x="{}" y="{}"/>'.format(name, *_centre(self._tiling, place))

    def _labels(self) -> str:
        tiling, cells = self._tiling, self._design.board.letters
        xs, ys = zip(*(_centre(tiling, tiling.place(*cell)) for cell in cells), strict=True)
        texts = [
            (cell_name(column, 0)[0], _centre(tiling, tiling.place(column, 0))[0], max(ys) + 0.95)
            for column in sorted({column for column, _ in cells})
        ] + [
            (str(row + 1), min(xs) - 0.85, _centre(tiling, tiling.place(0, row))[1] + 0.12)
            for row in sorted({row for _, row in cells})
        ]
        # Some browsers will not set type at a size below 1.
        labels = "".join(f'<text x="{x * 40:.0f}" y="{y * 40:.0f}">{t}</text>' for t, x, y in texts)
        return (
            f'<g transform="scale(.025)" font-size="14" font-family="sans-serif" fill="{_INK}"'
            f' text-anchor="middle">{labels}</g>'
        )
