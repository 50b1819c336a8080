"""The verdicts as plain text, for a forum or a terminal."""

import textwrap

from issen.lab.report import STATUS_WORDS, Report

_MOST_CHANGES = 8


def printable(text: str) -> str:
    """One line, without the control characters with which a name could steer a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _paragraphs(report: Report) -> list[str]:
    paragraphs = [f"Issen lab report: {report.title}"]
    if changes := [str(change) for change in report.changes]:
        more = len(changes) - _MOST_CHANGES
        shown = changes[:_MOST_CHANGES] + ([f"and {more} more"] if more > 0 else [])
        paragraphs.append(f"Changes to the standard game: {'; '.join(shown)}.")
    for verdict in report.verdicts:
        label = "" if verdict.status == "note" else f"{STATUS_WORDS[verdict.status].upper()}: "
        paragraphs.append(f"{label}{verdict.headline}. {verdict.text}")
    paragraphs.append(f"{report.basis} Likely ranges are 95% intervals.")
    return [printable(paragraph) for paragraph in paragraphs]


def forum_post(report: Report) -> str:
    return "\n\n".join(_paragraphs(report)) + "\n"


def for_terminal(report: Report) -> str:
    return "\n\n".join(textwrap.fill(paragraph, 88) for paragraph in _paragraphs(report))
