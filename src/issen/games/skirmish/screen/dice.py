"""What a die is rolled for."""

from issen.core.screen.scene import Cue
from issen.games.skirmish.rules import tasks, terms
from issen.games.skirmish.rules.blow import Blow
from issen.games.skirmish.rules.state import Skirmish
from issen.games.skirmish.rules.targets import answer_of
from issen.games.skirmish.rules.units import identity, side_of
from issen.games.skirmish.screen.names import Names


def purpose(names: Names, before: Skirmish, die: Cue) -> Cue:
    """The die with its handful, whose it is, and whether it hits."""
    battle = before.battle
    task, rolled = battle.tasks[0], len(battle.tray.faces)
    job, cell, target = tasks.job_of(task), tasks.unit_of(task), tasks.target_of(task)
    if job == tasks.INITIATIVE:
        return die | {"handful": "Who goes first"}
    answer = answer_of(battle, before.finder(), cell, target) if job == tasks.ANSWER else None
    power = answer or battle.scenario.powers[tasks.power_of(task)]
    name, seat = names.powers[power.number].name, side_of(battle.units[cell])
    blow = Blow(battle, power, cell, cell, target)
    blow.encounter.striking_back = answer is not None
    if not power.is_attack:
        return die | {"handful": name, "seat": seat}
    attack, defence = blow.figure(terms.ATTACK), blow.figure(terms.DEFENCE)
    attacking = blow.handful(attack, blow.times(terms.DICE, 1))
    defending = blow.handful(defence, blow.times(terms.DEFENCE_DICE, 1))
    if rolled < attacking:
        if defending == 0 and (power.compare != terms.TOTALS or attacking == 1):
            blow.compare(blow.total(attack, die["face"]), blow.total(defence, 0))
            die = die | {"good": blow.wins > 0}
        return die | {"handful": name, "seat": seat}
    if rolled < attacking + defending:
        defender = battle.units[target]
        handful = f"{names.owned(identity(defender))} defends"
        return die | {"handful": handful, "seat": side_of(defender)}
    later = ["saves"] * power.amounts[terms.SAVE].given
    later += ["damage"] * (blow.figure(terms.DAMAGE)[0] > 0)
    later += ["the answer"] * (power.strike_back == terms.AT_ONCE)
    return die | {"handful": f"{name}: {', '.join(later) or 'damage'}"}
