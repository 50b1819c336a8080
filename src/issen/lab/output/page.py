"""The report as one HTML page that needs no other file."""

import base64
import hashlib
from functools import cache
from pathlib import Path

import jinja2

from issen.core.screen.grids import outline
from issen.core.screen.scene import Layout
from issen.core.tiling import HEX_COLUMNS, HEX_ROWS
from issen.lab.measures.stats import percent
from issen.lab.output.post import forum_post
from issen.lab.report import STATUS_WORDS, Heat, Ranges, Report
from issen.lab.studies.words import listed

_TEMPLATES = Path(__file__).parent / "templates"


@cache
def _asset(name: str) -> str:
    return (_TEMPLATES / name).read_text(encoding="utf-8")


def policy() -> str:
    """The page's content security policy: its own script, and nothing from anywhere else."""
    script = base64.b64encode(hashlib.sha256(_asset("copy.js").encode()).digest()).decode()
    return (
        f"default-src 'none'; img-src data:; style-src 'unsafe-inline';"
        f" script-src 'sha256-{script}'; base-uri 'none'; form-action 'none'"
    )


def _data_url(content: bytes, kind: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def _along(chart: Ranges, value: float) -> float:
    """How far along its axis a value lies, in percent."""
    low, high = chart.axis
    return round(100 * min(max((value - low) / (high - low), 0), 1), 2)


def _busiest(heat: Heat, layout: Layout) -> str:
    names = {
        cell["id"]: cell["id" if layout["kind"] == "grid" else "name"] for cell in layout["cells"]
    }
    return listed([names[cell] for cell in sorted(heat.cells, key=lambda c: -heat.cells[c])[:3]])


def _hexagon(hexes: str) -> str:
    corners = outline(HEX_ROWS if hexes == "rows" else HEX_COLUMNS)
    return " ".join(f"{x:.3f},{y:.3f}" for x, y in corners)


def render(report: Report, picture: bytes, replays: str = "") -> str:
    """`replays` is the address under which a server shows the examples, if one does."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters.update(percent=percent, data_url=_data_url)
    environment.globals.update(
        along=_along, busiest=_busiest, hexagon=_hexagon, status_words=STATUS_WORDS
    )
    return environment.get_template("report.html.jinja").render(
        report=report,
        post=forum_post(report),
        picture=picture,
        replays=replays,
        policy=policy(),
        style=_asset("report.css"),
        script=_asset("copy.js"),
    )
