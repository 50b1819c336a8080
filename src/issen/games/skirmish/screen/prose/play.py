"""The course of a game in words: set-up, turns, income and victory."""

from issen.core.errors import counted
from issen.games.skirmish.options.conditions import Filter
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.play import Income, Turn, Victory
from issen.games.skirmish.screen.prose import terms
from issen.games.skirmish.screen.prose.conditions import sort_of
from issen.games.skirmish.screen.prose.terms import a, amount, either, full, listed, number, times

_HOLDS = {
    "any cell": "have {a} on {place}",
    "every cell": "have {a} on every cell of {place}",
    "alone": "have {a} on {place}, with no enemy there",
    "majority": "outnumber the enemy on {place}{counting}",
    "clear": "keep {place} clear of enemies{counting}",
    "clear or contested": "keep {place} clear of enemies, or have {a} there too",
}
_PLACINGS = {
    "in turns": "The sides take turns to place one unit each.",
    "side by side": "{first} places a whole army, and then {second} does.",
    "in secret": "Both sides place their armies at once, in secret.",
}
_ORDERS = {
    "move or act": "A unit may move or {act}, but not both.",
    "move then act": "A unit may move, and then {act}.",
    "act then move": "A unit may {act}, and then move.",
    "any": "A unit may move and {act}, in any order.",
    "all move then all act": "A unit may move and {act}, but every move must come first.",
}
_ENDS = {
    "any time": "You may end your turn at any time.",
    "after an order": "You may end your turn early, but you may not pass.",
    "never": "You may not pass, or end your turn early.",
}
DECIDERS = {
    "score": "the higher score",
    "units": "more units",
    "health": "more health in all",
    "price": "the dearer army",
}


def _yours(design: Design, keys: list[str], joint: str = "or") -> str:
    return terms.places(design, keys, joint).replace("its own ", "your ")


def _holding(design: Design, where: str, held: str, by: Filter | None) -> str:
    counting = f", counting only each {sort_of(design, by)}" if by else ""
    return _HOLDS[held].format(a=a(sort_of(design, by)), place=where, counting=counting)


def goal(design: Design, victory: Victory) -> str:
    """As an order: `reach a score of 12`."""
    parts = []
    if victory.wipe_out is not None:
        sort = sort_of(design, victory.wipe_out, "enemy")
        parts.append(f"remove every {sort}" + f" but {victory.leaving}" * bool(victory.leaving))
    if victory.hold:
        where = _yours(design, victory.hold, "and")
        if len(victory.hold) > 1:
            where = f"{victory.at_least or 'each'} of {where}"
        parts.append(_holding(design, where, victory.held, victory.by))
    parts += [f"reach a score of {victory.score}"] * bool(victory.score)
    parts += [f"have {terms.money(design, victory.points)}"] if victory.points else []
    parts += ["leave the enemy with nothing that it can do"] * victory.no_moves
    parts += [f"keep {a(sort_of(design, victory.keep))} alive"] if victory.keep else []
    if not victory.turns:
        return listed(parts)
    running = f"{victory.turns} of your turns running" if victory.turns > 1 else "your turn"
    return f"{listed(parts)} at the end of {running}"


def decider(design: Design, word: str) -> str:
    return DECIDERS.get(word) or f"more {design.economy.name}"


def how_to_win(design: Design, seat: int) -> str:
    mine = [v for v in design.victories().values() if v.side in (None, ("first", "second")[seat])]
    if mine:
        return f"To win, {', or '.join(goal(design, victory) for victory in mine)}."
    return " ".join(ending_rules(design)[:2])


def ending_rules(design: Design) -> list[str]:
    ending = design.ending
    quiet = f", or after {ending.quiet_turns} in a row without a hit" * bool(ending.quiet_turns)
    found = [f"The game ends after {counted(ending.turns, 'turn')} each{quiet}."]
    ranks = [
        terms.side(design, word)
        if word in ("first", "second")
        else f"the side with {decider(design, word)}"
        for word in ending.winner
    ]
    found.append(
        f"The winner is then {', or if equal, '.join(ranks)}." if ranks else "It is then a draw."
    )
    both = {
        "draw": "it is a draw",
        "mover": "the side whose turn it is wins",
        "other": "the side whose turn it is loses",
    }.get(ending.both_win) or f"the winner is {terms.side(design, ending.both_win)}"
    return found + [f"If both sides win at once, {both}."] * bool(design.victories())


def army_rules(design: Design, seat: int) -> list[str]:
    """What one side must place."""
    setup, zones = design.setup, design.placeable(seat)
    if not zones:
        return []
    found = [f"Place your units on {_yours(design, list(dict.fromkeys(zones.values())))}."]
    if setup.points is not None:
        budget = max(0, setup.points + design.side(seat).extra_army_points)
        found.append(f"You may spend {terms.money(design, budget)}.")
    found += [f"An army has {terms.span(setup.size)} units."] if setup.size else []
    quotas = [
        f"{terms.kind(design, key)}: {terms.span(quota)}"
        + (f", on {_yours(design, [quota.zone])}" if quota.zone else "")
        for key, quota in design.army(seat).items()
    ]
    return found + [f"It must have these. {'; '.join(quotas)}."] * bool(quotas)


def placing_rule(design: Design) -> str:
    names = {"first": design.side(0).name, "second": design.side(1).name}
    return _PLACINGS[design.setup.placing].format(**names)


def turn_in_brief(design: Design) -> list[str]:
    turn = design.turn
    ordered = any(ability.is_ordered() for ability in design.abilities.values())
    act = either(["attack"] * bool(design.attacks) + ["use an ability"] * ordered)
    units = turn.most_units()
    many = turn.units == "all" or (turn.units is None and turn.actions)
    whom = "all your units" if many else "one unit" if units == 1 else f"up to {units} units"
    actions = f", with {counted(turn.actions, 'action')} in all" if turn.actions else ""
    found = [f"In a turn you may use {whom}{actions}."]
    return found + [_ORDERS[turn.order].format(act=act)] * bool(act)


def turn_rules(design: Design) -> list[str]:
    turn = design.turn
    found = [_initiative(design), *turn_in_brief(design), *_allowances(turn)]
    if turn.alternate:
        found.append(
            "The sides take such turns until every unit has been used once, or both have passed."
            " That whole round counts as one turn for every other rule."
        )
    if turn.one_at_a_time:
        found.append("A unit is finished once you use another.")
    for wait, deed in ((turn.wait_after_move, "moved"), (turn.wait_after_act, "acted")):
        found += [f"A unit that has {deed} then sits out {amount(wait, 'turn')}."] * bool(wait)
    if turn.wait_after_move and turn.wait_after_act:
        found.append("If it did both, they add up.")
    return [*found, _ENDS[turn.may_end]]


def _allowances(turn: Turn) -> list[str]:
    found = []
    if turn.split_steps:
        found.append("It may spread its steps over any number of moves.")
    elif turn.moves != 1:
        found.append(f"It may move {times(turn.moves)} in a turn.")
    found += [f"It may act {times(turn.acts)} in a turn."] * (turn.acts != 1)
    for most, what in ((turn.attacks, "attacks"), (turn.abilities, "abilities")):
        found += [f"At most {most} of its acts may be {what}."] * (most is not None)
    return found + ["It can always take one step, whatever that costs."] * turn.always_one_step


def _initiative(design: Design) -> str:
    turn = design.turn
    if turn.initiative in ("first", "second"):
        return f"The first turn is {terms.possessive(terms.side(design, turn.initiative))}."
    when = "At the start" if turn.initiative == "roll once" else "Before each round"
    roll = number(turn.initiative_roll).replace("its ", "its best unit's ")
    return f"{when}, each side rolls {roll}, and the higher goes first. Ties are rolled again."


def economy_rules(design: Design) -> list[str]:
    economy, found = design.economy, []
    starts = [max(0, economy.start + design.side(seat).extra_points) for seat in range(2)]
    if starts[0] != starts[1]:
        each = (f"{terms.money(design, n)} for {design.side(s).name}" for s, n in enumerate(starts))
        found.append(f"The battle starts with {listed(each)}.")
    elif starts[0]:
        found.append(f"Each side starts the battle with {terms.money(design, starts[0])}.")
    if economy.cap is not None:
        found.append(f"You can hold at most {terms.money(design, economy.cap)}.")
    if economy.raise_in:
        what = a(terms.kinds(design, economy.raises) or "unit")
        found.append(f"You may raise {what} for its price, on {_yours(design, economy.raise_in)}.")
        limited = design.turn.actions or design.turn.units != "all"
        if limited and not economy.raising_is_free:
            found.append("That counts as using a unit, and as an action.")
    if economy.raise_in or any(ability.summon for ability in design.abilities.values()):
        wait = {0: "can act at once", 1: "can act from your next turn"}.get(economy.raised_wait)
        found.append(
            f"A new unit {wait or f'sits out {economy.raised_wait} turns, with this one'}."
        )
    return found


def income_rule(design: Design, income: Income) -> str:
    pay = number(income.amount)
    if income.pays == "score":
        gain = f"you score {pay}"
    else:
        one = income.amount == [1]
        gain = f"you gain {terms.money(design, 1) if one else f'{pay} {design.economy.name}'}"
    where = _yours(design, income.zones)
    on = f" on {where}" * bool(where)
    start = f"from turn {income.from_turn}, " * (income.from_turn > 1)
    if income.per == "kill":
        return full(f"{start}whenever {a(sort_of(design, income.by, 'enemy'))} falls{on}, {gain}")
    when = f"{start}at the {income.when.removeprefix('turn ')} of your turn, {gain}"
    if income.per == "unit":
        return full(f"{when} for each {sort_of(design, income.by, 'friend')}{on}")
    if len(income.zones) > 1:
        each = f"for each of {_yours(design, income.zones, 'and')}"
        return full(f"{when} {each}, if you {_holding(design, 'it', income.held, income.by)}")
    return full(when + f" if you {_holding(design, where, income.held, income.by)}" * bool(where))
