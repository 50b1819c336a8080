"""Everything that a run leaves in its folder."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from issen.lab.files import folder, write
from issen.lab.output.page import render
from issen.lab.output.picture import draw
from issen.lab.output.post import forum_post
from issen.lab.output.sheets import figures_csv
from issen.lab.report import FORMAT, Report


def as_json(report: Report) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "title": report.title,
        "basis": report.basis,
        "command": report.command,
        **report.totals,
        "changes": [asdict(change) for change in report.changes],
        "verdicts": [asdict(verdict) for verdict in report.verdicts],
        "figures": [
            {"section": section.id, **asdict(figure)}
            for section in report.sections
            for figure in section.figures
        ],
        "records": [f"records/{example.file}" for example in report.examples],
    }


def publish(report: Report, out: Path) -> None:
    picture = draw(report)
    write(out / "picture.png", picture)
    write(out / "post.txt", forum_post(report))
    write(out / "report.csv", figures_csv(report))
    write(out / "report.json", json.dumps(as_json(report), indent=1) + "\n")
    for example in report.examples:
        write(folder(out / "records") / example.file, example.record.dumps())
    write(out / "report.html", render(report, picture))
