"""What would be a fair price? One at which a side that must buy the thing is level with one that
may not.
"""

from dataclasses import dataclass, replace
from typing import Any

from issen.ai.bots.names import takes_advice
from issen.core.errors import BadOptions
from issen.core.game import Game, Price
from issen.core.screen.screen import sentence
from issen.lab.measures.evidence import Band, fair_band
from issen.lab.measures.stats import Estimate, Mean, percent
from issen.lab.practice.drills import HUNCH, Drill
from issen.lab.practice.offers import offered_tags
from issen.lab.report import Ranges, Row, Section, Table, Verdict
from issen.lab.running.allowance import Allowance
from issen.lab.running.batch import Batch, Player
from issen.lab.studies.choices import Worth
from issen.lab.studies.experiment import Experiment
from issen.lab.studies.words import likely
from issen.lab.studies.worth import WAYS

_MOST_HUNCH_DEALS, _MOST_DEALS, _FEWEST_DEALS = 300, 400, 4
_MOST_TRIES = 3
_SHARES = {"strong": 6, "weak": 2, "": 1}
"""Of the games, by what the experiments found. The strong come first."""
_LEVEL = 0.04
_OFFERS_SECONDS = 0.1


@dataclass(frozen=True)
class Appraisal:
    offer: Price
    fair: int
    check: Estimate
    """At the fair price, in games that had no part in choosing it: the buyer's score."""
    par: float
    dearest: bool
    """Whether it is still a bargain, and nobody could pay more."""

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


def appraise(experiment: Experiment, allowance: Allowance, worth: Worth) -> dict[str, Appraisal]:
    """Beside one bargain everything is dear, so the strong are mended before the rest are asked."""
    if not takes_advice(experiment.plan.bot):
        return {}
    offers = [each for each in experiment.game.prices() if each.tag in experiment.main.usage]
    faults = {each.tag: _fault(worth, each.tag) for each in offers}
    shares = {tag: _SHARES[fault] for tag, fault in faults.items()}
    found: dict[str, Appraisal] = {}
    game, mended = experiment.game, tuple[str, ...]()
    for offer in sorted(offers, key=lambda each: -shares[each.tag]):
        part = allowance.part(shares[offer.tag] / sum(shares.values()))
        del shares[offer.tag]
        fault = faults[offer.tag]
        # Beside a bargain that has since been mended, being weak was no evidence.
        fault = "" if fault == "weak" and mended else fault
        each = found[offer.tag] = _Appraiser(experiment, game, offer, mended).appraise(part, fault)
        if fault == "strong" and each.fair > offer.price:
            game, mended = game.adjusted(each.setting), (*mended, offer.tag)
    return {offer.tag: found[offer.tag] for offer in offers}


def _fault(worth: Worth, tag: str) -> str:
    for way, fault in zip(WAYS, ("strong", "weak"), strict=True):
        finding = worth.get((tag, way))
        if finding and finding.side == "above":
            return fault
    return ""


class _Appraiser:
    def __init__(
        self, experiment: Experiment, game: Game[Any], offer: Price, mended: tuple[str, ...]
    ) -> None:
        self._experiment, self._game, self._offer, self._mended = experiment, game, offer, mended
        self._par = 1 / game.seats

    def appraise(self, allowance: Allowance, fault: str) -> Appraisal:
        """Quick games find the region, the real bot's find the price, and fresh ones check it."""
        offer, par = self._offer, self._par
        price = self._by_hunch(allowance.part(0.15)) if fault == "strong" else offer.price
        low, high, leads = offer.lowest, offer.highest, dict[int, float]()
        for attempt in range(1, _MOST_TRIES + 1):
            score = self._score(allowance.part(0.3), price, attempt, Band(high=par))
            lead = leads[price] = score.value - par
            low, high = (price + 1, high) if lead > 0 else (low, price - 1)
            level = score.low <= par <= score.high
            if level and not fault and attempt == 1:
                leads[price] = 0.0  # without evidence, the designer's own price stands
                break
            if (level and abs(lead) < par / 4) or low > high:
                break
            step = max(1, round(price * abs(lead)))
            price = min(price + step, high) if lead > 0 else max(price - step, low)
        price = _most_level(leads, price)
        while price > offer.price and self._priced(allowance, price) is None:
            price = max((each for each in leads if each < price), default=offer.price)
        band = fair_band(self._game.seats)
        check = self._score(allowance, price, _MOST_TRIES + 1, band)
        dearest = check.value > band.high and self._priced(allowance, price + 1) is None
        return Appraisal(offer, price, check, par, dearest)

    def _by_hunch(self, allowance: Allowance) -> int:
        """Doubles or halves the price until the buyer's luck turns, and then bisects."""
        offer, leads = self._offer, dict[int, float]()
        low, high, price = offer.lowest, offer.highest, offer.price
        while low <= high and len(leads) < 8:
            score = self._score(allowance.part(0.3), price, 0, Band(high=self._par))
            leads[price] = score.value - self._par
            if price == offer.price and abs(leads[price]) < _LEVEL:
                break
            low, high = (price + 1, high) if leads[price] > 0 else (low, price - 1)
            bracketed = min(leads.values()) <= 0 < max(leads.values())
            further = 2 * price if leads[price] > 0 else price // 2
            price = (low + high) // 2 if bracketed else max(low, min(further, high))
        return _most_level(leads, list(leads)[-1])

    def _priced(self, allowance: Allowance, price: int) -> Game[Any] | None:
        """None at a price that leaves no legal army, or that nobody can pay."""
        try:
            game = self._game.adjusted(f"{self._offer.option}={price}")
        except BadOptions:
            return None
        if price <= self._offer.price:
            return game
        allowance.charge(_OFFERS_SECONDS)
        return game if self._offer.tag in offered_tags(game, _OFFERS_SECONDS) else None

    def _shopper(self) -> Player:
        """A taste that was learned at one price says nothing at another."""
        player = self._experiment.player()
        stale = {f"taste.{tag}": 0.0 for tag in (self._offer.tag, *self._mended)}
        return replace(player, weights={**(player.weights or {}), **stale})

    def _score(self, allowance: Allowance, price: int, attempt: int, band: Band) -> Estimate:
        """The buyer's, against the side that may not buy. Attempt 0 is by hunch."""
        experiment, tag = self._experiment, self._offer.tag
        if (game := self._priced(allowance, price)) is None:
            return Estimate.exact(float(price < self._offer.price))
        free = self._shopper() if attempt else replace(self._shopper(), bot=HUNCH)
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


def _most_level(leads: dict[int, float], onward: int) -> int:
    """The better of the two prices at which the lead turns, or `onward` if it was far from it."""
    if min(leads.values()) > _LEVEL or max(leads.values()) < -_LEVEL:
        return onward
    cheap = max((each for each in leads if leads[each] > 0), default=None)
    dear = min((each for each in leads if leads[each] <= 0), default=None)
    return min((each for each in (cheap, dear) if each is not None), key=lambda n: abs(leads[n]))


def advised(verdict: Verdict, appraisals: dict[str, Appraisal]) -> Verdict:
    """Adds the fair price to a verdict on a choice, where that would mend it."""
    found = appraisals.get(verdict.subject)
    if found is None or not verdict.finding:
        return verdict
    if found.fair == found.offer.lowest and found.check.high < found.par:
        return replace(verdict, advice="Strengthen it: it is not worth even the lowest price.")
    if verdict.finding == "strong" and found.dearest:
        return replace(verdict, advice="Weaken it: it is a bargain at any price that can be paid.")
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
        " side that may not buy it. Whatever is too strong was given its fair price first."
        " Each price was then checked in fresh games. Change one at a time, and run the lab again."
    )
    words = {"within": "confirmed", "above": "still too cheap", "below": "still too dear"}
    rows = [
        [
            sentence(name(tag)),
            str(each.offer.price),
            str(each.fair),
            words.get(band.settled(each.check) or "", "not ruled out"),
        ]
        for tag, each in appraisals.items()
    ]
    section.figures.append(Table("Prices", ["", "Now", "Fair", "In fresh games"], rows))
    scores = [
        Row(f"{sentence(name(tag))} at {each.fair}", each.check, mark=1 / seats)
        for tag, each in appraisals.items()
    ]
    section.figures.append(
        Ranges("The buyer's score at the fair price", scores, band=(band.low, band.high))
    )
    return section
