"""Both seats' best plans for an episode, by the linear program of its sequence form."""

from collections.abc import Iterable, Mapping
from itertools import accumulate

from issen.ai.solver.episode import Decision, Episode
from issen.ai.solver.limits import Meter

Plan = list[float]
Payoffs = Mapping[tuple[int, int], float]
"""For both seats' sequences: seat 0's share where they end, times the chance of getting there."""

MOST_SEQUENCES = 20_000
"""A program's cost grows faster than its size, and a limit on positions would not bound it."""
_NOISE = 1e-9
_EQUAL = 1e-13


def best_plans(episode: Episode, payoffs: Payoffs, meter: Meter) -> list[Plan]:
    if 1 in episode.sequences:
        plans = [_best_alone(episode, seat, payoffs) for seat in range(2)]
    elif sum(episode.sequences) > MOST_SEQUENCES:
        raise meter.too_large(f"{MOST_SEQUENCES:,} ways to play while a secret is kept")
    else:
        plans = _equilibrium(episode, payoffs, meter)
    return [_tidied(plans[seat], episode.decisions[seat].values()) for seat in range(2)]


def _best_alone(episode: Episode, seat: int, payoffs: Payoffs) -> Plan:
    """While only one seat has choices, there is nothing to mix."""
    worths, plan = [0.0] * episode.sequences[seat], [0.0] * episode.sequences[seat]
    for sequences, payoff in payoffs.items():
        worths[sequences[seat]] += -payoff if seat else payoff
    for decision in reversed(episode.decisions[seat].values()):
        most = max(worths[sequence] for sequence in decision.sequences)
        plan[next(s for s in decision.sequences if worths[s] >= most - _EQUAL)] = 1.0
        worths[decision.before] += most
    return plan


def _equilibrium(episode: Episode, payoffs: Payoffs, meter: Meter) -> list[Plan]:
    """The unknowns are seat 0's plan, then what seat 1 can hold it to: in all, and by decision.

    There is a row for each sequence of seat 1, and those rows' duals are seat 1's plan.
    """
    import highspy  # it loads numpy, which nothing else in the engine needs

    own, others = episode.sequences
    bounds: list[dict[int, float]] = [{} for _ in range(others)]
    bounds[0][own] = 1.0
    for column, decision in enumerate(episode.decisions[1].values(), own + 1):
        bounds[decision.before][column] = -1.0
        for sequence in decision.sequences:
            bounds[sequence][column] = 1.0
    for (mine, theirs), payoff in payoffs.items():
        bounds[theirs][mine] = -payoff
    splits = [
        {decision.before: -1.0} | dict.fromkeys(decision.sequences, 1.0)
        for decision in episode.decisions[0].values()
    ]
    rows, free, endless = bounds + splits, len(episode.decisions[1]) + 1, highspy.kHighsInf

    program = highspy.HighsLp()
    program.num_col_, program.num_row_ = own + free, len(rows)
    program.col_cost_ = [-float(column == own) for column in range(own + free)]
    program.col_lower_ = [1.0] + [0.0] * (own - 1) + [-endless] * free
    program.col_upper_ = [1.0] + [endless] * (own - 1 + free)
    program.row_lower_ = [-endless] * len(bounds) + [0.0] * len(splits)
    program.row_upper_ = [0.0] * len(rows)
    program.a_matrix_.format_ = highspy.MatrixFormat.kRowwise
    program.a_matrix_.start_ = [0, *accumulate(map(len, rows))]
    program.a_matrix_.index_ = [column for row in rows for column in row]
    program.a_matrix_.value_ = [value for row in rows for value in row.values()]

    highs = highspy.Highs()
    highs.setOptionValue("output_flag", False)
    highs.setOptionValue("threads", 1)
    highs.setOptionValue("solver", "simplex")
    highs.setOptionValue("primal_feasibility_tolerance", _NOISE)
    highs.setOptionValue("dual_feasibility_tolerance", _NOISE)
    highs.setOptionValue("time_limit", meter.seconds_left())
    highs.passModel(program)
    highs.run()
    meter.check()
    if highs.getModelStatus() != highspy.HighsModelStatus.kOptimal:
        raise meter.unsolvable("its linear program has no stable solution")
    solution = highs.getSolution()
    return [list(solution.col_value[:own]), [-dual for dual in solution.row_dual[:others]]]


def _tidied(rough: Plan, decisions: Iterable[Decision]) -> Plan:
    """Makes each decision's moves add up exactly, and rounding noise exactly 0."""
    plan = [1.0] + [0.0] * (len(rough) - 1)
    for decision in decisions:
        most = max(rough[sequence] for sequence in decision.sequences)
        played = [s for s in decision.sequences if rough[s] > _NOISE or rough[s] == most]
        total = sum(rough[sequence] for sequence in played)
        for sequence in played:
            part = rough[sequence] / total if most > 0 else 1 / len(played)
            plan[sequence] = plan[decision.before] * part
    return plan
