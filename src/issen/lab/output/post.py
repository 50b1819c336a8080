"""The verdicts as plain text, for a forum or a terminal."""

import textwrap

from issen.lab.report import STATUS_WORDS, Report

_MOST_CHANGES = 20


def printable(text: str) -> str:
    """One line, without the control characters with which a name could steer a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _paragraphs(report: Report) -> list[str]:
    paragraphs = [printable(f"Issen lab report: {report.title}")]
    if changes := [str(change) for change in report.changes]:
        more = len(changes) - _MOST_CHANGES
        shown = changes[:_MOST_CHANGES] + ([f"and {more} more"] if more > 0 else [])
        lines = (f"- {printable(change)}" for change in shown)
        paragraphs.append("\n".join(["Changes to the standard game:", *lines]))
    for verdict in report.verdicts:
        label = "" if verdict.status == "note" else f"{STATUS_WORDS[verdict.status].upper()}: "
        paragraphs.append(printable(f"{label}{verdict.headline}. {verdict.text}"))
    paragraphs.append(printable(f"{report.basis} Likely ranges are 95% intervals."))
    return paragraphs


def forum_post(report: Report) -> str:
    return "\n\n".join(_paragraphs(report)) + "\n"


def for_terminal(report: Report) -> str:
    return "\n".join(textwrap.fill(line, 88) for line in forum_post(report).splitlines())
