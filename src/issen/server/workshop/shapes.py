"""The workshop's answers, as OpenAPI describes them."""

from typing import Any, Literal

from issen.lab.report import Status
from issen.server.routes.shapes import Shape
from issen.server.workshop.bodies import Wishes


class Change(Shape):
    option: str
    before: str
    """Empty if it was added."""
    after: str
    """Empty if it was removed."""
    text: str


class Changes(Shape):
    changes: list[Change]


class OptionWarning(Shape):
    option: str
    text: str


class _Draft(Shape):
    game: str
    name: str
    notes: str
    options: dict[str, Any]
    based_on: str


class CheckedDraft(_Draft):
    origin: str
    """The title of the game that `changes` start from. Empty for a game of its own."""
    changes: list[Change]
    warnings: list[OptionWarning]
    seat_names: list[str]
    fingerprint: str
    """The same for the same options, however they were written."""
    rules: str
    """Likewise, but whatever the game's title, credit and introduction."""


class PlayOn(Shape):
    wishes: Wishes
    enough: bool
    """Whether that run would probably settle it."""
    minutes: int
    """Of processor time, at most."""


class LabVerdict(Shape):
    status: Status
    headline: str
    text: str
    advice: str
    setting: str = ""
    """The advice as `/adjust` takes it."""
    goal: str = ""
    """What to tune for."""
    play_on: PlayOn | None = None


class LabExample(Shape):
    name: str
    title: str
    text: str


class WorkshopRun(Shape):
    id: str
    variant: str
    version: int
    current: bool
    """Whether it tested the rules of the newest version, or in a `SharedVariant` of that one."""
    status: Literal["queued", "running", "done", "failed", "cancelled"]
    deep: bool
    tuning: bool
    created_at: float
    ahead: int
    stage: str
    done: int
    total: int
    verdicts: list[LabVerdict]
    examples: list[LabExample]
    settings: list[str]
    """The values that a tuning chose."""
    error: str


class SharedVariant(CheckedDraft):
    id: str
    revision: int
    version: int
    mine: bool
    runs: list[WorkshopRun]


class ListedVariant(Shape):
    id: str
    game: str
    name: str
    saved_at: float
    version: int
    shared: int


class MyVariants(Shape):
    variants: list[ListedVariant]


class Dial(Shape):
    option: str
    group: str
    label: str
    value: int
    lowest: int
    highest: int


class Dials(Shape):
    dials: list[Dial]


class ListedVersion(Shape):
    number: int
    label: str
    summary: str
    created_at: float


class Work(_Draft):
    """A variant as its owner sees it. The options are the draft's, and may not be valid."""

    id: str
    revision: int
    fingerprint: str
    rules: str
    """Both are of the newest version, and empty if there is none."""
    shared: int
    """The version that its link shows, or 0."""
    versions: list[ListedVersion]
    runs: list[WorkshopRun]


class Revision(Shape):
    revision: int
