"""What would be a fair price? One at which a side that must buy the thing is level with one that
may not.
"""

from dataclasses import dataclass, replace
from typing import Any

from issen.ai.bots.names import takes_advice
from issen.core.errors import BadOptions
from issen.core.game import Game, Price
from issen.lab.measures.evidence import Band, fair_band
from issen.lab.measures.stats import Estimate, Mean, percent
from issen.lab.practice.drills import HUNCH, Drill
from issen.lab.report import Ranges, Row, Section, Table, Verdict
from issen.lab.running.allowance import Allowance
from issen.lab.running.batch import Batch
from issen.lab.studies.experiment import Experiment
from issen.lab.studies.words import likely

_MOST_HUNCH_DEALS, _MOST_DEALS, _FEWEST_DEALS = 300, 400, 4
_MOST_CHECKS = 3


@dataclass(frozen=True)
class Appraisal:
    offer: Price
    fair: int
    check: Estimate
    """At the fair price, in games that had no part in choosing it: the buyer's score."""
    par: float

    def as_json(self) -> dict[str, Any]:
        check = vars(self.check)
        return {
            "price": self.offer.price,
            "fair": self.fair,
            "setting": self.setting,
            "check": check,
        }

    @property
    def setting(self) -> str:
        return f"{self.offer.option}={self.fair}"


def appraise(experiment: Experiment, allowance: Allowance) -> dict[str, Appraisal]:
    usage = experiment.main.usage
    offers = [each for each in experiment.game.prices() if each.tag in usage]
    if not takes_advice(experiment.plan.bot):
        return {}
    return {
        offer.tag: _Appraiser(experiment, offer).appraise(allowance.part(1 / (len(offers) - done)))
        for done, offer in enumerate(offers)
    }


class _Appraiser:
    def __init__(self, experiment: Experiment, offer: Price) -> None:
        self._experiment, self._offer = experiment, offer
        self._par = 1 / experiment.game.seats

    def appraise(self, allowance: Allowance) -> Appraisal:
        """Quick games find the price, and the real bot's games check it and may move it."""
        price, band = self._by_hunch(allowance.part(0.3)), fair_band(self._experiment.game.seats)
        low, high = self._offer.lowest, self._offer.highest
        for attempt in range(1, _MOST_CHECKS + 1):
            last = attempt == _MOST_CHECKS
            check = self._score(allowance.part(1 if last else 0.6), price, attempt, band)
            cheap = check.value > self._par
            low, high = (price + 1, high) if cheap else (low, price - 1)
            level = check.low <= self._par <= check.high or band.settled(check) == "within"
            if last or level or low > high:
                break
            step = max(1, round(price * abs(check.value - self._par)))
            price = min(price + step, high) if cheap else max(price - step, low)
        return Appraisal(self._offer, price, check, self._par)

    def _by_hunch(self, allowance: Allowance) -> int:
        """Doubles or halves the price until the buyer's luck turns, and then bisects."""
        offer, leads = self._offer, dict[int, float]()
        low, high, price = offer.lowest, offer.highest, offer.price
        while low <= high and len(leads) < 8:
            score = self._score(allowance.part(0.3), price, 0, Band(high=self._par))
            leads[price] = score.value - self._par
            if price == offer.price and abs(leads[price]) < 0.04:
                break
            low, high = (price + 1, high) if leads[price] > 0 else (low, price - 1)
            bracketed = min(leads.values()) <= 0 < max(leads.values())
            further = 2 * price if leads[price] > 0 else price // 2
            price = (low + high) // 2 if bracketed else max(low, min(further, high))
        if min(leads.values()) > 0.04 or max(leads.values()) < -0.04:
            return list(leads)[-1]
        return min(leads, key=lambda each: abs(leads[each]))

    def _priced(self, price: int) -> Game[Any]:
        return self._experiment.game.adjusted(f"{self._offer.option}={price}")

    def _score(self, allowance: Allowance, price: int, attempt: int, band: Band) -> Estimate:
        """The buyer's, against the side that may not buy. Attempt 0 is by hunch."""
        experiment, tag = self._experiment, self._offer.tag
        try:
            game = self._priced(price)
        except BadOptions:  # such as a price that leaves no legal army
            return Estimate.exact(float(price < self._offer.price))
        free = experiment.player() if attempt else replace(experiment.player(), bot=HUNCH)
        seats = tuple(sorted(experiment.main.usage[tag].seats))
        players = replace(free, force=tag), replace(free, forbid=(tag,))
        seed = experiment.plan.seed_for("price", tag, attempt)
        kind = Batch if attempt else Drill
        batch = kind(game, players, seed, first_in=seats, same_dice=len(seats))
        # Where only some seats can buy it, the comparison is with those same seats, banned.
        others = [] if len(seats) == game.seats else [replace(batch, players=(players[1],) * 2)]
        score = Mean()
        while score.count < (_MOST_DEALS if attempt else _MOST_HUNCH_DEALS):
            deals = range(score.count, score.count + max(_FEWEST_DEALS, score.count // 2))
            indices = range(deals.start * len(seats), deals.stop * len(seats))
            totals = dict.fromkeys(deals, self._par if others else 0.0)
            orders = [(each, indices) for each in (batch, *others)]
            for order, outcome in allowance.play("Looking for fair prices", orders):
                points = outcome.score(outcome.seating.index(0)) / len(seats)
                totals[outcome.index // len(seats)] += -points if order else points
            for total in totals.values():
                score.add(total)
            if allowance.left <= 0 or band.settled(score.estimate()):
                break
        return score.estimate().within(0, 1)


def advised(verdict: Verdict, appraisals: dict[str, Appraisal]) -> Verdict:
    """Adds the fair price to a verdict on a choice, where that would mend it."""
    found = appraisals.get(verdict.subject)
    if found is None or not verdict.finding:
        return verdict
    if found.fair == found.offer.lowest and found.check.high < found.par:
        return replace(verdict, advice="Strengthen it: it is not worth even the lowest price.")
    rise = found.fair - found.offer.price
    if (rise if verdict.finding == "strong" else -rise) <= 0:
        return verdict
    advice = (
        f"Try a price of {found.fair} instead of {found.offer.price}. At that price, a side that"
        f" buys it scores {percent(found.check.value)} against one that does not"
        f" ({likely(found.check)})."
    )
    return replace(verdict, advice=advice, setting=found.setting)


def study(experiment: Experiment, appraisals: dict[str, Appraisal]) -> Section:
    section, seats = Section("prices", "What is a fair price?"), experiment.game.seats
    if not appraisals:
        return section
    band, name = fair_band(seats), experiment.game.screen.tag_name
    section.paragraphs.append(
        "A price is fair when a side that must buy the unit at every second offer is level with a"
        " side that may not buy it. Each price was found with the others unchanged, and then"
        " checked in fresh games. Change one at a time, and run the lab again."
    )
    words = {"within": "confirmed", "above": "still too cheap", "below": "still too dear"}
    rows = [
        [
            name(tag),
            str(each.offer.price),
            str(each.fair),
            words.get(band.settled(each.check) or "", "not ruled out"),
        ]
        for tag, each in appraisals.items()
    ]
    section.figures.append(Table("Prices", ["", "Now", "Fair", "In fresh games"], rows))
    scores = [
        Row(f"{name(tag)} at {each.fair}", each.check, mark=1 / seats)
        for tag, each in appraisals.items()
    ]
    section.figures.append(
        Ranges("The buyer's score at the fair price", scores, band=(band.low, band.high))
    )
    return section
