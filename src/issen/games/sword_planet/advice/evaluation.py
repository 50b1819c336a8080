# mypyc: compiled
"""How well a seat stands. Wealth counts for less, and score for more, as the end comes near."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast.sets import first, has, rest, size
from issen.games.sword_battle.rules.army import EMPTY, after_first, first_kind
from issen.games.sword_battle.rules.stances import CHARGE, FIRE, MELEE
from issen.games.sword_planet.advice.outlook import Outlook
from issen.games.sword_planet.advice.survey import Survey
from issen.games.sword_planet.advice.tactics import battle_chance
from issen.games.sword_planet.rules.orders import in_own_city, march_length, must_wait
from issen.games.sword_planet.rules.realm import FIGHTING, WITHDRAWING
from issen.games.sword_planet.rules.scenario import TECHNOLOGIES


@final
class _Shifting:
    """A feature whose weight slides from one value to another as the game nears its end."""

    def __init__(self, weights: Weights, name: str, early: float, late: float) -> None:
        self._early = weights.feature(name, early)
        self._late = weights.feature("late_" + name, late)

    def add(self, sheet: Sheet, amount: float, lateness: float) -> None:
        sheet.add(self._early, amount * (1.0 - lateness))
        sheet.add(self._late, amount * lateness)


@final
class Evaluation:
    def __init__(self, weights: Weights, survey: Survey, outlook: Outlook) -> None:
        scenario = survey.scenario
        self._survey = survey
        self._outlook = outlook
        self._score = _Shifting(weights, "score", 0.064, 0.43)
        self._last_score = weights.feature("last_score", 0.25)
        self._at_target = weights.feature("at_target", 0.23)
        self._income = weights.feature("income", 0.18)
        self._goal_room = weights.feature("goal_room", 0.072)
        self._research = _Shifting(weights, "research", -0.13, 0.076)
        self._gold = _Shifting(weights, "gold", 0.077, 0.03)
        self._spare_gold = weights.feature("spare_gold", 0.076)
        self._turn_in_hand = _Shifting(weights, "turn_in_hand", 0.23, 1.2)
        self._charge = weights.feature("charge", -0.005)
        self._fire = weights.feature("fire", 0.056)
        self._melee = weights.feature("melee", -0.015)
        self._best_army = _Shifting(weights, "best_army", 0.014, 0.005)
        self._soldiers = weights.feature("soldiers", 0.14)
        self._dice = weights.feature("dice", 0.077)
        self._cunning = weights.feature("cunning", -0.02)
        self._walls = weights.feature("walls", 0.028)
        self._march = weights.feature("march", 0.27)
        self._errands = weights.feature("errands", 0.007)
        self._prospects = weights.feature("prospects", 0.13)
        # These are of the seat that moves, and then of one that waits.
        self._prize = _Shifting(weights, "prize", -0.077, 0.39)
        self._exposed = _Shifting(weights, "exposed", 0.022, -0.12)
        self._peril = weights.feature("peril", -0.014)
        self._distant_prize = _Shifting(weights, "waiting_prize", -0.11, 0.28)
        self._at_mercy = _Shifting(weights, "waiting_exposed", -0.011, -0.088)
        self._caught = weights.feature("waiting_peril", -0.01)
        # What the numbers above miss about each kind.
        units, cards = scenario.combat.unit_ids, scenario.technologies
        self._units = vec[i64]([weights.feature(f"unit_{key}", 0.0) for key in units])
        self._built = vec[i64]([weights.feature(f"built_{card.id}", 0.0) for card in cards])
        # Gold beyond this finds little to buy.
        self._useful_gold = weights.search("useful_gold", 16.0)
        # What a failed attack costs, in score.
        self._defeat = weights.search("defeat", 0.5)

    def appraise(self, seat: i64, sheet: Sheet) -> None:
        """In the state that the survey has last looked at."""
        survey = self._survey
        realm, scenario, future = survey.realm, survey.scenario, survey.future
        lateness, at_stake = 1.0 - future, self._at_stake(seat)
        score, gold = float(survey.scores[seat]) + at_stake, float(realm.gold[seat])
        self._score.add(sheet, score, lateness)
        if realm.round == scenario.rounds:
            sheet.add(self._last_score, score * float(realm.active + 1) / float(scenario.seats))
        sheet.add(self._at_target, float(score >= float(scenario.target)))
        sheet.add(self._income, (float(realm.city_value(seat)) + at_stake) * future * future)
        self._turn_in_hand.add(sheet, float(seat >= realm.active), lateness)
        points = float(scenario.factions[seat].points)
        sheet.add(self._goal_room, points * float(survey.goal_room[seat]) * future)
        self._appraise_armies(seat, sheet)
        self._appraise_threats(seat, sheet)
        if seat < realm.active and realm.round == scenario.rounds:
            return
        self._gold.add(sheet, min(gold, self._useful_gold), lateness)
        sheet.add(self._spare_gold, max(gold - self._useful_gold, 0.0) * future)
        if scenario.factions[seat].goal == TECHNOLOGIES:
            self._research.add(sheet, points * float(self._within_means(seat)), lateness)
        self._appraise_prospects(seat, sheet)

    def _at_stake(self, seat: i64) -> float:
        """The score that a seat expects from the battle under way."""
        survey, realm = self._survey, self._survey.realm
        if realm.phase not in (FIGHTING, WITHDRAWING):
            return 0.0
        chance = battle_chance(survey.forecast, realm.battle) if realm.phase == FIGHTING else 1.0
        value = float(realm.scenario.points[realm.field].value)
        if realm.scenario.seat_of(realm.assailant) != seat:
            return -chance * value if has(realm.held[seat], realm.field) else 0.0
        if realm.phase == FIGHTING:
            value += survey.goal_gain(seat, realm.field)
        return chance * value - self._defeat * (1.0 - chance)

    def _within_means(self, seat: i64) -> i64:
        """How many technologies that would score it could pay for, each taken alone."""
        realm, cards = self._survey.realm, self._survey.scenario.technologies
        count: i64 = 0
        for index in range(len(cards)):
            if not has(realm.built[seat], index) and cards[index].cost <= realm.gold[seat]:
                count += 1
        return min(count, self._survey.goal_room[seat], 2)

    def _appraise_armies(self, seat: i64, sheet: Sheet) -> None:
        survey, realm, future = self._survey, self._survey.realm, self._survey.future
        best: i64 = 0
        for hero in range(2 * seat, 2 * seat + 2):
            host, army = survey.hosts[hero], realm.armies[hero]
            if army == EMPTY:
                continue
            charge, fire, melee = (
                host.strengths[CHARGE],
                host.strengths[FIRE],
                host.strengths[MELEE],
            )
            best = max(best, charge + 2 * fire + melee + 4 * host.dice)
            sheet.add(self._charge, float(charge) * future)
            sheet.add(self._fire, float(fire) * future)
            sheet.add(self._melee, float(melee) * future)
            sheet.add(self._soldiers, float(host.size) * future)
            sheet.add(self._dice, float(host.dice) * future)
            sheet.add(self._cunning, float(host.cunning) * future)
            while army != EMPTY:
                sheet.add(self._units[first_kind(army)], future)
                army = after_first(army)
        self._best_army.add(sheet, float(best), 1.0 - future)
        sheet.add(self._walls, float(survey.watches[seat].walls * size(realm.held[seat])) * future)
        sheet.add(self._march, float(march_length(realm, seat) - 1) * future)
        built = realm.built[seat]
        while built != 0:
            sheet.add(self._built[first(built)], future)
            built = rest(built)

    def _appraise_threats(self, seat: i64, sheet: Sheet) -> None:
        survey, realm = self._survey, self._survey.realm
        moving, points = seat == realm.active, survey.own_points[seat] & ~survey.sanctuaries
        cities = soldiers = 0.0
        while points != 0:
            point, points = first(points), rest(points)
            defender = survey.defender(point)
            if defender.size > 0:
                threat = survey.threat(defender, point)
                cities += threat * float(survey.scenario.points[point].value)
                if survey.champions[point] >= 0:
                    soldiers += threat * float(defender.size)
        (self._exposed if moving else self._at_mercy).add(sheet, cities, 1.0 - survey.future)
        sheet.add(self._peril if moving else self._caught, soldiers * survey.future)

    def _appraise_prospects(self, seat: i64, sheet: Sheet) -> None:
        survey, outlook, realm = self._survey, self._outlook, self._survey.realm
        for hero in range(2 * seat, 2 * seat + 2):
            outlook.look_for(hero)
            sheet.add(self._prospects, outlook.lure(realm.at[hero]) * survey.future)
            if in_own_city(realm, hero):
                sheet.add(self._errands, outlook.errands * survey.future)
            ready = realm.actions_of(hero) > 0 and not must_wait(realm, hero)
            prize = outlook.best_prize(realm.neighbours(hero))
            (self._prize if ready else self._distant_prize).add(sheet, prize, 1.0 - survey.future)
