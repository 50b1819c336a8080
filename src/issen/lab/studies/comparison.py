"""Variants side by side, each against the first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from issen.core.screen.screen import sentence
from issen.lab.measures.evidence import DECISIVE, Band, Reading, fair_band, round_up, weigh
from issen.lab.measures.stats import Estimate, percent, seat_questions
from issen.lab.measures.tally import Tally
from issen.lab.report import Ranges, Row, Section, Status, Table, Verdict
from issen.lab.studies.words import listed

_MOST_VERDICTS = 3


@dataclass(frozen=True)
class Entry:
    name: str
    tally: Tally
    careful: Tally
    """The games of careful players. Unless they mostly draw, these are the `tally`."""

    @property
    def seats(self) -> int:
        return self.tally.batch.game.seats

    def checks(self) -> list[tuple[Band, Estimate]]:
        """Each seat's share, and last the real wins, with what each should be."""
        band, asked = fair_band(self.seats), seat_questions(self.seats)
        shares = [(band, self.tally.seat_share(seat, asked)) for seat in range(self.seats)]
        return [*shares, (DECISIVE, self.careful.decisive())]


def answer(checks: Sequence[tuple[Band, Estimate]]) -> str:
    sides = {band.settled(estimate) for band, estimate in checks}
    return "no" if sides & {"above", "below"} else "unsettled" if None in sides else "yes"


def side_by_side(entries: Sequence[Entry]) -> Section:
    section = Section("comparison", "Side by side")
    section.paragraphs.append(
        "The same bot played every seat of every variant. The lab reports a difference only when"
        " it is too big to be chance, allowing for how many things were compared."
    )
    if bold := [entry.name for entry in entries if entry.tally is not entry.careful]:
        section.paragraphs.append(
            f"Careful players mostly draw in {listed(bold)}, so shares and lengths there are those"
            " of bold players."
        )
    rows = [
        [
            entry.name,
            answer(entry.checks()[:-1]),
            answer(entry.checks()[-1:]),
            str(entry.tally.length_at(0.5)),
        ]
        for entry in entries
    ]
    headings = ["", "Fair?", "Reaches a finish?", "Typical turns"]
    section.figures.append(Table("At a glance", headings, rows))
    seats = {entry.seats for entry in entries}
    band = fair_band(max(seats))
    shown_band = (band.low, band.high) if len(seats) == 1 else None
    for seat in range(seat_questions(max(seats))):
        shares = [
            Row(entry.name, entry.tally.seat_share(seat), "", seat, 1 / entry.seats)
            for entry in entries
            if seat < entry.seats and entry.tally.draws < entry.tally.games
        ]
        title = f"Share of the wins for {_seat_name(entries, seat)}"
        section.figures += [Ranges(title, shares, band=shown_band)] if shares else []
    real = [Row(entry.name, entry.careful.decisive()) for entry in entries]
    section.figures.append(
        Ranges("Real wins between careful players", real, band=(DECISIVE.low, 1.0))
    )
    lengths = [Row(entry.name, entry.tally.length.mean()) for entry in entries]
    axis = (0.0, 4.0 * (int(max(row.estimate.high for row in lengths) / 4) + 1))
    section.figures.append(Ranges("Average length in turns", lengths, axis=axis, unit="turns"))
    verdicts = [_against(entries[0], entry, len(entries) - 1) for entry in entries[1:]]
    if len(verdicts) <= _MOST_VERDICTS:
        section.verdicts += verdicts
    else:
        rows = [[verdict.subject, verdict.text] for verdict in verdicts]
        section.figures.append(Table(f"Against “{entries[0].name}”", [], rows))
    return section


def _seat_name(entries: Sequence[Entry], seat: int) -> str:
    names = {entry.tally.batch.game.seat_names[seat] for entry in entries if seat < entry.seats}
    return names.pop() if len(names) == 1 else f"Seat {seat + 1}"


def _against(base: Entry, entry: Entry, variants: int) -> Verdict:
    measures: dict[str, Callable[[Entry, int], Estimate]] = {
        f"the share of wins for {_seat_name([base, entry], seat)}": partial(_seat_share, seat)
        for seat in range(seat_questions(base.seats) if base.seats == entry.seats else 0)
    }
    measures["the share of real wins"] = lambda each, asked: each.careful.decisive(asked)
    measures[length := "the average length"] = lambda each, asked: each.tally.length.mean(asked)
    differences = []
    for label, measure in measures.items():
        old, new = (measure(each, variants * len(measures)) for each in (base, entry))
        gap = new.minus(old)
        if min(old.games, new.games) > 1 and not gap.low <= 0 <= gap.high:
            show = (lambda turns: f"{turns:.1f} turns") if label == length else percent
            trend = "rises" if gap.value > 0 else "falls"
            differences.append(f"{label} {trend} from {show(old.value)} to {show(new.value)}")
    if differences:
        headline = f"“{entry.name}” plays differently from “{base.name}”"
        text = " ".join(f"{sentence(difference)}." for difference in differences)
    else:
        headline = f"“{entry.name}” shows no clear difference from “{base.name}”"
        text = "In fairness, real wins and length, any gap is small enough to be chance."
    return Verdict("comparison", "note", headline, text, entry.name)


def _seat_share(seat: int, entry: Entry, asked: int) -> Estimate:
    return entry.tally.seat_share(seat, asked)


def recommendation(entries: Sequence[Entry], bot: str) -> Verdict:
    """Which of them are both fair and decisive."""
    answers = [answer(entry.checks()) for entry in entries]
    passed = [entry.name for entry, said in zip(entries, answers, strict=True) if said == "yes"]
    open_ones = [entry for entry, said in zip(entries, answers, strict=True) if said == "unsettled"]
    failed = [entry.name for entry, said in zip(entries, answers, strict=True) if said == "no"]
    parts = [f"Unfair, or too often without a real win: {listed(failed)}."] if failed else []
    needed = 0
    if open_ones:
        needed = round_up(min(_games_needed(entry, bot) for entry in open_ones))
        names = listed([entry.name for entry in open_ones])
        which = "it" if len(open_ones) == 1 else "the clearest"
        parts.append(f"Unsettled: {names}. About {needed:,} games each would settle {which}.")
    status: Status = "good" if passed else "unsettled" if open_ones else "problem"
    headline = {
        "good": f"Fair and decisive: {listed(passed)}",
        "unsettled": "None is shown to be both fair and decisive yet",
        "problem": "None is both fair and decisive",
    }[status]
    text = " ".join(parts) or "Every one passes both tests."
    return Verdict("comparison", status, headline, text, games_needed=needed)


def _games_needed(entry: Entry, bot: str) -> int:
    return max(
        weigh(band, [Reading(bot, estimate, entry.tally.games)]).games_needed
        for band, estimate in entry.checks()
    )
