"""Builds a design's scenario: the board, the kinds of unit, and the course of the game."""

from librt.vecs import vec
from mypy_extensions import i64, u8

from issen.core.fast.cells import CellSet
from issen.core.tiling import cell_name
from issen.games.skirmish.options import conditions, limits
from issen.games.skirmish.options.building import words
from issen.games.skirmish.options.building.conditions import Glossary, span
from issen.games.skirmish.options.building.hops import add_hops
from issen.games.skirmish.options.building.powers import add_powers
from issen.games.skirmish.options.building.words import bits
from issen.games.skirmish.options.design import SEATS, Design
from issen.games.skirmish.options.references import sizes_of_die
from issen.games.skirmish.options.values import dice_in
from issen.games.skirmish.rules import terms
from issen.games.skirmish.rules.battle import AT_THE_LIMIT, BOTH_WON, FIRST_GOAL_TALLY, TOO_QUIET
from issen.games.skirmish.rules.forms import Power, Reach
from issen.games.skirmish.rules.scenario import Goal, Holding, Kind, Levy, Payment, Place, Scenario
from issen.games.skirmish.rules.terms import UNLIMITED


def scenario_of(design: Design) -> Scenario:
    glossary = Glossary(design)
    scenario = Scenario(glossary.geometry)
    scenario.most_units, scenario.most_points = limits.UNITS, limits.POINTS
    scenario.most_dice, scenario.most_pips = limits.DICE, limits.PIPS
    scenario.longest_chain, scenario.most_effects = limits.CHAIN, limits.EFFECTS
    scenario.most_orders = limits.ORDERS
    scenario.dice = vec[i64](sizes_of_die(design))
    scenario.cell_names = [cell_name(*cell) for cell in design.board.letters]
    scenario.unit_keys, scenario.power_keys = list(glossary.kinds), list(glossary.powers)
    scenario.status_keys = list(glossary.statuses)
    _add_board(scenario, glossary)
    add_powers(scenario, glossary)
    scenario.kinds = vec[Kind]([_kind(scenario, glossary, key) for key in design.units])
    _add_economy(scenario, glossary)
    _add_victory(scenario, glossary)
    _add_turn(scenario, glossary)
    add_hops(scenario)
    return scenario


def _add_board(scenario: Scenario, glossary: Glossary) -> None:
    design, board = glossary.design, glossary.design.board
    walls = design.cells_of([key for key, each in design.terrain.items() if each.blocks_sight], 0)
    scenario.walls = glossary.cell_set(walls)
    scenario.open_ground = vec[u8]([u8(1 | terms.ENDS_MOVE * (c in walls)) for c in board.letters])
    scenario.sight_from_corners = board.sight_from == "corner"
    scenario.facing_stride = 1 if board.tiling.hexes or board.diagonal_facing else 2
    scenario.rows = vec[i64]([board.row_for(side, c) for c in board.letters for side in range(2)])


def _kind(scenario: Scenario, glossary: Glossary, key: str) -> Kind:
    design, unit, kind = glossary.design, glossary.design.units[key], Kind(glossary.kinds[key])
    kind.health, kind.price, kind.facing = unit.health, unit.price or 0, words.FACINGS[unit.facing]
    kind.most = UNLIMITED if unit.most is None else unit.most
    goings = {terrain: design.going(key, terrain) for terrain in [None, *design.terrain]}
    costs = {t: words.GOINGS[way] if isinstance(way, str) else way for t, way in goings.items()}
    kind.ground = vec[u8]([u8(costs[design.terrain_at(cell)]) for cell in design.board.letters])
    kind.even_going = set(goings.values()) <= {1, "closed", "ends move"}

    tables = [unit.stats] + [
        unit.stats
        | {
            s: v
            for name, own in unit.against.items()
            if other in design.kinds[name]
            for s, v in own.items()
        }
        for other in design.units
    ]
    distinct = [table for index, table in enumerate(tables) if table not in tables[:index]]
    rolls = [dice_in(table.get(stat, 0)) or () for table in distinct for stat in design.stats]
    kind.stats = vec[i64]([part for roll in rolls for part in roll])
    kind.stats_against = vec[i64]([3 * len(design.stats) * distinct.index(t) for t in tables])

    moves = []
    for move in unit.move:
        reach = glossary.compass.reach(move, "steps")
        reach.only = glossary.maybe(move.only)
        if reach.most[kind.number + 1] > 0:
            moves.append(reach)
    kind.moves = vec[Reach](moves)
    kind.steps = max((reach.most[kind.number + 1] for reach in moves), default=0)

    kind.attacks = vec[Power]([scenario.powers[glossary.powers[name]] for name in unit.attacks])
    granted = [name for status in design.statuses.values() for name in status.abilities]
    abilities = [
        scenario.powers[glossary.powers[n]] for n in dict.fromkeys(unit.abilities + granted)
    ]
    ordered = bits([terms.ACTION, terms.FREE_ACTION])
    kind.actions = vec[Power]([power for power in abilities if power.when & ordered])
    kind.reactions = vec[Power]([power for power in abilities if not power.when & ordered])
    return kind


def _add_economy(scenario: Scenario, glossary: Glossary) -> None:
    design, economy = glossary.design, glossary.design.economy
    scenario.point_cap = limits.POINTS if economy.cap is None else economy.cap
    scenario.raising_is_free, scenario.raised_wait = economy.raising_is_free, economy.raised_wait
    scenario.placing = words.PLACINGS[design.setup.placing]
    scenario.levies = vec[Levy]([_levy(scenario, glossary, side) for side in range(2)])
    payments = []
    for number, income in enumerate(design.income.values()):
        holding = _holding(glossary, income.zones, income.held, income.by)
        payment = Payment(number, glossary.amount(income.amount), holding)
        payment.per, payment.pays_score = words.PERS[income.per], income.pays == "score"
        payment.at_start, payment.from_round = income.when == "turn start", income.from_turn
        payments.append(payment)
    scenario.payments = vec[Payment](payments)


def _holding(
    glossary: Glossary, names: list[str], how: str, by: conditions.Filter | None
) -> Holding:
    places = [Place(*map(glossary.cell_set, glossary.design.places[name])) for name in names]
    return Holding(vec[Place](places), words.HOLDS[how], glossary.maybe(by))


def _levy(scenario: Scenario, glossary: Glossary, side: int) -> Levy:
    design, own = glossary.design, glossary.design.side(side)
    levy = Levy(glossary.cell_set(design.cells_of(design.economy.raise_in, side)))
    starting = design.starting_units(side)
    levy.starting_cells = vec[i64]([glossary.cells[cell] for _, cell in starting])
    levy.starting_kinds = vec[i64]([glossary.kinds[key] for key, _ in starting])
    levy.starting_points = max(0, min(design.economy.start + own.extra_points, scenario.point_cap))
    levy.starting_score = own.extra_score
    levy.facing = glossary.compass.facing(side)
    levy.raises = vec[Kind]([scenario.kinds[glossary.kinds[key]] for key in design.raisable(side)])

    zones = design.placeable(side)
    choices = sorted(zones, key=lambda key: design.units[key].price or 0)
    levy.places = vec[Kind]([scenario.kinds[glossary.kinds[key]] for key in choices])
    cells = [{c for c in design.places[zones[k]][side] if design.may_stand(k, c)} for k in choices]
    levy.placing_cells = vec[CellSet]([glossary.cell_set(each) for each in cells])
    levy.placing_zones = vec[i64]([list(design.places).index(zones[key]) for key in choices])
    if design.setup.points is not None:
        levy.budget = max(0, design.setup.points + own.extra_army_points)
    quotas = quotas_of(design, side)
    levy.quota_kinds = vec[i64](
        [glossary.kind_set(design.kinds.get(name, choices)) for name, _, _ in quotas]
    )
    levy.quota_least = vec[i64]([least for _, least, _ in quotas])
    levy.quota_most = vec[i64]([most for _, _, most in quotas])
    return levy


def quotas_of(design: Design, side: int) -> list[tuple[str, int, int]]:
    """A unit or class with its least and most, the smallest first. The last, "", is the army."""
    fixed = [key for key, _ in design.starting_units(side)]
    quotas = [(name, *span(quota)) for name, quota in design.army(side).items()] + [
        (key, 0, most - fixed.count(key))
        for key in design.placeable(side)
        if (most := design.units[key].most) is not None
    ]
    least, most = span(design.setup.size)
    needs_one = not (fixed or design.raisable(side))
    army = (
        "",
        max(least, needs_one) * bool(design.placeable(side)),
        min(most, limits.UNITS - len(fixed)),
    )
    return [*sorted(quotas, key=lambda quota: len(design.kinds[quota[0]])), army]


def _add_victory(scenario: Scenario, glossary: Glossary) -> None:
    design, ending, goals = glossary.design, glossary.design.ending, []
    scenario.tally_count = FIRST_GOAL_TALLY
    for number, victory in enumerate(design.victories().values()):
        holding = _holding(glossary, victory.hold, victory.held, victory.by)
        for side in [SEATS.index(victory.side)] if victory.side else range(2):
            goal = Goal(number, side, holding)
            goal.places_needed = victory.at_least or len(victory.hold)
            goal.wipe_out, goal.leaving = glossary.maybe(victory.wipe_out), victory.leaving
            goal.keep, goal.no_moves = glossary.maybe(victory.keep), victory.no_moves
            goal.score, goal.points = victory.score or 0, victory.points or 0
            goal.turns, goal.tally = victory.turns, scenario.tally_count
            scenario.tally_count += victory.turns > 0
            goals.append(goal)
    scenario.goals = vec[Goal](goals)
    scenario.reasons = dict(enumerate(each.told() for each in design.victories().values())) | {
        AT_THE_LIMIT: "the turn limit was reached",
        TOO_QUIET: "too many turns passed without a hit",
        BOTH_WON: "both sides won at once",
    }
    scenario.stalemate_wins = any(goal.no_moves for goal in goals)
    scenario.rounds = ending.turns
    scenario.quiet_turns = (ending.quiet_turns or 0) * (1 if design.turn.alternate else 2)
    scenario.deciders = vec[i64]([words.DECIDERS[word] for word in ending.winner])
    scenario.both_win = words.DECIDERS[ending.both_win]


def _add_turn(scenario: Scenario, glossary: Glossary) -> None:
    """This comes last, since it asks what all the other rules need."""
    design, turn = glossary.design, glossary.design.turn
    scenario.units_a_turn, scenario.actions_a_turn = turn.most_units(), turn.actions or UNLIMITED
    scenario.order, scenario.moves, scenario.acts = words.ORDERS[turn.order], turn.moves, turn.acts
    scenario.attacks = UNLIMITED if turn.attacks is None else turn.attacks
    scenario.abilities = UNLIMITED if turn.abilities is None else turn.abilities
    scenario.split_steps, scenario.always_one_step = turn.split_steps, turn.always_one_step
    scenario.one_at_a_time, scenario.alternate = turn.one_at_a_time, turn.alternate
    scenario.may_end, scenario.ends_itself = words.ENDS[turn.may_end], turn.ends_itself
    scenario.wait_after_move = glossary.amount(turn.wait_after_move)
    scenario.wait_after_act = glossary.amount(turn.wait_after_act)
    scenario.initiative = words.INITIATIVES[turn.initiative]
    scenario.initiative_roll = glossary.amount(turn.initiative_roll)

    raises = bool(design.economy.raise_in)
    newcomers = raises or any(each.summon or each.convert for each in design.abilities.values())
    extras = (
        any(power.free for power in scenario.powers)
        or any(unit.facing in ("free", "last") for unit in design.units.values())
        or (raises and (design.economy.raising_is_free or design.economy.raised_wait == 0))
    )
    one_each = (turn.most_units(), turn.order, turn.moves, turn.acts) == (1, "move or act", 1, 1)
    one_each &= not (turn.split_steps or scenario.changed & bits([terms.MOVES, terms.ACTS]))
    scenario.one_order = (turn.actions == 1 or one_each) and turn.ends_itself and not extras
    scenario.remembers = glossary.asks_about_turns
    scenario.keeps_record = not scenario.one_order or bool(
        scenario.remembers
        or scenario.note_count
        or newcomers
        or turn.alternate
        or turn.wait_after_move
        or turn.wait_after_act
        or any(unit.facing == "as a move" for unit in design.units.values())
        or any(power.steps for power in scenario.powers)
    )
