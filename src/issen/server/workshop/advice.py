"""A run's findings as the workshop keeps them: each verdict with the step that would follow it."""

import math
from typing import Any

from issen.ai.bots.names import work_limits
from issen.lab.measures.evidence import MOST_WORTH_PLAYING
from issen.lab.report import Verdict
from issen.lab.running.job import Findings
from issen.server.workshop.bodies import Wishes

MOST_SECONDS = 1500.0
"""The processor time that playing on may plan for, well inside a long run's limit."""
_STRONGER, _STRONGEST = 4, 400
_GOALS = {"fairness": "fair", "endings": "decisive"}


def summed_up(findings: Findings, wishes: Wishes) -> dict[str, Any]:
    verdicts = [
        {
            **{key: getattr(verdict, key) for key in ("status", "headline", "text", "advice")},
            "setting": verdict.setting,
            "goal": _GOALS.get(verdict.topic, "") if verdict.status == "problem" else "",
            "play_on": _play_on(verdict, findings.totals, wishes.deep),
        }
        for verdict in findings.verdicts
    ]
    examples = [
        {"name": each.name, "title": each.title, "text": each.text} for each in findings.examples
    ]
    return {"verdicts": verdicts, "examples": examples, "settings": list(findings.settings)}


def _play_on(verdict: Verdict, totals: dict[str, Any], deep: bool) -> dict[str, Any] | None:
    """The run that would probably settle it, or else the longest that this server allows."""
    if verdict.status != "unsettled" or not verdict.games_needed:
        return None
    planned, (before, _) = totals["planned"], work_limits(totals["bot"])
    if not before:
        return None
    simulations = min(before * _STRONGER, _STRONGEST) if verdict.needs_stronger_bot else before
    a_game = max(planned["seconds"], 0.01) / planned["games"] * simulations / before
    wanted = verdict.games_needed
    if simulations == before:
        wanted = max(wanted, 2 * planned["games"])
    games = min(wanted, int(MOST_SECONDS / a_game) // 10 * 10, MOST_WORTH_PLAYING)
    if games < 10 or (simulations == before and games <= planned["games"]):
        return None
    return {
        "wishes": {"deep": deep, "games": games, "simulations": simulations},
        "enough": verdict.games_needed <= min(games, MOST_WORTH_PLAYING - 1),
        "minutes": math.ceil(games * a_game / 60),
    }
