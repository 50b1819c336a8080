"""Plants faults in the bundled games, and counts how many the quick lab finds.

    python scripts/planted_faults.py                 # every case: 90 minutes of processor time
    python scripts/planted_faults.py siege twins     # those whose names hold these words
    python scripts/planted_faults.py --shake 1       # every starting weight times 0.7 or 1.3

A case with no fault is a control: any verdict on the choices that it lists is a false alarm.
"""

import argparse
import random
import time
from dataclasses import dataclass

import issen
from issen.ai.practice.file import usual_weights
from issen.lab.inquiry import Request, Subject, examine
from issen.lab.plan import QUICK_SECONDS
from issen.lab.practice import preparation
from issen.lab.running.runner import Runner
from issen.lab.running.workers import hire


@dataclass(frozen=True)
class Case:
    name: str
    game: str
    settings: str
    tag: str = ""
    finding: str = ""
    equals: tuple[str, ...] = ()
    """Choices that are alike, and so must get the same verdict."""


TWIN = "units.uma.ashigaru_health=2 units.uma.samurai_health=3 units.uma.quick_steps=2"
GIANT = "pieces.infantry.health=600 pieces.infantry.power=250"
PAPER = "pieces.rifleman.health=1 pieces.rifleman.power=0"
BLUNT = "units.axeman.charge=0 units.axeman.melee=0"
TREACHERY = "betrayal.wavering_vassal.turns_on=1 betrayal.wavering_vassal.cost=1"
TURNCOATS = "betrayal.warlord_on_map.turns_on=1 betrayal.warlord_on_map.cost=1"
STEEL = "technologies.starsteel.melee=3 technologies.starsteel.cost=1"
RADIUM = "technologies.radium.fire=3 technologies.radium.cost=1"
GRENADES = "throw_range=17 pieces.grenadier.recovery=0"
FIREBALL = "attacks.fireball.range.most=8 attacks.fireball.wait=0"
IRON_HORSE = "units.uma.ashigaru_health=5 units.uma.samurai_health=6"
FEEBLE = "units.yari.quick_steps=1 units.yari.ashigaru_health=1 units.yari.samurai_health=1"
RAPID = "pieces.rifleman.recovery=0 rifle_range=12"
BOUGHT = "betrayal.warlord_in_box.turns_on=1 betrayal.warlord_in_box.cost=1"
CASES = [
    Case("paper rifleman", "navy", PAPER, "extra:rifleman", "weak"),
    Case("giant infantry", "navy", GIANT, "extra:infantry", "strong"),
    Case("lame horse", "kantan", "units.uma.quick_steps=1", "unit:uma", "weak"),
    Case("rooted infantry", "navy", "pieces.infantry.steps=0", "extra:infantry", "weak"),
    Case("sleepy veteran", "navy", "pieces.veteran.recovery=20", "extra:veteran", "weak"),
    Case("short rifles", "navy", "rifle_range=1", "extra:rifleman", "weak"),
    Case("mighty siege", "navy", "siege_power=400", "flag:siege", "strong"),
    Case("plague", "navy", "pieces.illness.power=90", "flag:illness", "strong"),
    Case("harmless illness", "navy", "pieces.illness.power=0", "flag:illness", "weak"),
    Case("far grenades", "navy", GRENADES, "extra:grenadier", "strong"),
    Case("tireless admiral", "navy", "pieces.admiral.recovery=0", "extra:admiral", "strong"),
    Case("longbows", "kantan", "arrow_range=5", "unit:yumi", "strong"),
    Case("racehorse", "kantan", "units.uma.quick_steps=12", "unit:uma", "strong"),
    Case("fleet archers", "kantan", "units.yumi.quick_steps=8", "unit:yumi", "strong"),
    Case("wonder steel", "sword-planet", STEEL, "technology:starsteel", "strong"),
    Case("bright radium", "sword-planet", RADIUM, "technology:radium", "strong"),
    Case("cheap tuskers", "sword-planet", "units.tusker.cost=1", "unit:tusker", "strong"),
    Case("blunt axes", "sword-planet", BLUNT, "unit:axeman", "weak"),
    Case("sure treachery", "kouetsu", TREACHERY, "betrayal:wavering-vassal", "strong"),
    Case("turncoats", "kouetsu", TURNCOATS, "betrayal:warlord-on-map", "strong"),
    Case("endless fireballs", "skirmish:warband", FIREBALL, "unit:mage", "strong"),
    Case("rooted knight", "skirmish:warband", "units.knight.move=0", "unit:knight", "weak"),
    Case("cruel nip", "chiikai", "figurines.goro-goro.moves.1.damage=12", "move:nip", "strong"),
    Case("iron horse", "kantan", IRON_HORSE, "unit:uma", "strong"),
    Case("cheap samurai", "kantan", "samurai_factor=1", "grade:samurai", "strong"),
    Case("feeble spears", "kantan", FEEBLE, "unit:yari", "weak"),
    Case("rapid rifles", "navy", RAPID, "extra:rifleman", "strong"),
    Case("spiked cannon", "sword-planet", "units.cannon.fire=0", "unit:cannon", "weak"),
    Case("deadly lancers", "sword-planet", "units.lancer.fire=9", "unit:lancer", "strong"),
    Case("bought warlords", "kouetsu", BOUGHT, "betrayal:warlord-in-box", "strong"),
    Case("tough rogue", "skirmish:warband", "units.rogue.health=40", "unit:rogue", "strong"),
    Case("twins", "kantan", TWIN, equals=("unit:uma", "unit:yari")),
]


def shaken(seed):
    def weights_of(game):
        usual, dice = usual_weights(game), random.Random(seed)
        weights = game.advice(usual).weights.values
        fitted = [name for name in weights if name.startswith(("prior.", "feature."))]
        return usual | {name: weights[name] * dice.choice([0.7, 1.3]) for name in fitted}

    return weights_of


def judge(case, runner, given):
    game = issen.load(case.game).adjusted(*case.settings.split())
    request = Request("", seed=given.seed, seconds=given.seconds)
    report = examine(runner, Subject(case.name, game), request)
    said = {(each.subject, each.finding): each.status for each in report.verdicts if each.finding}
    problems = sorted(pair for pair, status in said.items() if status == "problem")
    if case.equals:
        alike = {tuple(finding for tag, finding in problems if tag == each) for each in case.equals}
        outcome = "neither favoured" if len(alike) == 1 else "FALSE ALARM"
    else:
        status = said.get((case.tag, case.finding))
        outcome = {"problem": "found", "unsettled": "suspected", None: "MISSED"}[status]
    figures = [
        f"{tag} {way} {each['value']:+.0%} ({each['low']:+.0%} to {each['high']:+.0%})"
        for tag in case.equals or [case.tag]
        for way, each in report.totals["choices"][tag]["worth"].items()
    ]
    return f"{outcome}. {', '.join(figures)}. {report.totals['bot']}. All problems: {problems}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("only", nargs="*")
    parser.add_argument("--seconds", type=float, default=QUICK_SECONDS, help="for each run")
    parser.add_argument("--shake", type=int, metavar="SEED")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    if given.shake is not None:
        preparation.usual_weights = shaken(given.shake)
    with Runner(hire(given.jobs)) as runner:
        for case in CASES:
            if not given.only or any(word in case.name for word in given.only):
                began = time.process_time()
                line = judge(case, runner, given)
                print(f"{case.name}: {line}. {time.process_time() - began:.0f} s here", flush=True)


if __name__ == "__main__":
    main()
