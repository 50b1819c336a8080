"""A report as data. The page, the picture, the forum post, JSON and CSV are all made from it."""

from dataclasses import dataclass, field
from typing import Any, Literal

from issen.core.files.record import Record
from issen.core.screen.scene import Layout
from issen.lab.changes import Change
from issen.lab.measures.evidence import Reading
from issen.lab.measures.stats import Estimate, percent

FORMAT = 1

Status = Literal["good", "problem", "unsettled", "note"]
Fault = Literal["strong", "weak"]
STATUS_WORDS: dict[Status, str] = {
    "good": "Good",
    "problem": "Problem",
    "unsettled": "Unsettled",
    "note": "Note",
}
EXAMPLES = {
    "typical": "A typical game",
    "shortest": "The shortest game",
    "longest": "The longest game",
    "comeback": "The greatest comeback",
    "see-saw": "The most changes of lead",
    "cut-off": "A cut-off game",
}


@dataclass(frozen=True)
class Verdict:
    topic: str
    """The id of the section that holds its evidence."""
    status: Status
    headline: str
    text: str
    subject: str = ""
    """The seat, tag or contender that it is about."""
    advice: str = ""
    games_needed: int = 0
    """For an unsettled verdict: the `--games` that would probably settle it."""
    readings: list[Reading] = field(default_factory=list)
    finding: Fault | None = None
    """What is wrong with the choice that it is about."""
    setting: str = ""
    """Its advice as `--set` takes it, if the advice is to change one option."""
    needs_stronger_bot: bool = False
    """Whether it is unsettled because the bots disagree, which more games would not mend."""


@dataclass(frozen=True)
class Row:
    label: str
    estimate: Estimate
    note: str = ""
    seat: int | None = None
    mark: float | None = None
    """A value to compare it with."""


@dataclass(frozen=True)
class Ranges:
    """Figures with their intervals, on one axis."""

    title: str
    rows: list[Row]
    caption: str = ""
    band: tuple[float, float] | None = None
    """The acceptable values."""
    axis: tuple[float, float] = (0.0, 1.0)
    unit: Literal["share", "points", "turns"] = "share"
    kind: Literal["ranges"] = "ranges"

    def number(self, value: float) -> str:
        if self.unit == "share":
            return percent(value)
        if self.unit == "points":
            return str(round(value * 100)).replace("-", "−")
        return f"{value:.0f}" if self.axis[1] >= 20 else f"{value:.1f}"

    def span(self, estimate: Estimate) -> str:
        if self.unit == "share":
            return estimate.span
        return f"{self.number(estimate.low)} to {self.number(estimate.high)}"


@dataclass(frozen=True)
class Columns:
    """Shares side by side, such as a histogram."""

    title: str
    columns: list[tuple[str, float]]
    caption: str = ""
    kind: Literal["columns"] = "columns"


@dataclass(frozen=True)
class Heat:
    title: str
    cells: dict[str, float]
    """Each cell's share of the whole."""
    seat: int | None = None
    kind: Literal["heat"] = "heat"


@dataclass(frozen=True)
class Table:
    title: str
    headings: list[str]
    rows: list[list[str]]
    kind: Literal["table"] = "table"


Figure = Ranges | Columns | Heat | Table


@dataclass
class Section:
    id: str
    title: str
    paragraphs: list[str] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)


@dataclass(frozen=True)
class Example:
    file: str
    title: str
    text: str
    record: Record

    @property
    def name(self) -> str:
        return self.file.removesuffix(".json")


@dataclass
class Report:
    title: str
    basis: str
    """Who played, and how much."""
    command: str
    sections: list[Section]
    totals: dict[str, Any]
    """The plain numbers, for programs."""
    changes: list[Change] = field(default_factory=list)
    layout: Layout | None = None
    examples: list[Example] = field(default_factory=list)

    @property
    def verdicts(self) -> list[Verdict]:
        """The worst news first."""
        order = ["problem", "unsettled", "good", "note"]
        found = [verdict for section in self.sections for verdict in section.verdicts]
        return sorted(found, key=lambda verdict: order.index(verdict.status))
