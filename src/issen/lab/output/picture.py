"""The one picture of a forum post: the verdicts, above the charts that matter most."""

import io
from itertools import accumulate, groupby
from unicodedata import east_asian_width

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

from issen.lab.output.fonts import fonts_for
from issen.lab.output.post import printable
from issen.lab.report import STATUS_WORDS, Ranges, Report

_INK, _MUTED, _PAPER, _FAIR = "#221d18", "#655c50", "#fbf7ee", "#d9ead9"
_SEATS = ("#3570c4", "#c93a26", "#2b7f52", "#8a55b8")
_STATUSES = {"good": "#256b45", "problem": "#b3301d", "unsettled": "#8a5d00", "note": _MUTED}
_MOST_VERDICTS, _MOST_CHARTS, _MOST_ROWS = 6, 3, 8
_KEY = "Lines are 95% intervals, and green is healthy."
# In inches.
_WIDTH, _MARGIN, _LINE, _CHART_HEADING, _AXIS = 8.0, 0.4, 0.32, 0.45, 0.3


def _charts(report: Report) -> list[Ranges]:
    """The first chart of each section, and more of them if there are few sections."""
    ranked = [
        (place, figure)
        for section in report.sections
        for place, figure in enumerate(each for each in section.figures if each.kind == "ranges")
    ]
    return [figure for _, figure in sorted(ranked, key=lambda pair: pair[0])][:_MOST_CHARTS]


def _short(text: str, width: int) -> str:
    text = printable(text)
    ends = accumulate(2 if east_asian_width(letter) in "WF" else 1 for letter in text)
    fitting = sum(end <= width for end in ends)
    return text if fitting == len(text) else text[: fitting - 1] + "…"


def draw(report: Report) -> bytes:
    verdicts, charts = report.verdicts[:_MOST_VERDICTS], _charts(report)
    heights = [_LINE * min(len(chart.rows), _MOST_ROWS) for chart in charts]
    height = 1.6 + _LINE * len(verdicts) + sum(heights) + (_CHART_HEADING + _AXIS) * len(charts)
    figure = Figure((_WIDTH, height), dpi=120, facecolor=_PAPER)

    def write(x: float, down: float, text: str, size: float, colour: str, bold: bool) -> None:
        place, weight = (x / _WIDTH, 1 - down / height), "bold" if bold else "normal"
        figure.text(*place, text, size=size, color=colour, weight=weight, parse_math=False)

    write(_MARGIN, 0.6, _short(report.title, 44), 18, _INK, True)
    down = 0.75
    for verdict in verdicts:
        down += _LINE
        write(_MARGIN, down, STATUS_WORDS[verdict.status], 11, _STATUSES[verdict.status], True)
        write(_MARGIN + 1.05, down, _short(verdict.headline, 70), 11.5, _INK, False)
    down += 0.1
    for chart, tall in zip(charts, heights, strict=True):
        down += _CHART_HEADING
        write(_MARGIN, down - 0.08, _short(chart.title, 72), 10.5, _INK, True)
        _plot(figure.add_axes((0.4, 1 - (down + tall) / height, 0.48, tall / height)), chart)
        down += tall + _AXIS
    basis = _short(f"{report.totals['games']:,} games of {report.totals['bot']}", 60)
    write(_MARGIN, height - 0.3, f"Issen lab, {basis}. {_KEY}", 8.5, _MUTED, False)
    picture = io.BytesIO()
    _choose_fonts(figure.findobj(Text))
    figure.savefig(picture, format="png", metadata={"Software": None})
    return picture.getvalue()


def _choose_fonts(texts: list[Text]) -> None:
    """A letter that no font has would be drawn as a box, so an ellipsis stands for it."""
    families, lacking = fonts_for("".join(text.get_text() for text in texts))
    for text in texts:
        runs = groupby(text.get_text(), lacking.__contains__)
        text.set_text("".join("…" if lost else "".join(letters) for lost, letters in runs))
        text.set_fontfamily(families)


def _plot(axes: Axes, chart: Ranges) -> None:
    rows = chart.rows[:_MOST_ROWS]
    if chart.band:
        axes.axvspan(*chart.band, color=_FAIR, linewidth=0)
    for place, row in enumerate(rows):
        found, colour = row.estimate, _INK if row.seat is None else _SEATS[row.seat % len(_SEATS)]
        ends = (found.low, found.high)
        axes.plot(ends, (place, place), color=colour, lw=5, alpha=0.4, solid_capstyle="butt")
        axes.plot(found.value, place, "o", color=colour, markersize=8, clip_on=False)
        for x, text, side in (
            (-0.03, _short(row.label, 36), "right"),
            (1.04, chart.number(found.value), "left"),
        ):
            where = axes.get_yaxis_transform()
            axes.text(x, place, text, transform=where, ha=side, va="center", parse_math=False)
    low, high = chart.axis
    ticks = [low + (high - low) * step / 4 for step in range(5)]
    axes.set(xlim=chart.axis, ylim=(len(rows) - 0.5, -0.5), yticks=[], facecolor="white")
    axes.set_xticks(ticks, [chart.number(tick) for tick in ticks], size=8, color=_MUTED)
    axes.tick_params(length=0)
    axes.grid(axis="x", color="#e4dccb")
    axes.spines[:].set_visible(False)
