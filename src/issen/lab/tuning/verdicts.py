"""What a tuning found, as verdicts."""

from collections.abc import Sequence

from issen.core.editing.outline import capitalised
from issen.core.errors import counted
from issen.lab.changes import changes
from issen.lab.report import Status, Verdict
from issen.lab.tuning.goals import Goal
from issen.lab.tuning.tuner import Tuned

_ANSWERS: dict[str, tuple[Status, str]] = {
    "yes": ("good", "The goal is met"),
    "no": ("problem", "The goal is missed"),
    "unsettled": ("unsettled", "The goal may be met"),
}
_WIDEN = "Widen the range, or tune another number too."


def verdicts_on(tuned: Tuned, goals: Sequence[Goal]) -> list[Verdict]:
    after, before = tuned.confirmation, tuned.before
    told = "; ".join(map(str, changes(before.batch.game, after.batch.game)))
    basis = (
        f"It was the best of {counted(len(tuned.trials), 'setting')} tried, and was then judged"
        f" in {counted(after.games, 'fresh game')}."
    )
    verdicts = [Verdict("tuning", "note", told or "Leave it as it is", basis)]
    for goal in goals:
        status, words = _ANSWERS[goal.met(after)]
        text = f"{capitalised(goal.finding(after))}. Before: {goal.finding(before)}."
        advice = _WIDEN if status == "problem" else ""
        verdicts.append(Verdict("tuning", status, f"{words}: {goal}", text, advice=advice))
    return verdicts
