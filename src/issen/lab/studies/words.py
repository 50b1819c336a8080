"""Phrases that the studies share."""

from collections.abc import Callable, Sequence

from issen.ai.bots.names import work_limits
from issen.core.errors import counted
from issen.lab.measures.evidence import MOST_WORTH_PLAYING, Finding
from issen.lab.measures.stats import Estimate, percent
from issen.lab.report import Fault, Status, Verdict

_AGREEING = {1: "Another bot agrees", 2: "Two other bots agree", 3: "Three other bots agree"}


def listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def introduced(bot: str) -> str:
    """A bot, for the start of a sentence."""
    simulations, seconds = work_limits(bot)
    if simulations and not seconds:
        return f"A bot that tries {counted(simulations, 'line')} of play a move ({bot})"
    return f"The bot “{bot}”"


def likely(estimate: Estimate) -> str:
    return f"likely {estimate.span}"


def verdict(
    topic: str,
    finding: Finding,
    status: Status,
    headline: str,
    text: str,
    *,
    subject: str = "",
    advice: str = "",
    number: Callable[[float], str] = percent,
    on_choice: Fault | None = None,
) -> Verdict:
    """Adds to the text how far it can be trusted."""
    if finding.side is None:
        status, text = "unsettled", f"{text} {_doubt(finding, number)}"
    elif finding.agreeing:
        text += f" {_AGREEING[finding.agreeing]}."
    return Verdict(
        topic,
        status,
        headline,
        text,
        subject,
        advice if status == "problem" else "",
        finding.games_needed,
        list(finding.readings),
        on_choice,
        needs_stronger_bot=finding.dissenter is not None,
    )


def _doubt(finding: Finding, number: Callable[[float], str]) -> str:
    if other := finding.dissenter:
        return (
            f"But the bots disagree: with {other.bot} it is {number(other.estimate.value)}, so the"
            f" lab cannot tell. More of these games would not settle it, but about"
            f" {finding.games_needed:,} with a stronger bot might."
        )
    if finding.games_needed >= MOST_WORTH_PLAYING:
        return f"It is so near the line that even {MOST_WORTH_PLAYING:,} games might not settle it."
    return f"If that figure holds, about {finding.games_needed:,} games would settle it."
