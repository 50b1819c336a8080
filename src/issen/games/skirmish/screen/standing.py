"""What lies beside the board: the prompt, the panels, the tray and the tip."""

from issen.core.errors import counted
from issen.core.fast.codes import move_code
from issen.core.screen.scene import Action, Panel, Tray, TrayItem
from issen.core.screen.screen import sentence
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.rules import moves, terms
from issen.games.skirmish.rules.battle import AT_THE_LIMIT, PLACING, TOO_QUIET, Battle
from issen.games.skirmish.rules.holding import due, places_held
from issen.games.skirmish.rules.muster import Muster
from issen.games.skirmish.rules.units import health_of
from issen.games.skirmish.screen.actions import STOCK
from issen.games.skirmish.screen.art import Art
from issen.games.skirmish.screen.board import brief
from issen.games.skirmish.screen.names import Names
from issen.games.skirmish.screen.prose import play
from issen.games.skirmish.screen.prose.terms import money
from issen.games.skirmish.screen.refusals import why_not

_LONGEST_TIP = 300
_MOST_GOALS = 3


def own_prompt(names: Names, battle: Battle, seat: int) -> str:
    design, scenario = names.design, battle.scenario
    if battle.stage == PLACING:
        if design.setup.points is None:
            return "Place your army"
        return f"Place your army, with {money(design, Muster(battle, seat).budget)} to spend"
    left = []
    if design.turn.actions and design.turn.actions > 1:
        left.append(f"{counted(scenario.actions_a_turn - battle.actions, 'action')} left")
    elif isinstance(design.turn.units, int) and design.turn.units > 1:
        units = scenario.units_a_turn - battle.units_used
        more = "more " * bool(battle.units_used)
        left.append(f"{counted(units, f'{more}unit')} to use" if units else "no new unit to use")
    if design.economy.raise_in:
        left.append(f"{money(design, battle.points(seat))} to spend")
    return "Your turn" + f", with {' and '.join(left)}" * bool(left)


def keeps_score(design: Design) -> bool:
    paid = any(income.pays == "score" for income in design.income.values())
    return paid or any(ability.score for ability in design.abilities.values())


def side_panel(names: Names, battle: Battle, side: int, viewer: int | None) -> Panel:
    design, scenario = names.design, battle.scenario
    goals = [goal for goal in scenario.goals if goal.side == side]
    powers = [*design.abilities.values()]
    rows = []
    if keeps_score(design):
        target = min((goal.score for goal in goals if goal.score), default=0)
        rows.append(("Score", f"{battle.score(side)}{f' of {target}' * bool(target)}"))
    earns = any(not each.pays_score for each in scenario.payments)
    if earns or battle.points(side) or design.economy.raise_in or any(p.points for p in powers):
        rows.append((sentence(design.economy.name), str(battle.points(side))))
    if battle.is_secret() and side != viewer:
        rows.append(("Army", "ready" if battle.done >> side & 1 else "secret"))
        return {"title": names.sides[side], "seat": side, "rows": rows}
    for label, scores in (("Income", False), ("Scoring", True)):
        regular = [
            p for p in scenario.payments if p.pays_score == scores and p.per != terms.PER_KILL
        ]
        if regular and not battle.is_secret():
            rows.append((label, f"{sum(due(battle, each, side) for each in regular):+}"))
    victories = list(design.victories().values())
    for goal in [] if battle.is_secret() else goals[:_MOST_GOALS]:
        name = victories[goal.number].name
        if goal.turns:
            rows.append((name, f"{battle.tallies[goal.tally]} of {counted(goal.turns, 'turn')}"))
        elif goal.places_needed > 1:
            rows.append(
                (name, f"{places_held(battle, goal.holding, side)} of {goal.places_needed}")
            )
    rows.append(("Units", str(battle.army(side).size)))
    return {"title": names.sides[side], "seat": side, "rows": rows}


def battle_panel(names: Names, battle: Battle) -> Panel:
    scenario, alternate = battle.scenario, names.design.turn.alternate
    rows = [("Round" if alternate else "Turn", f"{battle.round} of {scenario.rounds}")]
    if (quiet := names.design.ending.quiet_turns) is not None:
        so_far = max(0, battle.quiet_turns) // (1 if alternate else 2)
        rows.append(("Turns without a hit", f"{so_far} of {quiet}"))
    return {"title": "The battle", "rows": rows}


def verdict(names: Names, battle: Battle, whose: str) -> str:
    """Why the winner has won, in the terms of the rules. `whose` is "your", or the winner's."""
    design, winner = names.design, battle.winner
    if battle.ending not in (AT_THE_LIMIT, TOO_QUIET):
        goal = play.goal(design, list(design.victories().values())[battle.ending])
        return f"{whose} goal was to {goal if whose == 'your' else goal.replace('your ', 'its ')}"
    for word in design.ending.winner:
        if word in ("first", "second"):
            break
        won, lost = _measure(battle, word, winner), _measure(battle, word, 1 - winner)
        if won != lost:
            return f"{whose} side had {play.decider(design, word)}, by {won} to {lost}"
    return f"the rules then give the game to {whose} side"


def _measure(battle: Battle, word: str, side: int) -> int:
    cells = battle.army(side).listed()
    return {
        "score": battle.score(side),
        "points": battle.points(side),
        "units": len(cells),
        "health": sum(health_of(battle.units[cell]) for cell in cells),
        "price": sum(battle.kind_at(cell).price for cell in cells),
    }[word]


def tray(
    names: Names, art: Art, profiles: list[str], battle: Battle, seat: int, offered: set[str] | None
) -> Tray | None:
    """`offered` holds the first clicks of the seat's actions, and is None out of its turn."""
    design, levy, placing = names.design, battle.scenario.levies[seat], battle.stage == PLACING
    kinds = sorted(kind.number for kind in (levy.places if placing else levy.raises))
    items = []
    for number in kinds:
        key, unit = battle.scenario.unit_keys[number], names.units[number]
        item: TrayItem = {
            "id": STOCK + key,
            "name": unit.name,
            "seat": seat,
            "art": art.units[key],
            "details": f"Health {unit.health}. " * (unit.health > 1) + profiles[number],
        }
        if unit.price is not None and not (placing and design.setup.points is None):
            item["note"] = money(design, unit.price)
        elif count := battle.count(seat, number):
            item["note"] = f"{count} placed"
        if offered is None:
            item["blocked"] = "Wait for your turn"
        elif item["id"] not in offered:
            item["blocked"] = sentence(_unavailable(names, battle, seat, number))
        items.append(item)
    return (
        {"title": "Place a unit" if placing else "Raise a unit", "items": items} if items else None
    )


def _unavailable(names: Names, battle: Battle, seat: int, number: int) -> str:
    levy, kind = battle.scenario.levies[seat], battle.scenario.kinds[number]
    placing = battle.stage == PLACING
    zone = levy.placing_cells[list(levy.places).index(kind)] if placing else levy.raising_cells
    free = (cell for cell in zone.listed() if not battle.units[cell] and kind.may_stand(cell))
    if (cell := next(free, None)) is None:
        return "there is no empty cell for it"
    code = move_code(moves.PLACE if placing else moves.SPAWN, number, cell)
    return why_not(names, battle, seat, code)


def tip(names: Names, battle: Battle, seat: int, actions: list[Action]) -> str:
    """The first says how to win, and so does any for which there is nothing more pressing."""
    design, kinds = names.design, {action.get("kind") for action in actions}
    scoring = [play.income_rule(design, i) for i in design.income.values() if i.pays == "score"]
    said = [play.how_to_win(design, seat), *scoring[:1]]
    if battle.stage == PLACING:
        if battle.army(seat).size > len(battle.scenario.levies[seat].starting_cells):
            said = play.army_rules(design, seat)
        else:
            said.append("Pick a unit, and then a marked cell.")
    elif battle.round == 1 and not battle.ordered:
        said += ["Pick a unit to see where it can go."] * ("move" in kinds)
    elif "attack" in kinds and battle.round < 6:
        said = ["A unit can attack. Pick it, then point at a target or tap it once for the odds."]
    elif battle.round < 3:
        said = play.turn_in_brief(design)
    return brief(said, _LONGEST_TIP)
