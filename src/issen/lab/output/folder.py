"""Everything that a run leaves in its folder."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from issen.lab.output.files import folder, write
from issen.lab.output.page import render
from issen.lab.output.post import forum_post
from issen.lab.output.sheets import figures_csv
from issen.lab.report import EXAMPLES, FORMAT, Report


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


def files(report: Report, replays: str = "") -> dict[str, bytes]:
    from issen.lab.output.picture import draw  # matplotlib is slow to load

    picture = draw(report)
    return {
        "picture.png": picture,
        "post.txt": forum_post(report).encode(),
        "report.csv": figures_csv(report).encode(),
        "report.json": json.dumps(as_json(report), indent=1).encode(),
        "report.html": render(report, picture, replays).encode(),
    }


def publish(report: Report, out: Path) -> None:
    for name, content in files(report).items():
        write(out / name, content)
    records = {example.file: example.record for example in report.examples}
    for name in (f"{kind}.json" for kind in EXAMPLES):
        if name in records:
            write(folder(out / "records") / name, records[name].dumps())
        elif report.examples and (out / "records" / name).is_file():
            (out / "records" / name).unlink()  # an earlier run's, which would pass for this one's
